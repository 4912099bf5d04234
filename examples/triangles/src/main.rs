//! Loads a graph, and checks and writes the triangles at each vertex.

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

/// Counts the triangles at each vertex
#[derive(clap::Args)]
pub struct Flags {
    /// A graph file. Directions and self-loops are ignored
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

pub fn open(Flags { input, options, .. }: &Flags) -> Result<Triangles> {
    Ok(Triangles { graph: options.read(input, true)? })
}

pub struct Triangles {
    graph: Graph,
}

impl Triangles {
    /// The edges between a vertex's neighbours.
    fn at(&self, vertex: usize) -> u64 {
        let mut around = self.graph.neighbours(vertex).to_vec();
        around.retain(|&other| other as usize != vertex);
        let closing = |&one: &u32| {
            let next = self.graph.neighbours(one as usize);
            let (short, long) = if next.len() < around.len() { (next, &*around) } else { (&*around, next) };
            short.iter().filter(|&other| *other > one && long.binary_search(other).is_ok()).count() as u64
        };
        around.iter().map(closing).sum()
    }
}

impl Application for Triangles {
    type Args = Args;
    type Answer = u64;
    type Output = (Vec<u64>, u64);

    fn load(&self, memory: &mut Memory) -> Args {
        let graph = memory.graph(&self.graph);
        Args { graph, triangles: memory.zeros(graph.len()) }
    }

    fn read_back(&self, memory: &Memory, args: Args, total: u64) -> Self::Output {
        (memory.read(args.triangles), total)
    }

    fn check(&self, (triangles, total): &Self::Output, check: &mut Check) {
        let mut corners = 0;
        for (vertex, id) in self.graph.names().enumerate() {
            let expected = self.at(vertex);
            check.equal(format_args!("triangles at vertex {id}"), triangles[vertex], expected);
            corners += expected;
        }
        check.equal("all triangles", *total, corners / 3);
    }

    fn write(&self, (triangles, _): &Self::Output, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "vertex\ttriangles")?;
        for (id, count) in self.graph.names().zip(triangles) {
            writeln!(file, "{id}\t{count}")?;
        }
        Ok(())
    }

    fn input_sha256(&self) -> Option<String> {
        self.graph.sha256().map(Into::into)
    }

    fn facts(&self, &(_, total): &Self::Output) -> Facts {
        Facts::from_iter([
            ("read_as".into(), self.graph.read_as().into()),
            ("vertices".into(), self.graph.vertex_count().into()),
            ("edges".into(), self.graph.edge_count().into()),
            ("triangles".into(), total.into()),
        ])
    }

    fn traversed_edges(&self, _: &Self::Output) -> Option<u64> {
        Some(self.graph.edges_reached(|_| true))
    }

    fn baseline(&self, stopwatch: &mut Stopwatch) -> Option<Self::Output> {
        let triangles = stopwatch.time(|| baseline::triangles(&self.graph));
        let corners: u64 = triangles.iter().sum();
        Some((triangles, corners / 3))
    }
}
