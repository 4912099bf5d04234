//! Finds the moment when all of a job's tasks are done, as Dijkstra and Scholten do.
//!
//! Each lane counts the acknowledgements that it still expects, from the lanes that it has launched or given a task.
//! The first to give it work becomes its creditor, and it acknowledges any other at once. It acknowledges its creditor
//! when it is quiet and expects nothing. So the root hears last, in one pass up the tree if no task has moved.
//!
//! In a job of one wave no lane hears of the end. So each *closes* to tasks as it acknowledges its creditor, lest one of
//! the next job start before that job's launch. A part of a long array then comes as a service, which reopens the lane.

use super::throttle;
use crate::event::{Class, Event, lane_local, this_lane};
use crate::raw::csr;

lane_local! {
    /// The lane's share of the input counts as one, and so does a task on its way to this same lane.
    static OWED: u64 = 0;
    /// The event that acknowledges the creditor, or 0.
    static CREDITOR: u64 = 0;
    static ALARM: u64 = 0;
    static CLOSES: bool = false;
}

/// At the launch. `alarm` must call [`settle`].
#[inline(always)]
pub fn begin(children: u64, creditor: u64, alarm: Event<()>, closes: bool) {
    let earlier = CREDITOR.replace(creditor);
    if earlier != 0 {
        core::hint::cold_path();
        // A part has overtaken the launch. Whoever launched this lane now waits for that work too.
        // SAFETY: `take_over` made it from such an event.
        unsafe { Event::<()>::from_word(earlier) }.send(());
    }
    OWED.set(OWED.get() + children + 1);
    ALARM.set(alarm.word());
    CLOSES.set(closes);
}

/// Whether the job has one wave.
#[inline(always)]
pub fn closes_when_done() -> bool {
    CLOSES.get()
}

/// The event that acknowledges this lane.
#[inline(always)]
pub fn acknowledgement() -> Event<()> {
    Event::starting(|()| repay())
}

/// Comes before sending a task, which must begin with [`take_over`] or [`reopen`].
#[inline(always)]
pub fn lend() {
    OWED.set(OWED.get() + 1);
}

#[inline(always)]
pub fn repay() {
    OWED.set(OWED.get() - 1);
    if OWED.get() == 0 {
        core::hint::cold_path();
        csr!(OnQuiet = ALARM.get());
    }
}

#[inline(always)]
pub fn take_over(sender: u64) {
    let answer = acknowledgement().on(sender, Class::Service);
    if sender == this_lane() {
        repay();
    } else if CREDITOR.get() != 0 {
        answer.send(());
    } else {
        CREDITOR.set(answer.word());
        csr!(OnQuiet = ALARM.get());
    }
}

/// The same from another lane, in a job of one wave. It needs nothing of the job, whose launch may be yet to come.
#[inline(always)]
pub fn reopen(sender: u64) {
    if CREDITOR.get() == 0 {
        // SAFETY: `take_over` makes the creditor from such an event.
        let alarm = |()| settle().map_or((), |creditor| unsafe { Event::<()>::from_word(creditor) }.send(()));
        ALARM.set(Event::starting(alarm).word());
        CLOSES.set(true);
        throttle::set_task_limit(throttle::default_threads());
    }
    take_over(sender);
}

/// The lane is quiet. Unless it has lent again since the alarm was set, this gives the event that it must now send.
#[inline(always)]
pub fn settle() -> Option<u64> {
    (OWED.get() == 0 && CREDITOR.get() != 0).then(|| {
        if CLOSES.get() {
            throttle::fix_task_limit(0);
        }
        CREDITOR.replace(0)
    })
}
