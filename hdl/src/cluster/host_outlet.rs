//! Makes the flits that a cluster sends to the host.

use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::message::HOST_LANE;

use super::bundles::{ForHost, Question, SpillRecord, Topic};
use super::totals::TotalNumber;
use crate::lane::narrow::bus::{CONTINUATION_PLACE, EVENT_PLACE, LocalLane, LocalLanes, Readout, SlotPlace};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum OutletPhase {
    Idle,
    /// Some words of a lane's message have come.
    Gathering,
    /// It asks a lane why it has stopped.
    Stopping,
    Answering,
}

/// They are a lane's messages, without their continuation, the reports of stops, and the answers to questions.
#[derive(LogicBlock, Default)]
pub struct HostOutlet {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub read: Signal<Out, Flit>,
    pub read_valid: Signal<Out, Bit>,
    pub read_ready: Signal<In, Bit>,

    pub for_host: Signal<In, ForHost>,
    pub takes_word: Signal<Out, Bit>,
    pub has_question: Signal<In, Bit>,
    pub question: Signal<In, Question>,
    pub is_answered: Signal<Out, Bit>,

    /// The lane that is asked, by its number and as a mask. What it tells is steady a few cycles later.
    pub asked_lane: Signal<Out, LocalLane>,
    pub probed: Signal<Out, LocalLanes>,
    pub asks_stop: Signal<Out, Bit>,
    pub readout: Signal<In, Readout>,
    pub visited: Signal<In, TotalNumber>,
    pub total: Signal<In, Bits<32>>,
    pub spills: Signal<In, SpillRecord>,
    pub overflowed_class: Signal<In, Bits<2>>,
    pub accesses: Signal<In, Bits<32>>,
    pub is_active: Signal<Out, Bit>,

    host_lane: Param<LaneNumber>,
    code_base: Param<Bits<32>>,
    event_place: Param<SlotPlace>,
    continuation_place: Param<SlotPlace>,
    phase: DFF<OutletPhase>,
    patience: DFF<Bits<3>>,
    is_offered: DFF<Bit>,
    lane: DFF<LocalLane>,
    is_last: DFF<Bit>,
    net: DFF<Net>,
    cargo: DFF<Cargo>,
    flit: DFF<Flit>,

    header: Signal<Local, Header>,
    takes: Signal<Local, Bit>,
    answers: Signal<Local, Bit>,
    counter: Signal<Local, Counter>,
    cause: Signal<Local, Cause>,
    address: Signal<Local, Bits<32>>,
    told: Signal<Local, Command>,
    value: Signal<Local, Bits<32>>,
}

impl HostOutlet {
    pub fn new() -> Self {
        Self {
            host_lane: HOST_LANE.into(),
            code_base: CODE_BASE.into(),
            event_place: EVENT_PLACE.into(),
            continuation_place: CONTINUATION_PLACE.into(),
            ..Self::default()
        }
    }
}

