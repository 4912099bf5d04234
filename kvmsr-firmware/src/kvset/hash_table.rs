//! A hash table that all lanes share.
//!
//! Each key has an owner lane, and only that lane touches the key's partition:
//!
//! ```text
//!   length │ buckets of level 0 │ of level 1 │ … │ entry 0 │ entry 1 │ …
//! ```
//!
//! Entries lie side by side in the order of their arrival, so a job reads them without a search.
//! Each level of buckets serves four times as many entries as all before it, so the table grows
//! without moving anything. A bucket holds the number of its newest entry, which links to the one
//! before. It counts only if that entry exists and belongs there, so memory needs no clearing, and
//! emptying the table is setting its lengths to zero.

use core::cell::Cell;
use core::marker::PhantomData;

use kvmsr_isa::{Address, LaneNumber};

use super::lengths::{self, MOST_STRUCTURES};
use super::walk::Walk;
use super::{Array, KVSet, Output, Share, bits_below, polling};
use crate::Record;
use crate::event::no_wait::no_wait_in_update;
use crate::event::{Lanes, Locks, Owners, call, fault, fold, memory, this_lane};
use crate::raw::{library_record, same};

/// Log2 of the most entries that a partition starts with room for.
const MOST_FIRST_BITS: u32 = 32;
const NO_ENTRY: u64 = u64::MAX;

/// Keys that share a bucket, at any level, share a lock.
static BUCKET_LOCKS: Locks = Locks::new();

library_record! {
    /// One pair, as it lies in memory.
    #[doc(hidden)]
    pub struct Entry<K, V> {
        pub key: K,
        pub value: V,
        older: u64,
    }
}

library_record! {
    /// A map from keys to values, which any task or reduce may use. A key and its value together are
    /// at most six words.
    pub struct HashTable<K, V> {
        address: Address,
        /// A byte each: the table's number, its key bits, and log2 of a partition's first and last size.
        shape: u64,
        pairs: PhantomData<(K, V)>,
    }
}

/// For the host, which lays tables out.
#[doc(hidden)]
impl<K: Record, V: Record> HashTable<K, V> {
    /// Table `number`, for about `each` pairs on each of `lanes` lanes. It has no address yet.
    ///
    /// It can grow to `2^space_bits` bytes.
    pub fn shaped(
        number: usize,
        key_bound: Option<u64>,
        each: u64,
        lanes: u64,
        space_bits: u32,
    ) -> Option<Self> {
        let first = bits_below(each).clamp(Locks::COUNT.ilog2(), MOST_FIRST_BITS - lanes.ilog2());
        let largest =
            space_bits.saturating_sub((2 * lanes * Array::<Entry<K, V>>::STRIDE).ilog2()).max(first);
        let growth = key_bound.map_or(64, bits_below).saturating_sub(first).next_multiple_of(2);
        let last = first + growth.min((largest - first) / 2 * 2);
        let shape = [number as u32, key_bound.map_or(64, bits_below), first, last];
        let shape = u32::from_le_bytes(shape.map(|field| field as u8)).into();
        (number < MOST_STRUCTURES).then_some(Self { address: 0, shape, pairs: PhantomData })
    }

    pub const fn at(self, address: Address) -> Self {
        Self { address, ..self }
    }

    /// The length and the buckets have one half, and the entries the other.
    #[inline(always)]
    pub const fn partition_bytes(self) -> u64 {
        (2 * Array::<Entry<K, V>>::STRIDE) << self.field(3)
    }

    /// Where a partition starts, with its length.
    #[inline(always)]
    pub const fn partition(self, owner: LaneNumber) -> u64 {
        self.address + owner * self.partition_bytes()
    }

    #[inline(always)]
    pub const fn entries(self, owner: LaneNumber, len: u64) -> Array<Entry<K, V>> {
        Array::at(self.partition(owner) + self.partition_bytes() / 2, len)
    }

    /// The lane that holds a key of a table without a key bound, when the binding uses `lanes` of them.
    pub fn owner_among(self, key: K, lanes: u64) -> u64 {
        Owners::hashed(self.field(1), lanes).add_to(0, fold(&key))
    }

