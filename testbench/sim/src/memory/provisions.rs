//! The memory and the limit that the host gives the firmware library. A program gets only those that it links.

use anyhow::{Result, ensure};
use kvmsr_firmware::Record;
use kvmsr_firmware::kvset::{Array, MOST_STRUCTURES};
use kvmsr_isa::Address;
use kvmsr_isa::address::DRAM_ACCESS_BYTES;
use kvmsr_isa::write_log::ENTRY_WORDS;
use kvmsr_toolchain::Firmware;

use super::Memory;
use super::structures::TOO_MANY_STRUCTURES;

/// Only what is used costs memory.
const WORKSPACE_BYTES: u64 = 1 << 44;
/// Half a gigabyte, shared among the lanes.
const LOG_ENTRIES: u64 = 1 << 23;
/// A lane may send this much in one job, and so much more for each word of its share of the input.
const LEAST_WORK: u64 = 1 << 16;
const WORK_A_WORD: u64 = 256;
/// Work is seldom even, so a larger machine has the limit of this one.
const MOST_SHARERS: u64 = 64;

type Entry = [u64; ENTRY_WORDS];

/// Where each lane records its writes.
#[derive(Clone, Copy)]
pub struct WriteLog {
    address: Address,
    places: u64,
}

impl Memory {
    /// After all else has been placed.
    pub(crate) fn provide_for(&mut self, firmware: &Firmware) -> Result<Option<WriteLog>> {
        let mut log = None;
        if let Some(symbol) = firmware.symbol("__work_limit") {
            self.provide(
                symbol,
                [LEAST_WORK + WORK_A_WORD * (self.placed / 8) / self.owners().min(MOST_SHARERS)],
            );
        }
        if let Some(symbol) = firmware.symbol("__write_log") {
            let WriteLog { address, places } = *log.insert(self.write_log());
            self.provide(symbol, [address, places]);
        }
        if let Some(symbol) = firmware.symbol("__group_list") {
            ensure!(
                self.structures.len() < MOST_STRUCTURES,
                "{TOO_MANY_STRUCTURES}, and `group_by_key` takes one"
            );
            let list = self.list::<u64>();
            self.provide(symbol, list.words().iter().copied());
        }
        if let Some(symbol) = firmware.symbol("__workspace") {
            let start = self.end.next_multiple_of(2 * DRAM_ACCESS_BYTES);
            let bytes = self.capacity.map_or(WORKSPACE_BYTES, |bytes| bytes.saturating_sub(start));
            (self.workspace, self.end) = (Some(start), start + bytes);
            self.provide(symbol, [start, bytes]);
        }
        Ok(log)
    }

    fn provide(&mut self, symbol: u64, words: impl IntoIterator<Item = u64>) {
        self.provided.extend((symbol..).step_by(8).zip(words));
    }

    fn write_log(&mut self) -> WriteLog {
        let entry_bytes = Array::<Entry>::STRIDE;
        let entries =
            self.capacity.map_or(LOG_ENTRIES * self.lanes() / self.owners(), |bytes| bytes / 8 / entry_bytes);
        let places = 1 << (entries / self.lanes()).max(2).ilog2();
        let address = self.reserve(self.lanes() * places * entry_bytes, places * entry_bytes);
        (0..self.lanes()).for_each(|lane| self.blank(address + lane * places * entry_bytes, 8));
        WriteLog { address, places }
    }

    /// Its entries, and whether those are all the writes.
    pub(crate) fn read_log(&self, WriteLog { address, places }: WriteLog) -> (Vec<Entry>, bool) {
        let (all, mut entries, mut is_whole) =
            (Array::<Entry>::at(address, self.lanes() * places), Vec::new(), true);
        for first in (0..self.lanes()).map(|lane| lane * places) {
            let count = self.word(all.address(first));
            is_whole &= count < places;
            entries.extend(self.read(all.slice(first + 1..first + 1 + count.min(places - 1))));
        }
        (entries, is_whole)
    }
}
