//! What an export gives.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::netlist::Netlist;

/// A port of the top module.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Port {
    pub name: String,
    pub bits: usize,
    pub is_input: bool,
}

/// The Verilog of a block and all it contains.
#[derive(Clone, Debug, Default)]
pub struct Verilog {
    /// The top module's name.
    pub top: String,
    /// Its ports, without `clock` and `reset`.
    pub ports: Vec<Port>,
    /// For each array that the top declares in the place of several ports, their names. An export has none.
    pub arrays: BTreeMap<String, Vec<String>>,
    /// The text of each module, by file name.
    pub files: BTreeMap<String, String>,
    pub(super) outlines: BTreeMap<String, Outline>,
}

/// A module's ports, and the modules that it holds.
#[derive(Clone, Debug)]
pub(super) struct Outline {
    pub ports: Vec<Port>,
    /// One for each instance.
    pub children: Vec<String>,
    pub memory: Option<Memory>,
    pub netlist: Arc<Netlist>,
}

/// The size of a RAM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    pub words: u64,
    pub word_bits: u64,
    pub read_ports: usize,
}

impl Verilog {
    /// The array that stands for a port, and its index there.
    pub fn element(&self, port: &str) -> Option<(&str, usize)> {
        self.arrays
            .iter()
            .find_map(|(array, ports)| Some((array.as_str(), ports.iter().position(|name| name == port)?)))
    }

    /// The ports as the top declares them, each with the range that follows its name if it is an array.
    pub fn declared_ports(&self) -> impl Iterator<Item = (Port, String)> {
        self.ports.iter().filter_map(|port| match self.element(&port.name) {
            None => Some((port.clone(), String::new())),
            Some((array, 0)) => {
                Some((Port { name: array.into(), ..*port }, format!(" [0:{}]", self.arrays[array].len() - 1)))
            }
            Some(_) => None,
        })
    }

    /// One of the modules with all that it contains, for a bench or a proof of its own.
    pub fn part(&self, module: &str) -> Option<Self> {
        let ports = self.outlines.get(module)?.ports.clone();
        let mut part = Self { top: module.into(), ports, ..Self::default() };
        let mut pending = vec![module];
        while let Some(module) = pending.pop() {
            let (file, outline) = (format!("{module}.v"), &self.outlines[module]);
            if part.outlines.insert(module.into(), outline.clone()).is_none() {
                part.files.insert(file.clone(), self.files[&file].clone());
                pending.extend(outline.children.iter().map(String::as_str));
            }
        }
        Some(part)
    }

    /// How many there are of each module.
    pub fn instances(&self) -> BTreeMap<&str, u64> {
        self.instances_outside(&[])
    }

    /// The same, without what these modules hold.
    pub fn instances_outside(&self, opaque: &[String]) -> BTreeMap<&str, u64> {
        let (mut counts, mut pending) = (BTreeMap::new(), vec![self.top.as_str()]);
        while let Some(module) = pending.pop() {
            *counts.entry(module).or_default() += 1;
            if !opaque.iter().any(|name| name == module) {
                pending.extend(self.outlines[module].children.iter().map(String::as_str));
            }
        }
        counts
    }

    /// Whether the top has `reset` beside its listed ports. One with no register has none.
    pub fn has_reset(&self) -> bool {
        self.outlines.get(&self.top).is_some_and(|outline| outline.netlist.has_reset())
    }

    /// What a module was printed from.
    ///
    /// # Panics
    /// If the export has no such module.
    pub fn netlist(&self, module: &str) -> &Netlist {
        &self.outlines[module].netlist
    }

    /// Its size, if the module is a RAM.
    pub fn memory(&self, module: &str) -> Option<Memory> {
        self.outlines.get(module)?.memory
    }

    /// The files, with `prefix` before the name of each, and before that of each module in it.
    pub fn files_with_prefix(&self, prefix: &str) -> BTreeMap<String, String> {
        let renamed = |word: &str| match self.outlines.contains_key(word.trim_end()) {
            true => format!("{prefix}{word}"),
            false => word.into(),
        };
        let words = |text: &str| text.split_inclusive(char::is_whitespace).map(renamed).collect();
        self.files.iter().map(|(name, text)| (format!("{prefix}{name}"), words(text))).collect()
    }
}
