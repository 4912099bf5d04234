//! The functions of a program, from its symbol table.

use std::collections::BTreeMap;

use anyhow::Result;
use object::{Object, ObjectSymbol, SymbolKind};

use crate::Firmware;
use crate::source_line::Elf;

struct Function {
    name: String,
    bytes: u64,
}

pub struct Functions<'a> {
    firmware: &'a Firmware,
    by_address: BTreeMap<u64, Function>,
}

impl<'a> Functions<'a> {
    pub fn of(firmware: &'a Firmware) -> Result<Self> {
        let mut by_address = BTreeMap::new();
        for symbol in Elf::parse(firmware.elf())?.symbols() {
            // Assembly often leaves a function's symbol without a type.
            let is_function = symbol.kind() == SymbolKind::Text || symbol.is_global();
            if is_function && firmware.word_at(symbol.address()).is_some() {
                let name = addr2line::demangle_auto(symbol.name().unwrap_or("?").into(), None).into_owned();
                by_address.entry(symbol.address()).or_insert(Function { name, bytes: symbol.size() });
            }
        }
        Ok(Self { firmware, by_address })
    }

    pub fn start_at(&self, pc: u64) -> bool {
        self.by_address.contains_key(&pc)
    }

    pub fn cover(&self, pc: u64) -> bool {
        self.nearest(pc).is_some_and(|(start, function)| pc - start < function.bytes)
    }

    pub fn include_formatting(&self) -> bool {
        self.by_address.values().any(|function| function.name.contains("core::fmt"))
    }

    /// The quoted name of the function around `pc`, or else the address.
    pub fn name(&self, pc: u64) -> String {
        self.nearest(pc).map_or_else(|| format!("{pc:#x}"), |(_, function)| format!("`{}`", function.name))
    }

    /// Says where `pc` is, for a refusal.
    pub fn place(&self, pc: u64) -> String {
        let line = self.firmware.source_line(pc).map(|line| format!(" ({line})")).unwrap_or_default();
        format!("in {} at {pc:#x}{line}", self.name(pc))
    }

    fn nearest(&self, pc: u64) -> Option<(&u64, &Function)> {
        self.by_address.range(..=pc).next_back()
    }
}
