//! Reads the formats of the DIMACS challenges: `p sp` with arcs, and `p edge` with undirected edges.

use super::{Builder, direction};
use crate::text::{Lines, field};
use crate::{Graph, InputError, MAX_EDGES, MAX_VERTICES, memory};

const PROBLEM_LINE: &str = "p sp|edge VERTICES EDGES";

/// Reads the problem line and exactly the edges that it states.
pub(super) fn read(lines: &mut Lines, mut builder: Builder) -> Result<Graph, InputError> {
    if !lines.advance_to_content(b"c")? {
        return Err(lines.error_without(&format!("`{PROBLEM_LINE}` line")));
    }
    let (has_arcs, vertex_count, stated) =
        parse_problem(lines.current()).map_err(|problem| lines.error(problem))?;
    let (mut edges, noun) = (Vec::new(), if has_arcs { "arcs" } else { "edges" });
    // An `n` line gives a vertex a weight.
    lines.for_each_stated(stated, noun, b"cn", |line| {
        memory::push(&mut edges, parse_edge(line, has_arcs, vertex_count, &mut builder)?)
    })?;
    builder.undirected |= !has_arcs;
    let graph = Graph::numbered_from_one(vertex_count, &edges, builder.undirected);
    let read_as = format!("DIMACS, {}", direction(builder.undirected));
    builder.finish(graph, lines, read_as)
}

fn parse_problem(line: &[u8]) -> Result<(bool, u32, u64), String> {
    let [b"p", kind @ (b"sp" | b"edge" | b"edges" | b"col"), vertices, edges] =
        field::exact_words(line, PROBLEM_LINE)?
    else {
        return Err(format!("expected `{PROBLEM_LINE}`, found {}", field::shown(line)));
    };
    let vertices = field::unsigned(vertices, "vertex count", MAX_VERTICES)?;
    Ok((kind == b"sp", vertices as u32, field::unsigned(edges, "edge count", MAX_EDGES)?))
}

fn parse_edge(
    line: &[u8],
    is_arc: bool,
    vertex_count: u32,
    builder: &mut Builder,
) -> Result<(u32, u32), String> {
    let mut words = field::words(line);
    let [mark, from, to, weight, more] = std::array::from_fn(|_| words.next().unwrap_or_default());
    let layout = if is_arc { "a FROM TO WEIGHT" } else { "e FROM TO" };
    if mark != &layout.as_bytes()[..1] || is_arc && weight.is_empty() || !more.is_empty() {
        return Err(format!("expected `{layout}`, found {}", field::shown(line)));
    }
    let edge = (field::index(from, "vertex", vertex_count)?, field::index(to, "vertex", vertex_count)?);
    if builder.keeps_weights() || !weight.is_empty() {
        builder.weigh_numbered(edge, field::real(weight, "weight")?)?;
    }
    Ok(edge)
}
