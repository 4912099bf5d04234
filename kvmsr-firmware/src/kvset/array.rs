//! Records side by side.

use core::marker::PhantomData;
use core::ops::Range;
use core::panic::Location;

use kvmsr_isa::Address;

use super::dense::Keys;
use super::{DenseSet, Output, bits_below};
use crate::Record;
use crate::event::{DEBUG, fault_with, host, memory, write_log};
use crate::raw::library_record;

library_record! {
    /// An array in global memory, keyed by index. Its records are at most eight words.
    ///
    /// Its address says where it lies: striped over the machine, or local to one memory stack.
    pub struct Array<T> {
        address: Address,
        len: u64,
        records: PhantomData<T>,
    }
}

impl<T: Record> Array<T> {
    /// The bytes from one record to the next. A power of two, so that no record lies in two stacks.
    pub const STRIDE: u64 = size_of::<T>().next_power_of_two() as u64;

    /// The array of `len` records that starts at a global address.
    #[inline(always)]
    pub const fn at(address: Address, len: u64) -> Self {
        Self { address, len, records: PhantomData }
    }

    /// The global address of the record with this index.
    #[inline(always)]
    pub const fn address(self, index: u64) -> u64 {
        self.address + index * Self::STRIDE
    }

    /// How many records it has.
    #[inline(always)]
    pub const fn len(self) -> u64 {
        self.len
    }

    /// Whether it has none.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.len == 0
    }

    /// A part of it.
    #[inline(always)]
    #[track_caller]
    pub fn slice(self, range: Range<u64>) -> Self {
        if DEBUG && (range.start > range.end || range.end > self.len) {
            fault_with(
                "the range {}..{} is out of bounds: the len is {}",
                [range.start, range.end, self.len],
            );
        }
        Self::at(self.address(range.start), range.end - range.start)
    }

    /// Its indices, for a map that need not read the records.
    #[inline(always)]
    pub const fn keys(self) -> Keys {
        Keys { len: self.len, address: self.address }
    }

    /// Reads a record. The thread waits for it.
    #[inline(always)]
    #[track_caller]
    pub fn get(self, index: u64) -> T {
        self.check(index);
        memory::read(self.address(index))
    }

    /// Writes a record. This lane sees it at once, and other lanes when the job is over.
    #[inline(always)]
    #[track_caller]
    pub fn set(self, index: u64, record: T) {
        self.check(index);
        if DEBUG {
            write_log::record(self.address(index), record.words(), host::site(Location::caller()));
        }
        self.store(index, record);
    }

    /// The same for the library's own writes, which cannot race.
    #[inline(always)]
    pub(crate) fn store(self, index: u64, record: T) {
        memory::write(self.address(index), record);
    }

    #[inline(always)]
    #[track_caller]
    fn check(self, index: u64) {
        if DEBUG && index >= self.len {
            fault_with("index out of bounds: the len is {} but the index is {}", [self.len, index]);
        }
    }
}

impl<T: Record> DenseSet for Array<T> {
    type Key = u64;
    type Value = T;

    #[inline(always)]
    fn pairs(&self) -> u64 {
        self.len
    }

    #[inline(always)]
    fn get_values(&self, index: u64) -> (u64, T) {
        (index, self.get(index))
    }

    #[inline(always)]
    fn get_key(&self, index: u64) -> u64 {
        index
    }

    #[inline(always)]
    fn get_address(&self) -> Option<u64> {
        Some(self.address)
    }
}

impl<T: Record> Output for Array<T> {
    type Key = u64;
    type Value = T;
    const DENSE: bool = true;

    #[inline(always)]
    fn key_bits(&self) -> u32 {
        bits_below(self.len)
    }

    #[inline(always)]
    fn key_range(&self) -> u64 {
        self.len
    }

    #[inline(always)]
    #[track_caller]
    fn put(&self, index: u64, record: T) {
        self.set(index, record);
    }
}
