//! A library of standard cells, in the Liberty format.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kvmsr_toolchain::cache;

/// What the tools' scripts call it. So a user's path is never part of a script.
const NAME: &str = "cells.lib";

pub struct Library {
    /// As the user gave it.
    pub path: PathBuf,
    /// Of its text.
    pub sha256: String,
    unpacked: PathBuf,
}

impl Library {
    /// The file may be compressed.
    pub fn read(path: &Path) -> Result<Self> {
        let text = kvmsr_formats::read_unpacked(path)?;
        let folder =
            cache::entry("library", &[&text], |folder| Ok(std::fs::write(folder.join(NAME), &text)?))?;
        Ok(Self { path: path.into(), sha256: cache::sha256(&text), unpacked: folder.join(NAME) })
    }

    /// Calls `work` while the folder has the library as `cells.lib`.
    pub fn lend<T>(&self, folder: &Path, work: impl FnOnce() -> Result<T>) -> Result<T> {
        std::os::unix::fs::symlink(&self.unpacked, folder.join(NAME))?;
        let result = work().map_err(|error| error.context(format!("with {}", self.path.display())));
        std::fs::remove_file(folder.join(NAME))?;
        result
    }
}
