//! Prepares the next handler while the pipeline runs this one.
//!
//! ```text
//!      ┌───────────────── the handler is in the read stage ─────────────────┐
//!      ▼                          ┌──────────── a start ────────────┐       │
//!   Choosing ──────────────▶ Reading ──────────────▶ Checking ──────┴───▶ Ready ─▶ entering ─▶ running
//!   admission picks a class; the event word;         where the thread       │      (execute)   (commit)
//!   claim its oldest message look up a resumed       waits                  └ or Refused: a dead
//!   and, for a start, a thread   thread                                       thread, or a bad label
//! ```
//!
//! The next choice is made in the very cycle in which the pipeline takes a handler over. So handlers that do
//! next to nothing start every three cycles, and resume every four.

mod admission;
mod threads;

use self::admission::{Admission, Choice};
pub use self::threads::Parked;
use self::threads::Threads;
use crate::MachineConfig;
use crate::lane::bundles::{Handler, Op, Policy, Settings, Stop};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Preparation {
    /// Claim a message, and a thread if it starts one.
    Choosing,
    /// Its event word has been read.
    Reading,
    /// The entry of the thread that it resumes has been read.
    Checking,
    Ready,
    /// The lane stops.
    Refused,
}

/// When a handler ends or waits and the next is ready, the pipeline loses one cycle between them.
#[derive(LogicBlock, Default)]
pub struct Scheduler {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub settings: Signal<In, Settings>,
    pub policy: Signal<In, Policy>,
    pub drained: Signal<In, Bit>,
    pub backlogged: Signal<In, Bit>,
    pub quiet_fired: Signal<Out, Bit>,
    pub backlog_fired: Signal<Out, Bit>,
    pub crowded: Signal<Out, Bit>,

    pub pending: Signal<In, Bits<4>>,
    pub claim: Signal<Out, Bit>,
    pub claim_queue: Signal<Out, Bits<2>>,
    pub slot: Signal<In, Bits<9>>,
    pub event_word: Signal<In, Bits<64>>,
    pub continuation: Signal<In, Bits<64>>,
    pub finish: Signal<Out, Bit>,
    pub finish_queue: Signal<Out, Bits<2>>,

    /// The instruction in the commit stage.
    pub op: Signal<In, Op>,
    /// The lane has stopped.
    pub is_halted: Signal<In, Bit>,
    /// `prepared` may begin.
    pub is_ready: Signal<Out, Bit>,
    pub prepared: Signal<Out, Handler>,
    /// It begins in the read stage.
    pub is_taken: Signal<In, Bit>,
    /// The top of its stack then, if it starts a thread.
    pub stack: Signal<Out, Bits<20>>,
    /// A cycle later `entering` begins in the execute stage, and it is the running one from the next cycle on.
    pub dispatch: Signal<In, Bit>,
    pub entering: Signal<Out, Handler>,
    pub is_running: Signal<Out, Bit>,
    pub running: Signal<Out, Handler>,
    /// The event word that resumes the running thread.
    pub own_event: Signal<Out, Bits<64>>,
    pub work_ended: Signal<Out, Bit>,
    /// A task or a reduce is alive, or has been chosen.
    pub has_work: Signal<Out, Bit>,
    /// The threads that are alive or entering.
    pub live_threads: Signal<Out, ThreadCount>,
    pub idle: Signal<Out, Bit>,
    /// It concerns `prepared`, not the running handler.
    pub stop: Signal<Out, Stop>,

    pub host_look: Signal<In, Bit>,
    pub host_thread: Signal<In, ThreadNumber>,
    pub host_found: Signal<Out, Parked>,
    pub used_threads: Signal<Out, ThreadCount>,

    scratchpad_top: Param<Bits<20>>,
    last_pc: Param<Bits<17>>,
    admission: Admission,
    threads: Threads,
    preparation: DFF<Preparation>,
    next_handler: DFF<Handler>,
    taken_handler: DFF<Handler>,
    current: DFF<Handler>,
    current_event: DFF<Bits<64>>,
    busy: DFF<Bit>,
    /// How far the prepared thread's stack lies above the floor.
    stack_offset: DFF<Bits<20>>,

    leaves: Signal<Local, Bit>,
    /// The claimed message is for the thread that is entering, or for the one that runs.
    is_for_entering: Signal<Local, Bit>,
    is_for_running: Signal<Local, Bit>,
    looks: Signal<Local, Bit>,
    claimed: Signal<Local, EventWord>,
    handled: Signal<Local, EventWord>,
    word: Signal<Local, EventWord>,

    only_a_ready_handler_begins: Assertion,
    a_handler_begins_once_the_last_has_left: Assertion,
    only_a_running_handler_leaves: Assertion,
}

