//! Reads tables that have a row for some of a graph's vertices.

use std::path::Path;

use crate::graph_file::vertex_id;
use crate::memory::{self, check_memory};
use crate::text::number_table::KEY_NAMES;
use crate::text::{Lines, Row, Table, column_named, field};
use crate::{Graph, InputError};

const VALUE_NAMES: [&str; 4] = ["value", "attribute", "label", "class"];

/// Reads the vertices in a table's `vertex` column, or its only one. They are the graph's numbers for them, in order.
pub fn read_vertices(path: &Path, graph: &Graph) -> Result<Vec<usize>, InputError> {
    let (mut table, column) = open(path, graph)?;
    let (width, mut vertices) = (table.keys().len(), Vec::new());
    let delimiter = table.rows.delimiter.unwrap_or(b' ');
    let only = usize::from(table.has_labels());
    table.for_each(|row| {
        let vertex = match column {
            Some(column) if row.width() <= width => find(graph, row.get(column))?,
            None if row.width() <= only + 1 => find(graph, row.get(only))?,
            // A list has no delimiter, so its names need no quotes.
            _ => find(graph, &row.joined(delimiter)).map_err(|_| {
                format!("expected one vertex a line, or a column named `vertex`, found {}", row.shown())
            })?,
        };
        memory::push(&mut vertices, vertex)
    })?;
    vertices.sort_unstable();
    vertices.dedup();
    Ok(vertices)
}

/// Reads `vertex value` rows, and gives each of the graph's vertices its value, if it has one.
pub fn read_attributes(path: &Path, graph: &Graph) -> Result<Vec<Option<String>>, InputError> {
    let (mut table, column) = open(path, graph)?;
    let (keys, first) =
        (table.keys(), table.opening.first().or(table.header.as_ref()).cloned().unwrap_or_default());
    let width = table.header.as_ref().map_or(2, Row::width).max(2);
    // A data frame's labels are the vertices if only the values follow them.
    let start = usize::from(table.has_labels() && width > 2);
    let vertex = column.unwrap_or(start);
    let value = match column_named(&keys, &VALUE_NAMES) {
        Some(value) if value != vertex => value,
        _ if width - start == 2 => 2 * start + 1 - vertex,
        _ => return Err(table.error(&first, "it is not clear which column is the value: name one `value`")),
    };
    if keys.is_empty() && table.opening.iter().all(|row| row.len() < 2) {
        return Err(table.error(&first, format!("expected `vertex value`, found {}", first.shown())));
    }
    check_memory(size_of::<String>() * graph.vertex_count())
        .map_err(|problem| InputError::new(path, None, problem))?;
    let mut values = vec![None; graph.vertex_count()];
    table.for_each(|row| {
        if row.width() > width {
            return Err(format!("the row has {} cells, not {width}: {}", row.width(), row.shown()));
        }
        let (vertex, value) = (find(graph, row.get(vertex))?, field::text(row.get(value))?);
        match values[vertex].replace(value.to_owned()) {
            Some(other) if other != value => Err(format!(
                "vertex {} already has the value {}",
                graph.name(vertex),
                field::shown(other.as_bytes())
            )),
            _ => Ok(()),
        }
    })?;
    Ok(values.into_iter().map(|value| value.filter(|value| !value.is_empty())).collect())
}

/// The table, and the column that its header names as that of the vertices.
fn open(path: &Path, graph: &Graph) -> Result<(Table, Option<usize>), InputError> {
    let named = |keys: &[String]| column_named(keys, &KEY_NAMES[..6]);
    let mut table = Table::new(Lines::open(path)?, None, graph.has_names(), |keys| named(keys).is_some())?;
    let column = named(&table.keys());
    let is_data = |row: &mut Row| row.line > 0 && graph.has_names() && find(graph, row.get(0)).is_ok();
    if let Some(row) = table.header.take_if(|row| column.is_none() && is_data(row)) {
        table.opening.insert(0, row);
    }
    // A header alone is an empty table.
    match table.opening.is_empty() && column.is_none() {
        true => Err(table.rows.lines().error_without("vertex ids")),
        false => Ok((table, column)),
    }
}

fn find(graph: &Graph, cell: &[u8]) -> Result<usize, String> {
    let shown = if graph.has_names() { field::shown(cell) } else { vertex_id::parse(cell)?.to_string() };
    let advice = if graph.has_names() { "; a header must name the column `vertex`" } else { "" };
    graph.find(field::text(cell)?).ok_or_else(|| format!("vertex {shown} is not in the graph{advice}"))
}
