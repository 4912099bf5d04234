//! State that a lane's threads share.

use core::cell::Cell;
use core::ops::Deref;

use super::record::Word;

/// A static of which each lane has its own. It is a `Cell`, since any `wait` may change it.
#[repr(transparent)]
pub struct LaneLocal<T>(Cell<T>);

// SAFETY: only one of a lane's threads runs at a time, and it is never interrupted.
unsafe impl<T> Sync for LaneLocal<T> {}

impl<T> LaneLocal<T> {
    pub const fn new(value: T) -> Self {
        Self(Cell::new(value))
    }
}

/// Words that each job uses for a type of its own.
impl<const N: usize> LaneLocal<[Word; N]> {
    /// The words as a list of `T`, at an index that lies within them.
    #[inline(always)]
    pub fn element<T>(&self, index: usize) -> &Cell<T> {
        const { assert!(align_of::<T>() <= 8, "a job's values hold nothing aligned beyond a word") };
        // SAFETY: by the second fact of `raw`, a `T` is read only where one has been written.
        unsafe { &*self.as_ptr().cast::<Cell<T>>().add(index) }
    }

    #[inline(always)]
    pub fn cell<T>(&self) -> &Cell<T> {
        self.element(0)
    }

    /// For a value that stays as it is for the whole job, which the compiler may then keep in registers.
    #[inline(always)]
    pub fn constant<T>(&self) -> &T {
        // SAFETY: the job writes it before its first handler runs.
        unsafe { &*self.cell().as_ptr() }
    }

    /// Changes the value in place. `change` must not wait.
    #[inline(always)]
    pub fn modify<T, R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        // SAFETY: by the first fact of `raw`, no other thread runs meanwhile.
        change(unsafe { &mut *self.cell().as_ptr() })
    }
}

/// A store that the compiler must make, even if no code of the program reads it.
#[inline(always)]
pub fn store_now(cell: &Cell<u64>, word: u64) {
    // SAFETY: it is a cell.
    unsafe { cell.as_ptr().write_volatile(word) }
}

impl<T> Deref for LaneLocal<T> {
    type Target = Cell<T>;

    #[inline(always)]
    fn deref(&self) -> &Cell<T> {
        &self.0
    }
}

/// Declares [`LaneLocal`]s low in the scratchpad, where one instruction reaches them.
macro_rules! lane_local {
    ($($(#[$meta:meta])* $visibility:vis static $name:ident: $kind:ty = $value:expr;)*) => {$(
        $(#[$meta])*
        #[allow(unsafe_code)]
        #[cfg_attr(target_os = "none", unsafe(link_section = concat!(".sdata.", stringify!($name))))]
        $visibility static $name: $crate::raw::LaneLocal<$kind> = $crate::raw::LaneLocal::new($value);
    )*};
}
pub(crate) use lane_local;
