//! An image in memory.

use crate::{IN_MEMORY, MAX_PIXELS};

/// A dense matrix of pixel values. Parses from a kernel such as `1,0,-1;2,0,-2;1,0,-1`.
#[derive(Clone, Debug)]
pub struct Image {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) pixels: Vec<f64>,
    pub(super) png_bits: u8,
    pub(super) sha256: Option<String>,
    pub(super) read_as: String,
}

impl Image {
    /// Builds an image from its pixels, row by row.
    ///
    /// # Panics
    /// If there are not `rows * columns` of them.
    pub fn new(rows: usize, columns: usize, pixels: Vec<f64>) -> Self {
        assert_eq!(rows.checked_mul(columns), Some(pixels.len()), "the pixels must fill {rows} x {columns}");
        Self { rows, columns, pixels, png_bits: 8, sha256: None, read_as: IN_MEMORY.into() }
    }

    /// The same file's image, rearranged.
    pub(crate) fn with_pixels(&self, pixels: Vec<f64>) -> Self {
        Self { pixels, sha256: self.sha256.clone(), read_as: self.read_as.clone(), ..*self }
    }

    pub(crate) fn noting(self, note: &str) -> Self {
        Self { read_as: format!("{}, {note}", self.read_as), ..self }
    }

    /// How the file was read, in one line.
    pub fn read_as(&self) -> &str {
        &self.read_as
    }

    /// Sets the depth of a PNG written from this image: 16 bits if `bits` is above 8, and otherwise 8.
    #[must_use]
    pub fn with_png_bits(self, bits: u8) -> Self {
        Self { png_bits: bits, ..self }
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The pixels, row by row.
    pub fn pixels(&self) -> &[f64] {
        &self.pixels
    }

    /// The bits in each value of the PNG that was read, from 1 to 16. Palettes and other sources give 8.
    pub fn png_bits(&self) -> u8 {
        self.png_bits
    }

    /// The SHA-256, in hex, of the file as stored. `None` for an image built in memory.
    pub fn sha256(&self) -> Option<&str> {
        self.sha256.as_deref()
    }
}

/// Checks the size that a header states, before anything is allocated for it.
pub fn checked_size(rows: u64, columns: u64) -> Result<(usize, usize), String> {
    match rows.saturating_mul(columns) {
        0 => Err(format!("the image is empty: {rows} x {columns}")),
        1..=MAX_PIXELS => Ok((rows as usize, columns as usize)),
        _ => Err(format!("{rows} x {columns} pixels are above the limit of {MAX_PIXELS}")),
    }
}