    /// The address of the bucket for a key that is entry `index` of its partition.
    pub fn bucket(self, owner: LaneNumber, index: u64, key: K) -> u64 {
        let mut size = 1 << self.field(2);
        while index >= size {
            size *= 4;
        }
        self.bucket_of_level(owner, size, key)
    }

    pub fn entry(self, key: K, value: V, older: Option<u64>) -> Entry<K, V> {
        Entry { key, value, older: older.unwrap_or(NO_ENTRY) }
    }
}

/// Where a search ended.
enum Search<V> {
    Found { index: u64, value: V },
    Absent { bucket: u64, newest: u64 },
}

impl<V> Search<V> {
    #[inline(always)]
    fn value(self) -> Option<V> {
        if let Self::Found { value, .. } = self { Some(value) } else { None }
    }
}

impl<K: Record, V: Record> HashTable<K, V> {
    /// The key's value. The thread waits for it.
    #[inline(always)]
    pub fn get(self, key: K) -> Option<V> {
        call(self.owner(key), move || self.get_here(key))
    }

    /// The same, in a job that does not change the table. It reads memory and asks no lane, so no key is hot.
    #[inline(never)]
    pub fn peek(self, key: K) -> Option<V> {
        let owner = self.owner(key);
        let length: u64 = memory::read(self.partition(owner));
        self.search(owner, || length, key).value()
    }

    /// Gives the key a value. The thread waits until it has.
    #[inline(always)]
    pub fn insert(self, key: K, value: V) {
        self.change::<false>(key, move |_| value);
    }

    /// Gives the key the value that `change` makes from its old one, with no other use of the key
    /// in between, and returns the old one. `change` runs on the key's owner lane and must not wait.
    #[inline(always)]
    pub fn update(self, key: K, change: impl FnOnce(Option<V>) -> V + Copy + 'static) -> Option<V> {
        self.change::<true>(key, change)
    }

    /// Its pairs, as the input of a job that leaves it empty. That job must not insert into it.
    #[inline(always)]
    pub fn drain(self) -> Drain<K, V> {
        Drain(self)
    }

    #[inline(always)]
    const fn field(self, byte: u32) -> u32 {
        (self.shape >> (8 * byte)) as u8 as u32
    }

