//! Switching off the edges of some vertices.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "../../../../kvmsr-firmware/programs/adjust.rs"]
mod program;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use kvmsr_firmware::kvset::Edge;
use kvmsr_formats::{Graph, read_vertices};

use self::program::{Args, OFF, ON};
use super::graph_input::{self, GraphInput};
use crate::{Application, Check, Facts, Memory};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    graph: GraphInput,
    /// The vertices to remove, one a line, such as the output of `influence`
    #[arg(long, value_name = "FILE")]
    remove: PathBuf,
}

impl Flags {
    pub fn open(&self, _output: Option<&Path>) -> Result<Adjustment> {
        let graph = self.graph.read()?;
        graph_input::check_room_for_tables(graph.vertex_count() + graph.edge_count())?;
        Ok(Adjustment { removed: read_vertices(&self.remove, &graph)?, graph })
    }
}

pub struct Adjustment {
    graph: Graph,
    /// In order.
    removed: Vec<usize>,
}

impl Application for Adjustment {
    type Args = Args;
    type Answer = ();
    type Output = Vec<Edge>;

    fn load(&self, memory: &mut Memory) -> Args {
        Args {
            graph: memory.graph_store(&self.graph, |_| ON, |_| ON),
            removed: memory.array(self.removed.iter().map(|&vertex| vertex as u64)),
        }
    }

    fn read_back(&self, memory: &Memory, args: Args, (): ()) -> Vec<Edge> {
        let edges = memory.read_table(args.graph.edges).into_iter();
        super::sorted(edges.filter_map(|(edge, state)| (state != OFF).then_some(edge)))
    }

    fn check(&self, edges: &Vec<Edge>, check: &mut Check) {
        graph_input::check_edges_among(
            &self.graph,
            |vertex| self.removed.binary_search(&vertex).is_err(),
            edges,
            check,
        );
    }

    fn write(&self, edges: &Vec<Edge>, file: &mut dyn Write) -> Result<()> {
        graph_input::write_edges(&self.graph, edges, file)
    }

    fn input_sha256(&self) -> Option<String> {
        self.graph.sha256().map(Into::into)
    }

    fn facts(&self, edges: &Vec<Edge>) -> Facts {
        graph_input::facts(
            &self.graph,
            [("removed", self.removed.len() as u64), ("edges_left", edges.len() as u64)],
        )
    }
}
