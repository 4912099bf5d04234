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

use kvmsr_isa::host::Phase;
use kvmsr_isa::merge::Drain;
use kvmsr_isa::message::MAX_OPERANDS;

use super::plan::{self, Job};
use super::reduce::Steps;
use super::throttle::{self, default_threads};
use super::{Reduction, Total, debts, tree, workers};
use crate::event::no_wait::no_wait_in_total;
use crate::event::{BALANCES, Class, Event, Lanes, begin_phase, jump, lane_local, mechanisms};
use crate::raw::csr;
use crate::record::{Operands, Word};

lane_local! {
    static MAP_TOTAL: Operands = [Word::uninit(); MAX_OPERANDS];
    static REDUCE_TOTAL: Operands = [Word::uninit(); MAX_OPERANDS];
    /// How many tasks the job keeps alive on a lane.
    static TASKS: u64 = 0;
    static MAY_END_IN_ONE_WAVE: bool = false;
    /// In a finish: the event that takes the lane's report, and the reports still to come, with its own.
    static REPORT_TO: u64 = 0;
    static AWAITED: u64 = 0;
    /// Opened less closed, on the lanes that have reported to this one.
    static STILL_OPEN: u64 = 0;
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
    TASKS.set(if max_threads == 0 { default_threads() } else { max_threads.min(csr!(fixed Threads)) });
    // A part that overtakes the launch knows neither which lanes it may go on to, nor how many tasks may be alive.
    let suits_any_part = (tree::spans_machine() && TASKS.get() >= default_threads()) || lanes.count == 1;
    MAY_END_IN_ONE_WAVE.set(mechanisms().cheap_jobs && suits_any_part);
}

/// Whether all the job's totals come from the lanes' own shares, and so are known when the launch comes back.
const fn launch_has_totals<J: Job>() -> bool {
    !J::Reduction::EXISTS && !J::PLACED
}

const fn watches_loads<J: Job>() -> bool {
    BALANCES || J::PLACED || J::Reduction::PLACED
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
    // The first task goes round by the router meanwhile.
    workers::start_mapping::<J>();
    plan::store_tail::<J>(tail, Event::starting(launch::<J>), answer);
    let has_one_wave = launch_has_totals::<J>() && MAY_END_IN_ONE_WAVE.get();
    debts::begin(tree::children().count, csr!(Continuation), Event::starting(end_of_tasks::<J>), has_one_wave);
    total(&MAP_TOTAL).set(J::Total::NOTHING);
    total(&REDUCE_TOTAL).set(<J::Reduction as Reduction>::Total::NOTHING);
    if tree::is_root() {
        begin_phase(Phase::Map);
    }
    if watches_loads::<J>() {
        csr!(Helpers = tree::neighbours());
    }
    if !has_one_wave {
        // The first task is on its way.
        csr!(Opened = 1);
        csr!(Closed = 0);
    }
    J::Reduction::prepare();
    if J::Reduction::EXISTS {
        throttle::watch_backlog();
        csr!(ReduceLimit = default_threads());
    }
    throttle::set_task_limit(TASKS.get());
}

fn end_of_tasks<J: Job>((): ()) {
    J::Reduction::release();
    let Some(creditor) = debts::settle() else { return };
    if tree::is_root() && !(launch_has_totals::<J>() && debts::closes_when_done()) {
        begin_phase(Phase::Flush);
        // A pair in transit needs a wave to reach its owner, who would otherwise reduce its key twice.
        jump(finish::<J>, (creditor, Drain::InTransit));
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

fn finish<J: Job>((report_to, drain): (u64, Drain)) {
    let answer = Event::starting(add_report::<J>).word();
    tree::children().tell(Event::starting(finish::<J>), |child| child.send((answer, drain)));
    REPORT_TO.set(report_to);
    AWAITED.set(tree::children().count + 1);
    if watches_loads::<J>() {
        csr!(DetourFrom = 0);
        csr!(Helpers = 0);
    }
    J::Reduction::release();
    J::Reduction::drain(drain);
    wind_down_when_quiet::<J>();
}

#[inline(always)]
fn wind_down_when_quiet<J: Job>() {
    csr!(ReduceLimit = default_threads());
    csr!(OnQuiet = Event::starting(wind_down::<J>).word());
}

/// No reduce is alive, and none is let in while an alarm's handler runs.
fn wind_down<J: Job>((): ()) {
    csr!(ReduceLimit = 0);
    J::Reduction::release();
    if J::Reduction::held() > 0 {
        throttle::fix_task_limit(default_threads());
        return workers::flush_then::<J::Reduction>(wind_down_when_quiet::<J>);
    }
    J::Reduction::stop_draining();
    throttle::fix_task_limit(0);
    csr!(OnBacklog = 0);
    report::<J>(csr!(Opened).wrapping_sub(csr!(Closed)));
}

fn add_report<J: Job>((maps, reduces): Totals<J>) {
    add_to_map_total(maps);
    add_to_reduce_total(reduces);
    report::<J>(csr!(Continuation));
}

#[inline(always)]
fn report<J: Job>(still_open: u64) {
    STILL_OPEN.set(STILL_OPEN.get().wrapping_add(still_open));
    AWAITED.set(AWAITED.get() - 1);
    if AWAITED.get() > 0 {
        return;
    }
    let still_open = STILL_OPEN.replace(0);
    if tree::is_root() && still_open != 0 {
        begin_phase(Phase::Drain);
        jump(finish::<J>, (REPORT_TO.get(), Drain::All))
    }
    // SAFETY: `finish` made it for these totals, or the driver did.
    unsafe { Event::from_word(REPORT_TO.get()) }.send_linked(take_totals::<J>(), still_open);
}