    #[inline(always)]
    fn length(self) -> &'static Cell<u64> {
        lengths::of(self.shape)
    }

    #[inline(always)]
    fn owner(self, key: K) -> u64 {
        Owners::new(self.field(1), Lanes::all().count).add_to(0, fold(&key))
    }

    /// Its low bits pick the bucket, and depend on all of the key's.
    #[inline(always)]
    fn hash(self, key: K) -> u64 {
        let product = u128::from(fold(&key)) * 0xbf58_476d_1ce4_e5b9;
        product as u64 ^ (product >> 64) as u64
    }

    #[inline(always)]
    fn bucket_of_level(self, owner: LaneNumber, size: u64, key: K) -> u64 {
        self.partition(owner) + 8 * (size + (self.hash(key) & (size - 1)))
    }

    #[inline(always)]
    fn search_here(self, key: K) -> Search<V> {
        self.search(this_lane(), || self.length().get(), key)
    }

    #[inline(always)]
    fn search(self, owner: LaneNumber, length: impl Fn() -> u64, key: K) -> Search<V> {
        let entries = self.entries(owner, u64::MAX);
        let (mut start, mut size) = (0, 1 << self.field(2));
        loop {
            let bucket = self.bucket_of_level(owner, size, key);
            let mut index = if length() > start { memory::read(bucket) } else { NO_ENTRY };
            let mut newest = NO_ENTRY;
            while (start..length().min(size)).contains(&index) {
                let entry = entries.get(index);
                if same(&entry.key, &key) {
                    return Search::Found { index, value: entry.value };
                }
                if newest == NO_ENTRY {
                    if (self.hash(entry.key) ^ self.hash(key)) & (size - 1) != 0 {
                        break;
                    }
                    newest = index;
                }
                index = entry.older;
            }
            if length() < size || size >> self.field(3) != 0 {
                return Search::Absent { bucket, newest };
            }
            (start, size) = (size, 4 * size);
        }
    }

    #[inline(always)]
    fn get_here(self, key: K) -> Option<V> {
        let value = BUCKET_LOCKS.holding(self.hash(key), || {
            if self.length().get() == 0 {
                polling::yield_lane(self.partition(this_lane()));
                return None;
            }
            self.search_here(key).value()
        });
        polling::pace(self.partition(this_lane()));
        value
    }

    /// `MAY_POLL` if the caller sees the old value, and so may repeat this until another thread changes it.
    #[inline(always)]
    fn change<const MAY_POLL: bool>(
        self,
        key: K,
        change: impl FnOnce(Option<V>) -> V + Copy + 'static,
    ) -> Option<V> {
        let caller = this_lane() as u32;
        call(self.owner(key), move || {
            self.update_here::<MAY_POLL>(key, change, u64::from(caller) != this_lane())
        })
    }

    /// A caller on another lane may be in a job that does not count this lane's writes.
    #[inline(never)]
    fn update_here<const MAY_POLL: bool>(
        self,
        key: K,
        change: impl FnOnce(Option<V>) -> V,
        settle: bool,
    ) -> Option<V> {
        let change = |old| no_wait_in_update(|| change(old));
        let old = BUCKET_LOCKS.holding(self.hash(key), || {
            let entries = self.entries(this_lane(), u64::MAX);
            match self.search_here(key) {
                Search::Found { index, value } => {
                    memory::write(entries.address(index) + size_of::<K>() as u64, change(Some(value)));
                    if MAY_POLL {
                        polling::pace(self.partition(this_lane()));
                    }
                    Some(value)
                }
                Search::Absent { bucket, newest } => {
                    let index = self.length().get();
                    if index >> self.field(3) != 0 {
                        fault("a hash table has run out of memory");
                    }
                    entries.store(index, Entry { key, value: change(None), older: newest });
                    memory::write(bucket, index);
                    self.resize(index + 1);
                    None
                }
            }
        });
        if settle {
            memory::settle_at(self.partition(this_lane()));
        }
        old
    }

    #[inline(always)]
    fn resize(self, length: u64) {
        self.length().set(length);
        memory::write(self.partition(this_lane()), length);
    }

    /// A share has every partition whose number leaves its index as remainder.
    #[inline(always)]
    fn part(self, share: Share, part: u64, empties: bool) -> Option<(Walk, u64)> {
        let owner = share.index + part * share.count;
        if owner >= Lanes::all().bound().count {
            return None;
        }
        let length = call(owner, move || {
            let length = self.length().get();
            if empties && length > 0 {
                self.resize(0);
            }
            length
        });
        let entries = self.entries(owner, length);
        Some((Walk::new(entries.address(0), entries.address(length), Array::<Entry<K, V>>::STRIDE), length))
    }
}

/// The input that [`HashTable::drain`] gives.
#[derive(Clone, Copy)]
pub struct Drain<K, V>(HashTable<K, V>);

macro_rules! scan {
    ($set:ident, $this:ident => $table:expr, empties: $empties:literal) => {
        impl<K: Record, V: Record> KVSet for $set<K, V> {
            type Key = K;
            type Value = V;
            type Cursor = Walk;
            type Place = u64;

            #[inline(always)]
            fn get_part(&$this, share: Share, part: u64) -> Option<(Self::Cursor, u64)> {
                $table.part(share, part, $empties)
            }

            #[inline(always)]
            fn get_next(&self, rest: &mut Self::Cursor) -> Option<u64> {
                rest.next()
            }

            #[inline(always)]
            fn get_values(&self, address: Address) -> (K, V) {
                let entry: Entry<K, V> = memory::read(address);
                (entry.key, entry.value)
            }

            #[inline(always)]
            fn split(rest: &mut Walk) -> Option<(Walk, u64)> {
                rest.split(rest.left())
            }
        }
    };
}

scan!(HashTable, self => self, empties: false);
scan!(Drain, self => self.0, empties: true);

impl<K: Record, V: Record> Output for HashTable<K, V> {
    type Key = K;
    type Value = V;

    #[inline(always)]
    fn key_bits(&self) -> u32 {
        self.field(1)
    }

    #[inline(always)]
    fn put(&self, key: K, value: V) {
        self.insert(key, value);
    }
}
