//! The one word of each hash table, queue and list that a lane keeps in its scratchpad. Memory has a copy, for the host.

use core::cell::Cell;

use crate::raw::symbols::LENGTHS;
pub use crate::raw::symbols::MOST_STRUCTURES;

#[inline(always)]
pub fn of(number: u64) -> &'static Cell<u64> {
    &LENGTHS[number as usize % MOST_STRUCTURES]
}
