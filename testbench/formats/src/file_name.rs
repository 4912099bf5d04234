//! What a file's name says about it.

use std::path::{Path, PathBuf};

/// Whether the last extension of `path` is `extension`, in any case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// `path` without a final `.gz`.
pub(crate) fn without_gz(path: &Path) -> PathBuf {
    if has_extension(path, "gz") { path.with_extension("") } else { path.to_owned() }
}

/// `path` without the extension of a compression that the readers undo.
pub(crate) fn uncompressed(path: &Path) -> PathBuf {
    let is_compressed = ["gz", "bz2", "zst"].iter().any(|extension| has_extension(path, extension));
    if is_compressed { path.with_extension("") } else { path.to_owned() }
}
