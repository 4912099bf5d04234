//! Locks, chosen by a hash.

use super::no_wait::guard_wait;
pub use crate::raw::Lock;

/// A lock for each value of a hash's low bits.
pub struct Locks([Lock; Self::COUNT]);

impl Locks {
    pub const COUNT: usize = 64;

    pub const fn new() -> Self {
        Self([const { Lock::new() }; Self::COUNT])
    }

    /// Runs `work` when no other thread holds the hash's lock.
    #[inline(always)]
    pub fn holding<T>(&self, hash: u64, work: impl FnOnce() -> T) -> T {
        self.0[hash as usize % Self::COUNT].holding(guard_wait, work)
    }
}
