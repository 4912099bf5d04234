//! Refuses tables that would read as edge lists, but look like something else.

use std::collections::BTreeSet;

use super::vertex_id;
use crate::memory::check_memory;
use crate::text::{Row, Table, field};

const ANYWAY: &str = "if each row is an edge, say which columns hold its ids, as in --columns 1,2";

/// Why the `ends` may not be the ids of one graph's edges. `are_named` says that the header names them.
pub(super) fn doubt_columns(table: &Table, ends: [usize; 2], are_named: bool) -> Option<String> {
    let seems =
        doubt_header(table, ends).or_else(|| if are_named { None } else { doubt_rows(table, ends) })?;
    Some(format!("{seems}; {ANYWAY}"))
}

fn doubt_header(table: &Table, ends: [usize; 2]) -> Option<&'static str> {
    let header = table.header.as_ref()?;
    // Neo4j writes `:START_ID(Person)`.
    let [from, to] =
        ends.map(|end| field::text(header.get(end)).ok()?.split_once("_ID(").map(|parts| parts.1));
    if table.has_guessed_labels && table.share_a_cell(0, 1) {
        return Some("the header is a cell short, so the first column may be row labels or ids");
    }
    (from != to).then_some("the header gives the two ends different id spaces, so one id may be two vertices")
}

fn doubt_rows(table: &Table, [source, target]: [usize; 2]) -> Option<&'static str> {
    let (first, below) = table.opening.split_first()?;
    let is_bare = table.header.is_none();
    if is_bare
        && below.len() > 1
        && below.iter().all(|row| row.len() > first.len() && row.len() == below[0].len())
    {
        return Some(
            "the first row is short, and may be a count of vertices and edges: skip it with --header yes",
        );
    }
    if first.width() <= source + 2 {
        return None;
    }
    if let Some(matrix) = doubt_grid(table, source) {
        return Some(matrix);
    }
    let next_two_are_ends = !table.share_a_cell(source, target) && table.share_a_cell(target, target + 1);
    if below.len() > 1 && table.counts_rows(source) && next_two_are_ends {
        return Some("the first column seems to number the rows");
    }
    let [from, to] = [source, target].map(|column| vertex_id::parse(first.get(column)).is_ok());
    (is_bare && (from != to || !from && is_word(first.get(target + 1)))).then_some(
        "the row has words, and more than two cells: it may be a triple, names with blanks, or a list for --format adjlist",
    )
}

/// What matrix the three or more columns from `start` on may be.
fn doubt_grid(table: &Table, start: usize) -> Option<&'static str> {
    const ADJACENCY: &str = "this looks like an adjacency matrix: save it as .mtx with scipy.io.mmwrite";
    let (rows, first, is_bare) = (&table.opening[..], &table.opening[0], table.header.is_none());
    // A labelled one has its first row's label above its first column.
    let (top, row) = table.header.as_ref().map_or((first, rows.get(1)), |header| (header, Some(first)));
    let has_labels = is_bare && top.get(0).is_empty() || top.filled().all(is_name) && is_name(top.get(1));
    if has_labels && row.is_some_and(|row| top.get(1) == row.get(0) && field::is_real(row.get(1))) {
        return Some(ADJACENCY);
    }

    let (height, width) = (rows.len(), first.width() - start);
    let numbers = |row: &Row| {
        let numbers = (start..row.width()).map(|column| field::real(row.get(column), "cell").ok());
        numbers.collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() == width)
    };
    let grid = rows.iter().map(numbers).collect::<Option<Vec<_>>>()?;
    // An edge has seldom more than a weight and a time beside its ids.
    let is_wide = width > 4 && (is_bare || table.has_labels());
    let is_binary = height > 2 && grid.iter().flatten().all(|cell| [0.0, 1.0].contains(cell));
    if is_binary || height == width && (is_wide || (0..height).all(|at| grid[at][at] == 0.0)) {
        return Some(ADJACENCY);
    }
    let shared =
        || BTreeSet::from_iter(first.filled().filter(|&cell| rows[1].filled().any(|other| other == cell)));
    (is_bare && (is_wide && height < width || height == 2 && shared().len() > 2))
        .then_some("this looks like a matrix, or two rows of sources and targets: transpose those, to an edge on each line")
}

