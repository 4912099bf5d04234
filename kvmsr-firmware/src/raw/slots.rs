//! The slots of the firmware's combining cache, in the free part of the scratchpad.
//!
//! A list of the slots in use makes a flush cost only what was touched. No key is reserved: an empty slot holds
//! a key that belongs in another slot.

use core::mem::MaybeUninit;
use core::ops::Range;
use core::ptr;

use super::instructions::{csr, statics_end};
use super::local::lane_local;
use super::record::{Record, same};

lane_local! {
    static SLOTS: usize = 0;
    /// The first word of the key that marks slot 0 as empty. That of any other slot is 0.
    static NOT_IN_SLOT_0: u64 = 0;
    /// The list of used slots grows up from its start.
    static LIST_START: usize = 0;
    static LIST_END: usize = 0;
}

pub const fn slot_bytes<K, V>() -> usize {
    size_of::<Slot<K, V>>()
}

/// Lays out an even number of empty slots, which fit the free space with their list. `stranger` is a key that is not slot 0's.
#[inline(always)]
pub fn clear(slots: usize, slot_bytes: usize, key_words: usize, stranger: u64) {
    let start = free_space().start;
    NOT_IN_SLOT_0.set(stranger);
    for word in 0..key_words {
        let mut place = start + 8 * word;
        while place < start + slots * slot_bytes {
            for slot in [place, place + slot_bytes] {
                // SAFETY: nothing else uses the free space.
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
pub fn free_space() -> Range<usize> {
    statics_end()..csr!(fixed StackFloor) as usize
}

#[inline(always)]
fn empty_key<K: Record>(slot: usize) -> K {
    K::from_words([if slot == SLOTS.get() { NOT_IN_SLOT_0.get() } else { 0 }])
}

#[inline(always)]
pub fn merge<K: Record, V: Copy>(
    number: impl FnOnce() -> usize,
    key: K,
    value: V,
    merge: impl FnOnce(V, V) -> V,
) -> Lookup<K, V> {
    let address = SLOTS.get() + number() * size_of::<Slot<K, V>>();
    let slot = ptr::with_exposed_provenance_mut::<Slot<K, V>>(address);
    // SAFETY: `clear` laid the slots out for these types, and one that is not empty has a value.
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
