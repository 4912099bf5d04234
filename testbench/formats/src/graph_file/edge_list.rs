//! Reads edge lists: SNAP, KONECT, Graphalytics `.e`, and the tables of data frames and databases.

use std::path::Path;

use super::listed::{Ids, Listed};
use super::{Builder, GraphFormat, columns, direction, shape, vertex_list};
use crate::text::{Lines, Table, column_named, field};
use crate::{Graph, GraphOptions, InputError};

pub(super) fn read(
    lines: Lines,
    path: &Path,
    GraphOptions { format, table: options }: &GraphOptions,
    builder: Builder,
) -> Result<Graph, InputError> {
    let mut table =
        Table::new(lines, options.header, true, |keys| columns::is_header(keys) || options.names_any(keys))?;
    let first = table.opening.first().cloned().ok_or_else(|| table.rows.lines().error_without("edges"))?;
    let (header, keys, chosen) = (table.header.clone(), table.keys(), options.chosen(&table)?);
    let declared = chosen.or(columns::named(&keys));
    let ends = chosen.map_or_else(|| find_ends(&table, declared), Ok);
    let ends @ [source, target] = ends.map_err(|problem| table.error(&first, problem))?;
    let weight = builder.keeps_weights().then(|| columns::weight(&table, ends));
    let weight = weight.transpose().map_err(|problem| table.error(&first, problem))?;
    table.opens_with_text = header.as_ref().is_some_and(|top| top.line > 0)
        && !ends.contains(&0)
        && table.opening.iter().any(|row| field::is_word(row.get(0)));
    // Gephi gives each edge its own direction.
    let kind = column_named(&keys, &["type"]).filter(|column| !ends.contains(column));
    let is_two_way =
        |cell: &[u8]| [&b"undirected"[..], b"mutual"].iter().any(|word| cell.eq_ignore_ascii_case(word));

    let undirected = builder.undirected;
    let headings =
        header.as_ref().map(|top| ends.map(|end| top.get(end))).filter(|[from, _]| field::is_word(from));
    let (mut listed, mut mirrored, mut untyped) = (Listed::new(builder), 0, None);
    table.for_each(|row| {
        if chosen.is_none() {
            shape::check_length(row, &first, header.as_ref(), ends)?;
        }
        let (from, to) = (row.get(source), row.get(target));
        if headings == Some([from, to]) {
            return Err("the header comes again, as if two files were joined: delete it".into());
        }
        let (from, to) = (listed.vertex(from, row.line)?, listed.vertex(to, row.line)?);
        let weight = weight.map_or(Ok(0.0), |column| parse_weight(row.get(column)))?;
        if kind.is_some_and(|kind| is_two_way(row.get(kind))) {
            mirrored += 1;
            listed.push((to, from), weight)?;
        } else if kind.is_some_and(|kind| !row.get(kind).eq_ignore_ascii_case(b"directed")) {
            untyped.get_or_insert_with(|| row.clone());
        }
        listed.push((from, to), weight)
    })?;
    if let Some(row) = untyped.filter(|_| mirrored > 0 && !undirected) {
        let problem = "other edges have the type Undirected, and this one's is neither that nor Directed";
        return Err(table.error(&row, format!("{problem}: correct it, or say --undirected")));
    }

    listed.isolated = vertex_list::read_beside(path)?;
    let (lines, beside) =
        (table.rows.lines(), if listed.isolated.is_empty() { "" } else { ", with its .v file" });
    let ids = match (format, declared) {
        (Some(GraphFormat::NamedEdgeList), _) => Ids::Names,
        (_, Some(_)) => Ids::Declared,
        _ if first.width() == 2 => Ids::Alone,
        _ => Ids::Guessed,
    };
    listed.settle(lines, ids)?;
    if header.is_none()
        && options.header.is_none()
        && let Some(cause) = shape::doubt_first_row(&table, &listed.edges, listed.has_names())
    {
        let problem = format!("the first row, {}, may be a header or an edge: {cause}", first.shown());
        return Err(table.error(&first, problem + "; say --header yes or --header no"));
    }
    let direction = match mirrored {
        1.. if !undirected && 2 * mirrored < listed.edges.len() => "directed or not by each edge's type",
        _ => direction(undirected || mirrored > 0),
    };
    let used = Vec::from_iter(ends.into_iter().chain(weight).chain(kind.filter(|_| mirrored > 0)));
    let weights = weight.map(|column| format!(", weights in column {}", column + 1)).unwrap_or_default();
    let (source, target, table) = (source + 1, target + 1, table.read_as(&used));
    let read_as =
        format!("edge list{beside}, {direction}, from column {source} to {target}{weights}, {table}");
    listed.into_graph(lines, read_as)
}

/// The columns of the source and the target, where the user chose none. The user's choice is never doubted.
fn find_ends(table: &Table, named: Option<[usize; 2]>) -> Result<[usize; 2], String> {
    let ends = named.or_else(|| columns::first_two(table)).ok_or_else(|| {
        let names = table.header.as_ref().unwrap_or(&table.opening[0]).shown();
        format!("it is not clear which of {names} are the source and the target: say --columns A,B")
    })?;
    shape::doubt_columns(table, ends, named.is_some()).map_or(Ok(ends), Err)
}

/// A number, or the `weight` in NetworkX's `{'weight': 2, 'year': 1999}`.
fn parse_weight(cell: &[u8]) -> Result<f64, String> {
    const KEY: &[u8] = b"'weight':";
    let entry = memchr::memmem::find(cell, KEY)
        .and_then(|at| cell[at + KEY.len()..].split(|byte| b",}".contains(byte)).next());
    field::real(entry.unwrap_or(cell).trim_ascii(), "weight")
}
