//! The host's agent in a lane.

use kvmsr_isa::address::CODE_BASE;

use crate::lane::bundles::{Handler, HostWrite, Op, Settings, Stop, SystemFlit};
use crate::lane::schedule::Parked;
use crate::prelude::*;

/// Obeys the host's commands, and stops the lane at the first fault and reports it.
///
/// A stopped lane runs nothing more, but still takes messages and answers the host.
#[derive(LogicBlock, Default)]
pub struct HostAgent {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub lane: Signal<In, LaneNumber>,
    pub lanes: Signal<In, LaneNumber>,
    pub settings: Signal<Out, Settings>,
    pub write: Signal<Out, HostWrite>,

    pub command: Signal<In, Bit>,
    pub offer: Signal<In, Flit>,
    pub ready: Signal<Out, Bit>,
    pub report: Signal<Out, SystemFlit>,
    pub report_taken: Signal<In, Bit>,

    pub asked: Signal<Out, Command>,
    pub look: Signal<Out, Bit>,
    pub counter_value: Signal<In, Bits<48>>,
    pub found: Signal<In, Parked>,
    pub used_threads: Signal<In, ThreadCount>,

    /// The instruction in the commit stage, and its reasons to stop: one if it sends, and one if it does not.
    pub op: Signal<In, Op>,
    pub send_stop: Signal<In, Stop>,
    pub pipeline_stop: Signal<In, Stop>,
    pub spiller_stop: Signal<In, Stop>,
    /// It concerns `prepared`.
    pub scheduler_stop: Signal<In, Stop>,
    pub is_running: Signal<In, Bit>,
    pub running: Signal<In, Handler>,
    pub prepared: Signal<In, Handler>,
    /// The lane stops now, or has stopped.
    pub halt: Signal<Out, Bit>,
    pub is_halted: Signal<Out, Bit>,
    pub idle: Signal<Out, Bit>,

    code_base: Param<Bits<32>>,
    set: DFF<Settings>,
    writing: DFF<HostWrite>,
    question: DFF<Command>,
    step_of_answer: DFF<Bits<2>>,
    reporting: DFF<SystemFlit>,
    halted: DFF<Bit>,
    untold: DFF<SystemFlit>,

    order: Signal<Local, Command>,
    setting: Signal<Local, Setting>,
    is_free: Signal<Local, Bit>,
    stops_now: Signal<Local, Bit>,
    first: Signal<Local, Stop>,
    told: Signal<Local, Command>,

    takes_a_command_only_when_ready: Assertion,
}

impl HostAgent {
    pub fn new() -> Self {
        Self { code_base: CODE_BASE.into(), ..Self::default() }
    }
}

