//! A grey image or a convolution kernel, and its files.

mod format;
mod kernel;
mod npy;
mod pixels;
mod png;
mod text;

use std::io::{self, Write};
use std::path::Path;

pub use format::ImageFormat;

pub use self::pixels::Image;
use self::pixels::checked_size;
use crate::InputError;
use crate::stored_file::StoredFile;
use crate::text::Lines;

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
    /// Writes the image. Only PNG loses anything: it rounds and clamps, and NaN becomes 0.
    pub fn write(&self, format: ImageFormat, output: &mut dyn Write) -> io::Result<()> {
        match format {
            ImageFormat::Npy => npy::write(self, output),
            ImageFormat::Png => png::write(self, output),
            ImageFormat::Tsv => text::write(self, output),
        }
    }
}
