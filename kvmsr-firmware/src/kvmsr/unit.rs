//! Drives the lane's merge unit.
//!
//! The unit stays set up after its job, so it may take the next job's first pairs before their launch arrives. It takes only
//! those for the same handler and operation, and a cache of another shape only changes which of them meet.

use kvmsr_isa::merge::{MergeCache, SLOT_BYTES};

use super::cache;
use crate::event::lane_local;
use crate::kvset::bits_below;
use crate::raw::csr;

lane_local! {
    static COUNTED: u64 = 0;
}

/// `event` names the pairs to take. Their keys have `key_bits` bits, and `sharers` lanes share them out: by their low
/// bits if they are `dealt`, and otherwise by a hash.
#[inline(always)]
pub fn prepare(event: u64, key_bits: u32, sharers: u64, dealt: bool) {
    if cache::changes_shape(sharers << 32 | u64::from(key_bits) << 16 | u64::from(dealt)) {
        lay_out(key_bits, sharers, dealt);
    }
    csr!(Merge = event);
}

#[inline(never)]
fn lay_out(key_bits: u32, sharers: u64, dealt: bool) {
    let (room, lane_bits) = (cache::room(), bits_below(sharers + 1) - 1);
    let fitting = room.len() as u64 / SLOT_BYTES;
    // Either way a lane's keys all differ in this many bits.
    let own_keys = 1u64 << key_bits.saturating_sub(lane_bits).min(u32::BITS);
    let cache = MergeCache {
        address: room.start as u64,
        last_slot: own_keys.min(fitting) - 1,
        key_shift: if dealt { lane_bits.into() } else { 0 },
        folds: own_keys >= 2 * fitting,
        reserved: 0,
    };
    csr!(MergeCache = cache.pack());
}

/// `pairs` is the code of a [`Drain`](kvmsr_isa::merge::Drain).
#[inline(always)]
pub fn drain(pairs: u64) {
    csr!(MergeDrain = pairs);
}

/// All the pairs that the unit has ever merged into others, for a report. Each is as good as reduced.
#[inline(always)]
pub fn count() -> u64 {
    COUNTED.set(csr!(Merged));
    COUNTED.get()
}

/// Those of them that belong to earlier jobs. The unit may have merged more since.
#[inline(always)]
pub fn last_count() -> u64 {
    COUNTED.get()
}
