//! A list that grows on all lanes at once.
//!
//! Each lane appends to a partition of its own, whose first place holds a copy of its length.

use core::cell::Cell;
use core::marker::PhantomData;

use kvmsr_isa::{Address, LaneNumber};

use super::lengths::{self, MOST_STRUCTURES};
use super::walk::Walk;
use super::{Array, KVSet, Share};
use crate::Record;
use crate::event::{Lanes, call, fault, memory, this_lane};
use crate::raw::library_record;

library_record! {
    /// Records in no particular order, to which any task or reduce may add.
    ///
    /// As a job's input it gives each record with a key that no other has. That job must not push to it.
    pub struct List<T> {
        address: Address,
        /// A byte each: the list's number, and log2 of the bytes of a partition.
        shape: u64,
        records: PhantomData<T>,
    }
}

/// For the host, which lays lists out.
#[doc(hidden)]
impl<T: Record> List<T> {
    /// List `number`. The size of a partition is a power of two.
    pub fn at(address: Address, number: usize, partition_bytes: u64) -> Option<Self> {
        let shape = u64::from(partition_bytes.ilog2()) << u8::BITS | number as u64;
        (number < MOST_STRUCTURES).then_some(Self { address, shape, records: PhantomData })
    }

    /// Where a partition starts, with its length.
    #[inline(always)]
    pub const fn partition(self, lane: LaneNumber) -> Address {
        self.address + (lane << self.partition_bits())
    }

    #[inline(always)]
    pub const fn records(self, lane: LaneNumber, len: u64) -> Array<T> {
        Array::at(self.partition(lane) + Array::<T>::STRIDE, len)
    }
}

impl<T: Record> List<T> {
    /// Adds a record. It does not wait, and any lane can read the record when the job is over.
    #[inline(always)]
    pub fn push(self, record: T) {
        const { assert!(T::WORDS > 0, "a list's record is at least one word") };
        let len = self.length().get();
        if ((len + 1) * Array::<T>::STRIDE) >> self.partition_bits() != 0 {
            fault("a list has run out of memory");
        }
        self.records(this_lane(), 0).store(len, record);
        self.resize(len + 1);
    }

    /// Its records, as the input of a job that leaves it empty.
    #[inline(always)]
    pub fn drain(self) -> Drained<T, impl Fn(Array<T>) -> u64 + Copy> {
        Drained { list: self, kept: |_| 0 }
    }

    /// Its newest records, as the input of a job that takes them out: those that pass a test.
    ///
    /// No record that fails may have been pushed after one that passes. So a list can keep the rounds of a search, and give them back last first.
    #[inline(always)]
    pub fn drain_while(
        self,
        test: impl Fn(T) -> bool + Copy + 'static,
    ) -> Drained<T, impl Fn(Array<T>) -> u64 + Copy> {
        let kept = move |records: Array<T>| {
            // The steps double until one fails, so that the search costs by what is taken.
            let (mut low, mut high, mut step) = (0, records.len(), 1);
            while low < high {
                let middle = high.saturating_sub(step).max(low.midpoint(high));
                if test(records.get(middle)) { (high, step) = (middle, 4 * step) } else { low = middle + 1 }
            }
            low
        };
        Drained { list: self, kept }
    }

    /// The lane that holds the record with this key, and how many of its records come before.
    #[inline(always)]
    pub(crate) const fn position(self, key: u64) -> (LaneNumber, u64) {
        let lane = key >> self.partition_bits();
        (lane, (key - (lane << self.partition_bits())) / Array::<T>::STRIDE - 1)
    }

    #[inline(always)]
    const fn partition_bits(self) -> u8 {
        (self.shape >> u8::BITS) as u8
    }

    #[inline(always)]
    fn length(self) -> &'static Cell<u64> {
        lengths::of(self.shape)
    }

    #[inline(always)]
    fn resize(self, len: u64) {
        self.length().set(len);
        memory::write(self.partition(this_lane()), len);
    }

    /// A share has every partition whose number leaves its index as remainder.
    #[inline(always)]
    fn of_share(self, share: Share, part: u64) -> Option<(LaneNumber, Array<T>)> {
        let lane = share.index + part * share.count;
        (lane < Lanes::all().count)
            .then(|| (lane, self.records(lane, call(lane, move || self.length().get()))))
    }
}

#[inline(always)]
fn walk<T: Record>(records: Array<T>) -> (Walk, u64) {
    (Walk::new(records.address(0), records.address(records.len()), Array::<T>::STRIDE), records.len())
}

impl<T: Record> KVSet for List<T> {
    type Key = u64;
    type Value = T;
    type Cursor = Walk;
    type Place = Address;

    #[inline(always)]
    fn get_part(&self, share: Share, part: u64) -> Option<(Walk, u64)> {
        self.of_share(share, part).map(|(_, records)| walk(records))
    }

    #[inline(always)]
    fn may_have_part(&self, share: Share, part: u64) -> bool {
        share.count != Lanes::all().count || (part == 0 && self.length().get() > 0)
    }

    #[inline(always)]
    fn get_next(&self, rest: &mut Walk) -> Option<Address> {
        rest.next()
    }

    #[inline(always)]
    fn get_values(&self, address: Address) -> (u64, T) {
        (self.get_key(address), memory::read(address))
    }

    #[inline(always)]
    fn get_key(&self, address: Address) -> u64 {
        address - self.address
    }

    #[inline(always)]
    fn split(rest: &mut Walk) -> Option<(Walk, u64)> {
        rest.split(rest.left())
    }
}

/// The input that [`List::drain`] and [`List::drain_while`] give.
#[derive(Clone, Copy)]
pub struct Drained<T, F> {
    list: List<T>,
    /// How many of a partition's records stay.
    kept: F,
}

impl<T: Record, F: Fn(Array<T>) -> u64 + Copy + 'static> KVSet for Drained<T, F> {
    type Key = u64;
    type Value = T;
    type Cursor = Walk;
    type Place = Address;

    #[inline(always)]
    fn get_part(&self, share: Share, part: u64) -> Option<(Walk, u64)> {
        let (list, (lane, records), caller) = (self.list, self.list.of_share(share, part)?, this_lane());
        let kept = (self.kept)(records);
        call(lane, move || {
            list.resize(kept);
            // A caller on another lane may be in a job that does not count this lane's writes.
            if caller != lane {
                memory::settle_at(list.partition(lane));
            }
        });
        Some(walk(records.slice(kept..records.len())))
    }

    #[inline(always)]
    fn may_have_part(&self, share: Share, part: u64) -> bool {
        self.list.may_have_part(share, part)
    }

    #[inline(always)]
    fn get_next(&self, rest: &mut Walk) -> Option<Address> {
        rest.next()
    }

    #[inline(always)]
    fn get_values(&self, address: Address) -> (u64, T) {
        self.list.get_values(address)
    }

    #[inline(always)]
    fn split(rest: &mut Walk) -> Option<(Walk, u64)> {
        List::<T>::split(rest)
    }
}
