//! Termination detection for a job's tasks, by the algorithm of Dijkstra and Scholten.
//!
//! A launch or a task that goes to another lane must be acknowledged. Each lane counts the acknowledgements that it still
//! expects: its *deficit*. A lane that gets work while it has none is then *engaged*, and the sender is its *parent*.
//! It acknowledges later senders at once, but its parent only when it is quiet and its deficit is zero.
//!
//! So every lane with work is engaged, and its parent is too, all the way to the root. When the root is quiet with
//! a deficit of zero, no task is left. If no task has moved, that takes one pass up the tree of the launch.
//!
//! A job without a reduce ends there, and its lanes are not told. A task of the next job could then reach a lane before
//! that job's launch. So a lane *closes* to tasks as it disengages. A part of a long array comes as a service, which reopens it.

use kvmsr_isa::LaneNumber;

use super::throttle;
use crate::event::{AnyEvent, Class, Event, lane_local, this_lane};
use crate::raw::csr;

lane_local! {
    /// The lane's share of the input counts as one, and so does a task on its way to this same lane.
    static DEFICIT: u64 = 0;
    /// The event that acknowledges the parent, if the lane is engaged.
    static PARENT: AnyEvent = AnyEvent::NONE;
    static ALARM: u64 = 0;
    static CLOSES: bool = false;
}

/// At the launch. `alarm` must call [`disengage`].
#[inline(always)]
pub fn begin(children: u64, parent: AnyEvent, alarm: Event<()>, closes: bool) {
    let earlier = PARENT.replace(parent);
    if earlier != AnyEvent::NONE {
        core::hint::cold_path();
        // A part has overtaken the launch. Whoever launched this lane now waits for that work too.
        earlier.typed().send(());
    }
    DEFICIT.set(DEFICIT.get() + children + 1);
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
    Event::starting(|()| count_acknowledgement())
}

/// Comes before sending a task, which must begin with [`engage`] or [`reopen`].
#[inline(always)]
pub fn expect_acknowledgement() {
    DEFICIT.set(DEFICIT.get() + 1);
}

#[inline(always)]
pub fn count_acknowledgement() {
    DEFICIT.set(DEFICIT.get() - 1);
    if DEFICIT.get() == 0 {
        core::hint::cold_path();
        csr!(OnQuiet = ALARM.get());
    }
}

#[inline(always)]
pub fn engage(sender: LaneNumber) {
    let answer = acknowledgement().on(sender, Class::Service);
    if sender == this_lane() {
        count_acknowledgement();
    } else if PARENT.get() != AnyEvent::NONE {
        answer.send(());
    } else {
        PARENT.set(answer.untyped());
        csr!(OnQuiet = ALARM.get());
    }
}

/// The same from another lane, in a job of one wave. It needs nothing of the job, whose launch may be yet to come.
#[inline(always)]
pub fn reopen(sender: LaneNumber) {
    if PARENT.get() == AnyEvent::NONE {
        let alarm = |()| disengage().map_or((), |parent| parent.typed().send(()));
        ALARM.set(Event::starting(alarm).word());
        CLOSES.set(true);
        throttle::set_task_limit(throttle::default_threads());
    }
    engage(sender);
}

/// The lane is quiet. Unless it has sent a task since the alarm was set, this gives the event that it must now send.
#[inline(always)]
pub fn disengage() -> Option<AnyEvent> {
    (DEFICIT.get() == 0 && PARENT.get() != AnyEvent::NONE).then(|| {
        if CLOSES.get() {
            throttle::fix_task_limit(0);
        }
        PARENT.replace(AnyEvent::NONE)
    })
}
