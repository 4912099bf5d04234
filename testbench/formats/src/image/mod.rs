//! A grey image or a convolution kernel, and its files.

mod format;
mod kernel;
mod npy;
mod png;
mod text;

use std::io::{self, Write};
use std::path::Path;

pub use format::ImageFormat;

use crate::stored_file::StoredFile;
use crate::text::Lines;
use crate::{IN_MEMORY, InputError, MAX_PIXELS};

/// A dense matrix of pixel values. Parses from a kernel such as `1,0,-1;2,0,-2;1,0,-1`.
#[derive(Clone, Debug)]
pub struct Image {
    rows: usize,
    columns: usize,
    pixels: Vec<f64>,
    png_bits: u8,
    sha256: Option<String>,
    read_as: String,
}

/// Reads a 2-D `.npy` array, a PNG or a text matrix, plain or compressed. The contents decide which it is.
///
/// A PNG gives its raw values. Colour becomes luma, 0.299 R + 0.587 G + 0.114 B, and alpha is ignored.
pub fn read_image(path: &Path) -> Result<Image, InputError> {
    read_image_with(path, None)
}

/// Like [`read_image`], with the user's word on whether the first row of a text matrix is a header.
pub fn read_image_with(path: &Path, has_header: Option<bool>) -> Result<Image, InputError> {
    match open_image(path)? {
        Contents::Binary(image) => Ok(image),
        Contents::Text(lines) => text::read(*lines, has_header),
    }
}

pub(crate) enum Contents {
    Binary(Image),
    Text(Box<Lines>),
}

pub(crate) fn open_image(path: &Path) -> Result<Contents, InputError> {
    let file = StoredFile::open(path)?;
    let in_file = |problem| InputError::new(path, None, problem);
    let (image, read_as) = match ImageFormat::of_input(path, &file.start).map_err(in_file)? {
        ImageFormat::Npy => (npy::read(file.contents).map_err(in_file)?, "NumPy array"),
        ImageFormat::Png => (png::read(file.contents).map_err(in_file)?, "PNG, as grey"),
        ImageFormat::Tsv => return Ok(Contents::Text(Box::new(Lines::new(path, file)))),
    };
    Ok(Contents::Binary(Image { sha256: Some(file.hash.hex()), read_as: read_as.into(), ..image }))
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

    /// Writes the image. Only PNG loses anything: it rounds and clamps, and NaN becomes 0.
    pub fn write(&self, format: ImageFormat, output: &mut dyn Write) -> io::Result<()> {
        match format {
            ImageFormat::Npy => npy::write(self, output),
            ImageFormat::Png => png::write(self, output),
            ImageFormat::Tsv => text::write(self, output),
        }
    }
}

/// Checks the size that a header states, before anything is allocated for it.
fn checked_size(rows: u64, columns: u64) -> Result<(usize, usize), String> {
    match rows.saturating_mul(columns) {
        0 => Err(format!("the image is empty: {rows} x {columns}")),
        1..=MAX_PIXELS => Ok((rows as usize, columns as usize)),
        _ => Err(format!("{rows} x {columns} pixels are above the limit of {MAX_PIXELS}")),
    }
}
