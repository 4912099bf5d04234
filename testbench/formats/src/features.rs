//! Reads a row of numbers for each vertex of a graph.

use std::path::Path;

use crate::graph_file::vertex_id;
use crate::image::{Contents, open_image};
use crate::text::number_table::NumberTable;
use crate::text::{Names, column_named, field, number_table};
use crate::{Graph, Image, InputError, memory};

/// Reads features as [`read_image`](crate::read_image) would, and puts their rows in the order of the vertices.
///
/// A column of ids says whose each row is. Without one the rows follow the ids or, if there are more
/// rows than vertices, row *i* belongs to id *i*. An id that has a row and no edge joins the graph.
pub fn read_features(path: &Path, graph: &mut Graph, has_header: Option<bool>) -> Result<Image, InputError> {
    let in_file = |problem| InputError::new(path, None, problem);
    let lines = match open_image(path)? {
        Contents::Binary(image) => return by_position(image, graph).map_err(in_file),
        Contents::Text(lines) => *lines,
    };
    let mut numbers = NumberTable::new(lines, has_header, graph.has_names())?;
    let table = &numbers.table;
    // A data frame's labels are ids only if they do more than count the rows.
    let is_named =
        column_named(&table.keys(), &number_table::KEY_NAMES).is_some_and(|key| table.keys()[key] != "index");
    let is_keyed = numbers.key.is_some_and(|key| is_named || !table.counts_rows(key));
    let mut keys = Names::default();
    let image = Image::of_numbers(&mut numbers, |key| {
        let (id, count) = (graph.spelling(key).filter(|_| is_keyed), keys.0.len());
        match id {
            Some(id) if keys.number(id.as_bytes())? < count => Err(format!("vertex {id} has a second row")),
            None if is_keyed => vertex_id::parse(key).map(drop),
            _ => Ok(()),
        }
    })?;
    if is_keyed {
        return by_key(&image, &keys, graph).map_err(in_file);
    }
    numbers.check_no_row_is_missing()?;
    let table = &numbers.table;
    if has_header.is_none() && table.opens_like_pandas() && image.rows() != graph.vertex_count() {
        let problem = "the first row may be a header, as it counts from 0: say --features-header yes or no";
        return Err(table.error(&table.opening[0], problem));
    }
    if has_header.is_none() && opens_with_shuffled_ids(&image, graph) {
        let problem = "the first column may be ids: name it `id` in a header, or say --features-header no";
        return Err(table.error(&table.opening[0], problem));
    }
    by_position(image, graph).map_err(in_file)
}

fn opens_with_shuffled_ids(image: &Image, graph: &Graph) -> bool {
    let mut firsts = Vec::from_iter(image.pixels().iter().copied().step_by(image.columns()));
    let is_shuffled = image.columns() > 1 && firsts.len() > 3 && !firsts.is_sorted() && !graph.has_names();
    firsts.sort_unstable_by(f64::total_cmp);
    is_shuffled && firsts.into_iter().eq(graph.ids().iter().map(|&id| id as f64))
}

fn by_position(image: Image, graph: &mut Graph) -> Result<Image, String> {
    let (rows, vertices) = (image.rows(), graph.vertex_count());
    if rows == vertices {
        Ok(image.noting(if graph.has_names() {
            "rows in the order of the names' bytes"
        } else {
            "rows in the order of the ids"
        }))
    } else if graph.may_lack_vertices() && graph.ids().last().is_some_and(|&last| last < rows as u64) {
        graph.add_vertices((0..rows).map(|id| id.to_string()))?;
        Ok(image.noting("row i for id i"))
    } else {
        Err(format!("it has {rows} rows, but the graph has {vertices} vertices"))
    }
}

fn by_key(image: &Image, keys: &Names, graph: &mut Graph) -> Result<Image, String> {
    graph.add_vertices(keys.0.iter().cloned())?;
    let mut pixels = Vec::new();
    memory::reserve(&mut pixels, image.pixels().len())?;
    for id in (0..graph.vertex_count()).map(|vertex| graph.name(vertex).text()) {
        let row = keys
            .0
            .get_index_of(&*id)
            .ok_or_else(|| format!("vertex {} has no row", field::shown(id.as_bytes())))?;
        pixels.extend_from_slice(&image.pixels()[row * image.columns()..][..image.columns()]);
    }
    Ok(image.with_pixels(pixels).noting("rows by their ids"))
}
