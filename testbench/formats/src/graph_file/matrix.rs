//! Reads a Matrix Market matrix as a graph.

use super::{Builder, direction};
use crate::matrix_market::Header;
use crate::text::Lines;
use crate::{Graph, InputError, memory};

/// Makes entry (i, j) the edge from i to j, whatever its value; but a dense matrix has a zero for no edge.
pub(super) fn read(lines: &mut Lines, mut builder: Builder) -> Result<Graph, InputError> {
    let header = Header::read(lines)?;
    if header.rows != header.columns {
        return Err(
            lines.error(format!("a graph needs a square matrix, not {} x {}", header.rows, header.columns))
        );
    }
    if builder.keeps_weights() && header.is_pattern() {
        return Err(lines.error("the file has no weights: it is a pattern matrix"));
    }
    let mut edges = Vec::new();
    header.read_entries(lines, |(row, column, value)| {
        if value == 0.0 && header.is_dense {
            return Ok(());
        }
        memory::push(&mut edges, (row, column))?;
        builder.weigh_numbered((row, column), value)
    })?;
    let graph = Graph::numbered_from_one(header.rows, &edges, builder.undirected);
    let direction = direction(builder.undirected || header.is_mirrored());
    let zeros = if header.is_dense { ", zeros skipped" } else { "" };
    builder.finish(graph, lines, format!("{}, {direction}, from row to column{zeros}", header.read_as()))
}
