//! A job's life.
//!
//! ```text
//!   main ── plan ─▶ launch ─▶ finish ─▶ … ─▶ finish ── totals ─▶ main
//!                     └─ each is a wave: down the tree, and up ─┘
//! ```
//!
//! The launch comes back when all tasks are done: see [`debts`]. A job without a reduce is then over, so its launch
//! brings the totals, and it has no other wave. In any other job pairs may still be on their way, or held in a cache.
//!
//! The hardware counts the tasks and reduces that each lane opens, closes and merges, and a lane is quiet only
//! when its writes are done. In a finish each lane drains its cache, waits until it is quiet, sets its limits to
//! zero and reports its counts. From then on it opens nothing. So the reports hold all that was ever opened, and no more
//! than was closed, and if they balance, nothing is left anywhere. If they do not, the finish is repeated.
//! This holds whoever opens the work, so a reduce may send a pair too, as it does for a pair in transit.
//!
//! The limits stay zero between jobs, so a task or a pair that arrives before the launch waits in its queue.

use core::cell::Cell;
use core::hint::cold_path;

use kvmsr_isa::host::Phase;
use kvmsr_isa::merge::Drain;
use kvmsr_isa::message::MAX_OPERANDS;

use super::plan::{self, Job};
use super::reduce::Steps;
use super::throttle::{self, default_threads};
use super::{Reduction, Total, debts, tree, workers};
use crate::event::no_wait::no_wait_in_total;
use crate::event::{BALANCES, Class, Event, Lanes, begin_phase, jump, lane_local, mechanisms, this_lane};
use crate::raw::csr;
use crate::record::{Operands, Word};

/// More than the reports that a lane takes in one wave.
const ONE_OPEN: u64 = 16;

lane_local! {
    static MAP_TOTAL: Operands = [Word::uninit(); MAX_OPERANDS];
    static REDUCE_TOTAL: Operands = [Word::uninit(); MAX_OPERANDS];
    /// How many tasks the job keeps alive on a lane.
    static TASKS: u64 = 0;
    static MAY_END_IN_ONE_WAVE: bool = false;
    /// Tells the job that the shuffle is set up for, by its code and its keys. Most jobs with a reduce are like the last.
    static PREPARED: (u64, u64) = (0, 0);
    /// In a finish: the event that takes the lane's report.
    static REPORT_TO: u64 = 0;
    /// The low bits count the reports still to come, with the lane's own. The others sum opened less closed over
    /// those that have come. So one addition takes a report in.
    static BALANCE: u64 = 0;
    /// At the root, for the host.
    static PHASE_OF_FINISH: Phase = Phase::Flush;
    /// On `main`'s lane: the lanes and the `max_threads` of the last job.
    static ENLISTED: (Lanes, u64) = (Lanes { first: 0, count: 0 }, 0);
}

type Totals<J> = (<J as Job>::Total, <<J as Job>::Reduction as Reduction>::Total);

