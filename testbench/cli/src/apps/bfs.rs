//! Breadth-first search.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "../../../../kvmsr-firmware/programs/bfs.rs"]
mod program;

use std::collections::VecDeque;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use kvmsr_baseline::{Stopwatch, UNREACHED};
use kvmsr_formats::{Graph, Lists};
use serde_json::{Map, Value};

use self::program::{Args, Visit};
use super::graph_input::{self, GraphInput};
use crate::{Application, Check, Memory};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    graph: GraphInput,
    /// The vertex to start from, by id or name [default: the lowest id of largest out-degree]
    #[arg(long, value_name = "ID", allow_negative_numbers = true)]
    source: Option<String>,
    /// Which way a level's edges are followed
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    direction: Direction,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Direction {
    /// Pull when the frontier is large, and push otherwise
    #[default]
    Auto,
    /// Always from the frontier, as the thesis does
    Push,
}

impl Flags {
    pub fn open(&self, _output: Option<&Path>) -> Result<Bfs> {
        let graph = self.graph.read()?;
        let source = graph_input::source(&graph, &self.graph, self.source.as_deref())?;
        let pulls = match self.direction {
            Direction::Push => Pulls::Never,
            Direction::Auto => {
                graph_input::sources_if_directed(&graph).map_or(Pulls::AlongEdges, Pulls::AlongSources)
            }
        };
        Ok(Bfs { graph, source, pulls })
    }
}

pub struct Bfs {
    pub graph: Graph,
    pub source: usize,
    pub pulls: Pulls,
}

/// Where a vertex finds the vertices that have an edge to it.
pub enum Pulls {
    Never,
    /// Each edge has its reverse.
    AlongEdges,
    AlongSources(Lists),
}

impl Bfs {
    fn levels(&self) -> Vec<i64> {
        let mut levels = vec![-1; self.graph.vertex_count()];
        levels[self.source] = 0;
        let mut queue = VecDeque::from([self.source]);
        while let Some(vertex) = queue.pop_front() {
            for next in self.graph.neighbours(vertex).iter().map(|&next| next as usize) {
                if levels[next] < 0 {
                    levels[next] = levels[vertex] + 1;
                    queue.push_back(next);
                }
            }
        }
        levels
    }

    fn parent(&self, vertex: i64) -> String {
        u64::try_from(vertex)
            .map_or(vertex.to_string(), |vertex| graph_input::name(&self.graph, vertex).to_string())
    }
}

impl Application for Bfs {
    type Args = Args;
    type Answer = ();
    type Output = Vec<Visit>;

    fn load(&self, memory: &mut Memory) -> Args {
        let graph = memory.graph(&self.graph);
        let sources = match &self.pulls {
            Pulls::Never => graph.slice(0..0),
            Pulls::AlongEdges => graph,
            Pulls::AlongSources(sources) => graph_input::place_sources(sources, memory),
        };
        Args {
            graph,
            sources,
            edges: self.graph.edge_count() as u64,
            visits: memory.zeros(graph.len()),
            frontier: memory.frontier(graph.len()),
            source: self.source as u64,
        }
    }

    fn read_back(&self, memory: &Memory, args: Args, (): ()) -> Vec<Visit> {
        memory.read(args.visits)
    }

    fn check(&self, visits: &Vec<Visit>, check: &mut Check) {
        let levels = self.levels();
        for (vertex, (&Visit { level, parent }, id)) in visits.iter().zip(self.graph.names()).enumerate() {
            check.equal(format_args!("level of vertex {id}"), level, levels[vertex]);
            match levels[vertex] {
                -1 => check.equal(format_args!("parent of vertex {id}"), parent, -1),
                0 => check.equal(format_args!("parent of vertex {id}"), self.parent(parent), id.to_string()),
                level => {
                    let is_above = levels.get(parent as usize) == Some(&(level - 1));
                    if !is_above
                        || self.graph.neighbours(parent as usize).binary_search(&(vertex as u32)).is_err()
                    {
                        let (parent, above) = (self.parent(parent), level - 1);
                        check.fail(format_args!("parent of vertex {id}: the machine has {parent}, which is no neighbour at level {above}"));
                    }
                }
            }
        }
    }

    fn write(&self, visits: &Vec<Visit>, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "vertex\tlevel\tparent")?;
        for (id, visit) in self.graph.names().zip(visits) {
            writeln!(file, "{id}\t{}\t{}", visit.level, self.parent(visit.parent))?;
        }
        Ok(())
    }

    fn input_sha256(&self) -> Option<String> {
        self.graph.sha256().map(Into::into)
    }

    fn facts(&self, visits: &Vec<Visit>) -> Map<String, Value> {
        let levels = visits.iter().filter_map(|visit| u64::try_from(visit.level).ok());
        let mut facts = graph_input::facts(&self.graph, []);
        facts.extend([
            ("source".into(), graph_input::fact(&self.graph, self.source)),
            ("reached".into(), levels.clone().count().into()),
            ("depth".into(), levels.max().unwrap_or(0).into()),
        ]);
        facts
    }

    fn traversed_edges(&self, visits: &Vec<Visit>) -> Option<u64> {
        Some(self.graph.edges_reached(|vertex| visits[vertex].level >= 0))
    }

    /// The host pulls where that is quicker, whatever `--direction` says.
    fn baseline(&self, stopwatch: &mut Stopwatch) -> Option<Vec<Visit>> {
        let sources = match &self.pulls {
            Pulls::AlongSources(sources) => sources,
            Pulls::Never | Pulls::AlongEdges => &Lists::sources_of(&self.graph),
        };
        let (levels, parents) = stopwatch.time(|| kvmsr_baseline::bfs(&self.graph, sources, self.source));
        let wide = |number: u32| if number == UNREACHED { -1 } else { number.into() };
        let visit = |(level, parent)| Visit { level: wide(level), parent: wide(parent) };
        Some(levels.into_iter().zip(parents).map(visit).collect())
    }
}
