//! Loads a weighted graph, and checks and writes each vertex's distance.

mod firmware;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use firmware::Args;
use kvmsr::anyhow::{Context, Result, bail};
use kvmsr::baseline::{self, Stopwatch};
use kvmsr::formats::{Graph, GraphOptions, VertexName};
use kvmsr::{Application, Check, Facts, Memory, clap};

const FIRMWARE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/firmware.rs");

/// Finds each vertex's distance from a source
#[derive(clap::Args)]
pub struct Flags {
    /// A graph file with weights, none of them negative
    input: PathBuf,
    /// Add the reverse of every edge
    #[arg(long)]
    undirected: bool,
    /// The vertex to start from, by id or name [default: the lowest id of largest out-degree]
    #[arg(long, value_name = "ID", allow_negative_numbers = true)]
    source: Option<String>,
    /// When a vertex that comes nearer tells its neighbours
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    mode: Mode,
    #[command(flatten)]
    options: GraphOptions,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Mode {
    /// At once, in one asynchronous job
    #[default]
    Async,
    /// In the next round, each of which is a job
    Rounds,
}

fn main() -> ExitCode {
    kvmsr::command_line(FIRMWARE, firmware::main, |flags| open(&flags))
}

pub fn open(Flags { input, undirected, source, mode, options }: &Flags) -> Result<Paths> {
    let (graph, file) = (options.read_weighted(input, *undirected)?, input.display());
    for (vertex, from) in graph.names().enumerate() {
        if let Some((target, weight)) = edges(&graph, vertex).find(|&(_, weight)| weight < 0.0) {
            let to = graph.name(target);
            bail!("{file}: the edge from {from} to {to} has the negative weight {weight}");
        }
    }
    let source = match source {
        Some(id) => graph.find(id).with_context(|| format!("{file} has no vertex {id}"))?,
        None => (0..graph.vertex_count()).min_by_key(|&at| Reverse(graph.neighbours(at).len())).unwrap_or(0),
    };
    Ok(Paths { graph, source, mode: *mode })
}

/// Each one's target and weight.
fn edges(graph: &Graph, vertex: usize) -> impl Iterator<Item = (usize, f64)> {
    let pairs = graph.neighbours(vertex).iter().zip(graph.weights(vertex).unwrap_or_default());
    pairs.map(|(&target, &weight)| (target as usize, weight))
}

pub struct Paths {
    graph: Graph,
    source: usize,
    mode: Mode,
}

impl Paths {
    fn dijkstra(&self) -> Vec<f64> {
        let mut distances = vec![f64::INFINITY; self.graph.vertex_count()];
        // Floats that are not negative sort as their bits do.
        let mut nearest = BinaryHeap::from([(Reverse(0f64.to_bits()), self.source)]);
        while let Some((Reverse(bits), vertex)) = nearest.pop() {
            let distance = f64::from_bits(bits);
            if distance < distances[vertex] {
                distances[vertex] = distance;
                let step = |(target, weight): (usize, f64)| (Reverse((distance + weight).to_bits()), target);
                nearest.extend(edges(&self.graph, vertex).map(step));
            }
        }
        distances
    }
}

impl Application for Paths {
    type Args = Args;
    type Answer = ();
    type Output = Vec<f64>;

    fn load(&self, memory: &mut Memory) -> Args {
        let graph = memory.weighted_graph(&self.graph);
        Args {
            graph,
            vertices: memory.zeros(graph.len()),
            // A vertex enters a round at most once for each edge into it.
            frontier: memory.frontier(self.graph.edge_count() as u64 + 1),
            source: self.source as u64,
            has_rounds: (self.mode == Mode::Rounds).into(),
        }
    }

    fn read_back(&self, memory: &Memory, args: Args, (): ()) -> Vec<f64> {
        memory.read(args.vertices).iter().map(|vertex| vertex.distance).collect()
    }

    /// Both sides add along each path in the same order, so they agree to the bit.
    fn check(&self, distances: &Vec<f64>, check: &mut Check) {
        for ((id, &distance), expected) in self.graph.names().zip(distances).zip(self.dijkstra()) {
            check.equal(format_args!("distance of vertex {id}"), distance, expected);
        }
    }

    fn write(&self, distances: &Vec<f64>, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "vertex\tdistance")?;
        for (id, distance) in self.graph.names().zip(distances) {
            writeln!(file, "{id}\t{distance}")?;
        }
        Ok(())
    }

    fn input_sha256(&self) -> Option<String> {
        self.graph.sha256().map(Into::into)
    }

    fn facts(&self, distances: &Vec<f64>) -> Facts {
        let reached = distances.iter().filter(|distance| distance.is_finite()).count();
        let source = match self.graph.name(self.source) {
            VertexName::Id(id) => id.into(),
            VertexName::Text(name) => name.into(),
        };
        Facts::from_iter([
            ("read_as".into(), self.graph.read_as().into()),
            ("vertices".into(), self.graph.vertex_count().into()),
            ("edges".into(), self.graph.edge_count().into()),
            ("source".into(), source),
            ("reached".into(), reached.into()),
        ])
    }

    fn traversed_edges(&self, distances: &Vec<f64>) -> Option<u64> {
        Some(self.graph.edges_reached(|vertex| distances[vertex].is_finite()))
    }

    fn baseline(&self, stopwatch: &mut Stopwatch) -> Option<Vec<f64>> {
        Some(stopwatch.time(|| baseline::shortest_paths(&self.graph, self.source)))
    }
}