#[inline(always)]
fn total<T: Total>(place: &'static Cell<Operands>) -> &'static Cell<T> {
    // SAFETY: totals fit a message, and `launch` stores this job's before anything reads them.
    unsafe { &*place.as_ptr().cast() }
}

#[inline(always)]
fn add<T: Total>(total: &Cell<T>, part: T) {
    let sum = total.get();
    total.set(no_wait_in_total(|| sum.merge(part)));
}

#[inline(always)]
pub fn add_to_map_total<T: Total>(part: T) {
    add(total(&MAP_TOTAL), part);
}

#[inline(always)]
pub fn add_to_reduce_total<T: Total>(part: T) {
    add(total(&REDUCE_TOTAL), part);
}

#[inline(always)]
fn take_totals<J: Job>() -> Totals<J> {
    (total(&MAP_TOTAL).replace(Total::NOTHING), total(&REDUCE_TOTAL).replace(Total::NOTHING))
}

/// `max_threads` is 0 for the default. Most jobs have the lanes of the last, which then need not be told again.
#[inline(always)]
pub fn start<J: Job>(job: J, lanes: Lanes, max_threads: u64, driver: Event<Totals<J>>) {
    if ENLISTED.replace((lanes, max_threads)) != (lanes, max_threads) {
        Event::starting(enlist).on(lanes.first, Class::Service).send((lanes, max_threads));
    }
    plan::hand_out(job, lanes.first, Event::starting(launch::<J>), driver.word());
}

fn enlist((lanes, max_threads): (Lanes, u64)) {
    tree::join(lanes, |children| children.tell(Event::starting(enlist), |child| child.send((lanes, max_threads))));
    PREPARED.set((0, 0));
    TASKS.set(if max_threads == 0 { default_threads() } else { max_threads.min(csr!(fixed Threads)) });
    if BALANCES {
        watch_loads();
    }
    // A part that overtakes the launch knows neither which lanes it may go on to, nor how many tasks may be alive.
    let suits_any_part = (tree::spans_machine() && TASKS.get() >= default_threads()) || lanes.count == 1;
    MAY_END_IN_ONE_WAVE.set(mechanisms().cheap_jobs && suits_any_part);
}

#[inline(always)]
fn watch_loads() {
    csr!(Helpers = tree::lanes().neighbours_of(this_lane()));
}

/// Under a binding that does not balance, loads are watched only in a job that asks for them.
const fn asks_for_loads<J: Job>() -> bool {
    !BALANCES && (J::PLACED || J::Reduction::PLACED)
}

/// Whether all the job's totals come from the lanes' own shares, and so are known when the launch comes back.
const fn launch_has_totals<J: Job>() -> bool {
    !J::Reduction::EXISTS && !J::PLACED
}

#[inline(always)]
fn launch<J: Job>(tail: Operands) {
    let answer = match launch_has_totals::<J>() {
        true => Event::starting(|(maps, _): Totals<J>| {
            add_to_map_total(maps);
            debts::repay();
        })
        .word(),
        false => debts::acknowledgement().word(),
    };
    plan::store_tail::<J>(tail, Event::starting(launch::<J>), answer);
    let has_one_wave = launch_has_totals::<J>() && MAY_END_IN_ONE_WAVE.get();
    if !has_one_wave {
        csr!(Opened = J::Reduction::merged_before());
        csr!(Closed = 0);
    }
    // The first task goes round by the router meanwhile.
    workers::start_mapping::<J>();
    debts::begin(tree::children().count, csr!(Continuation), Event::starting(end_of_tasks::<J>), has_one_wave);
    total(&MAP_TOTAL).set(J::Total::NOTHING);
    total(&REDUCE_TOTAL).set(<J::Reduction as Reduction>::Total::NOTHING);
    throttle::set_task_limit(TASKS.get());
    if asks_for_loads::<J>() {
        watch_loads();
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
        PHASE_OF_FINISH.set(Phase::Flush);
    }
}

fn end_of_tasks<J: Job>((): ()) {
    J::Reduction::release();
    let Some(creditor) = debts::settle() else { return };
    if tree::is_root() && !(launch_has_totals::<J>() && debts::closes_when_done()) {
        cold_path();
        jump(finish::<J>, (creditor, J::Reduction::first_drain() as u64));
    }
    // SAFETY: `launch` made it for these totals, or the driver did. One that a part has left takes no operands, and
    // by then the lane has sent all its totals.
    unsafe {
        match launch_has_totals::<J>() {
            true => Event::from_word(creditor).send(take_totals::<J>()),
            false => Event::from_word(creditor).send(()),
        }
    }
}

/// `drain` is the code of a [`Drain`].
#[inline(always)]
fn finish<J: Job>((report_to, drain): (u64, u64)) {
    let answer = Event::starting(add_report::<J>).word();
    tree::children().tell(Event::starting(finish::<J>), |child| child.send((answer, drain)));
    REPORT_TO.set(report_to);
    BALANCE.set(tree::children().count + 1);
    if asks_for_loads::<J>() {
        csr!(Helpers = 0);
    }
    wind_down_when_quiet::<J>();
    J::Reduction::flush(drain);
    if tree::is_root() {
        cold_path();
        begin_phase(PHASE_OF_FINISH.replace(Phase::Drain));
    }
}

#[inline(always)]
fn wind_down_when_quiet<J: Job>() {
    csr!(ReduceLimit = default_threads());
    csr!(OnQuiet = Event::starting(wind_down::<J>).word());
}

/// No reduce is alive, and none is let in while an alarm's handler runs.
#[inline(always)]
fn wind_down<J: Job>((): ()) {
    csr!(ReduceLimit = 0);
    J::Reduction::release();
    let Some(merged) = J::Reduction::end_flush() else {
        cold_path();
        throttle::fix_task_limit(default_threads());
        return workers::flush_then::<J::Reduction>(wind_down_when_quiet::<J>);
    };
    let still_open = csr!(Opened).wrapping_sub(csr!(Closed) + merged);
    report::<J>(still_open.wrapping_mul(ONE_OPEN).wrapping_sub(1), true);
    throttle::fix_task_limit(0);
    csr!(OnBacklog = 0);
}

#[inline(always)]
fn add_report<J: Job>((maps, reduces): Totals<J>) {
    let change = csr!(Continuation);
    add_to_map_total(maps);
    add_to_reduce_total(reduces);
    report::<J>(change, false);
}

/// `change` is that of [`BALANCE`].
#[inline(always)]
fn report<J: Job>(change: u64, is_own: bool) {
    let balance = BALANCE.get().wrapping_add(change);
    BALANCE.set(balance);
    if !balance.is_multiple_of(ONE_OPEN) {
        return;
    }
    // Most lanes have no children, and the others get several reports.
    if !is_own {
        cold_path();
    }
    if tree::is_root() && balance != 0 {
        cold_path();
        return Event::starting(finish::<J>).send((REPORT_TO.get(), Drain::All as u64));
    }
    // SAFETY: `finish` made it for these totals, or the driver did.
    unsafe { Event::from_word(REPORT_TO.get()) }.send_linked(take_totals::<J>(), balance.wrapping_sub(1));
}
