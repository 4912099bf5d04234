//! A folder of outputs, in which kvmsr replaces only what it wrote and nobody has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::signals::uninterrupted;
use super::{Ledger, OutputFile, naming};

/// Lists what kvmsr wrote in its folder, in the form that `sha256sum --check` reads.
const MANIFEST: &str = ".kvmsr-files";
const HEADING: &str =
    "# The files that kvmsr wrote here, and may replace while they are unchanged. Format 1.\n";
const MOST_NAMES_SHOWN: usize = 3;

/// A file's name and the SHA-256 of its content.
type Entry = (String, String);

/// A folder that is locked against other kvmsr processes until it is dropped.
pub struct OutputFolder {
    flag: &'static str,
    path: PathBuf,
    /// Whether it may replace any file but an input.
    force: bool,
    written: BTreeSet<Entry>,
    _lock: File,
}

impl OutputFolder {
    /// Makes the folder that `flag` names, if need be, and waits until no other process has it.
    pub fn lock(flag: &'static str, path: &Path, force: bool) -> io::Result<Self> {
        fs::create_dir_all(path).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot make the folder {}: {error}", path.display()))
        })?;
        let lock = File::open(path).and_then(|folder| folder.lock().map(|()| folder));
        let lock = lock.map_err(|error| naming(path, error))?;
        let mut folder = Self { flag, path: path.into(), force, written: BTreeSet::new(), _lock: lock };
        let manifest = String::from_utf8(folder.read(MANIFEST).unwrap_or_default()).unwrap_or_default();
        if let Some(lines) = manifest.strip_prefix(HEADING) {
            let entries = lines.lines().filter_map(|line| line.split_once("  "));
            folder.written = entries.map(|(hash, name)| (name.into(), hash.into())).collect();
            folder.adopt(MANIFEST);
        }
        Ok(folder)
    }

    /// The content of a regular file in it.
    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.path.join(name);
        path.is_file().then(|| fs::read(path).ok())?
    }

    /// Whether kvmsr wrote this file, and it is unchanged.
    pub fn is_ours(&self, name: &str) -> bool {
        self.read(name).is_some_and(|bytes| self.written.contains(&entry(name, &bytes)))
    }

    /// Whether kvmsr has a record of writing this file, which may have changed since.
    pub fn lists(&self, name: &str) -> bool {
        self.written.iter().any(|(listed, _)| listed == name)
    }

    /// Counts a file as one that kvmsr wrote, for a caller that can tell by other means.
    pub fn adopt(&mut self, name: &str) {
        self.written.extend(self.read(name).map(|bytes| entry(name, &bytes)));
    }

    /// Refuses unless files of these names could be written, whatever they will hold.
    pub fn check<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> io::Result<()> {
        let names = Vec::from_iter(names.into_iter().chain([MANIFEST]));
        names.iter().try_for_each(|name| Ledger::claim(self.flag, &self.path.join(name)))?;
        let is_present = |name: &&str| self.path.join(name).symlink_metadata().is_ok();
        let foreign =
            Vec::from_iter(names.iter().copied().filter(is_present).filter(|name| !self.is_ours(name)));
        if !foreign.is_empty() && !self.force {
            return Err(io::Error::new(ErrorKind::AlreadyExists, self.complaint(&foreign)));
        }
        names.iter().try_for_each(|name| self.create(name).map(drop))
    }

    /// Writes these texts by their names, and removes those of `outdated` that are ours. Ctrl-C waits for all of it.
    pub fn write(self, files: &BTreeMap<String, String>, outdated: &[String]) -> io::Result<()> {
        let differs =
            |&(name, text): &(&String, &String)| self.read(name).is_none_or(|old| old != text.as_bytes());
        let changed = Vec::from_iter(files.iter().filter(differs));
        files.keys().try_for_each(|name| Ledger::claim(self.flag, &self.path.join(name)))?;
        self.check(changed.iter().map(|(name, _)| name.as_str()))?;
        let is_removed = |name: &&String| !files.contains_key(*name) && self.is_ours(name);
        let removed = Vec::from_iter(outdated.iter().filter(is_removed));
        removed.iter().try_for_each(|name| Ledger::claim(self.flag, &self.path.join(name)))?;

        let stays = |(name, _): &&Entry| !files.contains_key(name) && !removed.contains(&name);
        let mut after = BTreeSet::from_iter(self.written.iter().filter(stays).cloned());
        after.extend(files.iter().map(|(name, text)| entry(name, text.as_bytes())));
        // Meanwhile both the old and the new are listed, so that a process that is killed disowns neither.
        let mut drafts = vec![self.draft(MANIFEST, &manifest(self.written.union(&after)))?];
        for (name, text) in changed {
            drafts.push(self.draft(name, text)?);
        }
        let last = self.draft(MANIFEST, &manifest(&after))?;
        uninterrupted(|| {
            OutputFile::commit_all(drafts)?;
            for path in removed.iter().map(|name| self.path.join(name)) {
                fs::remove_file(&path).map_err(|error| naming(&path, error))?;
            }
            last.commit()
        })
    }

    fn draft(&self, name: &str, text: &str) -> io::Result<OutputFile> {
        let mut file = self.create(name)?;
        file.write_all(text.as_bytes()).map(|()| file)
    }

    fn create(&self, name: &str) -> io::Result<OutputFile> {
        let path = self.path.join(name);
        // Opening a FIFO would wait for a reader.
        if path.exists() && !path.is_file() {
            return Err(naming(&path, io::Error::new(ErrorKind::InvalidInput, "it is not a regular file")));
        }
        OutputFile::create(&path)
    }

    fn complaint(&self, foreign: &[&str]) -> String {
        let (shown, others) = foreign.split_at(foreign.len().min(MOST_NAMES_SHOWN));
        let others = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
        format!(
            "{} {} would replace {}{others}, which kvmsr has no record of writing, or which changed since; \
             choose another folder, or give --force",
            self.flag,
            self.path.display(),
            shown.join(", "),
        )
    }
}

fn entry(name: &str, content: &[u8]) -> Entry {
    (name.into(), hex::encode(Sha256::digest(content)))
}

fn manifest<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let listed = entries.into_iter().filter(|(name, _)| name != MANIFEST);
    HEADING.to_owned() + &listed.map(|(name, hash)| format!("{hash}  {name}\n")).collect::<String>()
}
