//! Threads, messages and global memory.
//!
//! ```text
//!            message                wait              message
//!   (free) ─────────▶ running ───────────────▶ waiting ───────▶ running ── … ── end ─▶ (free)
//! ```
//!
//! A thread has its lane to itself until it waits. Reading memory and calling a service both wait.

pub(crate) mod host;
pub(crate) mod key;
mod lanes;
mod local;
mod lock;
pub(crate) mod memory;
pub(crate) mod no_wait;
mod owner;

use core::marker::PhantomData;

#[doc(hidden)]
pub use host::boot;
pub(crate) use host::{DEBUG, begin_phase, fault, fault_with, mechanisms};
pub(crate) use key::note_key;
pub(crate) use kvmsr_isa::message::Class;
use kvmsr_isa::message::EventWord;
pub(crate) use lanes::{BALANCES, NEAR_DATA};
pub use lanes::{Lanes, LessBusyLane, get_less_busy_lane, get_location, this_lane};
pub(crate) use local::{LaneLocal, lane_local};
pub(crate) use lock::{Lock, Locks};
pub(crate) use owner::{GOLDEN, KeyHash, Owners, fold};

use crate::raw::{self, Handler, csr};
use crate::record::{Operands, pack, unpack};

/// Names a receiver of messages of type `M`: a handler to start, or a thread to resume.
#[repr(transparent)]
pub(crate) struct Event<M>(u64, PhantomData<fn(M)>);

impl<M> Clone for Event<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for Event<M> {}

struct Closure<F, M>(PhantomData<(F, M)>);

impl<F: Fn(M) + Copy, M: Copy> Handler for Closure<F, M> {
    #[inline(always)]
    unsafe fn handle(operands: Operands) {
        const { assert!(size_of::<F>() == 0, "a handler captures nothing") };
        // SAFETY: `F` has no bytes, and an `Event<M>` is only ever sent an `M`.
        unsafe { unpack::<F>(operands)(unpack(operands)) }
    }
}

impl<M: Copy + 'static> Event<M> {
    /// Starts `handler` as a service on this lane.
    #[inline(always)]
    pub fn starting<F: Fn(M) + Copy>(_handler: F) -> Self {
        Self(raw::label::<Closure<F, M>>(), PhantomData)
    }

    /// The same handler on another lane, in another class.
    #[inline(always)]
    pub fn on(self, lane: u64, class: Class) -> Self {
        Self(raw::event(self.0, lane, class), PhantomData)
    }

    #[inline(always)]
    pub fn send(self, message: M) {
        raw::send::<M>(self.0, pack(message));
    }

    /// Also sends a word that the handler finds in the `Continuation` CSR.
    #[inline(always)]
    pub fn send_linked(self, message: M, continuation: u64) {
        raw::send_linked::<M>(self.0, continuation, pack(message));
    }

    pub const fn word(self) -> u64 {
        self.0
    }

    /// # Safety
    /// The word came from an `Event<M>`.
    pub const unsafe fn from_word(word: u64) -> Self {
        Self(word, PhantomData)
    }
}

/// Runs `work` in a new thread. What it captures is the message.
#[inline(always)]
pub(crate) fn spawn<F: FnOnce() + Copy + 'static>(lane: u64, class: Class, work: F) {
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

/// Carries on in `handler`, as if the message had started this thread there.
#[inline(always)]
pub(crate) fn jump<H: Fn(M) + Copy, M: Copy>(_handler: H, message: M) -> ! {
    raw::jump::<Closure<H, M>>(pack(message))
}

/// The same as [`wait_for`], for two answers that may come in either order.
#[inline(always)]
pub(crate) fn wait_for_both<A: Copy + 'static, B: Copy + 'static>(
    ask: impl FnOnce(Event<A>, Event<B>),
) -> (A, B) {
    const SECOND: u64 = EventWord { label: 1, ..EventWord::unpack(0) }.pack();
    ask(Event(csr!(fixed Thread), PhantomData), Event(csr!(fixed Thread) | SECOND, PhantomData));
    let early = no_wait::wait();
    let is_swapped = csr!(Event) & SECOND != 0;
    let late = no_wait::wait();
    // SAFETY: each answer comes once, with the tag of its event.
    unsafe { if is_swapped { (unpack(late), unpack(early)) } else { (unpack(early), unpack(late)) } }
}

/// Gives `ask` the event that resumes this thread, and waits for the one answer that it arranges.
#[inline(always)]
pub(crate) fn wait_for<A: Copy + 'static>(ask: impl FnOnce(Event<A>)) -> A {
    ask(Event(csr!(fixed Thread), PhantomData));
    // SAFETY: nothing else is outstanding for this thread, so the next message is the answer.
    unsafe { unpack(no_wait::wait()) }
}

/// Runs `work` on a lane, and waits for its answer. On another lane it is a service, so it may wait
/// only for memory.
#[inline(always)]
pub(crate) fn call<A: Copy + 'static, F: FnOnce() -> A + Copy + 'static>(lane: u64, work: F) -> A {
    if lane == this_lane() {
        return work();
    }
    let serve = Event::starting(|work: F| {
        // SAFETY: the continuation is `caller`, below.
        let caller = unsafe { Event::<A>::from_word(csr!(Continuation)) };
        caller.send(work());
    });
    wait_for(|caller: Event<A>| serve.on(lane, Class::Service).send_linked(work, caller.word()))
}
