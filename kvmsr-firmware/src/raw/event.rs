//! Messages with types. Only an `Event<M>` sends an `M`, and only the receiver that it names reads that.

use core::marker::PhantomData;

use kvmsr_isa::LaneNumber;
use kvmsr_isa::message::{Class, EventWord};

use super::instructions::{self, Handler, csr};
use super::record::{Operands, pack, unpack};

/// Names a receiver of messages of type `M`: a handler to start, or a thread to resume.
#[repr(transparent)]
pub struct Event<M>(u64, PhantomData<fn(M)>);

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
        Self(instructions::label::<Closure<F, M>>(), PhantomData)
    }

    /// The same handler on another lane, in another class.
    #[inline(always)]
    pub fn on(self, lane: LaneNumber, class: Class) -> Self {
        Self(instructions::event(self.0, lane, class), PhantomData)
    }

    #[inline(always)]
    pub fn send(self, message: M) {
        instructions::send::<M>(self.0, pack(message));
    }

    /// Also sends a word that the handler finds in the `Continuation` CSR.
    #[inline(always)]
    pub fn send_linked(self, message: M, continuation: u64) {
        instructions::send_linked::<M>(self.0, continuation, pack(message));
    }

    pub const fn word(self) -> u64 {
        self.0
    }

    /// The same handler, with another lane or another mark in its word.
    #[inline(always)]
    pub fn redirected(self, change: impl FnOnce(u64) -> u64) -> Self {
        Self(change(self.0), PhantomData)
    }

    pub const fn untyped(self) -> AnyEvent {
        AnyEvent(self.0)
    }
}

/// An [`Event`] without its type, as a static or a message holds it.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub struct AnyEvent(u64);

impl AnyEvent {
    pub const NONE: Self = Self(0);

    /// The one that came with the running handler's message.
    #[inline(always)]
    pub fn continuation() -> Self {
        Self(csr!(Continuation))
    }

    /// `M` is the type that it had, or `()` if its handler reads no operand.
    pub const fn typed<M>(self) -> Event<M> {
        Event(self.0, PhantomData)
    }

    pub const fn word(self) -> u64 {
        self.0
    }
}

/// Carries on in `handler`, as if the message had started this thread there.
#[inline(always)]
pub fn jump<H: Fn(M) + Copy, M: Copy>(_handler: H, message: M) -> ! {
    instructions::jump::<Closure<H, M>>(pack(message))
}

/// The same as [`wait_for`], for two answers that may come in either order.
#[inline(always)]
pub fn wait_for_both<A: Copy + 'static, B: Copy + 'static>(ask: impl FnOnce(Event<A>, Event<B>)) -> (A, B) {
    const SECOND: u64 = EventWord { label: 1, ..EventWord::unpack(0) }.pack();
    ask(Event(csr!(fixed Thread), PhantomData), Event(csr!(fixed Thread) | SECOND, PhantomData));
    let early = instructions::wait();
    let is_swapped = csr!(Event) & SECOND != 0;
    let late = instructions::wait();
    // SAFETY: each answer comes once, with the tag of its event.
    unsafe { if is_swapped { (unpack(late), unpack(early)) } else { (unpack(early), unpack(late)) } }
}

/// Gives `ask` the event that resumes this thread, and waits for the one answer that it arranges.
#[inline(always)]
pub fn wait_for<A: Copy + 'static>(ask: impl FnOnce(Event<A>), before_wait: impl FnOnce()) -> A {
    ask(Event(csr!(fixed Thread), PhantomData));
    before_wait();
    // SAFETY: nothing else is outstanding for this thread, so the next message is the answer.
    unsafe { unpack(instructions::wait()) }
}
