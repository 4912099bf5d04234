//! Merges a lane's pairs in its scratchpad, so that memory sees most keys once. It is for those that the merge unit cannot take.
//!
//! The cache is direct mapped, and takes whatever lies between the statics and the stacks. A list of
//! the slots in use makes a flush cost only what was touched. No key is reserved: an empty slot holds
//! a key that belongs in another slot.

use core::mem::MaybeUninit;
use core::ops::Range;
use core::ptr;

use crate::Record;
use crate::event::{KeyHash, NEAR_DATA, Owners, fold, lane_local};
use crate::kvset::bits_below;
use crate::raw::{self, csr};
use crate::record::same;

lane_local! {
    static SLOTS: usize = 0;
    /// For dense keys: how many low bits only name the lane, and which of the rest are the slot's number.
    static LANE_BITS: u64 = 0;
    static MASK: u64 = 0;
    /// For other keys, the slot's number is the top of a product.
    static MULTIPLIER: u64 = 0;
    static SHIFT: u64 = 0;
    /// The first word of the key that marks slot 0 as empty. That of any other slot is 0.
    static NOT_IN_SLOT_0: u64 = 0;
    /// The list of used slots grows up from its start.
    static LIST_START: usize = 0;
    static LIST_END: usize = 0;
    /// All that the layout depends on.
    static SHAPE: u64 = 0;
}

#[repr(C)]
struct Slot<K, V> {
    key: K,
    value: V,
}

pub enum Lookup<K, V> {
    Kept,
    /// The pair is kept, and this one has made way for it.
    Evicted(K, V),
}

/// The scratchpad's addresses that a cache may use: this one, or the merge unit's.
#[inline(always)]
pub fn room() -> Range<usize> {
    raw::statics_end()..csr!(fixed StackFloor) as usize
}

/// The merge unit will leave anything there.
#[inline(always)]
pub fn give_up_room() {
    SHAPE.set(0);
}

#[inline(always)]
pub fn prepare<K: Record, V>(key_bits: u32, lanes: u64, dense: bool) {
    const { assert!(K::WORDS > 0, "a key is at least one word") };
    let (slot_bytes, key_words) = (size_of::<Slot<K, V>>(), K::WORDS);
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
    let (start, room) = (room().start, room().len());
    let floor_log2 = |count: u64| bits_below(count + 1) - 1;
    // The loader leaves room for two slots of any size.
    let fitting = floor_log2((room / (slot_bytes + size_of::<u32>())) as u64);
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
    NOT_IN_SLOT_0.set(stranger);

    for word in 0..key_words {
        let mut place = start + 8 * word;
        while place < start + slots * slot_bytes {
            for slot in [place, place + slot_bytes] {
                // SAFETY: the slots lie in the free part of the scratchpad, and their number is even.
                unsafe { ptr::with_exposed_provenance_mut::<u64>(slot).write_volatile(0) };
            }
            place += 2 * slot_bytes;
        }
    }
    // SAFETY: as above.
    unsafe { ptr::with_exposed_provenance_mut::<u64>(start).write(stranger) };
    SLOTS.set(start);
    LIST_START.set(start + slots * slot_bytes);
    LIST_END.set(LIST_START.get());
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
fn empty_key<K: Record>(slot: usize) -> K {
    K::from_words([if slot == SLOTS.get() { NOT_IN_SLOT_0.get() } else { 0 }])
}

#[inline(always)]
pub fn merge<K: Record, V: Copy>(
    key: K,
    value: V,
    dense: bool,
    merge: impl FnOnce(V, V) -> V,
) -> Lookup<K, V> {
    let address = SLOTS.get() + slot_number(fold(&key), dense) * size_of::<Slot<K, V>>();
    let slot = ptr::with_exposed_provenance_mut::<Slot<K, V>>(address);
    // SAFETY: `prepare` laid the slots out for these types, and one that is not empty has a value.
    unsafe {
        // Reading the value early hides the latency of both loads.
        let (held, old) = (
            (&raw const (*slot).key).read_volatile(),
            (&raw const (*slot).value).cast::<MaybeUninit<V>>().read_volatile(),
        );
        if same(&held, &key) {
            (*slot).value = merge(old.assume_init(), value);
            return Lookup::Kept;
        }
        core::hint::cold_path();
        if !same(&held, &empty_key(address)) {
            return Lookup::Evicted(held, slot.replace(Slot { key, value }).value);
        }
        slot.write(Slot { key, value });
        ptr::with_exposed_provenance_mut::<u32>(LIST_END.get()).write(address as u32);
    }
    LIST_END.set(LIST_END.get() + size_of::<u32>());
    Lookup::Kept
}

pub fn held() -> u64 {
    ((LIST_END.get() - LIST_START.get()) / size_of::<u32>()) as u64
}

#[inline(always)]
pub fn take<K: Record, V: Copy>() -> Option<(K, V)> {
    if LIST_END.get() == LIST_START.get() {
        return None;
    }
    LIST_END.set(LIST_END.get() - size_of::<u32>());
    // SAFETY: the list holds the addresses of full slots of these types.
    unsafe {
        let address = ptr::with_exposed_provenance::<u32>(LIST_END.get()).read() as usize;
        let slot = &mut *ptr::with_exposed_provenance_mut::<Slot<K, V>>(address);
        Some((core::mem::replace(&mut slot.key, empty_key(address)), slot.value))
    }
}
