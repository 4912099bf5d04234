//! What a job can map over, and reduce into.

use crate::Record;

/// One lane's share of a job's input.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Share {
    /// The lane's place among the job's lanes.
    pub index: u64,
    /// How many lanes the job has.
    pub count: u64,
}

/// What a job can map over. For a set whose keys count from 0, [`DenseSet`](super::DenseSet) is less work.
///
/// A lane walks its share a part at a time. The shares must hold each pair exactly once.
pub trait KVSet: Copy + 'static {
    /// A pair's key.
    type Key: Copy + 'static;
    /// A pair's value.
    type Value: Copy + 'static;
    /// How far a lane has got in a part: at most six words.
    type Cursor: Copy + 'static;
    /// Where one pair is: at most seven words.
    type Place: Copy + 'static;

    /// The start of the share's part with this number, and roughly how many pairs it has. `None`
    /// beyond the last part. It may wait.
    fn get_part(&self, share: Share, part: u64) -> Option<(Self::Cursor, u64)>;

    /// `false` if the share has no pairs from this part on. Write it if it is much quicker than `get_part`.
    #[inline(always)]
    fn may_have_part(&self, _share: Share, _part: u64) -> bool {
        true
    }

    /// Steps to the next pair. It must not wait, since the lane's tasks share the cursor.
    fn get_next(&self, cursor: &mut Self::Cursor) -> Option<Self::Place>;

    /// Fetches a pair. It may wait.
    fn get_values(&self, place: Self::Place) -> (Self::Key, Self::Value);

    /// The pair's key alone, for `get_map_loc`. Write it if that saves a read.
    #[inline(always)]
    fn get_key(&self, place: Self::Place) -> Self::Key {
        self.get_values(place).0
    }

    /// Takes about half of the pairs that are left off a cursor, as a cursor that any lane may walk,
    /// with roughly their number. Write it to let idle lanes help, under the `dynamic` binding. It must not wait.
    #[inline(always)]
    fn split(_cursor: &mut Self::Cursor) -> Option<(Self::Cursor, u64)> {
        None
    }
}

/// What a job can reduce into.
pub trait Output: Copy + 'static {
    /// A pair's key.
    type Key: Record;
    /// A pair's value.
    type Value;
    /// Whether the keys fill most of their range. The lanes then index their caches directly.
    const DENSE: bool = false;

    /// How many low bits of a key may be set, from 1 to 64.
    fn key_bits(&self) -> u32 {
        64
    }

    /// A number that changes whenever `key_bits` does, and may be quicker to find.
    #[doc(hidden)]
    #[inline(always)]
    fn key_range(&self) -> u64 {
        self.key_bits().into()
    }

    /// Stores a pair, in place of any with that key.
    fn put(&self, key: Self::Key, value: Self::Value);
}

/// The bits that keys below `bound` need, and at least one. Above 2^53 it may be one too many.
#[inline(always)]
pub(crate) fn bits_below(bound: u64) -> u32 {
    // A lane has no instruction that counts leading zeros, but a float's exponent does.
    let largest = (bound.max(2) - 1) as f64;
    ((largest.to_bits() >> 52) as u32 - 1022).min(64)
}