impl Logic for HostOutlet {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, phase, patience, is_offered, lane, is_last, net, cargo, flit);
        self.header.next = bits::<64>(0).into();
        self.header.next.valid = self.is_offered.q.val();
        self.header.next.last = self.is_last.q.val();
        self.header.next.net = self.net.q.val();
        self.header.next.cargo = self.cargo.q.val();
        self.header.next.to = self.host_lane.val();
        self.header.next.from = bit_cast::<LANE_BITS, 3>(self.lane.q.val());
        self.read.next = self.flit.q.val();
        self.read.next.header = self.header.val().into();
        self.read_valid.next = self.is_offered.q.val();
        self.is_active.next = self.is_offered.q.val() || (self.phase.q.val() != OutletPhase::Idle);
        self.asked_lane.next = self.lane.q.val();
        self.probed.next = bits::<8>(1) << self.lane.q.val();
        self.asks_stop.next = self.phase.q.val() == OutletPhase::Stopping;
        self.takes.next = !self.is_offered.q.val()
            && ((self.phase.q.val() == OutletPhase::Idle) || (self.phase.q.val() == OutletPhase::Gathering));
        self.takes_word.next = self.takes.val();
        self.answers.next = (self.phase.q.val() == OutletPhase::Answering)
            && self.patience.q.val().all()
            && (self.visited.val()
                == ((bit_cast::<7, 4>(self.question.val().counter.get_bits::<4>(0)) << 3)
                    | bit_cast::<7, 3>(self.lane.q.val())));
        self.is_answered.next = self.answers.val();

        self.address.next = self.code_base.val() | (bit_cast::<32, LABEL_BITS>(self.readout.val().pc) << 2);
        self.patience.d.next = self.patience.q.val() + !self.patience.q.val().all();
        if self.is_offered.q.val() {
            self.is_offered.d.next = !self.read_ready.val();
        } else if self.takes.val() {
            self.patience.d.next = 0.into();
            if self.for_host.val().valid {
                self.lane.d.next = self.for_host.val().from;
                self.is_last.d.next = self.for_host.val().last;
                self.net.d.next = Net::Event;
                self.cargo.d.next = Cargo::Message;
                self.phase.d.next = OutletPhase::Gathering;
                if self.for_host.val().is_stop {
                    self.flit.d.next.word1 = self.for_host.val().word;
                    self.phase.d.next = OutletPhase::Stopping;
                } else {
                    if self.for_host.val().place == self.event_place.val() {
                        self.flit.d.next.word0 = self.for_host.val().word;
                    } else if self.for_host.val().place != self.continuation_place.val() {
                        // The first operand's place is even.
                        if self.for_host.val().place.get_bit(0) {
                            self.flit.d.next.word2 = self.for_host.val().word;
                            self.is_offered.d.next = true;
                        } else {
                            self.flit.d.next.word1 = self.for_host.val().word;
                        }
                    }
                    if self.for_host.val().last {
                        self.is_offered.d.next = true;
                        self.phase.d.next = OutletPhase::Idle;
                    }
                }
            } else if self.has_question.val() && (self.phase.q.val() == OutletPhase::Idle) {
                self.lane.d.next = self.question.val().lane;
                self.phase.d.next = OutletPhase::Answering;
            }
        } else if self.answers.val()
            || ((self.phase.q.val() == OutletPhase::Stopping) && self.patience.q.val().all())
        {
            self.is_offered.d.next = true;
            self.is_last.d.next = true;
            self.net.d.next = Net::System;
            self.cargo.d.next = Cargo::Command;
            self.phase.d.next = OutletPhase::Idle;
            self.flit.d.next.word2 = 0.into();
            self.value.next = 0.into();
            self.cause.next = self.readout.val().cause.into();
            if self.phase.q.val() == OutletPhase::Stopping {
                self.told.next.verb = Verb::Stopped;
                self.told.next.address = self.address.val();
                self.told.next.thread = self.readout.val().thread;
                self.told.next.index = bit_cast::<21, 4>(self.readout.val().cause);
                if self.cause.val() == Cause::SpillFull {
                    self.value.next = bit_cast::<32, 2>(self.overflowed_class.val());
                }
            } else {
                self.told.next.verb = Verb::Answer;
                self.told.next.address = 0.into();
                self.told.next.thread = self.question.val().thread;
                self.told.next.index = bit_cast::<21, 5>(self.question.val().counter);
                self.counter.next = self.question.val().counter.into();
                if self.question.val().topic == Topic::Memory {
                    self.cargo.d.next = Cargo::Message;
                    self.value.next = self.accesses.val();
                } else if self.question.val().topic == Topic::Thread {
                    if self.readout.val().is_alive {
                        self.value.next = self.address.val();
                    }
                } else if self.counter.val() == Counter::SpilledFlits {
                    self.value.next = self.spills.val().flits;
                } else if self.counter.val() == Counter::SpillPeak {
                    self.value.next = bit_cast::<32, 20>(self.spills.val().peak);
                } else if !self.question.val().counter.get_bit(4) {
                    self.value.next = self.total.val();
                }
            }
            self.flit.d.next.word0 = self.told.val().into();
            if self.answers.val() || (self.cause.val() != Cause::Exit) {
                self.flit.d.next.word1 = bit_cast::<64, 32>(self.value.val());
            }
        }
    }
}
