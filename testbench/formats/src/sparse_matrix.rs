//! A matrix in compressed sparse rows.

use std::path::Path;

use crate::matrix_market::Header;
use crate::memory::{self, check_memory};
use crate::text::Lines;
use crate::{IN_MEMORY, InputError};

/// A sparse matrix whose rows and columns are numbered from 0. Entries stated as zero are kept.
#[derive(Clone, Debug)]
pub struct SparseMatrix {
    columns: usize,
    offsets: Vec<u32>,
    entries: Vec<(u32, f64)>,
    sha256: Option<String>,
    read_as: String,
}

/// Reads a Matrix Market file, plain or compressed. Symmetry is expanded, and a pattern entry is 1.
pub fn read_matrix(path: &Path) -> Result<SparseMatrix, InputError> {
    let mut lines = Lines::open(path)?;
    let header = Header::read(&mut lines)?;
    if header.rows == 0 || header.columns == 0 {
        return Err(lines.error(format!("the matrix is empty: {} x {}", header.rows, header.columns)));
    }
    let mut entries = Vec::new();
    header.read_entries(&mut lines, |entry| memory::push(&mut entries, entry))?;
    check_memory(4 * header.rows as usize + 16 * entries.len())
        .map_err(|problem| lines.error_in_file(problem))?;
    let matrix = SparseMatrix::from_entries(header.rows as usize, header.columns as usize, entries);
    Ok(SparseMatrix { sha256: Some(lines.sha256()), read_as: header.read_as(), ..matrix })
}

impl SparseMatrix {
    /// Builds a matrix from `(row, column, value)`. Repeated entries add, in the order given.
    ///
    /// # Panics
    /// If an entry is outside the matrix, or there are 2^32 or more.
    pub fn from_entries(
        rows: usize,
        columns: usize,
        entries: impl IntoIterator<Item = (u32, u32, f64)>,
    ) -> Self {
        let mut listed: Vec<_> = entries.into_iter().collect();
        assert!(u32::try_from(listed.len()).is_ok(), "a matrix is limited to 2^32 - 1 entries");
        listed.sort_by_key(|&(row, column, _)| (row, column));

        let mut offsets = vec![0; rows + 1];
        let mut entries = Vec::with_capacity(listed.len());
        for repeats in listed.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let (row, column, _) = repeats[0];
            assert!(
                (row as usize) < rows && (column as usize) < columns,
                "entry ({row}, {column}) is outside a {rows} x {columns} matrix"
            );
            offsets[row as usize + 1] += 1;
            entries.push((column, repeats.iter().map(|entry| entry.2).sum()));
        }
        for row in 0..rows {
            offsets[row + 1] += offsets[row];
        }
        Self { columns, offsets, entries, sha256: None, read_as: IN_MEMORY.into() }
    }

    /// The matrix whose rows are this one's columns.
    #[must_use]
    pub fn transposed(&self) -> Self {
        let swapped = |row| self.row(row).iter().map(move |&(column, value)| (column, row as u32, value));
        Self::from_entries(self.columns, self.rows(), (0..self.rows()).flat_map(swapped))
    }

    /// The number of rows, empty ones included.
    pub fn rows(&self) -> usize {
        self.offsets.len() - 1
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of distinct positions that have an entry.
    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    /// The columns of the entries in `row`, ascending, with their values.
    ///
    /// # Panics
    /// If `row` is not below [`Self::rows`].
    pub fn row(&self, row: usize) -> &[(u32, f64)] {
        &self.entries[self.offsets[row] as usize..self.offsets[row + 1] as usize]
    }

    /// How the file was read, in one line.
    pub fn read_as(&self) -> &str {
        &self.read_as
    }

    /// The SHA-256, in hex, of the file as stored. `None` for a matrix built in memory.
    pub fn sha256(&self) -> Option<&str> {
        self.sha256.as_deref()
    }
}
