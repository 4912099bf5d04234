//! Keeps a command from writing over a file that it reads, or twice to one file.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::destination::resolve_links;

thread_local!(static USES: RefCell<Option<Vec<Use>>> = const { RefCell::new(None) });

/// The files that this thread's command uses, from [`open`](Self::open) until it is dropped.
///
/// Every reader of this crate enters its file, and so do [`OutputFile::for_flag`](super::OutputFile::for_flag)
/// and [`OutputFolder`](super::OutputFolder). Whichever of two clashing uses comes second is refused.
pub struct Ledger {
    outer: Option<Vec<Use>>,
}

#[derive(PartialEq)]
struct Use {
    /// Who names the file, such as `--output`. A flag does not clash with itself.
    flag: String,
    file: Identity,
    writes: bool,
}

/// Equal for two paths that lead to one file, through any links.
#[derive(PartialEq)]
enum Identity {
    Stored {
        device: u64,
        inode: u64,
    },
    /// A file that is yet to be made, or a stream. One terminal is several streams, so its inode will not do.
    Named(PathBuf),
}

impl Ledger {
    /// What an error calls a file that no flag names.
    pub const INPUT: &str = "the input";

    /// Starts an empty ledger. Without one, nothing is refused.
    pub fn open() -> Self {
        Self { outer: USES.replace(Some(Vec::new())) }
    }

    /// Enters a file that `flag` names, which no other flag may then write.
    pub fn protect(flag: &str, path: &Path) -> io::Result<()> {
        enter(flag, path, false)
    }

    pub(super) fn claim(flag: &str, path: &Path) -> io::Result<()> {
        enter(flag, if path == Path::new("-") { Path::new("/dev/stdout") } else { path }, true)
    }
}

impl Drop for Ledger {
    fn drop(&mut self) {
        USES.set(self.outer.take());
    }
}

/// Opens a file for a reader, unless it is also an output.
pub(crate) fn open_input(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    Ledger::protect(Ledger::INPUT, path).map(|()| file)
}

fn enter(flag: &str, path: &Path, writes: bool) -> io::Result<()> {
    USES.with_borrow_mut(|uses| {
        let Some((uses, file)) = uses.as_mut().zip(Identity::of(path)) else { return Ok(()) };
        let clashes = |other: &&Use| other.file == file && other.flag != flag && (writes || other.writes);
        if let Some(other) = uses.iter().find(clashes) {
            let message = format!("{flag} and {} name the same file: {}", other.flag, path.display());
            return Err(io::Error::new(ErrorKind::InvalidInput, message));
        }
        let this = Use { flag: flag.into(), file, writes };
        if !uses.contains(&this) {
            uses.push(this);
        }
        Ok(())
    })
}

impl Identity {
    /// `None` where nothing can be lost: a folder, `/dev/null`, or a path that leads nowhere.
    fn of(path: &Path) -> Option<Self> {
        match fs::metadata(path) {
            Ok(found) if found.is_file() => Some(Self::Stored { device: found.dev(), inode: found.ino() }),
            Ok(found) if found.is_dir() => None,
            Err(error) if error.kind() != ErrorKind::NotFound => None,
            _ => resolve_links(path).ok().filter(|path| path != Path::new("/dev/null")).map(Self::Named),
        }
    }
}
