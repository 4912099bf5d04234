//! `main`'s side of a job: it hands over the plan, and waits for the totals.

use core::panic::Location;

use kvmsr_isa::host::Phase;
use kvmsr_isa::message::EventWord;

use super::loc::Placement;
use super::plan::Plan;
use super::{Map, Mapper, NoReduce, Reduction, Total, job};
use crate::event::host::{begin_job, name_next_job};
use crate::event::{Event, begin_phase, fault, fault_with, memory, this_lane, wait_for, wait_for_both};
use crate::kvset::KVSet;
use crate::raw::csr;

/// Runs a job and waits for its end. Returns the totals of its maps and of its reduces.
///
/// Only `main` may start a job. When it returns, every write of the job can be read from any lane.
#[inline(always)]
#[track_caller]
pub fn kv_map_shuffle_reduce<I, F, L, T, R>(mapper: Mapper<I, F, R, L>, reducer: R) -> (T, R::Total)
where
    I: KVSet,
    F: Fn(Map<R>, I::Key, I::Value) -> T + Copy + 'static,
    L: Placement<I::Key>,
    T: Total,
    R: Reduction,
{
    let place = Location::caller();
    await_jobs(|| {
        wait_for(|driver| {
            start(mapper, reducer, driver);
            begin_job(place);
        })
    })
}

impl<I, F, T, L> Mapper<I, F, NoReduce, L>
where
    I: KVSet,
    F: Fn(Map<NoReduce>, I::Key, I::Value) -> T + Copy + 'static,
    T: Total,
    L: Placement<I::Key>,
{
    /// Runs a job that has no reduce, waits for its end, and returns its total.
    #[inline(always)]
    #[track_caller]
    pub fn run(self) -> T {
        kv_map_shuffle_reduce(self, NoReduce).0
    }
}

/// Runs two jobs at once, and returns what [`kv_map_shuffle_reduce`] would for each.
///
/// Each is a map and its reduce, or [`NoReduce`]. The run stops unless [`Mapper::on`] has
/// given them different lanes.
#[inline(always)]
#[track_caller]
#[allow(clippy::type_complexity, reason = "it is two of one simple thing")]
pub fn join<I, F, L, T, R, J, G, M, U, S>(
    first: (Mapper<I, F, R, L>, R),
    second: (Mapper<J, G, S, M>, S),
) -> ((T, R::Total), (U, S::Total))
where
    I: KVSet,
    F: Fn(Map<R>, I::Key, I::Value) -> T + Copy + 'static,
    L: Placement<I::Key>,
    T: Total,
    R: Reduction,
    J: KVSet,
    G: Fn(Map<S>, J::Key, J::Value) -> U + Copy + 'static,
    M: Placement<J::Key>,
    U: Total,
    S: Reduction,
{
    let (a, b) = (first.0.lanes, second.0.lanes);
    if a.overlaps(b) {
        fault_with(
            "two jobs at once need different lanes, but have {}..{} and {}..{}",
            [a.first, a.first + a.count, b.first, b.first + b.count],
        );
    }
    let place = Location::caller();
    await_jobs(|| {
        wait_for_both(|for_first, for_second| {
            start(first.0, first.1, for_first);
            start(second.0, second.1, for_second);
            begin_job(place);
        })
    })
}

#[inline(always)]
#[track_caller]
pub fn check_is_main() {
    if this_lane() != 0 || EventWord::unpack(csr!(fixed Thread)).thread != 0 {
        fault("only `main` may start a job");
    }
}

#[inline(always)]
#[track_caller]
fn await_jobs<T>(jobs: impl FnOnce() -> T) -> T {
    check_is_main();
    memory::settle();
    let totals = jobs();
    begin_phase(Phase::Driver);
    totals
}

#[inline(always)]
fn start<I, F, L, T, R>(mapper: Mapper<I, F, R, L>, reducer: R, driver: Event<(T, R::Total)>)
where
    I: KVSet,
    F: Fn(Map<R>, I::Key, I::Value) -> T + Copy + 'static,
    L: Placement<I::Key>,
    T: Total,
    R: Reduction,
{
    let Mapper { input, body, placement, lanes, max_threads, name, .. } = mapper;
    job::start(Plan { reducer, mapper: (input, body, placement) }, lanes.bound(), max_threads, driver);
    if let Some(name) = name {
        name_next_job(name);
    }
}
