//! The reduce half of a job.

use core::marker::PhantomData;

use kvmsr_isa::merge::{Drain, MergeOp};

use super::Total;
use super::loc::{ByBinding, Loc, Placed, Placement};
use super::op::Operation;
use crate::event::LessBusyLane;
use crate::kvset::{Array, Output};

/// What a reduce can do.
#[derive(Clone, Copy)]
pub struct Reduce<O>(pub(super) O);

impl<O: Output> Reduce<O> {
    /// The job's output. A closure that takes it from here need not capture it.
    #[inline(always)]
    pub fn output(self) -> O {
        self.0
    }

    /// Stores a pair in the job's output.
    #[inline(always)]
    #[track_caller]
    pub fn kv_reduce_emit(self, key: O::Key, value: O::Value) {
        self.0.put(key, value);
    }
}

/// A reduce and its output, not yet run.
#[must_use = "a reduce does nothing until `kv_map_shuffle_reduce`"]
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Reducer<O, V, F, C, L = ByBinding> {
    pub(super) output: O,
    pub(super) body: F,
    pub(super) combiner: C,
    pub(super) placement: L,
    pub(super) values: PhantomData<V>,
}

/// A reduce that runs `body` once for each pair that the map emits.
///
/// All pairs with one key are reduced on one lane, and one at a time.
#[inline(always)]
pub fn kv_reduce<O, V, F, T>(output: O, body: F) -> Reducer<O, V, F, NoCombiner>
where
    O: Output,
    F: Fn(Reduce<O>, O::Key, V) -> T + Copy + 'static,
{
    Reducer { output, body, combiner: NoCombiner, placement: ByBinding, values: PhantomData }
}

impl<O, V, F, L> Reducer<O, V, F, NoCombiner, L> {
    /// Lets values with one key be merged before the reduce sees them.
    ///
    /// `merge` must be commutative and associative, and must not wait. The reduce then runs once for
    /// most keys, and a few times for some.
    #[inline(always)]
    pub fn combine<C: Fn(V, V) -> V + Copy + 'static>(self, merge: C) -> Reducer<O, V, F, Combiner<C>, L> {
        let Self { output, body, placement, values, .. } = self;
        Reducer { output, body, combiner: Combiner(merge), placement, values }
    }

    /// The same with a combiner from [`op`](super::op), as in `combine_with(op::Add)`.
    ///
    /// If the key and the value are a word each, the lanes' hardware then merges them.
    #[inline(always)]
    pub fn combine_with<P: Operation<V>>(self, operation: P) -> Reducer<O, V, F, Combiner<Named<P>>, L> {
        let Self { output, body, placement, values, .. } = self;
        Reducer { output, body, combiner: Combiner(Named(operation)), placement, values }
    }
}

impl<O: Output, V, F, C> Reducer<O, V, F, C> {
    /// Sends each pair to the lane that `loc` gives for its key, in place of the binding's. `loc` must not wait.
    ///
    /// A number must be the same each time for one key. `get_less_busy_lane()` needs a combiner: pairs
    /// are then merged on that lane, and go on to the key's usual one for their reduce.
    #[inline(always)]
    pub fn get_reduce_loc<G, P>(self, loc: G) -> Reducer<O, V, F, C, Placed<G>>
    where
        G: Fn(O::Key) -> P + Copy + 'static,
        P: ReduceLoc<C>,
    {
        let Self { output, body, combiner, values, .. } = self;
        Reducer { output, body, combiner, placement: Placed(loc), values }
    }
}

/// Marks a reduce that must see every pair.
#[derive(Clone, Copy)]
pub struct NoCombiner;

/// Marks a reduce whose values may be merged.
#[derive(Clone, Copy)]
pub struct Combiner<C>(C);

/// Marks a combiner from [`op`](super::op).
#[derive(Clone, Copy)]
pub struct Named<P>(P);

/// The reduce of a job that has none.
#[derive(Clone, Copy)]
pub struct NoReduce;

mod sealed {
    use super::{Array, Drain, MergeOp};

    pub trait Merge<V>: Copy + 'static {
        const MERGES: bool;
        /// What the merge unit calls it.
        const CODE: MergeOp = MergeOp::Off;

