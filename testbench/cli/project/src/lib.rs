//! Makes a Cargo project for a user's own KVMSR program.
//!
//! ```text
//! Cargo.toml, Cargo.lock
//! src/firmware.rs, src/main.rs    a copy of one of the examples
//! kvmsr/                          the crates that it needs, from sources embedded in this one
//! ```

#![warn(missing_docs)]

mod manifest;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::manifest::{CRATES, SOURCES};

/// Cargo keeps folders of the first four names beside a binary. The last is what a project calls its library.
const RESERVED: [&str; 5] = ["build", "deps", "examples", "incremental", "kvmsr"];

/// The programs that a project can start from.
pub fn examples() -> impl Iterator<Item = &'static str> {
    SOURCES.iter().filter_map(|(path, _)| path.strip_prefix("examples/")?.strip_suffix("/src/firmware.rs"))
}

/// Makes the project, whole or not at all. It takes its name from `folder`, which must be new.
pub fn create(folder: &Path, example: &str) -> Result<()> {
    ensure!(folder.symlink_metadata().is_err(), "{} already exists", folder.display());
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let files = files(&name, example)?;
    write(folder, &files).with_context(|| format!("cannot make {}", folder.display()))
}

fn files(name: &str, example: &str) -> Result<Vec<(String, String)>> {
    let used = manifest::packages_used(source("Cargo.lock")?)?;
    ensure!(
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)),
        "`{name}` cannot name a project: start with a letter, and use only a to z, digits, `-` and `_`"
    );
    ensure!(
        !RESERVED.contains(&name) && !used.contains(name),
        "`{name}` cannot name a project: Cargo, or a crate that the project needs, has that name"
    );

    let mut files = vec![
        ("Cargo.toml".into(), manifest::of_project(name, source("Cargo.toml")?, &used)?),
        // Cargo drops what the project does not need, and keeps the versions of the rest.
        ("Cargo.lock".into(), source("Cargo.lock")?.into()),
        (".gitignore".into(), "/target\n".into()),
    ];
    for path in ["src/firmware.rs", "src/main.rs"] {
        files.push((path.into(), source(&format!("examples/{example}/{path}"))?.into()));
    }
    for &(path, text) in SOURCES.iter().filter(|(path, _)| !path.starts_with("examples/")) {
        let text = if path.ends_with("Cargo.toml") { manifest::unpacked(text)? } else { text.into() };
        files.push((format!("{CRATES}/{path}"), text));
    }
    Ok(files)
}

fn source(path: &str) -> Result<&'static str> {
    Ok(SOURCES.iter().find(|file| file.0 == path).with_context(|| format!("there is no {path}"))?.1)
}

fn write(folder: &Path, files: &[(String, String)]) -> Result<()> {
    let folder = std::path::absolute(folder)?;
    let parent = folder.parent().unwrap_or(&folder);
    fs::create_dir_all(parent)?;
    let scratch = tempfile::tempdir_in(parent)?;
    // The temporary folder itself is private to the user, which a project should not be.
    let draft = scratch.path().join("project");
    for (path, text) in files {
        let path = draft.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&draft))?;
        fs::write(path, text)?;
    }
    Ok(fs::rename(draft, folder)?)
}
