//! Reads and writes DRAMsim3's dialect of INI.
//!
//! DRAMsim3 ends the process at some bad values, and takes a default for others. So it never reads a
//! user's file, but only one that is written from the checked values.

use std::collections::BTreeMap;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::keys::{DEFAULTS, Key};

/// Their keys are about output, or parts of DRAMsim3 that are not built.
const OTHER_SECTIONS: [&str; 3] = ["other", "thermal", "hmc"];

/// Checked values, by their keys' names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    values: BTreeMap<String, String>,
    /// Keys of the file that change nothing. DRAMsim3's own files have many, so they are no error.
    pub ignored: Vec<String>,
}

impl Settings {
    /// `file` is for messages.
    pub fn parse(file: &str, text: &str) -> Result<Self> {
        let (mut settings, mut section) = (Self::default(), String::new());
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            settings.read_line(line, &mut section).with_context(|| format!("{file}:{number}"))?;
        }
        Ok(settings)
    }

    fn read_line(&mut self, line: &str, section: &mut String) -> Result<()> {
        // DRAMsim3's own files have remarks in parentheses too.
        let line = line.split([';', '#', '(']).next().unwrap_or_default().trim();
        if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            *section = name.trim().to_ascii_lowercase();
            let is_known =
                Key::all().any(|key| key.section == section) || OTHER_SECTIONS.contains(&&**section);
            ensure!(is_known, "DRAMsim3 has no section [{name}]");
        } else if !line.is_empty() {
            let (name, value) =
                line.split_once(['=', ':']).context("a line must be [SECTION] or KEY = VALUE")?;
            self.read_key(section, name.trim(), value.trim())?;
        }
        Ok(())
    }

    fn read_key(&mut self, section: &str, name: &str, value: &str) -> Result<()> {
        match Key::all().find(|key| key.name.eq_ignore_ascii_case(name)) {
            Some(key) if key.section != section => bail!("{name} belongs under [{}]", key.section),
            Some(key) if !value.is_empty() => {
                let earlier = self.values.insert(key.name.into(), key.spell(value)?);
                ensure!(earlier.is_none(), "{name} is given twice");
            }
            _ if OTHER_SECTIONS.contains(&section) => {}
            _ => self.ignored.push(name.into()),
        }
        Ok(())
    }

    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.values.get(name)?.parse().ok()
    }

    /// The file's value, or else the default.
    pub fn whole(&self, name: &str) -> u64 {
        let default = DEFAULTS.iter().find(|row| row.0 == name).expect("the key has a default");
        self.get(name).unwrap_or(default.1)
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.values.insert(name.into(), value.to_string());
    }

    pub fn text(&self) -> String {
        let line =
            |key: Key| Some(format!("[{}]\n{} = {}\n", key.section, key.name, self.values.get(key.name)?));
        Key::all().filter_map(line).collect()
    }
}
