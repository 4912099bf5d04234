//! Reads an array in order, within one thread.

use kvmsr_isa::message::MAX_OPERANDS;

use super::Array;
use crate::Record;
use crate::event::memory;
use crate::raw::{Operands, Word, record_at};

/// An array's records, in order. It fetches eight words at a time, and keeps them on the thread's stack.
#[derive(Clone)]
#[must_use = "an iterator reads nothing until it is asked"]
pub struct Iter<T> {
    /// The records that have not been fetched.
    rest: Array<T>,
    fetched: Operands,
    /// The byte offsets in `fetched` of the next record, and of the end of the last.
    next: usize,
    end: usize,
}

impl<T: Record> Array<T> {
    /// Its records, in order. The thread waits once for every eight words.
    ///
    /// A thread may walk several arrays at once, as a merge does. Unlike
    /// [`for_each`](crate::kvmsr::Map::for_each), the walk is never split into tasks.
    #[inline(always)]
    pub fn iter(self) -> Iter<T> {
        const { assert!(T::WORDS > 0, "an array of empty records has nothing to read") };
        Iter { rest: self, fetched: [Word::uninit(); MAX_OPERANDS], next: 0, end: 0 }
    }
}

impl<T: Record> IntoIterator for Array<T> {
    type Item = T;
    type IntoIter = Iter<T>;

    #[inline(always)]
    fn into_iter(self) -> Iter<T> {
        self.iter()
    }
}

impl<T: Record> Iterator for Iter<T> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        let stride = Array::<T>::STRIDE as usize;
        if self.next == self.end {
            if self.rest.is_empty() {
                return None;
            }
            let (address, most) = (self.rest.address(0), size_of::<Operands>() as u64);
            let bytes = memory::left_in_block(address).map_or(most, |left| left.min(most));
            let count = self.rest.len().min(bytes / Array::<T>::STRIDE);
            self.fetched = memory::read_words(address, count * (Array::<T>::STRIDE / 8));
            self.rest = self.rest.slice(count..self.rest.len());
            (self.next, self.end) = (0, count as usize * stride);
        }
        let record = record_at(&self.fetched, self.next);
        self.next += stride;
        Some(record)
    }
}
