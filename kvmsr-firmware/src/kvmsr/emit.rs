//! Sends pairs of one word and one word to the lanes that their keys are dealt to, by the instructions for that.

use kvmsr_isa::Address;
use kvmsr_isa::message::MAX_OPERANDS;

use crate::event::no_wait;
use crate::raw;
use crate::raw::Word;

const FULL_READ: u64 = MAX_OPERANDS as u64;

/// For `keys` words at an address, at least one, within one stack. One read is on its way while the last one's keys go out.
#[inline(always)]
pub fn to_each(event: u64, address: Address, keys: u64, value: Word) {
    no_wait::guard_wait();
    let (first, end) = ((keys - 1) % FULL_READ + 1, address + 8 * keys);
    raw::read(address, first);
    let mut next = address + 8 * first;
    while next != end {
        raw::read(next, FULL_READ);
        next += 8 * FULL_READ;
        raw::wait_and_emit(event, value);
    }
    raw::wait_and_emit(event, value);
}