        fn merge(&self, held: V, arriving: V) -> V;
    }

    /// What a job does with its reduce. Each runs on a lane that holds the job's plan. The defaults are for a job that has none.
    pub trait Steps<K, V>: Copy + 'static {
        const EXISTS: bool = false;
        /// The program says where pairs go.
        const PLACED: bool = false;
        /// A reduce may emit pairs and spawn tasks.
        const IS_ASYNC: bool = false;

        fn emit(key: K, value: V);

        /// Emits the value to each of at least one key, which lie in one stack.
        fn emit_to_each(keys: Array<K>, value: V);

        /// It changes whenever the width of the keys does.
        fn key_range() -> u64 {
            0
        }

        /// Sets the lane up for jobs of this type, with keys of this width, on these lanes.
        fn prepare() {}

        /// At each launch, after that.
        fn begin() {}

        /// The merge unit's count when its last job ended, if this job uses it.
        fn merged_before() -> u64 {
            0
        }

        /// Sends on the pairs that the firmware has merged for other lanes.
        fn release() {}

        /// Which pairs the merge units give up in the job's first finish.
        fn first_drain() -> Drain {
            Drain::Nothing
        }

        /// In each finish, with the code of such a choice.
        fn flush(_drain: u64) {}

        /// The merge unit's count, if the job uses it. `None` if pairs that the firmware has merged wait for their reduce.
        fn end_flush() -> Option<u64> {
            Some(0)
        }

        /// How many those are.
        fn held() -> u64 {
            0
        }

        /// Reduces one of them, if there is one, while no other reduce may start.
        fn flush_one() -> bool {
            false
        }
    }
}
pub(super) use sealed::{Merge, Steps};

impl<V> Merge<V> for NoCombiner {
    const MERGES: bool = false;

    fn merge(&self, _: V, arriving: V) -> V {
        arriving
    }
}

impl<V, C: Fn(V, V) -> V + Copy + 'static> Merge<V> for Combiner<C> {
    const MERGES: bool = true;

    #[inline(always)]
    fn merge(&self, held: V, arriving: V) -> V {
        self.0(held, arriving)
    }
}

impl<V, P: Operation<V>> Merge<V> for Combiner<Named<P>> {
    const MERGES: bool = true;
    const CODE: MergeOp = P::CODE;

    #[inline(always)]
    fn merge(&self, held: V, arriving: V) -> V {
        P::merge(held, arriving)
    }
}

/// The second half of a job: a [`Reducer`], or [`NoReduce`].
pub trait Reduction: Steps<Self::Key, Self::Value> {
    /// The key of what the map emits.
    type Key;
    /// The value of what the map emits.
    type Value: Copy + 'static;
    /// What the reduce returns.
    type Total: Total;
}

impl Reduction for NoReduce {
    type Key = core::convert::Infallible;
    type Value = ();
    type Total = ();
}

impl Steps<core::convert::Infallible, ()> for NoReduce {
    fn emit(_: core::convert::Infallible, (): ()) {}

    fn emit_to_each(_: Array<core::convert::Infallible>, (): ()) {}
}

impl<O, V, F, C, L, T> Reduction for Reducer<O, V, F, C, L>
where
    O: Output,
    V: Copy + 'static,
    F: Fn(Reduce<O>, O::Key, V) -> T + Copy + 'static,
    C: Merge<V>,
    L: Placement<O::Key>,
    T: Total,
{
    type Key = O::Key;
    type Value = V;
    type Total = T;
}

/// The message of an emit.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Pair<K, V>(pub K, pub V);

/// A [`Loc`] that a reduce with the combiner `C` may go to.
#[diagnostic::on_unimplemented(
    message = "a moved reduce needs a combiner",
    label = "this may send the pairs of one key to different lanes",
    note = "call `.combine(..)` before `.get_reduce_loc(..)`, or return a `u64` that depends only on the key"
)]
pub trait ReduceLoc<C>: Loc {}

impl<C> ReduceLoc<C> for u64 {}
impl<C> ReduceLoc<Combiner<C>> for LessBusyLane {}
