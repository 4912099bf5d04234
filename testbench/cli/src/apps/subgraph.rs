//! Extracting the vertices that have one attribute, and the edges between them.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "../../../../kvmsr-firmware/programs/subgraph.rs"]
mod program;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use kvmsr_firmware::kvset::Edge;
use kvmsr_formats::{Graph, read_attributes};
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use self::program::Args;
use super::graph_input::{self, GraphInput};
use crate::{Application, Check, Facts, Memory};

/// The number of a vertex that has no value.
const NO_VALUE: u64 = u64::MAX;

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    graph: GraphInput,
    /// Rows of `vertex value`. A value is text: 3.10 is not 3.1
    #[arg(long, value_name = "FILE")]
    attributes: PathBuf,
    /// The value of the vertices to keep
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    keep: String,
}

impl Flags {
    pub fn open(&self, _output: Option<&Path>) -> Result<Extraction> {
        let (graph, mut numbers) = (self.graph.read()?, FxHashMap::default());
        let mut number = |value: &str| {
            let next = numbers.len() as u64;
            *numbers.entry(value.to_owned()).or_insert(next)
        };
        let values = read_attributes(&self.attributes, &graph)?;
        graph_input::check_room_for_tables(graph.vertex_count() + graph.edge_count())?;
        let attributes: Vec<_> =
            values.iter().map(|value| value.as_deref().map_or(NO_VALUE, &mut number)).collect();
        let wanted = number(self.keep.trim());
        if !attributes.contains(&wanted) {
            eprintln!("kvmsr: no vertex has the value {:?} in {}", self.keep, self.attributes.display());
        }
        let keep = look(&self.keep);
        let is_near = |&vertex: &usize| {
            attributes[vertex] != wanted && values[vertex].as_deref().is_some_and(|value| look(value) == keep)
        };
        if let Some(vertex) = (0..values.len()).find(is_near) {
            eprintln!(
                "kvmsr: {}: vertex {} is not kept, as its value {:?} is spelt otherwise than {:?}",
                self.attributes.display(),
                graph.name(vertex),
                values[vertex].as_deref().unwrap_or_default(),
                self.keep
            );
        }
        Ok(Extraction { graph, attributes, wanted })
    }
}

/// The same for values that a reader may take for one. A data frame may save 1 as `1.0`.
fn look(value: &str) -> String {
    let value = value.trim().trim_end_matches('.');
    let value = value.strip_suffix(".0").unwrap_or(value);
    value.nfkc().flat_map(char::to_lowercase).collect()
}

pub struct Extraction {
    graph: Graph,
    /// Equal values have equal numbers.
    attributes: Vec<u64>,
    wanted: u64,
}

impl Application for Extraction {
    type Args = Args;
    type Answer = ();
    /// The vertices that were kept, and the edges.
    type Output = (Vec<u64>, Vec<Edge>);

    fn load(&self, memory: &mut Memory) -> Args {
        Args {
            graph: memory.graph_store(&self.graph, |vertex| self.attributes[vertex as usize], |_| ()),
            wanted: self.wanted,
            kept: memory.empty_graph_store(self.graph.vertex_count() as u64, self.graph.edge_count() as u64),
        }
    }

    fn read_back(&self, memory: &Memory, Args { kept, .. }: Args, (): ()) -> Self::Output {
        let vertices = memory.read_table(kept.vertices).into_iter().map(|(vertex, _)| vertex);
        (
            super::sorted(vertices),
            super::sorted(memory.read_table(kept.edges).into_iter().map(|(edge, ())| edge)),
        )
    }

    fn check(&self, (vertices, edges): &Self::Output, check: &mut Check) {
        let is_kept = |vertex: usize| self.attributes[vertex] == self.wanted;
        let host =
            (0..self.graph.vertex_count()).filter(|&vertex| is_kept(vertex)).map(|vertex| vertex as u64);
        super::compare_sets(check, vertices, host, |&vertex| {
            format!("vertex {}", graph_input::name(&self.graph, vertex))
        });
        graph_input::check_edges_among(&self.graph, is_kept, edges, check);
    }

    fn write(&self, (_, edges): &Self::Output, file: &mut dyn Write) -> Result<()> {
        graph_input::write_edges(&self.graph, edges, file)
    }

    fn input_sha256(&self) -> Option<String> {
        self.graph.sha256().map(Into::into)
    }

    fn facts(&self, (vertices, edges): &Self::Output) -> Facts {
        graph_input::facts(
            &self.graph,
            [("vertices_kept", vertices.len() as u64), ("edges_kept", edges.len() as u64)],
        )
    }
}
