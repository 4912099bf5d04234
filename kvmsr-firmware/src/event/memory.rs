//! Reads and writes of global memory. One lane's accesses to one stack take effect in the order it made them.

use core::mem::MaybeUninit;

use kvmsr_isa::message::{GlobalAddress, MAX_OPERANDS};

use super::{Event, lane_local, no_wait, wait_for};
use crate::raw::{self, csr};
use crate::record::{Operands, Record, pack, unpack};

/// Reads a record of up to eight words. The thread waits for it.
#[inline(always)]
pub fn read<T: Record>(address: u64) -> T {
    if T::WORDS > 0 {
        raw::read(address, T::WORDS as u64);
    }
    // SAFETY: the reply brings the record's words.
    unsafe { unpack(if T::WORDS > 0 { no_wait::wait() } else { pack(()) }) }
}

/// Reads one to eight words, within one block. Those beyond are not initialised.
#[inline(always)]
pub fn read_words(address: u64, words: u64) -> Operands {
    raw::read(address, words);
    no_wait::wait()
}

/// Reads a record of any size, eight words at a time.
#[inline(always)]
pub fn read_long<T: Record>(address: u64) -> T {
    let mut record = MaybeUninit::<T>::uninit();
    for first in (0..T::WORDS).step_by(MAX_OPERANDS) {
        let count = MAX_OPERANDS.min(T::WORDS - first);
        let operands = read_words(address + 8 * first as u64, count as u64);
        // SAFETY: the words lie within the record.
        unsafe {
            operands
                .as_ptr()
                .copy_to_nonoverlapping(record.as_mut_ptr().cast::<MaybeUninit<u64>>().add(first), count)
        };
    }
    // SAFETY: every word has been read.
    unsafe { record.assume_init() }
}

/// Writes a record, without waiting. A job is not over until its writes are.
#[inline(always)]
pub fn write<T: Record>(address: u64, record: T) {
    raw::write::<T>(address, pack(record));
}

/// How many bytes from this address on are sure to lie in one stack, if it is striped.
#[inline(always)]
pub fn left_in_block(address: u64) -> Option<u64> {
    GlobalAddress::unpack(address).striped.then(|| {
        let block = block_bytes(address);
        block - (address & (block - 1))
    })
}

/// The size of a block, at a striped address.
#[inline(always)]
pub fn block_bytes(address: u64) -> u64 {
    csr!(fixed StackLanes) << (GlobalAddress::unpack(address).place % 64)
}

/// Waits until this lane's writes to the stack of an address are done.
#[inline(always)]
pub fn settle_at(address: u64) {
    if csr!(WritesPending) != 0 {
        read::<u64>(address);
    }
}

/// Waits until all of this lane's writes are done. Only `main` may ask, between jobs.
pub fn settle() {
    lane_local! {
        static WAITER: Option<Event<()>> = None;
    }
    if csr!(WritesPending) != 0 {
        wait_for(|wake| {
            WAITER.set(Some(wake));
            csr!(OnQuiet = Event::starting(|()| WAITER.get().map_or((), |wake| wake.send(()))).word());
        })
    }
}
