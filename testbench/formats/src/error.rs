//! The error that every reader returns.

use std::fmt;
use std::path::{Path, PathBuf};

/// A file that cannot be read. Displays as `FILE:LINE: problem`, or `FILE: problem` when no line is at fault.
#[derive(Debug, thiserror::Error)]
#[error("{}{}: {problem}", path.display(), line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct InputError {
    path: PathBuf,
    line: Option<u64>,
    problem: String,
}

impl InputError {
    pub(crate) fn new(path: &Path, line: Option<u64>, problem: impl fmt::Display) -> Self {
        Self { path: path.to_owned(), line, problem: problem.to_string() }
    }
}
