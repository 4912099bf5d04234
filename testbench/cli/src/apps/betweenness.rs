//! Betweenness centrality from some sources.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "../../../../kvmsr-firmware/programs/betweenness.rs"]
mod program;

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use kvmsr_baseline::Stopwatch;
use kvmsr_formats::{Graph, Lists};

use self::program::Args;
use super::graph_input::{self, GraphInput};
use crate::{Application, Check, Facts, Memory};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    graph: GraphInput,
    /// The vertices that paths start from, by id or name [default: the lowest id of largest out-degree]
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', allow_negative_numbers = true)]
    sources: Vec<String>,
}

impl Flags {
    pub fn open(&self, _output: Option<&Path>) -> Result<Betweenness> {
        let graph = self.graph.read()?;
        let ids =
            self.sources.iter().map(|id| Some(id.as_str())).chain(self.sources.is_empty().then_some(None));
        let sources: Vec<_> =
            ids.map(|id| graph_input::source(&graph, &self.graph, id)).collect::<Result<_>>()?;
        let mut scores = vec![0.0; graph.vertex_count()];
        let edges_reached = sources.iter().map(|&source| add_dependencies(&graph, source, &mut scores)).sum();
        ensure!(
            scores.iter().all(|score| score.is_finite()),
            "{}: two vertices have more shortest paths between them than a 64-bit float can count",
            self.graph.input.display()
        );
        Ok(Betweenness {
            reversed: graph_input::sources_if_directed(&graph),
            graph,
            sources,
            scores,
            edges_reached,
        })
    }
}

pub struct Betweenness {
    graph: Graph,
    reversed: Option<Lists>,
    sources: Vec<usize>,
    /// The reference.
    scores: Vec<f64>,
    /// Summed over the sources.
    edges_reached: u64,
}

/// Brandes' algorithm. Gives the edges that the source reaches.
fn add_dependencies(graph: &Graph, source: usize, scores: &mut [f64]) -> u64 {
    let count = graph.vertex_count();
    let (mut levels, mut paths, mut order) = (vec![usize::MAX; count], vec![0.0; count], vec![source]);
    let neighbours = |vertex| graph.neighbours(vertex).iter().map(|&next| next as usize);
    (levels[source], paths[source]) = (0, 1.0);
    for place in 0..count {
        let Some(&vertex) = order.get(place) else { break };
        for next in neighbours(vertex) {
            if levels[next] == usize::MAX {
                levels[next] = levels[vertex] + 1;
                order.push(next);
            }
            if levels[next] == levels[vertex] + 1 {
                paths[next] += paths[vertex];
            }
        }
    }
    let mut dependencies = vec![0.0; count];
    for &vertex in order[1..].iter().rev() {
        let successors = neighbours(vertex).filter(|&next| levels[next] == levels[vertex] + 1);
        dependencies[vertex] =
            successors.fold(0.0, |sum, next| sum + paths[vertex] / paths[next] * (1.0 + dependencies[next]));
        scores[vertex] += if paths[vertex] < f64::INFINITY { dependencies[vertex] } else { f64::NAN };
    }
    graph.edges_reached(|vertex| levels[vertex] != usize::MAX)
}

impl Application for Betweenness {
    type Args = Args;
    type Answer = ();
    type Output = Vec<f64>;

    fn load(&self, memory: &mut Memory) -> Args {
        let graph = memory.graph(&self.graph);
        Args {
            graph,
            reversed: self
                .reversed
                .as_ref()
                .map_or(graph, |reversed| graph_input::place_sources(reversed, memory)),
            sources: memory.array(self.sources.iter().map(|&source| source as u64)),
            scores: memory.zeros(graph.len()),
            visits: memory.zeros(graph.len()),
            frontier: memory.frontier(graph.len()),
            reached: memory.list(),
        }
    }

    fn read_back(&self, memory: &Memory, args: Args, (): ()) -> Vec<f64> {
        memory.read(args.scores)
    }

    fn check(&self, scores: &Vec<f64>, check: &mut Check) {
        for ((id, &score), &expected) in self.graph.names().zip(scores).zip(&self.scores) {
            check.close(format_args!("score of vertex {id}"), score, expected, expected);
        }
    }

    fn write(&self, scores: &Vec<f64>, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "vertex\tscore")?;
        Ok(self.graph.names().zip(scores).try_for_each(|(id, score)| writeln!(file, "{id}\t{score}"))?)
    }

    fn input_sha256(&self) -> Option<String> {
        self.graph.sha256().map(Into::into)
    }

    fn facts(&self, _: &Vec<f64>) -> Facts {
        graph_input::facts(&self.graph, [("sources", self.sources.len() as u64)])
    }

    fn traversed_edges(&self, _: &Vec<f64>) -> Option<u64> {
        Some(self.edges_reached)
    }

    fn baseline(&self, stopwatch: &mut Stopwatch) -> Option<Vec<f64>> {
        Some(stopwatch.time(|| kvmsr_baseline::betweenness(&self.graph, &self.sources)))
    }
}
