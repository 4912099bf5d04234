//! The work of one round, and of the next.

use core::cell::Cell;
use core::hint::cold_path;
use core::marker::PhantomData;

use kvmsr_isa::{Address, LaneNumber};

use super::walk::Walk;
use super::{Array, KVSet, Share};
use crate::Record;
use crate::event::{LaneLocal, Lanes, call, fault, mechanisms, memory, this_lane};
use crate::raw::{self, Word, library_record};

/// The words of each round that a lane keeps in its scratchpad. With them a [`Round`] is a power of two.
const KEPT_WORDS: usize = 30;

/// What a lane has of one round. Rounds take turns with two of these.
#[repr(C)]
struct Round {
    /// That of the last round to push here. The lane has no pairs of any other.
    shape: LaneLocal<u64>,
    len: LaneLocal<u64>,
    kept: LaneLocal<[Word; KEPT_WORDS]>,
}

static ROUNDS: [Round; 2] = [const {
    Round {
        shape: LaneLocal::new(0),
        len: LaneLocal::new(0),
        kept: LaneLocal::new([Word::uninit(); KEPT_WORDS]),
    }
}; 2];

library_record! {
    struct Entry<K, V> {
        key: K,
        value: V,
    }
}

library_record! {
    /// The pairs that one round of a search works on, as a job's input, and those that it finds for the next round.
    ///
    /// A pair stays with the lane that pushed it. A lane's first few never leave its scratchpad, so a round with
    /// little work waits for no memory. A key and its value together are at most six words, and a key may repeat.
    pub struct Frontier<K, V> {
        address: Address,
        /// The low byte is log2 of the pairs that a lane has room for in one round. The rest is the round's number.
        shape: u64,
        pairs: PhantomData<(K, V)>,
    }
}

/// For the host, which lays it out.
#[doc(hidden)]
impl<K: Record, V: Record> Frontier<K, V> {
    /// The bytes that a lane needs for each pair of its room.
    pub const BYTES_PER_PLACE: u64 = 2 * Array::<Entry<K, V>>::STRIDE;

    /// Each lane has room for `2^room_bits` pairs.
    pub const fn at(address: Address, room_bits: u32) -> Self {
        Self { address, shape: room_bits as u64, pairs: PhantomData }
    }
}

impl<K: Record, V: Record> Frontier<K, V> {
    /// Adds a pair to the next round. It does not wait.
    #[inline(always)]
    pub fn push(self, key: K, value: V) {
        let next = self.next_round();
        let (round, index) = (next.here(), next.len_here());
        round.shape.set(next.shape);
        round.len.set(index + 1);
        if index < Self::most_kept() {
            next.kept(index).set(Entry { key, value });
        } else if index >> self.room_bits() == 0 {
            memory::write(next.entries(this_lane()).address(index), Entry { key, value });
        } else {
            fault("a frontier has run out of memory");
        }
    }

    /// How often `next_round` has been called.
    #[inline(always)]
    pub const fn round(self) -> u64 {
        self.shape >> u8::BITS
    }

    /// The frontier whose pairs are those that have been pushed to this one. Once that is pushed to, this one is gone.
    #[inline(always)]
    #[must_use]
    pub const fn next_round(self) -> Self {
        Self { shape: self.shape + (1 << u8::BITS), ..self }
    }

    #[inline(always)]
    fn most_kept() -> u64 {
        const { assert!(size_of::<Entry<K, V>>() <= 48, "a frontier's key and value are at most six words") };
        if !mechanisms().cheap_jobs {
            cold_path();
            return 0;
        }
        (KEPT_WORDS / Entry::<K, V>::WORDS.max(1)) as u64
    }

    #[inline(always)]
    const fn room_bits(self) -> u8 {
        self.shape as u8
    }

    #[inline(always)]
    fn here(self) -> &'static Round {
        &ROUNDS[self.round() as usize % 2]
    }

    #[inline(always)]
    fn len_here(self) -> u64 {
        if self.here().shape.get() == self.shape { self.here().len.get() } else { 0 }
    }

    /// `index` is below `most_kept`.
    #[inline(always)]
    fn kept(self, index: u64) -> &'static Cell<Entry<K, V>> {
        self.here().kept.element(index as usize)
    }

    /// A lane's places in memory. The kept pairs have theirs too, for when another lane needs them.
    #[inline(always)]
    fn entries(self, lane: LaneNumber) -> Array<Entry<K, V>> {
        let first = (2 * lane + self.round() % 2) << self.room_bits();
        Array::at(Array::<Entry<K, V>>::at(self.address, 0).address(first), 1 << self.room_bits())
    }

    /// Puts all the lane's pairs where any lane can read them, and says how many they are.
    #[inline(always)]
    fn publish(self) -> u64 {
        let (entries, len) = (self.entries(this_lane()), self.len_here());
        for index in 0..len.min(Self::most_kept()) {
            memory::write(entries.address(index), self.kept(index).get());
        }
        memory::settle_at(entries.address(0));
        len
    }

    /// For a job on a part of the machine.
    #[inline(never)]
    fn fetch_len(self, lane: LaneNumber) -> u64 {
        call(lane, move || self.publish())
    }
}

/// Where a pair lies in memory, or 0 and the pair itself, which may then go to any lane.
#[derive(Clone, Copy)]
pub struct Place<K: Copy, V: Copy> {
    address: Address,
    entry: Entry<K, V>,
}

impl<K: Record, V: Record> KVSet for Frontier<K, V> {
    type Key = K;
    type Value = V;
    /// How many kept pairs are left, and the addresses of the others.
    type Cursor = (u64, Walk);
    type Place = Place<K, V>;

    /// A share has the pairs of every lane whose number leaves its index as remainder.
    #[inline(always)]
    fn get_part(&self, share: Share, part: u64) -> Option<(Self::Cursor, u64)> {
        let lane = share.index + part * share.count;
        if lane >= Lanes::all().count {
            return None;
        }
        let (len, kept) = match lane == this_lane() {
            true => (self.len_here(), self.len_here().min(Self::most_kept())),
            false => {
                cold_path();
                (self.fetch_len(lane), 0)
            }
        };
        let entries = self.entries(lane);
        Some((
            (kept, Walk::new(entries.address(kept), entries.address(len), Array::<Entry<K, V>>::STRIDE)),
            len,
        ))
    }

    #[inline(always)]
    fn may_have_part(&self, share: Share, part: u64) -> bool {
        share.count != Lanes::all().count || (part == 0 && self.len_here() > 0)
    }

    #[inline(always)]
    fn get_next(&self, (kept, rest): &mut Self::Cursor) -> Option<Self::Place> {
        if *kept == 0 {
            return rest.next().map(|address| Place {
                address,
                entry: Entry::from_words(core::iter::repeat_with(raw::any_word)),
            });
        }
        *kept -= 1;
        Some(Place { address: 0, entry: self.kept(*kept).get() })
    }

    #[inline(always)]
    fn get_values(&self, Place { address, entry }: Self::Place) -> (K, V) {
        let Entry { key, value } = if address == 0 { entry } else { memory::read(address) };
        (key, value)
    }

    #[inline(always)]
    fn split((_, rest): &mut Self::Cursor) -> Option<(Self::Cursor, u64)> {
        rest.split(rest.left()).map(|(half, pairs)| ((0, half), pairs))
    }
}
