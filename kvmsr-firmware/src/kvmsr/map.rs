//! The map half of a job.

use core::marker::PhantomData;

use super::loc::{ByBinding, Loc, Placed};
use super::reduce::Reduction;
use super::{Total, runaway, shared_walk, stream, task, tree};
use crate::Record;
use crate::event::{Lanes, this_lane};
use crate::kvset::{Array, KVSet};

/// What a map task can do. `R` is the job's reduce.
pub struct Map<R>(pub(crate) PhantomData<R>);

impl<R> Clone for Map<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for Map<R> {}

impl<R: Reduction> Map<R> {
    /// Sends a pair to the reduce of its key.
    #[inline(always)]
    pub fn kv_map_emit(self, key: R::Key, value: R::Value) {
        R::emit(key, value);
    }

    /// Runs `body` once for each record, in any order.
    ///
    /// Parts of a long array become tasks of their own, which may run on other lanes, and after this call has returned.
    /// So `body` captures by `move`, at most six words.
    #[inline(always)]
    pub fn for_each<T: Record>(self, records: Array<T>, body: impl Fn(T) + Copy + 'static) {
        stream::in_pieces::<R, stream::AnyWork, T>(
            records,
            #[inline(always)]
            move |piece| stream::visit(piece, body),
        );
    }

    /// Runs `body` once for each record, in any order, and waits for the total of what it returns.
    ///
    /// Other lanes may help with a long array. So `body` captures by `move`, at most six words, and the total is at most six too.
    #[inline(always)]
    pub fn for_each_total<T: Record, U: Total>(
        self,
        records: Array<T>,
        body: impl Fn(T) -> U + Copy + 'static,
    ) -> U {
        shared_walk::total::<R, T, U>(records, body)
    }

    /// Runs `work` later, as a task of this job. It captures by `move`, at most seven words.
    ///
    /// It runs on this lane. The `dynamic` binding scatters such tasks evenly over the job's lanes.
    #[inline(always)]
    pub fn spawn(self, work: impl FnOnce() + Copy + 'static) {
        task::spawn::<R>(task::scattered_lane(runaway::count_spawn() + (this_lane() << 16)), work);
    }

    /// The same on the lane with this number, which wraps round the job's lanes.
    #[inline(always)]
    pub fn spawn_on(self, lane: u64, work: impl FnOnce() + Copy + 'static) {
        runaway::count_spawn();
        task::spawn::<R>(tree::lanes().wrap(lane), work);
    }

    /// Sends one value to the reduce of each key, as a `for_each` that only emits would, but in fewer cycles.
    ///
    /// The value is at most six words.
    #[inline(always)]
    pub fn emit_to_each(self, keys: Array<R::Key>, value: R::Value)
    where
        R::Key: Record,
    {
        stream::in_pieces::<R, stream::Emits, R::Key>(
            keys,
            #[inline(always)]
            move |piece| R::emit_to_each(piece, value),
        );
    }
}

/// A map and its input, not yet run.
#[must_use = "a map does nothing until `run` or `kv_map_shuffle_reduce`"]
pub struct Mapper<I, F, R, L = ByBinding> {
    pub(super) input: I,
    pub(super) body: F,
    pub(super) placement: L,
    pub(super) lanes: Lanes,
    pub(super) max_threads: u64,
    pub(super) name: Option<&'static str>,
    reduce: PhantomData<R>,
}

/// A map that runs `body` once for each pair of `input`.
#[inline(always)]
pub fn kv_map<I, F, T, R>(input: I, body: F) -> Mapper<I, F, R>
where
    I: KVSet,
    F: Fn(Map<R>, I::Key, I::Value) -> T + Copy + 'static,
{
    Mapper {
        input,
        body,
        placement: ByBinding,
        lanes: Lanes::all(),
        max_threads: 0,
        name: None,
        reduce: PhantomData,
    }
}

impl<I: KVSet, F, R> Mapper<I, F, R> {
    /// Runs each pair's task on the lane that `loc` gives for its key, in place of the binding's. `loc` may wait.
    #[inline(always)]
    pub fn get_map_loc<G, P>(self, loc: G) -> Mapper<I, F, R, Placed<G>>
    where
        G: Fn(I::Key) -> P + Copy + 'static,
        P: Loc,
    {
        let Self { input, body, lanes, max_threads, name, reduce, .. } = self;
        Mapper { input, body, placement: Placed(loc), lanes, max_threads, name, reduce }
    }
}

impl<I, F, R, L> Mapper<I, F, R, L> {
    /// Runs the job on these lanes, in place of the whole machine.
    #[inline(always)]
    pub fn on(self, lanes: Lanes) -> Self {
        Self { lanes, ..self }
    }

    /// Gives the job a name, which reports show in place of its file and line.
    #[inline(always)]
    pub fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Lets at most this many map tasks be alive on a lane, and at least one.
    #[inline(always)]
    pub fn set_max_thread(self, threads: u64) -> Self {
        Self { max_threads: threads.max(1), ..self }
    }
}
