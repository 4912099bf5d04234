//! Collects edges whose vertices may turn out to be numbers or names, which only the whole file shows.

use super::{Builder, direction, vertex_id};
use crate::limits::check_limit;
use crate::memory::{self, check_memory};
use crate::text::{Lines, Names, Row, Rows, field};
use crate::{Graph, InputError, MAX_EDGES, MAX_VERTEX_ID};

/// Until the vertices are settled, one that is not a plain integer is this plus its number in `spellings`.
const SPELT: u64 = MAX_VERTEX_ID + 1;

pub(super) struct Listed {
    pub(super) edges: Vec<(u64, u64)>,
    /// Vertices that may have no edge.
    pub(super) isolated: Vec<u64>,
    builder: Builder,
    spellings: Names,
    /// Where each spelling first stands.
    first_lines: Vec<u64>,
    names: Vec<String>,
}

/// How sure it is that the cells were vertices. The surer, the less it takes to make them names.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Ids {
    /// They were the first two of several columns.
    Guessed,
    /// The file had nothing else.
    Alone,
    /// A header or the user said so.
    Declared,
    /// The user said that they are names.
    Names,
}

/// Reads a vertex and its neighbours from each line, as NetworkX writes them.
pub(super) fn read_lists(
    lines: Lines,
    has_header: Option<bool>,
    builder: Builder,
) -> Result<Graph, InputError> {
    if builder.keeps_weights() {
        return Err(lines.error_in_file("the file has no weights: it is an adjacency list"));
    }
    let (mut rows, mut row, mut listed) = (Rows::new(lines)?, Row::default(), Listed::new(builder));
    if has_header == Some(true) {
        rows.read(&mut row)?;
    }
    while rows.read(&mut row)? {
        let head = row.get(0);
        let added = listed.vertex(head.strip_suffix(b":").unwrap_or(head), row.line).and_then(|from| {
            memory::push(&mut listed.isolated, from)?;
            row.filled().skip(1).try_for_each(|cell| {
                listed.vertex(cell, row.line).and_then(|to| listed.push((from, to), 0.0))
            })
        });
        added.map_err(|problem| rows.lines().error_at(row.line, problem))?;
    }
    listed.settle(rows.lines(), Ids::Alone)?;
    let read_as = format!("adjacency lists, {}, {}", direction(listed.builder.undirected), rows.dialect());
    listed.into_graph(rows.lines(), read_as)
}

impl Listed {
    pub(super) fn new(builder: Builder) -> Self {
        let (edges, isolated, spellings, first_lines, names) = Default::default();
        Self { edges, isolated, builder, spellings, first_lines, names }
    }

    pub(super) fn vertex(&mut self, cell: &[u8], line: u64) -> Result<u64, String> {
        match field::plain_integer(cell) {
            Some(id @ ..SPELT) => Ok(id),
            _ if cell.is_empty() => Err("a vertex id is missing".into()),
            _ if cell.starts_with(b"{'") || cell == b"{}" => {
                Err("NetworkX's data stands in the place of a vertex: save the graph with write_edgelist"
                    .into())
            }
            _ if matches!(cell, [b'(' | b'[', rest @ ..] if !rest.iter().any(|byte| b")]".contains(byte))) => {
                Err(format!("{} is part of a list in brackets: save the edges as CSV", field::shown(cell)))
            }
            _ => {
                let number = self.spellings.number(cell)?;
                if number == self.first_lines.len() {
                    memory::push(&mut self.first_lines, line)?;
                }
                Ok(SPELT + number as u64)
            }
        }
    }

    pub(super) fn push(&mut self, edge: (u64, u64), weight: f64) -> Result<(), String> {
        check_limit(self.edges.len() + 1, MAX_EDGES, "edges")?;
        self.builder.weigh(edge, weight)?;
        memory::push(&mut self.edges, edge)
    }

    /// Makes every vertex an id: its number, or its place among the names. A few words among numbers are damage.
    pub(super) fn settle(&mut self, lines: &Lines, known: Ids) -> Result<(), InputError> {
        check_memory(32 * self.first_lines.len()).map_err(|problem| lines.error_in_file(problem))?;
        let ids = Vec::from_iter(self.spellings.0.iter().map(|text| vertex_id::parse(text.as_bytes()).ok()));
        let spelt = |vertex: u64| vertex.checked_sub(SPELT).map(|number| number as usize);
        match ids.iter().position(Option::is_none) {
            None if known < Ids::Names => {
                self.replace(|vertex| Ok(spelt(vertex).and_then(|number| ids[number]).unwrap_or(vertex)))
            }
            Some(bad) if known < Ids::Names && !self.has_mostly_names(&ids, known) => {
                let problem = vertex_id::parse(self.spellings.0[bad].as_bytes()).err().unwrap_or_default();
                let advice = "if the vertices are names and numbers mixed, say --format names";
                return Err(lines.error_at(self.first_lines[bad], format!("{problem}; {advice}")));
            }
            _ => self.number_names(),
        }
        .map_err(|problem| lines.error_in_file(problem))
    }

    fn has_mostly_names(&self, ids: &[Option<u64>], known: Ids) -> bool {
        let text = |vertex: u64| {
            let number = vertex.checked_sub(SPELT)? as usize;
            Some(self.spellings.0[number].as_bytes())
                .filter(|text| ids[number].is_none() && !vertex_id::is_spoilt(text))
        };
        // A lone `1.5` or `-1` is likelier a weight or a placeholder than a name.
        let names = |(from, to)| match [text(from), text(to)] {
            [Some(_), Some(_)] if known == Ids::Alone => 2,
            ends => ends
                .into_iter()
                .flatten()
                .filter(|text| known == Ids::Declared || !field::is_real(text))
                .count(),
        };
        let (count, cells): (usize, _) = (self.edges.iter().copied().map(names).sum(), 2 * self.edges.len());
        match known {
            Ids::Declared => count > 1 && 3 * count >= cells,
            _ => count == cells || count > 2 && 2 * count >= cells,
        }
    }

    fn number_names(&mut self) -> Result<(), String> {
        let mut spellings = std::mem::take(&mut self.spellings);
        self.replace(|vertex| match vertex.checked_sub(SPELT) {
            Some(number) => Ok(number),
            None => Ok(spellings.number(vertex.to_string().as_bytes())? as u64),
        })?;
        let ranks;
        (self.names, ranks) = spellings.sorted()?;
        self.replace(|number| Ok(ranks[number as usize].into()))
    }

    fn replace(&mut self, mut new: impl FnMut(u64) -> Result<u64, String>) -> Result<(), String> {
        let ends = self.edges.iter_mut().flat_map(|(from, to)| [from, to]);
        ends.chain(&mut self.isolated)
            .chain(self.builder.ends())
            .try_for_each(|end| new(*end).map(|id| *end = id))
    }

    pub(super) fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    pub(super) fn into_graph(self, lines: &Lines, read_as: String) -> Result<Graph, InputError> {
        let read_as = if self.has_names() { read_as + ", named vertices" } else { read_as };
        let graph = Graph::from_ids_and_edges(self.isolated, self.edges, self.builder.undirected)
            .map(|graph| graph.with_names(self.names));
        self.builder.finish(graph, lines, read_as)
    }
}
