//! In an asynchronous job, when the merge unit gives its pairs up.
//!
//! Reduced as they came, few pairs would merge, and a key would pass on every small change. That multiplies the work: shortest paths then
//! take eight times as long as in rounds. So each lane has rounds of its own, which wait for no other lane. It reduces a *batch* of pairs, and
//! meanwhile those that arrive merge. The next batch begins when this one is done, and the tasks that it has left have started.

use kvmsr_isa::merge::Drain;

use super::unit;
use crate::event::{Class, lane_local, spawn, this_lane};

lane_local! {
    /// The reduces of this batch that have started, and those of them that are alive.
    static STARTED: u64 = 0;
    static ALIVE: u64 = 0;
    /// The batch takes no more.
    static IS_CLOSED: bool = false;
    /// A task has been sent or started here, so more may be queued.
    static HAS_TASKS: bool = false;
    /// The task that opens the next batch is queued behind those.
    static AWAITS_TASKS: bool = false;
}

#[inline(always)]
pub fn drain() -> Drain {
    if IS_CLOSED.get() { Drain::Nothing } else { Drain::All }
}

#[inline(always)]
pub fn note_task() {
    HAS_TASKS.set(true);
}

/// A lane is never quiet with a closed batch: that has a reduce alive, or the task that opens the next.
#[inline(always)]
pub fn within(most: u64, reduce: impl FnOnce()) {
    ALIVE.set(ALIVE.get() + 1);
    STARTED.set(STARTED.get() + 1);
    if STARTED.get() >= most {
        set_closed(true);
    }
    reduce();
    ALIVE.set(ALIVE.get() - 1);
    if ALIVE.get() > 0 || AWAITS_TASKS.get() {
        set_closed(true);
    } else if HAS_TASKS.replace(false) {
        set_closed(true);
        AWAITS_TASKS.set(true);
        spawn(this_lane(), Class::Task, || {
            AWAITS_TASKS.set(false);
            open();
        });
    } else {
        open();
    }
}

#[inline(always)]
fn open() {
    STARTED.set(0);
    set_closed(false);
}

#[inline(always)]
fn set_closed(is_closed: bool) {
    IS_CLOSED.set(is_closed);
    unit::drain(drain() as u64);
}
