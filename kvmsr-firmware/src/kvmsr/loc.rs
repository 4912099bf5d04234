//! A program's own binding.

use crate::event::LessBusyLane;

/// What `get_map_loc` and `get_reduce_loc` return: a lane's number, or a [`LessBusyLane`].
///
/// A number outside the job's lanes wraps round among them.
#[diagnostic::on_unimplemented(
    note = "a binding returns a lane's number as `u64`, or `get_less_busy_lane()`"
)]
pub trait Loc: sealed::Lane {}

impl Loc for u64 {}
impl Loc for LessBusyLane {}

/// Marks a map or reduce that runs where the run's binding puts it.
#[derive(Clone, Copy)]
pub struct ByBinding;

/// Marks one that runs where the program says.
#[derive(Clone, Copy)]
pub struct Placed<G>(pub(super) G);

/// Marks a reduce that may start more work. It runs where the run's binding puts it.
#[derive(Clone, Copy)]
pub struct Asynchronous {
    pub(super) batch: u64,
}

mod sealed {
    pub trait Lane {
        const MOVES: bool;

        fn number(self) -> u64;
    }

    pub trait Placement<K>: Copy + 'static {
        /// The program chooses the lane.
        const OWN: bool;
        /// Its choice for one key may change.
        const MOVES: bool;
        /// It is that of a reduce that may start more work.
        const IS_ASYNC: bool = false;

        fn lane(&self, key: K) -> u64;

        /// The most pairs of such a reduce that a lane takes at once.
        fn batch(&self) -> u64 {
            0
        }
    }
}
pub(crate) use sealed::Placement;

impl sealed::Lane for u64 {
    const MOVES: bool = false;

    #[inline(always)]
    fn number(self) -> u64 {
        self
    }
}

impl sealed::Lane for LessBusyLane {
    const MOVES: bool = true;

    #[inline(always)]
    fn number(self) -> u64 {
        self.0
    }
}

impl<K> Placement<K> for ByBinding {
    const OWN: bool = false;
    const MOVES: bool = false;

    fn lane(&self, _: K) -> u64 {
        0
    }
}

impl<K> Placement<K> for Asynchronous {
    const OWN: bool = false;
    const MOVES: bool = false;
    const IS_ASYNC: bool = true;

    #[inline(always)]
    fn batch(&self) -> u64 {
        self.batch
    }

    fn lane(&self, _: K) -> u64 {
        0
    }
}

impl<K, G: Fn(K) -> P + Copy + 'static, P: Loc> Placement<K> for Placed<G> {
    const OWN: bool = true;
    const MOVES: bool = P::MOVES;

    #[inline(always)]
    fn lane(&self, key: K) -> u64 {
        super::tree::lanes().wrap(self.0(key).number())
    }
}