impl Scheduler {
    pub fn new(config: &MachineConfig) -> Self {
        Self {
            scratchpad_top: config.scratchpad_bytes.into(),
            last_pc: (config.instruction_bytes / 4 - 1).into(),
            threads: Threads::new(config),
            ..Self::default()
        }
    }
}

impl Logic for Scheduler {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, preparation, next_handler, current, current_event, busy, stack_offset);
        dff_setup!(self, clock, taken_handler);
        clock!(self, clock, admission, threads);
        self.entering.next = self.taken_handler.q.val();
        self.prepared.next = self.next_handler.q.val();
        self.running.next = self.current.q.val();
        self.is_running.next = self.busy.q.val();
        self.own_event.next = self.current_event.q.val();
        self.is_ready.next = self.preparation.q.val() == Preparation::Ready;
        self.stack.next = self.scratchpad_top.val();
        if self.next_handler.q.val().thread.any() {
            self.stack.next = self.settings.val().stack_floor + self.stack_offset.q.val();
        }
        self.stop.next.valid = self.preparation.q.val() == Preparation::Refused;
        self.stop.next.value = self.next_handler.q.val().event_word;
        self.stop.next.cause = Cause::DeadThread;
        if self.next_handler.q.val().starts {
            self.stop.next.cause = Cause::BadJump;
        }

        // Nothing is chosen until an alarm's handler has left. So it can lower a limit, and be sure that nothing has slipped in.
        if self.is_taken.val() {
            self.only_a_ready_handler_begins.next = self.preparation.q.val() == Preparation::Ready;
            self.admission.asked.next = self.next_handler.q.val().queued;
        } else if self.dispatch.val() {
            self.admission.asked.next =
                (self.preparation.q.val() == Preparation::Choosing) && self.taken_handler.q.val().queued;
        } else {
            self.admission.asked.next = (self.preparation.q.val() == Preparation::Choosing)
                && (self.current.q.val().queued || !self.busy.q.val());
        }
        self.admission.pending.next = self.pending.val();
        self.admission.policy.next = self.policy.val();
        self.admission.free.next = self.threads.free.val();
        self.admission.alive.next = self.threads.alive.val();
        self.admission.drained.next = self.drained.val();
        self.admission.backlogged.next = self.backlogged.val();
        self.has_work.next = self.threads.alive.val().get_bits::<32>(Class::Reduce.index() * 16).any();
        self.crowded.next = self.admission.crowded.val();
        self.quiet_fired.next = self.admission.choice.val() == Choice::QuietAlarm;
        self.backlog_fired.next = self.admission.choice.val() == Choice::BacklogAlarm;
        self.claim.next = self.admission.choice.val() == Choice::Message;
        self.claim_queue.next = self.admission.chosen_class.val().to_bits();

        self.leaves.next = (self.op.val().kind == Kind::Wait) || (self.op.val().kind == Kind::End);
        self.only_a_running_handler_leaves.next = !self.leaves.val() || self.busy.q.val();
        self.handled.next = self.current.q.val().event_word.into();
        self.finish.next = self.leaves.val() && self.current.q.val().queued;
        self.finish_queue.next = self.handled.val().class.to_bits();
        self.work_ended.next =
            (self.op.val().kind == Kind::End) && (self.current.q.val().thread_class != Class::Service);
        self.idle.next = !self.busy.q.val()
            && !self.dispatch.val()
            && (self.is_halted.val()
                || ((self.preparation.q.val() == Preparation::Choosing)
                    && (self.admission.choice.val() == Choice::Nothing)));

        // A reply can arrive before its thread has reached `wait`.
        self.claimed.next = self.event_word.val().into();
        self.is_for_entering.next =
            self.dispatch.val() && (self.taken_handler.q.val().thread == self.claimed.val().thread);
        self.is_for_running.next =
            self.busy.q.val() && (self.current.q.val().thread == self.claimed.val().thread);
        self.looks.next = (self.preparation.q.val() == Preparation::Reading)
            && !self.next_handler.q.val().starts
            && !self.is_for_entering.val()
            && !self.is_for_running.val();
        self.threads.settings.next = self.settings.val();
        self.threads.allocate.next = (self.admission.choice.val() != Choice::Nothing)
            && (self.admission.chosen_class.val() != Class::Resume);
        self.threads.allocate_class.next = self.admission.chosen_class.val();
        self.threads.waits.next = self.op.val().kind == Kind::Wait;
        self.threads.ends.next = self.op.val().kind == Kind::End;
        self.threads.pc.next = self.op.val().pc;
        self.threads.running.next = self.current.q.val();
        self.threads.look[0].next = self.looks.val();
        self.threads.look_thread[0].next = self.claimed.val().thread;
        self.threads.look[1].next = self.host_look.val();
        self.threads.look_thread[1].next = self.host_thread.val();
        self.host_found.next = self.threads.found[1].val();
        self.used_threads.next = self.threads.used.val();
        self.live_threads.next = self.threads.in_use.val()
            - bit_cast::<THREAD_COUNT_BITS, 1>(
                ((self.preparation.q.val() != Preparation::Choosing) && self.next_handler.q.val().starts)
                    .into(),
            );

        match self.preparation.q.val() {
            Preparation::Reading => {
                self.word.next = self.claimed.val();
                if !self.next_handler.q.val().queued {
                    self.word.next = bits::<64>(0).into();
                    self.word.next.lane = self.settings.val().lane;
                    self.word.next.label = self.next_handler.q.val().pc;
                    self.word.next.class = Class::Service;
                    self.word.next.live = true;
                }
                self.next_handler.d.next.slot = self.slot.val();
                self.next_handler.d.next.event_word = self.word.val().into();
                self.next_handler.d.next.continuation = 0.into();
                if self.word.val().linked {
                    self.next_handler.d.next.continuation = self.continuation.val();
                }
                if self.next_handler.q.val().starts {
                    self.preparation.d.next = Preparation::Refused;
                    if bit_cast::<17, LABEL_BITS>(self.word.val().label) <= self.last_pc.val() {
                        self.preparation.d.next = Preparation::Ready;
                    }
                    self.next_handler.d.next.pc = self.word.val().label;
                    self.next_handler.d.next.thread = self.threads.lease.val().thread;
                    self.next_handler.d.next.generation = self.threads.lease.val().generation;
                } else {
                    self.next_handler.d.next.thread = self.claimed.val().thread;
                    self.next_handler.d.next.generation = self.claimed.val().generation;
                    // These stand only if the running thread goes on, which needs no look at the table.
                    self.next_handler.d.next.pc = self.op.val().pc + 1;
                    self.next_handler.d.next.thread_class = self.current.q.val().thread_class;
                    if self.looks.val() {
                        self.preparation.d.next = Preparation::Checking;
                    } else if !self.is_for_entering.val()
                        && (self.op.val().kind == Kind::Wait)
                        && (self.claimed.val().generation == self.current.q.val().generation)
                    {
                        self.preparation.d.next = Preparation::Ready;
                    }
                }
            }
            Preparation::Checking => {
                self.preparation.d.next = Preparation::Refused;
                if bit_cast::<THREAD_COUNT_BITS, THREAD_BITS>(self.next_handler.q.val().thread)
                    >= self.threads.used.val()
                {
                    self.next_handler.d.next.pc = !bits::<LABEL_BITS>(0);
                } else if self.threads.found[0].val().waiting
                    && (self.threads.found[0].val().generation == self.next_handler.q.val().generation)
                {
                    self.preparation.d.next = Preparation::Ready;
                    self.next_handler.d.next.pc = self.threads.found[0].val().pc + 1;
                    self.next_handler.d.next.thread_class = self.threads.found[0].val().thread_class;
                } else {
                    self.next_handler.d.next.pc = self.threads.found[0].val().pc;
                }
            }
            Preparation::Ready => {
                if self.next_handler.q.val().starts {
                    self.stack_offset.d.next = bit_cast::<20, 32>(
                        bit_cast::<16, THREAD_BITS>(self.next_handler.q.val().thread)
                            * self.settings.val().stack_bytes,
                    );
                }
                if self.is_taken.val() {
                    self.preparation.d.next = Preparation::Choosing;
                    self.taken_handler.d.next = self.next_handler.q.val();
                }
            }
            _ => {}
        }
        if self.admission.choice.val() != Choice::Nothing {
            self.preparation.d.next = Preparation::Reading;
            self.next_handler.d.next.starts = self.admission.chosen_class.val() != Class::Resume;
            self.next_handler.d.next.thread_class = self.admission.chosen_class.val();
            self.next_handler.d.next.queued = self.admission.choice.val() == Choice::Message;
            self.next_handler.d.next.pc = self.policy.val().quiet_label;
            if self.admission.choice.val() == Choice::BacklogAlarm {
                self.next_handler.d.next.pc = self.policy.val().backlog_label;
            }
        }

        if self.dispatch.val() {
            self.a_handler_begins_once_the_last_has_left.next = self.leaves.val() || !self.busy.q.val();
            self.current.d.next = self.taken_handler.q.val();
            self.word.next = bits::<64>(0).into();
            self.word.next.lane = self.settings.val().lane;
            self.word.next.thread = self.taken_handler.q.val().thread;
            self.word.next.generation = self.taken_handler.q.val().generation;
            self.word.next.live = true;
            self.current_event.d.next = self.word.val().into();
        }
        self.busy.d.next =
            self.dispatch.val() || (self.busy.q.val() && !self.leaves.val() && !self.is_halted.val());
    }
}
