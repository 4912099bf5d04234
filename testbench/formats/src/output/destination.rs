//! Where an output's bytes go, for each kind of path.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, ErrorKind, Seek, Write};
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::fs::{AtFlags, CWD, linkat};

use super::access;
use super::signals::uninterrupted;

/// What a shell asks for when it creates a file; the umask narrows it.
const ORDINARY_MODE: u32 = 0o666;

pub(super) enum Destination {
    StandardOutput,
    /// A device, FIFO or open descriptor, which must be written in place.
    Stream(File),
    /// A regular file. The draft has no name, so it vanishes with the process however that ends.
    Replacement {
        draft: File,
        target: PathBuf,
    },
    /// Discards what it is given.
    Closed,
}

impl Destination {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        let existing = match fs::metadata(path) {
            Ok(metadata) => Some(metadata),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = resolve_links(path)?;
        if target == descriptor_folder().join("1") {
            return Ok(Self::StandardOutput);
        }
        if let Some(metadata) = existing {
            // This also refuses a directory, and a read-only file, which a rename would replace.
            let file = OpenOptions::new().append(true).open(path)?;
            if !metadata.is_file() || target.starts_with(descriptor_folder()) {
                return Ok(Self::Stream(file));
            }
        }
        Ok(Self::Replacement { draft: tempfile::tempfile_in(folder_of(&target))?, target })
    }

    pub(super) fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        let Self::Replacement { mut draft, target } = self else { return Ok(()) };
        access::inherit(&draft, &target)?;
        draft.sync_data()?;
        // Only Linux can give the draft a name, and not on every file system.
        uninterrupted(|| link(&draft, &target).or_else(|_| copy(&mut draft, &target)))
    }
}

/// A link cannot replace a file, so for an instant the whole of a replacement has a hidden name.
fn link(draft: &File, target: &Path) -> io::Result<()> {
    let source = format!("/proc/self/fd/{}", draft.as_raw_fd());
    let link_as = |name: &Path| Ok(linkat(CWD, &source, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
    let replace = |_: io::Error| Ok(hidden_name().make_in(folder_of(target), link_as)?.persist(target)?);
    link_as(target).or_else(replace)
}

fn copy(draft: &mut File, target: &Path) -> io::Result<()> {
    let mut named =
        hidden_name().permissions(Permissions::from_mode(ORDINARY_MODE)).tempfile_in(folder_of(target))?;
    access::inherit(named.as_file(), target)?;
    draft.rewind()?;
    io::copy(draft, named.as_file_mut())?;
    named.as_file().sync_data()?;
    named.persist(target)?;
    Ok(())
}

fn hidden_name() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".kvmsr-");
    builder
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::StandardOutput => io::stdout().write(bytes),
            Self::Stream(file) | Self::Replacement { draft: file, .. } => file.write(bytes),
            Self::Closed => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::StandardOutput => io::stdout().flush(),
            _ => Ok(()),
        }
    }
}

/// The absolute path that `path` leads to, which need not exist. The caller has ruled out a cycle of links.
///
/// Stops at an open descriptor such as `/dev/stdout`: the file behind it belongs to whoever redirected it.
pub(super) fn resolve_links(path: &Path) -> io::Result<PathBuf> {
    let spelled = path.as_os_str().as_bytes();
    let name = path.file_name().filter(|name| spelled.ends_with(name.as_bytes()));
    let name = name.ok_or_else(|| io::Error::new(ErrorKind::InvalidInput, "expected the name of a file"))?;
    let folder = folder_of(path).canonicalize().map_err(|error| match error.kind() {
        ErrorKind::NotFound => io::Error::new(error.kind(), "its folder does not exist"),
        _ => error,
    })?;
    let resolved = folder.join(name);
    if resolved.is_symlink() && folder != descriptor_folder() {
        return resolve_links(&folder.join(resolved.read_link()?));
    }
    Ok(resolved)
}

fn descriptor_folder() -> PathBuf {
    let folder = Path::new("/dev/fd");
    folder.canonicalize().unwrap_or_else(|_| folder.to_owned())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
