//! What the applications that read a graph have in common.

use std::cmp::Reverse;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Error, Result};
use kvmsr_firmware::kvset::Edge;
use kvmsr_formats::{Graph, GraphOptions, Lists, VertexName, check_memory};

use crate::{Check, Facts, Memory};

#[derive(clap::Args)]
pub struct GraphInput {
    /// A graph: an edge list, adjacency list, Matrix Market, DIMACS or METIS file, plain or compressed
    pub input: PathBuf,
    /// Add the reverse of every edge
    #[arg(long)]
    undirected: bool,
    #[command(flatten)]
    options: GraphOptions,
}

impl GraphInput {
    pub fn read(&self) -> Result<Graph> {
        Ok(self.options.read(&self.input, self.undirected)?)
    }

    pub fn read_weighted(&self) -> Result<Graph> {
        Ok(self.options.read_weighted(&self.input, self.undirected)?)
    }
}

/// Refuses an input if the host lacks the working memory to build tables of so many pairs.
pub fn check_room_for_tables(pairs: usize) -> Result<()> {
    const BYTES_A_PAIR: usize = 256;
    check_memory(BYTES_A_PAIR * pairs).map_err(Error::msg)
}

/// The vertex that a flag names, or else the lowest id of largest out-degree.
pub fn source(graph: &Graph, input: &GraphInput, id: Option<&str>) -> Result<usize> {
    let Some(id) = id else {
        return Ok((0..graph.vertex_count())
            .min_by_key(|&vertex| Reverse(graph.neighbours(vertex).len()))
            .unwrap_or(0));
    };
    graph
        .find(id)
        .with_context(|| format!("{}: the source, vertex {id}, is not in the graph", input.input.display()))
}

/// A vertex's id as a number, or its name as text.
pub fn fact(graph: &Graph, vertex: usize) -> serde_json::Value {
    match graph.name(vertex) {
        VertexName::Id(id) => id.into(),
        VertexName::Text(name) => name.into(),
    }
}

/// The transposed graph, unless that is the graph itself.
pub fn sources_if_directed(graph: &Graph) -> Option<Lists> {
    (!graph.is_symmetric()).then(|| Lists::sources_of(graph))
}

pub fn place_sources(sources: &Lists, memory: &mut Memory) -> kvmsr_firmware::kvset::Graph {
    memory.lists(sources.iter().map(|list| list.iter().map(|&source| u64::from(source))))
}

/// How the graph was read, its size, and more figures.
pub fn facts(graph: &Graph, more: impl IntoIterator<Item = (&'static str, u64)>) -> Facts {
    let mut facts =
        super::facts(graph.read_as(), [("vertices", graph.vertex_count()), ("edges", graph.edge_count())]);
    facts.extend(more.into_iter().map(|(name, count)| (name.into(), count.into())));
    facts
}

/// What the file calls a vertex that the machine gives. Any other number stays as it is.
pub fn name(graph: &Graph, vertex: u64) -> VertexName<'_> {
    if vertex < graph.vertex_count() as u64 { graph.name(vertex as usize) } else { VertexName::Id(vertex) }
}

/// The machine's edges must be those of the graph whose ends are both kept.
pub fn check_edges_among(graph: &Graph, is_kept: impl Fn(usize) -> bool, edges: &[Edge], check: &mut Check) {
    let host = graph.edges().filter(|&(source, target)| is_kept(source) && is_kept(target));
    let host = host.map(|(source, target)| Edge { source: source as u64, target: target as u64 });
    super::compare_sets(check, edges, host, |edge| {
        format!("the edge {} {}", name(graph, edge.source), name(graph, edge.target))
    });
}

pub fn write_edges(graph: &Graph, edges: &[Edge], file: &mut dyn Write) -> Result<()> {
    writeln!(file, "source\ttarget")?;
    Ok(edges
        .iter()
        .try_for_each(|edge| writeln!(file, "{}\t{}", name(graph, edge.source), name(graph, edge.target)))?)
}
