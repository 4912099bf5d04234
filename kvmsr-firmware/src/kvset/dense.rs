//! Sets whose keys count from 0.

use kvmsr_isa::Address;

use super::order::{Bound, Dealt, Extent, Order};
use super::{KVSet, Share};

/// A set with one pair for each index below its length. It is a [`KVSet`].
pub trait DenseSet: Copy + 'static {
    /// A pair's key.
    type Key: Copy + 'static;
    /// A pair's value.
    type Value: Copy + 'static;

    /// How many pairs there are: below 2^47. It may wait.
    fn pairs(&self) -> u64;

    /// Fetches the pair with this index. It may wait.
    fn get_values(&self, index: u64) -> (Self::Key, Self::Value);

    /// The pair's key alone, for `get_map_loc`. Write it if that saves a read.
    #[inline(always)]
    fn get_key(&self, index: u64) -> Self::Key {
        DenseSet::get_values(self, index).0
    }

    /// The address of the array that the indices count in. Without one, the `data` binding takes it to be striped.
    #[inline(always)]
    fn get_address(&self) -> Option<u64> {
        None
    }
}

impl<S: DenseSet> KVSet for S {
    type Key = S::Key;
    type Value = S::Value;
    /// With the number of pairs, as asking for that may wait.
    type Cursor = (Bound<Dealt>, u64);
    type Place = u64;

    #[inline(always)]
    fn get_part(&self, share: Share, part: u64) -> Option<(Self::Cursor, u64)> {
        (part == 0).then(|| {
            let pairs = self.pairs();
            let (order, in_share) =
                Order::start(Extent { pairs, address: self.get_address(), block: 0 }, share);
            ((order, pairs), in_share)
        })
    }

    #[inline(always)]
    fn may_have_part(&self, _: Share, part: u64) -> bool {
        part == 0
    }

    #[inline(always)]
    fn get_next(&self, (order, pairs): &mut Self::Cursor) -> Option<u64> {
        order.next(*pairs)
    }

    #[inline(always)]
    fn get_values(&self, index: u64) -> (S::Key, S::Value) {
        DenseSet::get_values(self, index)
    }

    #[inline(always)]
    fn get_key(&self, index: u64) -> S::Key {
        DenseSet::get_key(self, index)
    }

    #[inline(always)]
    fn split((order, pairs): &mut Self::Cursor) -> Option<(Self::Cursor, u64)> {
        order.split().map(|(half, in_half)| ((half, *pairs), in_half))
    }
}

/// The indices of an array, without values.
#[derive(Clone, Copy)]
pub struct Keys {
    pub(super) len: u64,
    pub(super) address: Address,
}

impl DenseSet for Keys {
    type Key = u64;
    type Value = ();

    #[inline(always)]
    fn pairs(&self) -> u64 {
        self.len
    }

    #[inline(always)]
    fn get_values(&self, index: u64) -> (u64, ()) {
        (index, ())
    }

    #[inline(always)]
    fn get_address(&self) -> Option<u64> {
        Some(self.address)
    }
}

/// The numbers below a bound, as keys without values.
#[derive(Clone, Copy)]
pub struct Indices(u64);

/// The input of a job that has a task for each number below `count`.
#[inline(always)]
pub const fn indices(count: u64) -> Indices {
    Indices(count)
}

impl DenseSet for Indices {
    type Key = u64;
    type Value = ();

    #[inline(always)]
    fn pairs(&self) -> u64 {
        self.0
    }

    #[inline(always)]
    fn get_values(&self, index: u64) -> (u64, ()) {
        (index, ())
    }
}