impl Logic for HostAgent {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, set, writing, question, step_of_answer, reporting, halted, untold);
        self.settings.next = self.set.q.val();
        self.write.next = self.writing.q.val();
        self.report.next = self.reporting.q.val();
        self.asked.next = self.question.q.val();
        self.look.next = self.step_of_answer.q.val() == 1;
        self.is_free.next =
            !self.step_of_answer.q.val().any() && !self.reporting.q.val().valid && !self.untold.q.val().valid;
        self.stops_now.next = self.scheduler_stop.val().valid
            || self.spiller_stop.val().valid
            || self.send_stop.val().valid
            || self.pipeline_stop.val().valid;
        self.halt.next = self.halted.q.val() || self.stops_now.val();
        self.is_halted.next = self.halted.q.val();
        self.ready.next = self.is_free.val();
        // An instruction's stop needs no mention, as its handler keeps the lane from being idle.
        self.idle.next = self.is_free.val() && (self.halted.q.val() || !self.spiller_stop.val().valid);
        self.takes_a_command_only_when_ready.next = !self.command.val() || self.is_free.val();

        self.writing.d.next.code = false;
        self.writing.d.next.data = false;
        if self.command.val() {
            self.set.d.next.lane = self.lane.val();
            self.set.d.next.lanes = self.lanes.val();
            self.order.next = self.offer.val().word0.into();
            self.writing.d.next.address = self.order.val().address;
            self.writing.d.next.value = self.offer.val().word1;
            self.setting.next = self.order.val().index.get_bits::<4>(0).into();
            match self.order.val().verb {
                Verb::WriteCode => self.writing.d.next.code = true,
                Verb::WriteData => self.writing.d.next.data = true,
                Verb::WriteSetting => match self.setting.val() {
                    Setting::Threads => {
                        self.set.d.next.threads = self.offer.val().word1.get_bits::<THREAD_COUNT_BITS>(0)
                    }
                    Setting::StackFloor => {
                        self.set.d.next.stack_floor = self.offer.val().word1.get_bits::<20>(0)
                    }
                    Setting::StackBytes => {
                        self.set.d.next.stack_bytes = self.offer.val().word1.get_bits::<16>(0)
                    }
                    Setting::MemoryEnd => {
                        self.set.d.next.memory_end = self.offer.val().word1.get_bits::<49>(0)
                    }
                    Setting::SpillBase => {
                        self.set.d.next.spill_base = self.offer.val().word1.get_bits::<58>(0)
                    }
                    Setting::SpillLog2 => {
                        self.set.d.next.spill_log2 = self.offer.val().word1.get_bits::<5>(0)
                    }
                    Setting::BacklogMark => {
                        self.set.d.next.backlog_mark = self.offer.val().word1.get_bits::<32>(0)
                    }
                    Setting::StackLanesLog2 => {
                        self.set.d.next.stack_lanes_log2 = self.offer.val().word1.get_bits::<4>(0)
                    }
                    Setting::NodeLanesLog2 => {
                        self.set.d.next.node_lanes_log2 = self.offer.val().word1.get_bits::<4>(0)
                    }
                },
                _ => {
                    self.question.d.next = self.order.val();
                    self.step_of_answer.d.next = 1.into();
                }
            }
        }

        if self.reporting.q.val().valid {
            self.reporting.d.next.valid = !self.report_taken.val();
        } else if self.step_of_answer.q.val() == 1 {
            self.step_of_answer.d.next = 2.into();
        } else if self.step_of_answer.q.val() == 2 {
            self.step_of_answer.d.next = 0.into();
            self.told.next = self.question.q.val();
            self.told.next.verb = Verb::Answer;
            self.reporting.d.next.valid = true;
            self.reporting.d.next.word0 = self.told.val().into();
            self.reporting.d.next.word1 = 0.into();
            if self.question.q.val().verb == Verb::ReadCounter {
                self.reporting.d.next.word1 = bit_cast::<64, 48>(self.counter_value.val());
            } else if self.is_running.val() && (self.question.q.val().thread == self.running.val().thread) {
                self.reporting.d.next.word1 = bit_cast::<64, 32>(
                    self.code_base.val() + (bit_cast::<32, LABEL_BITS>(self.op.val().pc) << 2),
                );
            } else if (bit_cast::<THREAD_COUNT_BITS, THREAD_BITS>(self.question.q.val().thread)
                < self.used_threads.val())
                && self.found.val().waiting
            {
                self.reporting.d.next.word1 = bit_cast::<64, 32>(
                    self.code_base.val() + (bit_cast::<32, LABEL_BITS>(self.found.val().pc) << 2),
                );
            }
        } else if self.untold.q.val().valid && !self.command.val() {
            self.reporting.d.next = self.untold.q.val();
            self.untold.d.next.valid = false;
        }

        if self.stops_now.val() && !self.halted.q.val() {
            self.told.next.verb = Verb::Stopped;
            self.told.next.thread = self.running.val().thread;
            self.told.next.address =
                self.code_base.val() + (bit_cast::<32, LABEL_BITS>(self.op.val().pc) << 2);
            if self.scheduler_stop.val().valid {
                self.first.next = self.scheduler_stop.val();
                self.told.next.thread = self.prepared.val().thread;
                self.told.next.address =
                    self.code_base.val() + (bit_cast::<32, LABEL_BITS>(self.prepared.val().pc) << 2);
            } else if self.spiller_stop.val().valid {
                self.first.next = self.spiller_stop.val();
            } else if self.op.val().sends {
                self.first.next = self.send_stop.val();
            } else {
                self.first.next = self.pipeline_stop.val();
            }
            self.told.next.index = bit_cast::<21, 4>(self.first.val().cause.to_bits());
            self.halted.d.next = true;
            self.untold.d.next.valid = true;
            self.untold.d.next.word0 = self.told.val().into();
            self.untold.d.next.word1 = self.first.val().value;
        }
    }
}
