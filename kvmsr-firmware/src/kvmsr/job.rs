//! A job's life.
//!
//! ```text
//!   main ── plan ─▶ launch ─▶ finish ─▶ … ─▶ finish ── totals ─▶ main
//!                     └─ each is a wave: down the tree, and up ─┘
//! ```
//!
//! The launch comes back when all tasks are done: see [`debts`]. Pairs may still be on their way.
//!
//! The hardware counts the tasks and reduces that each lane opens and closes, and a lane is quiet only
//! when its writes are done. In a finish each lane flushes, waits until it is quiet, sets its limits to
//! zero and reports its counts. These then stand still, so if they balance, nothing is left anywhere.
//! If they do not, which is rare, the finish is repeated.
//!
//! The limits stay zero between jobs, so a pair that arrives before the launch waits in its queue.

use core::cell::Cell;

use kvmsr_isa::host::Phase;
use kvmsr_isa::message::MAX_OPERANDS;

use super::plan::{self, Job, lanes};
use super::reduce::Steps;
use super::{Reduction, Total, debts, throttle, tree, workers};
use crate::event::no_wait::no_wait_in_total;
use crate::event::{BALANCES, Class, Event, begin_phase, jump, lane_local, this_lane};
use crate::raw::csr;
use crate::record::{Operands, Word};

lane_local! {
    static MAP_TOTAL: Operands = [Word::uninit(); MAX_OPERANDS];
    static REDUCE_TOTAL: Operands = [Word::uninit(); MAX_OPERANDS];
    /// Opened less closed, on the lanes that have reported to this one.
    static STILL_OPEN: u64 = 0;
}

type Totals<J> = (<J as Job>::Total, <<J as Job>::Reduction as Reduction>::Total);

/// How many tasks, and how many reduces, a lane keeps alive. Their replies then fit its queue.
#[inline(always)]
pub fn default_threads() -> u64 {
    (csr!(fixed Threads) + 7) >> 3
}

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

#[inline(always)]
pub fn start<J: Job>(job: J, root: u64) {
    plan::hand_out(job, root);
    Event::starting(launch::<J>).on(root, Class::Service).send(());
}

fn launch<J: Job>((): ()) {
    let settle = Event::starting(|()| {
        J::Reduction::release();
        debts::settle();
    });
    let all_mapped = Event::starting(|()| {
        begin_phase(Phase::Flush);
        jump(finish::<J>, ())
    });
    enlist(Event::starting(launch::<J>), settle, all_mapped);
    total(&MAP_TOTAL).set(J::Total::NOTHING);
    total(&REDUCE_TOTAL).set(<J::Reduction as Reduction>::Total::NOTHING);
    if watches_loads::<J>() {
        csr!(Helpers = lanes().neighbours_of(this_lane()));
    }
    workers::start_mapping::<J>();
    J::Reduction::prepare();
    if J::Reduction::EXISTS {
        throttle::watch_backlog();
    }
    open_limits();
}

const fn watches_loads<J: Job>() -> bool {
    BALANCES || J::PLACED || J::Reduction::PLACED
}

/// The part of a launch that is the same for every job.
#[inline(never)]
fn enlist(launch: Event<()>, settle: Event<()>, all_mapped: Event<()>) {
    let children = tree::pass_down(launch);
    debts::begin(children, tree::parent().map_or(all_mapped, debts::answer_to), settle);
    if tree::parent().is_none() {
        begin_phase(Phase::Map);
    }
    csr!(Opened = 0);
    csr!(Closed = 0);
}

#[inline(never)]
fn open_limits() {
    csr!(ReduceLimit = default_threads());
    let asked = plan::head().max_threads;
    throttle::set_task_limit(if asked == 0 { default_threads() } else { asked.min(csr!(fixed Threads)) });
}

fn finish<J: Job>((): ()) {
    tree::pass_down(Event::starting(finish::<J>));
    tree::begin_wave();
    if watches_loads::<J>() {
        csr!(DetourFrom = 0);
        csr!(Helpers = 0);
    }
    J::Reduction::release();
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
    if !tree::count_report() {
        return;
    }
    let still_open = STILL_OPEN.replace(0);
    let receiver = match tree::parent() {
        Some(parent) => Event::starting(add_report::<J>).on(parent, Class::Service),
        // SAFETY: the driver made it for these totals.
        None if still_open == 0 => unsafe { Event::from_word(plan::head().driver) },
        None => {
            begin_phase(Phase::Drain);
            jump(finish::<J>, ())
        }
    };
    receiver.send_linked(take_totals::<J>(), still_open);
}
