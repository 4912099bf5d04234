//! A file that is written whole or not at all.

use std::io::{self, BufWriter, Write};
use std::mem;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;

use super::destination::Destination;
use super::ledger::Ledger;
use crate::file_name::has_extension;

pub const BUFFER_BYTES: usize = 1 << 16;

/// A buffered output whose file appears only on [`commit`](Self::commit).
///
/// Until then nothing is visible and an older file is untouched, even if the process is killed. Standard
/// output, devices and FIFOs cannot be held back, and receive the bytes as the buffer fills.
/// Every error names the path and keeps its [`io::ErrorKind`].
pub struct OutputFile {
    path: PathBuf,
    writer: BufWriter<Encoder>,
}

impl OutputFile {
    /// Prepares to write `path`, and fails at once if that cannot be done.
    ///
    /// `-` is standard output, a name ending in `.gz` is gzipped, and symbolic links are followed.
    /// Opening a FIFO waits for its reader. A file that is replaced keeps its permissions.
    pub fn create(path: &Path) -> io::Result<Self> {
        let destination = Destination::open(path).map_err(|error| naming(path, error))?;
        let encoder = if has_extension(path, "gz") {
            Encoder::Gzip(GzEncoder::new(destination, Compression::default()))
        } else {
            Encoder::Plain(destination)
        };
        Ok(Self { path: path.to_owned(), writer: BufWriter::with_capacity(BUFFER_BYTES, encoder) })
    }

    /// The same for the file that a command's flag names. It is refused if the [`Ledger`] has another use of it.
    pub fn for_flag(flag: &str, path: &Path) -> io::Result<Self> {
        Ledger::claim(flag, path)?;
        Self::create(path)
    }

    /// Finishes the output and puts the file in place.
    pub fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        self.writer.get_mut().commit().map_err(|error| naming(&self.path, error))
    }

    /// Commits small files that belong together. Ctrl-C waits until they are all in place.
    pub fn commit_all(files: Vec<Self>) -> io::Result<()> {
        super::signals::uninterrupted(|| files.into_iter().try_for_each(Self::commit))
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| naming(&self.path, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| naming(&self.path, error))
    }
}

impl Drop for OutputFile {
    fn drop(&mut self) {
        // The buffer and encoder flush when dropped, which would make an abandoned stream look complete.
        self.writer.get_mut().take_destination();
    }
}

pub fn naming(path: &Path, error: io::Error) -> io::Error {
    let name = if path == Path::new("-") { Path::new("standard output") } else { path };
    io::Error::new(error.kind(), format!("cannot write {}: {error}", name.display()))
}

pub enum Encoder {
    Plain(Destination),
    Gzip(GzEncoder<Destination>),
}

impl Encoder {
    fn commit(&mut self) -> io::Result<()> {
        if let Self::Gzip(encoder) = self {
            encoder.try_finish()?;
        }
        self.take_destination().commit()
    }

    fn take_destination(&mut self) -> Destination {
        let destination = match self {
            Self::Plain(destination) => destination,
            Self::Gzip(encoder) => encoder.get_mut(),
        };
        mem::replace(destination, Destination::Closed)
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Plain(destination) => destination,
            Self::Gzip(encoder) => encoder,
        }
    }
}

impl Write for Encoder {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
