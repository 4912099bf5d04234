//! The list of a cache entry's files, by which a damaged entry is told from a sound one.
//!
//! A line has a file's size, time of last change, SHA-256 and path. A file is read only if its time
//! differs, so a check costs one `stat` for each file.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

use sha2::{Digest, Sha256};

const FILE: &str = "inventory";

/// Without it, a list that was cut short would pass for a whole one.
const LAST_LINE: &str = "end\n";

/// Lists the files that are in the entry now.
pub fn write(entry: &Path) -> io::Result<()> {
    fs::write(entry.join(FILE), lines(entry, Path::new(""))? + LAST_LINE)
}

fn lines(entry: &Path, folder: &Path) -> io::Result<String> {
    let mut text = String::new();
    for item in fs::read_dir(entry.join(folder))? {
        let item = item?;
        let (name, metadata) = (folder.join(item.file_name()), item.metadata()?);
        if metadata.is_dir() {
            text += &lines(entry, &name)?;
        } else if metadata.is_file() {
            let time = metadata.modified()?.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
            let hash = sha256(fs::read(item.path())?);
            text += &format!("{} {} {hash} {}\n", metadata.len(), time.as_nanos(), name.display());
        }
    }
    Ok(text)
}

/// Whether the entry exists, with every file as it was listed.
pub fn holds(entry: &Path) -> bool {
    let text = fs::read_to_string(entry.join(FILE)).unwrap_or_default();
    text.strip_suffix(LAST_LINE)
        .is_some_and(|list| list.lines().all(|line| is_as_listed(entry, line) == Some(true)))
}

fn is_as_listed(entry: &Path, line: &str) -> Option<bool> {
    let [bytes, time, hash, name] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else { return None };
    let (path, time) = (entry.join(name), SystemTime::UNIX_EPOCH + Duration::from_nanos(time.parse().ok()?));
    let metadata = fs::metadata(&path).ok()?;
    if bytes.parse() != Ok(metadata.len()) {
        return Some(false);
    }
    if metadata.modified().ok()? == time {
        return Some(true);
    }
    let is_same = sha256(fs::read(&path).ok()?) == hash;
    if is_same {
        // The cache has been copied. Where it can be written, this spares later runs the hashing.
        let _ = File::open(&path).and_then(|file| file.set_modified(time));
    }
    Some(is_same)
}

/// The SHA-256 of some bytes, in hexadecimal.
pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds_after(change: impl FnOnce(&Path) -> io::Result<()>) -> bool {
        let entry = tempfile::tempdir().unwrap();
        let product = entry.path().join("lib/a product");
        fs::create_dir(entry.path().join("lib")).unwrap();
        fs::write(&product, "whole").unwrap();
        File::open(&product).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        write(entry.path()).unwrap();
        change(&product).unwrap();
        holds(entry.path())
    }

    #[test]
    fn a_file_that_is_only_newer_is_sound() {
        assert!(holds_after(|_| Ok(())));
        assert!(holds_after(|product| fs::write(product, "whole")));
    }

    #[test]
    fn any_loss_or_change_is_damage() {
        assert!(!holds_after(|product| fs::write(product, "who")));
        assert!(!holds_after(|product| fs::write(product, "wrong")));
        assert!(!holds_after(|product| fs::remove_file(product)));
        assert!(!holds_after(|product| fs::write(product.with_file_name("..").join(FILE), "")));
    }
}
