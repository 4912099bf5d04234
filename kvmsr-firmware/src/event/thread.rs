//! Starting threads, and waiting for answers.

use kvmsr_isa::LaneNumber;
use kvmsr_isa::message::Class;

use super::lanes::this_lane;
use super::no_wait::guard_wait;
use crate::raw::{self, AnyEvent, Event, jump};

/// Runs `work` in a new thread. What it captures is the message.
#[inline(always)]
pub(crate) fn spawn<F: FnOnce() + Copy + 'static>(lane: LaneNumber, class: Class, work: F) {
    Event::starting(
        #[inline(always)]
        |work: F| work(),
    )
    .on(lane, class)
    .send(work);
}

/// Runs `work` in this thread and then ends it. For the rare path of a short handler.
#[inline(always)]
pub(crate) fn finish_with<F: FnOnce() + Copy>(work: F) -> ! {
    jump(
        #[inline(always)]
        |work: F| work(),
        work,
    )
}

/// Gives `ask` the event that resumes this thread, and waits for the one answer that it arranges.
#[inline(always)]
pub(crate) fn wait_for<A: Copy + 'static>(ask: impl FnOnce(Event<A>)) -> A {
    raw::wait_for(ask, guard_wait)
}

/// Runs `work` on a lane, and waits for its answer. On another lane it is a service, so it may wait
/// only for memory.
#[inline(always)]
pub(crate) fn call<A: Copy + 'static, F: FnOnce() -> A + Copy + 'static>(lane: LaneNumber, work: F) -> A {
    if lane == this_lane() {
        return work();
    }
    let serve = Event::starting(|work: F| {
        let caller = AnyEvent::continuation().typed::<A>();
        caller.send(work());
    });
    wait_for(|caller: Event<A>| serve.on(lane, Class::Service).send_linked(work, caller.word()))
}
