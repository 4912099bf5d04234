//! Merges a lane's pairs in its scratchpad, so that memory sees most keys once. It is for those that the merge unit cannot take.
//!
//! The cache is direct mapped, and takes whatever lies between the statics and the stacks. This file chooses its size and
//! each key's slot, and [`slots`] holds the pairs.

use crate::Record;
use crate::event::{KeyHash, NEAR_DATA, Owners, fold, lane_local};
use crate::kvset::bits_below;
use crate::raw::slots::{self, Lookup};

lane_local! {
    /// For dense keys: how many low bits only name the lane, and which of the rest are the slot's number.
    static LANE_BITS: u64 = 0;
    static MASK: u64 = 0;
    /// For other keys, the slot's number is the top of a product.
    static MULTIPLIER: u64 = 0;
    static SHIFT: u64 = 0;
    /// All that the layout depends on.
    static SHAPE: u64 = 0;
}

/// The merge unit will leave anything there.
#[inline(always)]
pub fn invalidate() {
    SHAPE.set(0);
}

#[inline(always)]
pub fn prepare<K: Record, V>(key_bits: u32, lanes: u64, dense: bool) {
    const { assert!(K::WORDS > 0, "a key is at least one word") };
    let (slot_bytes, key_words) = (slots::slot_bytes::<K, V>(), K::WORDS);
    // A flush leaves the slots empty, so a job like the last one finds them ready.
    let shape = lanes << 32
        | u64::from(key_bits) << 16
        | (slot_bytes << 8 | key_words << 1 | usize::from(dense)) as u64;
    if SHAPE.replace(shape) != shape {
        lay_out(slot_bytes, key_words, key_bits, lanes, dense);
    }
}

#[inline(never)]
fn lay_out(slot_bytes: usize, key_words: usize, key_bits: u32, lanes: u64, dense: bool) {
    let floor_log2 = |count: u64| bits_below(count + 1) - 1;
    // The loader leaves room for two slots of any size.
    let fitting = floor_log2((slots::free_space().len() / (slot_bytes + size_of::<u32>())) as u64);
    let slot_bits = key_bits.saturating_sub(floor_log2(lanes)).min(fitting).max(1);
    let (slots, shift) = (1usize << slot_bits, 64 - u64::from(slot_bits));
    MASK.set(slots as u64 - 1);
    if Owners::deals(key_bits, lanes) && lanes > 1 {
        LANE_BITS.set(floor_log2(lanes).into());
        MULTIPLIER.set(1 << (shift - LANE_BITS.get()));
    } else {
        LANE_BITS.set(0);
        MULTIPLIER.set(KeyHash::new(key_bits).multiplier_within_owner(lanes) | 1 << 63);
    }
    SHIFT.set(shift);
    let mut stranger = 1;
    while slot_number(stranger, dense) == 0 {
        stranger *= 2;
    }
    slots::clear(slots, slot_bytes, key_words, stranger);
}

#[inline(always)]
fn slot_number(folded_key: u64, dense: bool) -> usize {
    let number = match dense {
        true if NEAR_DATA => folded_key >> LANE_BITS.get() & MASK.get(),
        true => folded_key & MASK.get(),
        false => folded_key.wrapping_mul(MULTIPLIER.get()) >> SHIFT.get(),
    };
    number as usize
}

#[inline(always)]
pub fn merge<K: Record, V: Copy>(
    key: K,
    value: V,
    dense: bool,
    merge: impl FnOnce(V, V) -> V,
) -> Lookup<K, V> {
    slots::merge(
        #[inline(always)]
        || slot_number(fold(&key), dense),
        key,
        value,
        merge,
    )
}
