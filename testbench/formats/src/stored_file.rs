//! Reads a file's bytes in one pass, hashing and gunzipping them on the way.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::rc::Rc;

use flate2::read::MultiGzDecoder;
use sha2::{Digest, Sha256};

use crate::InputError;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
const OTHER_PACKINGS: [(&[u8], &str); 5] = [
    (&GZIP_MAGIC, "gzipped twice"),
    (b"BZh", "compressed with bzip2"),
    (b"\xfd7zXZ\0", "compressed with xz"),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd"),
    (b"PK\x03\x04", "a zip archive, such as .npz or .xlsx"),
];
const START_BYTES: u64 = 16;

/// The contents of a file that may be gzipped.
pub(crate) struct StoredFile {
    contents: Box<dyn Read>,
    start: Vec<u8>,
    hash: Hash,
}

impl StoredFile {
    pub(crate) fn open(path: &Path) -> Result<Self, InputError> {
        let hash = Hash::default();
        let file =
            crate::output::open_input(path).and_then(|file| peek(HashedFile { file, hash: hash.clone() }));
        let (mut start, mut contents) = file.map_err(|error| InputError::new(path, None, error))?;
        if start.starts_with(&GZIP_MAGIC) {
            let gunzipped = peek(Gunzip(MultiGzDecoder::new(contents)));
            (start, contents) = gunzipped.map_err(|error| InputError::new(path, Some(1), error))?;
        }
        match OTHER_PACKINGS.iter().find(|(magic, _)| start.starts_with(magic)) {
            Some((_, name)) => {
                Err(InputError::new(path, None, format!("the file is {name}: unpack it first")))
            }
            None => Ok(Self { contents, start, hash }),
        }
    }

    /// The first few bytes of the contents, which tell formats apart.
    pub(crate) fn start(&self) -> &[u8] {
        &self.start
    }

    pub(crate) fn hash(&self) -> Hash {
        self.hash.clone()
    }
}

impl Read for StoredFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.contents.read(buffer)
    }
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

/// A gzip decoder whose errors say that gzip is at fault.
struct Gunzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gunzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| {
            io::Error::new(error.kind(), format!("the gzip data is truncated or damaged ({error})"))
        })
    }
}
