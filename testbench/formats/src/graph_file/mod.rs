//! Reads a graph from a file in any supported format.

mod builder;
mod columns;
mod dimacs;
mod edge_list;
mod format;
mod listed;
mod matrix;
mod metis;
mod shape;
pub(crate) mod vertex_id;
mod vertex_list;
mod write;

use std::path::Path;

use builder::Builder;
pub use format::GraphFormat;
pub use write::{write_graph, write_weighted_graph};

use self::builder::direction;
use crate::text::Lines;
use crate::{Graph, GraphOptions, InputError, MAX_VERTICES};

/// Like [`GraphOptions::read`], for a program that knows vertices only by their [ids](Graph::ids).
///
/// A file whose vertices have names is an error, since such a program's output would lose them.
pub fn read_graph(path: &Path, format: Option<GraphFormat>, undirected: bool) -> Result<Graph, InputError> {
    numbered(path, GraphOptions { format, ..Default::default() }.read(path, undirected)?)
}

/// Like [`read_graph`], with the weights of [`GraphOptions::read_weighted`].
pub fn read_weighted_graph(
    path: &Path,
    format: Option<GraphFormat>,
    undirected: bool,
) -> Result<Graph, InputError> {
    numbered(path, GraphOptions { format, ..Default::default() }.read_weighted(path, undirected)?)
}

fn numbered(path: &Path, graph: Graph) -> Result<Graph, InputError> {
    let problem =
        "the vertices have names: a program reads those with `GraphOptions::read` and `Graph::name`";
    if graph.has_names() { Err(InputError::new(path, None, problem)) } else { Ok(graph) }
}

impl GraphOptions {
    /// Reads the graph in `path`, plain or compressed, in one pass, so that it may be a pipe.
    ///
    /// `undirected` adds each edge's reverse, as does a file that says it is undirected. Weights are ignored.
    /// An edge list `NAME.e` also takes the vertices in `NAME.v`, if there is one.
    pub fn read(&self, path: &Path, undirected: bool) -> Result<Graph, InputError> {
        self.read_into(Builder::new(undirected, false), path)
    }

    /// Like [`Self::read`], with weights. A repeated edge keeps the least, and a file without any is an error.
    ///
    /// In an edge list they are the column that a header names `weight`, or else the one after the ids.
    pub fn read_weighted(&self, path: &Path, undirected: bool) -> Result<Graph, InputError> {
        self.read_into(Builder::new(undirected, true), path)
    }

    fn read_into(&self, mut builder: Builder, path: &Path) -> Result<Graph, InputError> {
        let (mut lines, in_file) = (Lines::open(path)?, |problem| InputError::new(path, None, problem));
        let opening = lines.opening()?;
        let format =
            self.format.map_or_else(|| GraphFormat::of_input(path, &opening), Ok).map_err(in_file)?;
        builder.undirected |= format::says_undirected(&opening);
        let is_table = matches!(format, GraphFormat::EdgeList | GraphFormat::NamedEdgeList);
        if !is_table
            && (!self.table.columns.is_empty()
                || self.table.header.is_some() && format != GraphFormat::AdjacencyList)
        {
            return Err(in_file(
                "--columns and --header are for edge lists, and this file is not read as one".into(),
            ));
        }
        let graph = match format {
            GraphFormat::EdgeList | GraphFormat::NamedEdgeList => {
                edge_list::read(lines, path, self, builder)?
            }
            GraphFormat::AdjacencyList => listed::read_lists(lines, self.table.header, builder)?,
            GraphFormat::MatrixMarket => matrix::read(&mut lines, builder)?,
            GraphFormat::Dimacs => dimacs::read(&mut lines, builder)?,
            GraphFormat::Metis => metis::read(&mut lines, builder)?,
        };
        match graph.vertex_count() as u64 {
            0 => Err(in_file("the file has no vertices".into())),
            1..=MAX_VERTICES => check_room_to_use(&graph).map(|()| graph).map_err(in_file),
            _ => Err(in_file(format!("more vertices than the limit of {MAX_VERTICES}"))),
        }
    }
}

/// A program goes on to make a few arrays of the vertices, and perhaps the transpose, and cannot fail while it does.
fn check_room_to_use(graph: &Graph) -> Result<(), String> {
    const BYTES_A_VERTEX: usize = 48;
    const BYTES_AN_EDGE: usize = 8;
    crate::check_memory(BYTES_A_VERTEX * graph.vertex_count() + BYTES_AN_EDGE * graph.edge_count())
}
