//! The half that runs on the host: loads a graph, and checks and writes the degrees.

mod firmware;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use firmware::Args;
use kvmsr::anyhow::Result;
use kvmsr::formats::{Graph, GraphOptions, rmat};
use kvmsr::{Application, Check, Facts, Memory, clap};

const FIRMWARE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/firmware.rs");

/// Counts the edges into each vertex
#[derive(clap::Args)]
struct Flags {
    /// A graph file [default: a small random graph]
    input: Option<PathBuf>,
    /// Add the reverse of every edge
    #[arg(long)]
    undirected: bool,
    #[command(flatten)]
    options: GraphOptions,
}

fn main() -> ExitCode {
    kvmsr::command_line(FIRMWARE, firmware::main, |Flags { input, undirected, options }| {
        let graph = match input {
            Some(path) => options.read(&path, undirected)?,
            None => Graph::from_edges(rmat(10, 16, 1)?, undirected),
        };
        Ok(Degrees { graph })
    })
}

struct Degrees {
    graph: Graph,
}

impl Application for Degrees {
    type Args = Args;
    type Answer = u64;
    type Output = (Vec<u64>, u64);

    fn load(&self, memory: &mut Memory) -> Args {
        let graph = memory.graph(&self.graph);
        Args { graph, degrees: memory.zeros(graph.len()) }
    }

    fn read_back(&self, memory: &Memory, args: Args, largest: u64) -> Self::Output {
        (memory.read(args.degrees), largest)
    }

    fn check(&self, (degrees, largest): &Self::Output, check: &mut Check) {
        let mut expected = vec![0; self.graph.vertex_count()];
        for &target in (0..expected.len()).flat_map(|vertex| self.graph.neighbours(vertex)) {
            expected[target as usize] += 1;
        }
        for (vertex, id) in self.graph.names().enumerate() {
            check.equal(format_args!("degree of vertex {id}"), degrees[vertex], expected[vertex]);
        }
        check.equal("largest degree", *largest, expected.into_iter().max().unwrap_or(0));
    }

    fn write(&self, (degrees, _): &Self::Output, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "vertex\tdegree")?;
        for (id, degree) in self.graph.names().zip(degrees) {
            writeln!(file, "{id}\t{degree}")?;
        }
        Ok(())
    }

    fn input_sha256(&self) -> Option<String> {
        self.graph.sha256().map(Into::into)
    }

    fn facts(&self, &(_, largest): &Self::Output) -> Facts {
        Facts::from_iter([
            ("read_as".into(), self.graph.read_as().into()),
            ("largest".into(), largest.into()),
        ])
    }
}
