//! Merges the pairs that pass through this lane on the way to their key's owner.
//!
//! They are those that the owner's hardware sent on a detour, and those of a moved reduce. A lane
//! releases them all before it reports to a wave, so termination never misses one.

use core::cell::Cell;
use core::mem::MaybeUninit;

use kvmsr_isa::message::MAX_OPERANDS;

use super::reduce::Pair;
use crate::Record;
use crate::event::{LaneLocal, Owners, fold, lane_local};
use crate::kvset::bits_below;
use crate::raw::{Word, same};

/// A few keys are hot, so a few slots do.
const WORDS: usize = 8 * MAX_OPERANDS;

static SLOTS: LaneLocal<[Word; WORDS]> = LaneLocal::new([MaybeUninit::uninit(); WORDS]);

lane_local! {
    /// A bit for each slot that holds a pair.
    static FULL: u64 = 0;
}

#[inline(always)]
fn slot<'a, K, V>(number: u64) -> &'a Cell<Pair<K, V>> {
    SLOTS.element(number as usize)
}

/// Keeps the pair, and returns any that has made way for it.
#[inline(always)]
pub fn merge<K: Record, V: Copy>(pair: Pair<K, V>, merge: impl FnOnce(V, V) -> V) -> Option<Pair<K, V>> {
    // At most 32, so that `take` can find a bit through a float.
    let count = (8 * WORDS / size_of::<Pair<K, V>>()).min(32) as u64;
    let number = Owners::hashed(64, count).pick(fold(&pair.0));
    let (slot, full) = (slot::<K, V>(number), FULL.get());
    if full >> number & 1 == 0 {
        FULL.set(full | 1 << number);
        slot.set(pair);
    } else if same(&slot.get().0, &pair.0) {
        slot.update(|Pair(key, held)| Pair(key, merge(held, pair.1)));
    } else {
        return Some(slot.replace(pair));
    }
    None
}

#[inline(always)]
pub fn is_empty() -> bool {
    FULL.get() == 0
}

#[inline(always)]
pub fn take<K: Copy, V: Copy>() -> Option<Pair<K, V>> {
    (!is_empty()).then(|| {
        let number = u64::from(bits_below(FULL.get() + 1) - 1);
        FULL.set(FULL.get() ^ 1 << number);
        slot(number).get()
    })
}
