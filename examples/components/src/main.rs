//! Loads a graph, and checks and writes each vertex's component.

mod firmware;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use firmware::Args;
use kvmsr::anyhow::Result;
use kvmsr::baseline::{self, Stopwatch};
use kvmsr::formats::{Graph, GraphOptions};
use kvmsr::{Application, Check, Facts, Memory, clap};

const FIRMWARE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/firmware.rs");

/// Labels each vertex with the least id in its connected component
#[derive(clap::Args)]
pub struct Flags {
    /// A graph file. Directions are ignored
    input: PathBuf,
    /// It changes nothing
    #[arg(long, hide = true)]
    undirected: bool,
    #[command(flatten)]
    options: GraphOptions,
}

fn main() -> ExitCode {
    kvmsr::command_line(FIRMWARE, firmware::main, |flags| open(&flags))
}

pub fn open(Flags { input, options, .. }: &Flags) -> Result<Components> {
    Ok(Components { graph: options.read(input, true)? })
}

pub struct Components {
    graph: Graph,
}

impl Application for Components {
    type Args = Args;
    type Answer = u64;
    /// The first vertex of each vertex's component, and how many components there are.
    type Output = (Vec<Option<usize>>, u64);

    fn load(&self, memory: &mut Memory) -> Args {
        let graph = memory.graph(&self.graph);
        Args {
            graph,
            roots: memory.zeros(graph.len()),
            hooks: memory.frontier(self.graph.edge_count() as u64),
        }
    }

    fn read_back(&self, memory: &Memory, args: Args, count: u64) -> Self::Output {
        let vertex = |root: u64| Some(root as usize).filter(|&root| root < self.graph.vertex_count());
        (memory.read(args.roots).into_iter().map(vertex).collect(), count)
    }

    fn check(&self, (labels, count): &Self::Output, check: &mut Check) {
        let (mut expected, mut searches) = (vec![None; self.graph.vertex_count()], 0);
        for (first, id) in self.graph.names().enumerate() {
            searches += u64::from(expected[first].is_none());
            let mut stack = vec![first];
            while let Some(vertex) = stack.pop() {
                if expected[vertex].is_none() {
                    expected[vertex] = Some(first);
                    stack.extend(self.graph.neighbours(vertex).iter().map(|&next| next as usize));
                }
            }
            check.equal(format_args!("component of vertex {id}"), labels[first], expected[first]);
        }
        check.equal("components", *count, searches);
    }

    fn write(&self, (labels, _): &Self::Output, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "vertex\tcomponent")?;
        for (id, label) in self.graph.names().zip(labels) {
            writeln!(file, "{id}\t{}", label.map_or("-1".into(), |root| self.graph.name(root).to_string()))?;
        }
        Ok(())
    }

    fn input_sha256(&self) -> Option<String> {
        self.graph.sha256().map(Into::into)
    }

    fn facts(&self, &(_, count): &Self::Output) -> Facts {
        Facts::from_iter([
            ("read_as".into(), self.graph.read_as().into()),
            ("vertices".into(), self.graph.vertex_count().into()),
            ("edges".into(), self.graph.edge_count().into()),
            ("components".into(), count.into()),
        ])
    }

    fn traversed_edges(&self, _: &Self::Output) -> Option<u64> {
        Some(self.graph.edges_reached(|_| true))
    }

    fn baseline(&self, stopwatch: &mut Stopwatch) -> Option<Self::Output> {
        let roots = stopwatch.time(|| baseline::components(&self.graph));
        let count = (0..).zip(&roots).filter(|&(vertex, &root)| root == vertex).count();
        Some((roots.iter().map(|&root| Some(root as usize)).collect(), count as u64))
    }
}
