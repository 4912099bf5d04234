//! Stops a narrow lane at its first fault, and answers the cluster's questions.

use super::bus::{Advice, Bulletin, Readout};
use crate::lane::bundles::{Handler, Op, Stop};
use crate::lane::schedule::Parked;
use crate::prelude::*;

/// What is left in a lane of [`HostAgent`](crate::lane::host::HostAgent). The cluster has the rest, once.
#[derive(LogicBlock, Default)]
pub struct Monitor {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub advice: Signal<In, Advice>,
    pub bulletin: Signal<In, Bulletin>,
    /// Both are a cycle behind the bulletin.
    pub count: Signal<In, Bits<8>>,
    pub found: Signal<In, Parked>,
    pub used_threads: Signal<In, ThreadCount>,
    pub readout: Signal<Out, Readout>,

    /// The instruction in the commit stage, and its reasons to stop.
    pub op: Signal<In, Op>,
    pub send_stop: Signal<In, Stop>,
    pub pipeline_stop: Signal<In, Stop>,
    /// It concerns `prepared`.
    pub scheduler_stop: Signal<In, Stop>,
    pub is_running: Signal<In, Bit>,
    pub running: Signal<In, Handler>,
    pub prepared: Signal<In, Handler>,
    /// The lane stops now, or has stopped.
    pub halt: Signal<Out, Bit>,
    pub is_halted: Signal<Out, Bit>,

    halted: DFF<Bit>,
    /// Until it stops, these follow whatever would be to blame.
    cause: DFF<Cause>,
    thread: DFF<ThreadNumber>,
    pc: DFF<Label>,
    was_counted: DFF<Bit>,

    stops: Signal<Local, Bit>,
}

impl Logic for Monitor {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, halted, cause, thread, pc, was_counted);
        self.stops.next = self.halted.q.val()
            || self.scheduler_stop.val().valid
            || self.advice.val().overflows
            || (self.op.val().sends && self.send_stop.val().valid)
            || self.pipeline_stop.val().valid;
        self.halt.next = self.stops.val();
        self.halted.d.next = self.stops.val();
        self.is_halted.next = self.halted.q.val();
        if !self.halted.q.val() {
            self.thread.d.next = self.running.val().thread;
            self.pc.d.next = self.op.val().pc;
            if self.scheduler_stop.val().valid {
                self.cause.d.next = self.scheduler_stop.val().cause;
                self.thread.d.next = self.prepared.val().thread;
                self.pc.d.next = self.prepared.val().pc;
            } else if self.advice.val().overflows {
                self.cause.d.next = Cause::SpillFull;
            } else if self.pipeline_stop.val().valid {
                self.cause.d.next = self.pipeline_stop.val().cause;
            } else {
                self.cause.d.next = self.send_stop.val().cause;
            }
        }

        self.was_counted.d.next = self.advice.val().is_counted;
        self.readout.next.count = 0.into();
        if self.was_counted.q.val() {
            self.readout.next.count = self.count.val();
        }
        self.readout.next.is_alive = false;
        self.readout.next.pc = 0.into();
        self.readout.next.thread = 0.into();
        self.readout.next.cause = 0.into();
        if self.advice.val().is_probed {
            if self.bulletin.val().asks_stop {
                self.readout.next.pc = self.pc.q.val();
                self.readout.next.thread = self.thread.q.val();
                self.readout.next.cause = self.cause.q.val().to_bits();
            } else if self.is_running.val() && (self.bulletin.val().thread == self.running.val().thread) {
                self.readout.next.is_alive = true;
                self.readout.next.pc = self.pc.q.val();
            } else if bit_cast::<THREAD_COUNT_BITS, THREAD_BITS>(self.bulletin.val().thread)
                < self.used_threads.val()
            {
                self.readout.next.is_alive = self.found.val().waiting;
                self.readout.next.pc = self.found.val().pc;
            }
        }
    }
}
