//! Reads and writes of global memory. One lane's accesses to one stack take effect in the order it made them.

use kvmsr_isa::Address;
use kvmsr_isa::message::GlobalAddress;

use super::{Event, lane_local, no_wait, wait_for};
use crate::raw::{self, Operands, Record, csr, pack};

/// Reads a record of up to eight words. The thread waits for it.
#[inline(always)]
pub fn read<T: Record>(address: Address) -> T {
    raw::record_at(&if T::WORDS > 0 { read_words(address, T::WORDS as u64) } else { pack(()) }, 0)
}

/// Reads one to eight words, within one block. Those beyond are not initialised.
#[inline(always)]
pub fn read_words(address: Address, words: u64) -> Operands {
    raw::read(address, words);
    no_wait::wait()
}

/// Reads a record of any size, eight words at a time.
#[inline(always)]
pub fn read_long<T: Record>(address: Address) -> T {
    raw::record_in_parts(
        #[inline(always)]
        |first, count| read_words(address + 8 * first as u64, count as u64),
    )
}

/// Writes a record, without waiting. A job is not over until its writes are.
#[inline(always)]
pub fn write<T: Record>(address: Address, record: T) {
    raw::write::<T>(address, pack(record));
}

/// How many bytes from this address on are sure to lie in one stack, if it is striped.
#[inline(always)]
pub fn left_in_block(address: Address) -> Option<u64> {
    GlobalAddress::unpack(address).striped.then(|| {
        let block = block_bytes(address);
        block - (address & (block - 1))
    })
}

/// The size of a block, at a striped address.
#[inline(always)]
pub fn block_bytes(address: Address) -> u64 {
    csr!(fixed StackLanes) << (GlobalAddress::unpack(address).place % 64)
}

/// Waits until this lane's writes to the stack of an address are done.
#[inline(always)]
pub fn settle_at(address: Address) {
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
