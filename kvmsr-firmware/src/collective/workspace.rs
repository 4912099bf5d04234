//! The global memory in which `main` makes arrays of its own. It is a stack.

use kvmsr_isa::address::DRAM_ACCESS_BYTES;
use kvmsr_isa::message::GlobalAddress;

use crate::Record;
use crate::event::{Lanes, fault_with, lane_local};
use crate::kvmsr::{check_is_main, kv_map};
use crate::kvset::Array;
use crate::raw::csr;
use crate::raw::symbols::WORKSPACE;

/// A record's stride is 1, 2, 4 or 8 words.
const STRIDES: usize = 4;

lane_local! {
    /// The bytes in use of each stride's region.
    static USED: [u64; STRIDES] = [0; STRIDES];
}

/// Frees all the arrays that are made while it lives.
pub struct Mark([u64; STRIDES]);

impl Mark {
    #[inline(always)]
    pub fn new() -> Self {
        Self(USED.get())
    }
}

impl Drop for Mark {
    #[inline(always)]
    fn drop(&mut self) {
        USED.set(self.0);
    }
}

/// A new array that may hold anything, for a job to fill. It lasts until the end of the run, or of the [`scope`] that it is made in.
#[inline(always)]
#[track_caller]
pub fn allocate<T: Record>(len: u64) -> Array<T> {
    const { assert!(T::WORDS > 0 && T::WORDS <= 8, "an array's record is one to eight words") };
    Array::at(reserve(len, const { Array::<T>::STRIDE.ilog2() as u64 }), len)
}

#[inline(never)]
#[track_caller]
fn reserve(len: u64, stride_bits: u64) -> u64 {
    check_is_main();
    let ([start, bytes], lanes, mut used) = (WORKSPACE.get(), Lanes::all().count, USED.get());
    // The stride decides which memory stack holds a word, and no word may move to another. So each stride has a region of its own.
    let (region, room) = match lanes > csr!(fixed StackLanes) {
        true => ((stride_bits - 3) as usize % STRIDES, bytes / STRIDES as u64),
        false => (0, bytes),
    };
    let (first, round) = (start + region as u64 * room, (lanes << stride_bits).max(2 * DRAM_ACCESS_BYTES));
    let offset = (first + used[region] + round - 1) & round.wrapping_neg();
    if len > (first + room).saturating_sub(offset) >> stride_bits {
        fault_with("there is no memory for an array of {} records", [len]);
    }
    used[region] = offset + (len << stride_bits) - first;
    USED.set(used);
    GlobalAddress { offset, place: stride_bits, striped: true, reserved: 0 }.pack()
}

/// The same, cleared by a job.
#[track_caller]
pub fn zeros<T: Record>(len: u64) -> Array<T> {
    let array = allocate(len);
    kv_map(array.keys(), move |_, index, ()| array.store(index, T::from_words([]))).run();
    array
}

/// Runs `work`, and then frees the arrays that it has made: by [`allocate`], [`zeros`], `List::collect` and `group_by_key`.
///
/// Put it round the body of a loop. Later arrays take the place of those, so their handles must not be used again.
#[inline(always)]
pub fn scope<T>(work: impl FnOnce() -> T) -> T {
    let _mark = Mark::new();
    work()
}
