//! Reads the Graphalytics `.v` file that lists the vertices of a `.e` file.

use std::path::{Path, PathBuf};

use super::vertex_id;
use crate::file_name::{has_extension, uncompressed};
use crate::text::{Lines, Table};
use crate::{InputError, memory};

/// The ids in the `.v` file beside `edge_file`; none if there is no such file.
pub(super) fn read_beside(edge_file: &Path) -> Result<Vec<u64>, InputError> {
    let mut ids = Vec::new();
    let Some(path) = find_beside(edge_file) else { return Ok(ids) };
    let mut table = Table::new(Lines::open(&path)?, None, false, |_| false)?;
    // Later columns are properties of the vertex.
    table.for_each(|row| memory::push(&mut ids, vertex_id::parse(row.get(0))?))?;
    if ids.is_empty() { Err(table.rows.lines().error_without("vertices")) } else { Ok(ids) }
}

fn find_beside(edge_file: &Path) -> Option<PathBuf> {
    let edge_file = Some(uncompressed(edge_file)).filter(|path| has_extension(path, "e"))?;
    ["v", "V", "v.gz", "V.gz", "V.GZ", "v.bz2", "v.zst"]
        .into_iter()
        .map(|extension| edge_file.with_extension(extension))
        .find(|path| path.exists())
}
