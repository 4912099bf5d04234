//! Termination detection for pairs: the waves that end a job once its tasks are done.
//!
//! Each lane's hardware counts the tasks and reduces that it *opens*, by sending them, and those that it *closes*, by
//! finishing or merging them. Work is left somewhere exactly if the machine has opened more than it has closed.
//!
//! The lanes cannot all be read at one instant, so a *finish* freezes each as it reads it. The lane drains its cache, and waits
//! until it is quiet, which includes that its writes are done. It then sets its limits on threads to zero, and reports
//! its counts. A frozen lane runs nothing, and so opens nothing. Hence the reports count all that has been opened.
//! They may miss something that was closed later, but never count too much. So if the sums are equal, no work is left.
//! If they differ, the root starts another finish, which lets the lanes run again.
//!
//! The argument does not depend on who opens the work. So a reduce may send a pair too, as it does for a pair in transit.
//!
//! In an asynchronous job most work comes after the launch, and a lane that froze would hold it up. So its waves are
//! at first *probes*, which take the counts in the same way but leave the lanes running. Their sums may be equal by chance, so they
//! never end the job: they only call for a finish. If that finds work, probes follow again. Once no work is left, the counts stand still,
//! so the next probe and the next finish both find them equal.

use core::hint::cold_path;

use kvmsr_isa::host::Phase;
use kvmsr_isa::merge::Drain;

use super::throttle::{self, default_threads};
use super::{Reduction, Total, batch, tally, tree, workers};
use crate::event::{AnyEvent, BALANCES, Class, Event, begin_phase, jump, lane_local, this_lane};
use crate::raw::csr;

/// More than the reports that a lane takes in one wave.
const ONE_OPEN: u64 = 16;
/// In place of the code of a [`Drain`], it makes a wave a probe.
const PROBE: u64 = Drain::ALL.len() as u64;

lane_local! {
    /// The lane that takes this one's report.
    static PARENT: u64 = 0;
    /// The low bits count the reports still to come, with the lane's own. The others sum opened less closed over
    /// those that have come. So one addition takes a report in.
    static BALANCE: u64 = 0;
    /// At the root: the event that gives `main` the totals, and what to call the next wave.
    static DRIVER: AnyEvent = AnyEvent::NONE;
    static PHASE: Phase = Phase::Flush;
    static IS_PROBE: bool = false;
}

/// At the root. `M` is the total of the job's maps.
#[inline(always)]
pub fn begin<R: Reduction, M: Total>(driver: AnyEvent) -> ! {
    DRIVER.set(driver);
    PHASE.set(Phase::Flush);
    jump(finish::<R, M>, (this_lane(), if R::IS_ASYNC { PROBE } else { R::first_drain() as u64 }))
}

/// `drain` is the code of a [`Drain`]. The root is its own parent.
#[inline(always)]
fn finish<R: Reduction, M: Total>((parent, drain): (u64, u64)) {
    tree::children().tell(Event::starting(finish::<R, M>), |child| child.send((this_lane(), drain)));
    PARENT.set(parent);
    BALANCE.set(tree::children().count + 1);
    if !BALANCES {
        csr!(Helpers = 0);
    }
    wind_down_when_quiet::<R, M>();
    if R::IS_ASYNC {
        let was_probe = IS_PROBE.replace(drain == PROBE);
        run_on::<R>();
        if parent == this_lane() && was_probe != IS_PROBE.get() {
            begin_phase(if IS_PROBE.get() { Phase::Map } else { Phase::Flush });
        }
        return;
    }
    R::flush(drain);
    if parent == this_lane() {
        cold_path();
        begin_phase(PHASE.replace(Phase::Drain));
    }
}

/// In an asynchronous job, lets the lane take pairs and tasks. Only in a probe may others pause it.
#[inline(always)]
fn run_on<R: Reduction>() {
    csr!(ReduceLimit = default_threads());
    R::flush(batch::drain() as u64);
    if IS_PROBE.get() {
        throttle::set_task_limit(throttle::TASKS.get());
        throttle::watch_backlog();
    } else {
        throttle::fix_task_limit(throttle::TASKS.get());
    }
}

#[inline(always)]
fn wind_down_when_quiet<R: Reduction, M: Total>() {
    csr!(ReduceLimit = default_threads());
    csr!(OnQuiet = Event::starting(wind_down::<R, M>).word());
}

/// No reduce is alive, and none is let in while an alarm's handler runs.
#[inline(always)]
fn wind_down<R: Reduction, M: Total>((): ()) {
    csr!(ReduceLimit = 0);
    R::release();
    let Some(merged) = R::end_flush() else {
        cold_path();
        throttle::fix_task_limit(default_threads());
        return workers::flush_then::<R>(wind_down_when_quiet::<R, M>);
    };
    let still_open = csr!(Opened).wrapping_sub(csr!(Closed) + merged);
    if is_last_report(still_open.wrapping_mul(ONE_OPEN).wrapping_sub(1)) {
        report::<R, M>(());
    }
    if R::IS_ASYNC && IS_PROBE.get() {
        return run_on::<R>();
    }
    throttle::fix_task_limit(0);
    csr!(OnBacklog = 0);
}

/// `change` is that of [`BALANCE`].
#[inline(always)]
fn is_last_report(change: u64) -> bool {
    BALANCE.set(BALANCE.get().wrapping_add(change));
    BALANCE.get().is_multiple_of(ONE_OPEN)
}

#[inline(always)]
fn add_counts<R: Reduction, M: Total>(change: u64) {
    if is_last_report(change) {
        cold_path();
        jump(report::<R, M>, ());
    }
}

#[inline(always)]
fn add_counts_and_totals<R: Reduction, M: Total>((maps, reduces): (M, R::Total)) {
    let change = csr!(Continuation);
    tally::add_of_maps(maps);
    tally::add_of_reduces(reduces);
    add_counts::<R, M>(change);
}

/// A parent takes its children's reports one after another, so those without totals have a quicker handler.
#[inline(always)]
fn report<R: Reduction, M: Total>((): ()) {
    let (parent, change) = (PARENT.get(), BALANCE.get().wrapping_sub(1));
    if parent != this_lane() && tally::is_nothing() {
        Event::starting(add_counts::<R, M>).on(parent, Class::Service).send(change);
    } else if parent != this_lane() {
        let receiver = Event::starting(add_counts_and_totals::<R, M>).on(parent, Class::Service);
        receiver.send_linked(tally::take(), change);
    } else if BALANCE.get() != 0 {
        Event::starting(finish::<R, M>).send((parent, if R::IS_ASYNC { PROBE } else { Drain::All as u64 }));
    } else if R::IS_ASYNC && IS_PROBE.get() {
        Event::starting(finish::<R, M>).send((parent, Drain::All as u64));
    } else {
        DRIVER.get().typed().send(tally::take::<M, R::Total>());
    }
}
