//! A job's life.
//!
//! ```text
//!   main ── plan ─▶ launch ─▶ finish ─▶ … ─▶ finish ── totals ─▶ main
//!                     └─ each is a wave: down the tree, and up ─┘
//! ```
//!
//! The launch comes back when all tasks are done: see [`termination`]. A job without a reduce is then over, so its launch
//! brings the totals, and it has no other wave. In any other job pairs may still be on their way, or held in a cache,
//! and the [`finish`] waits for those. In an asynchronous job it also waits for all that the reduces and the maps have started.
//!
//! The limits on tasks and reduces stay zero between jobs, so one that arrives before the launch waits in its queue.

use core::hint::cold_path;

use kvmsr_isa::host::Phase;

use super::plan::{self, Job};
use super::reduce::Steps;
use super::throttle::{self, TASKS, default_threads};
use super::{NoReduce, Reduction, finish, runaway, tally, termination, tree, workers};
use crate::event::{AnyEvent, BALANCES, Class, Event, Lanes, begin_phase, lane_local, mechanisms, this_lane};
use crate::raw::{Operands, csr};

lane_local! {
    static MAY_END_IN_ONE_WAVE: bool = false;
    /// Tells the job that the shuffle is set up for, by its code and its keys. Most jobs with a reduce are like the last.
    static PREPARED: (u64, u64) = (0, 0);
    /// At the root of a job without a reduce, during its finish: the event that gives `main` the totals.
    static DRIVER: AnyEvent = AnyEvent::NONE;
    /// On `main`'s lane: the lanes and the `max_threads` of the last job.
    static ENLISTED: (Lanes, u64) = (Lanes { first: 0, count: 0 }, 0);
}

type ReduceTotal<J> = <<J as Job>::Reduction as Reduction>::Total;
type Totals<J> = (<J as Job>::Total, ReduceTotal<J>);

/// `max_threads` is 0 for the default. Most jobs have the lanes of the last, which then need not be told again.
#[inline(always)]
pub fn start<J: Job>(job: J, lanes: Lanes, max_threads: u64, driver: Event<Totals<J>>) {
    if ENLISTED.replace((lanes, max_threads)) != (lanes, max_threads) {
        Event::starting(enlist).on(lanes.first, Class::Service).send((lanes, max_threads));
    }
    plan::hand_out(job, lanes.first, Event::starting(launch::<J>), driver.untyped());
}

fn enlist((lanes, max_threads): (Lanes, u64)) {
    tree::join(lanes, |children| {
        children.tell(Event::starting(enlist), |child| child.send((lanes, max_threads)))
    });
    PREPARED.set((0, 0));
    TASKS.set(if max_threads == 0 { default_threads() } else { max_threads.min(csr!(fixed Threads)) });
    if BALANCES {
        watch_statuses();
    }
    // A part that overtakes the launch knows neither which lanes it may go on to, nor how many tasks may be alive.
    let suits_any_part = (tree::spans_machine() && TASKS.get() >= default_threads()) || lanes.count == 1;
    MAY_END_IN_ONE_WAVE.set(mechanisms().cheap_jobs && suits_any_part);
}

#[inline(always)]
fn watch_statuses() {
    csr!(Helpers = tree::lanes().neighbours_of(this_lane()));
}

/// Whether all the job's totals come from the lanes' own shares, and so are known when the launch comes back.
const fn launch_has_totals<J: Job>() -> bool {
    !J::Reduction::EXISTS && !J::PLACED
}

#[inline(always)]
fn launch<J: Job>(tail: Operands) {
    let answer = match launch_has_totals::<J>() {
        true => Event::starting(|(maps, _): Totals<J>| {
            tally::add_of_maps(maps);
            termination::count_acknowledgement();
        })
        .untyped(),
        false => termination::acknowledgement().untyped(),
    };
    plan::store_tail::<J>(tail, Event::starting(launch::<J>), answer);
    let has_one_wave = launch_has_totals::<J>() && MAY_END_IN_ONE_WAVE.get();
    if !has_one_wave {
        csr!(Opened = J::Reduction::merged_before());
        csr!(Closed = 0);
    }
    // The first task goes round by the router meanwhile.
    workers::start_mapping::<J>();
    termination::begin(
        tree::children().count,
        AnyEvent::continuation(),
        Event::starting(end_of_tasks::<J>),
        has_one_wave,
    );
    runaway::begin(J::Reduction::IS_ASYNC);
    tally::clear::<J::Total, ReduceTotal<J>>();
    throttle::set_task_limit(TASKS.get());
    // Under any other binding, only a job that asks for a less busy lane watches its neighbours.
    if !BALANCES && (J::PLACED || J::Reduction::PLACED) {
        watch_statuses();
    }
    if J::Reduction::EXISTS {
        throttle::watch_backlog();
        csr!(ReduceLimit = default_threads());
        let kind = (Event::starting(launch::<J>).word(), J::Reduction::key_range());
        if PREPARED.get() != kind {
            cold_path();
            PREPARED.set(kind);
            J::Reduction::prepare();
        }
        J::Reduction::begin();
    }
    if tree::is_root() {
        cold_path();
        begin_phase(Phase::Map);
    }
}

fn end_of_tasks<J: Job>((): ()) {
    J::Reduction::release();
    let Some(parent) = termination::disengage() else { return };
    if tree::is_root() && !(launch_has_totals::<J>() && termination::closes_when_done()) {
        cold_path();
        if !launch_has_totals::<J>() {
            finish::begin::<J::Reduction, J::Total>(parent);
        }
        // The root has the totals already, so all such jobs can share the code of one finish.
        DRIVER.set(parent);
        let answer = |()| DRIVER.get().typed().send(tally::take::<J::Total, ReduceTotal<J>>());
        finish::begin::<NoReduce, ()>(Event::starting(answer).untyped());
    }
    // A parent that sent a part reads no operands, and by then the lane has sent all its totals.
    match launch_has_totals::<J>() {
        true => parent.typed().send(tally::take::<J::Total, ReduceTotal<J>>()),
        false => parent.typed().send(()),
    }
}
