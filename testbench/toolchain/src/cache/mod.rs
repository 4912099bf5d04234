//! The cache of sysroots, firmware and Verilated models, which parallel runs share.

mod inventory;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use self::inventory::sha256;

/// The version of an entry's layout. It is part of every key, so that releases can share a cache.
const FORMAT: u32 = 2;

/// The cache's folder: `KVMSR_CACHE`, or `kvmsr` in the user's cache folder.
pub fn root() -> Result<PathBuf> {
    let chosen = std::env::var_os("KVMSR_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
    let root = chosen.or_else(|| Some(dirs::cache_dir()?.join("kvmsr")));
    Ok(std::path::absolute(root.context("this user has no cache folder; set KVMSR_CACHE")?)?)
}

/// The folder that `fill` makes from `inputs`. It appears whole or not at all, and is filled again
/// only if one of its files has been lost or changed.
pub fn entry(name: &str, inputs: &[&[u8]], fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let root = root()?;
    let key = sha256(FORMAT.to_string() + &inputs.iter().map(sha256).collect::<String>());
    let folder = root.join(format!("{name}-{}", &key[..20]));
    if inventory::holds(&folder) {
        return Ok(folder);
    }
    let cannot_write = || format!("cannot write to the cache {}; set KVMSR_CACHE to move it", root.display());
    fs::create_dir_all(&root).with_context(cannot_write)?;
    let lock = File::create(folder.with_added_extension("lock")).with_context(cannot_write)?;
    lock.lock()?;
    if !inventory::holds(&folder) {
        let prefix = format!(".{name}-{}-", &key[..20]);
        remove_drafts(&root, &prefix);
        let draft = tempfile::Builder::new().prefix(&prefix).tempdir_in(&root).with_context(cannot_write)?;
        fill(draft.path())?;
        inventory::write(draft.path()).with_context(cannot_write)?;
        if folder.symlink_metadata().is_ok() {
            eprintln!("kvmsr: {} in the cache was damaged, and has been rebuilt", folder.display());
            fs::remove_dir_all(&folder).or_else(|_| fs::remove_file(&folder)).with_context(cannot_write)?;
        }
        fs::rename(draft.keep(), &folder).with_context(cannot_write)?;
    }
    Ok(folder)
}

/// Those that interrupted runs left. Whoever holds an entry's lock has its only live draft.
fn remove_drafts(root: &Path, prefix: &str) {
    for entry in fs::read_dir(root).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(prefix.as_bytes()) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