/// Refuses a row whose length shows that its cells may not be where the header or the first row has them.
pub(super) fn check_length(
    row: &Row,
    first: &Row,
    header: Option<&Row>,
    ends: [usize; 2],
) -> Result<(), String> {
    let named = header.map_or(0, Row::len);
    if row.len() < 2 {
        let advice = if row.line == first.line {
            "a count or a title, say --header yes"
        } else {
            "a vertex alone, say --format adjlist"
        };
        return Err(format!("expected two vertex ids, found {}; if that is {advice}", row.shown()));
    }
    if row.len() <= named || header.is_none() && (row.len() == first.len() || row.get(2).starts_with(b"{")) {
        return Ok(());
    }
    let (narrow, wide) = if row.width() < first.width() { (row, first) } else { (first, row) };
    let extra = wide.get(narrow.width().max(named));
    let has_names = ends.iter().any(|&end| is_name(row.get(end)) || is_name(first.get(end)));
    let is_ragged = field::plain_integer(extra).is_some() || has_names && is_name(extra);
    let is_shifted = header.is_some()
        && ends.iter().any(|&end| is_name(row.get(end)))
        && row.width() > named
        && (ends[0].max(ends[1]) > 1 || is_name(row.get(named)));
    match (is_ragged, is_shifted) {
        (false, false) => Ok(()),
        (_, true) => Err(format!("the row has more cells than the header: put names in quotes, or {ANYWAY}")),
        (true, _) => Err(format!(
            "the row's length is {}, but the first row's is {}: for a vertex and its neighbours on each line, say \
             --format adjlist; to skip a first line of counts, --header yes; {ANYWAY}",
            row.width(),
            first.width()
        )),
    }
}

/// Why the first row may be no edge, given all the `edges` and whether their vertices have names.
pub(super) fn doubt_first_row(table: &Table, edges: &[(u64, u64)], has_names: bool) -> Option<&'static str> {
    let (first, (source, target), rest) = (&table.opening[0], edges[0], &edges[1..]);
    let occurs = |id| rest.iter().any(|&(from, to)| from == id || to == id);
    let is_alone = || !occurs(source) && !occurs(target);
    if has_names && first.filled().all(is_word) && is_alone() {
        return Some("none of its words occurs again");
    }
    let is_all = |row: &Row, is_of_kind: fn(&[u8]) -> bool| row.filled().all(is_of_kind);
    let numbers = table.opening.iter().skip_while(|row| is_all(row, is_word));
    if is_all(first, is_word) && numbers.map(|row| is_all(row, field::is_real)).min() == Some(true) {
        return Some("rows of names stand above rows of numbers");
    }
    if table.opens_like_pandas() {
        let (below, is_delimited) = (&table.opening[1..], table.rows.delimiter.is_some());
        // Blanks are seldom the choice of pandas, and 0 and 1 are likely ids where 2 is one.
        if is_alone() && (is_delimited || has_names || !occurs(2)) {
            return Some("it counts from 0 like a header of pandas, and its ids occur nowhere else");
        }
        let integers = |column| below.iter().map(move |row| field::plain_integer(row.get(column)));
        let has_other_column = (0..first.width()).any(|column| integers(column).all(|cell| cell.is_none()));
        let numbers_rows =
            first.width() > 2 && below.len() > 2 && integers(0).eq((0..below.len() as u64).map(Some));
        if (is_delimited || first.width() == 2) && (has_other_column || numbers_rows) {
            return Some(
                "it counts from 0 like a header of pandas, and the rows below are written otherwise",
            );
        }
    }
    // In a short list, an edge to a vertex that has others may match the counts by chance.
    let is_chance = rest.len() < 3 || rest.len() < 20 && first.width() == 2 && occurs(target);
    (!has_names && !is_chance && states_size(first, rest))
        .then_some("it is the count of the vertices and edges below")
}

/// Whether `first` is `VERTICES EDGES` or `ROWS COLUMNS ENTRIES` for the `edges`.
fn states_size(first: &Row, edges: &[(u64, u64)]) -> bool {
    let count = Some(edges.len() as u64);
    let vertices = match Vec::from_iter(first.filled().map(field::plain_integer))[..] {
        [Some(vertices), stated] if stated == count => vertices,
        [Some(rows), columns, stated] if stated == count && columns == Some(rows) => rows,
        _ => return false,
    };
    if check_memory(64 * edges.len()).is_err() {
        return true;
    }
    let ids = BTreeSet::from_iter(edges.iter().flat_map(|&(from, to)| [from, to]));
    ids.last().is_some_and(|&last| [ids.len() as u64, last, last + 1].contains(&vertices))
}

fn is_word(cell: &[u8]) -> bool {
    is_name(cell) && field::is_word(cell)
}

/// Neither a number nor NetworkX's `{'weight': 2}`.
fn is_name(cell: &[u8]) -> bool {
    !cell.is_empty() && !field::is_real(cell) && !field::is_missing_mark(cell) && !cell.starts_with(b"{")
}
