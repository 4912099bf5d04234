//! Reads a file's bytes in one pass, hashing and decompressing them on the way.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::rc::Rc;

use sha2::{Digest, Sha256};

use crate::InputError;

/// `niffler` would stop after the first stream of such a file, without an error.
const XZ: &[u8] = b"\xfd7zXZ";
/// The signatures of files that are not read, and what to do with each.
const UNREAD: [(&[u8], &str); 8] = [
    (b"\x1f\x8b", "the file is gzipped twice, or its gzip data is truncated"),
    (XZ, "the file is compressed with xz: unpack it first"),
    (
        b"PK\x03\x04",
        "the file is a spreadsheet (.xlsx, .ods) or another zip archive: save it as CSV, or unpack it first",
    ),
    (b"\xd0\xcf\x11\xe0", "the file is an Excel spreadsheet (.xls): save it as CSV"),
    (b"PAR1", "the file is Parquet: convert it with pandas.read_parquet(FILE).to_csv(\"table.csv\")"),
    (b"ARROW1\0", "the file is Arrow: convert it with pandas.read_feather(FILE).to_csv(\"table.csv\")"),
    (b"\x89HDF", "the file is HDF5: save its table as CSV"),
    (b"MATLAB 5", "the file is MATLAB's: save its matrix with scipy.io.mmwrite"),
];
const START_BYTES: u64 = 512;

/// The contents of a file that may be compressed with gzip, bzip2 or zstd.
pub(crate) struct StoredFile {
    pub(crate) contents: Box<dyn Read>,
    /// The first few bytes of the contents, which tell formats apart.
    pub(crate) start: Vec<u8>,
    pub(crate) hash: Hash,
}

impl StoredFile {
    pub(crate) fn open(path: &Path) -> Result<Self, InputError> {
        let hash = Hash::default();
        let file =
            crate::output::open_input(path).and_then(|file| peek(HashedFile { file, hash: hash.clone() }));
        let (mut start, mut contents) = file.map_err(|error| InputError::new(path, None, error))?;
        // `niffler` refuses a file of under five bytes, and takes any text that starts with `BZ` for bzip2.
        let is_text = start.len() < 5 || start.starts_with(b"BZ") && !start.starts_with(b"BZh");
        if !is_text && !start.starts_with(XZ) {
            let unpacked = niffler::get_reader(contents).map_err(io::Error::other);
            let unpacked = unpacked.and_then(|(decoder, format)| peek(Unpacked(decoder, format)));
            (start, contents) = unpacked.map_err(|error| InputError::new(path, Some(1), error))?;
        }
        let is_tar = start.get(257..262) == Some(b"ustar") && start.contains(&0);
        let unread = UNREAD
            .iter()
            .find(|(signature, _)| start.starts_with(signature) && !is_name(&start))
            .map(|(_, advice)| *advice);
        match unread.or(is_tar.then_some("the file is a tar archive: unpack it first")) {
            Some(advice) => Err(InputError::new(path, None, advice)),
            None => Ok(Self { contents, start, hash }),
        }
    }
}

/// All of a file that may be compressed.
pub fn read_unpacked(path: &Path) -> Result<Vec<u8>, InputError> {
    let (mut file, mut bytes) = (StoredFile::open(path)?, Vec::new());
    file.contents.read_to_end(&mut bytes).map_err(|error| InputError::new(path, None, error))?;
    Ok(bytes)
}

/// Text may start with the gene `PAR1`, which is also Parquet's signature.
fn is_name(start: &[u8]) -> bool {
    start.starts_with(b"PAR1")
        && start.iter().all(|byte| !byte.is_ascii_control() || byte.is_ascii_whitespace())
}

/// A pipe cannot rewind, so the bytes looked at are chained back in front.
fn peek(mut reader: impl Read + 'static) -> io::Result<(Vec<u8>, Box<dyn Read>)> {
    let mut start = Vec::new();
    reader.by_ref().take(START_BYTES).read_to_end(&mut start)?;
    Ok((start.clone(), Box::new(Cursor::new(start).chain(reader))))
}

/// A handle on the SHA-256 of the stored bytes read so far.
#[derive(Clone, Default)]
pub(crate) struct Hash(Rc<RefCell<Sha256>>);

impl Hash {
    pub(crate) fn hex(&self) -> String {
        hex::encode(self.0.borrow().clone().finalize())
    }
}

struct HashedFile {
    file: File,
    hash: Hash,
}

impl Read for HashedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.file.read(buffer)?;
        self.hash.0.borrow_mut().update(&buffer[..length]);
        Ok(length)
    }
}

/// A decoder whose errors say that the compression is at fault.
struct Unpacked(Box<dyn Read>, niffler::Format);

impl Read for Unpacked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| {
            let name = match self.1 {
                niffler::Format::Gzip => "gzip",
                niffler::Format::Bzip => "bzip2",
                niffler::Format::Zstd => "zstd",
                _ => return error,
            };
            io::Error::new(error.kind(), format!("the {name} data is truncated or damaged ({error})"))
        })
    }
}

/// How an input that no file gave was read.
pub const IN_MEMORY: &str = "built in memory";
