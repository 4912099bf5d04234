//! The source files of the firmware library and the ISA, which are embedded so that an installed binary needs no checkout.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

const EMBEDDED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// What firmware is built against: each file's text, by its path in the checkout. The default is this release's.
#[derive(Clone)]
pub struct Sources(BTreeMap<&'static str, Cow<'static, str>>);

impl Default for Sources {
    fn default() -> Self {
        Self(EMBEDDED.iter().map(|&(path, text)| (path, text.into())).collect())
    }
}

impl Sources {
    /// Replaces a text that the file has exactly once, as a test does to plant a fault.
    pub fn edit(&mut self, path: &str, old: &str, new: &str) -> Result<()> {
        let text = self.0.get_mut(path).with_context(|| format!("the library has no {path}"))?;
        ensure!(text.matches(old).count() == 1, "{path} must have `{old}` once");
        *text = text.replace(old, new).into();
        Ok(())
    }

    pub(crate) fn text(&self, path: &str) -> &str {
        &self.0[path]
    }

    fn under(&self, top: &str) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(&path, text)| (path, &**text))
            .filter(move |(path, _)| Path::new(path).starts_with(top))
    }

    /// The paths and texts at or under a path, for a cache key.
    pub(crate) fn contents(&self, top: &str) -> Vec<&[u8]> {
        self.under(top).flat_map(|(path, text)| [path.as_bytes(), text.as_bytes()]).collect()
    }

    pub(crate) fn unpack(&self, top: &str, folder: &Path) -> Result<()> {
        for (path, text) in self.under(top) {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
        }
        Ok(())
    }
}
