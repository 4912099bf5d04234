//! Obeys the host, for all of a cluster's lanes.

use kvmsr_isa::message::HOST_LANE;

use super::bundles::{Question, Topic};
use crate::BuildLimits;
use crate::lane::Predecoder;
use crate::lane::narrow::Station;
use crate::lane::narrow::bus::{Bulletin, Downward, Errand, LocalLane, LocalLanes, Traffic, Upward};
use crate::prelude::*;

/// More than the host asks before it reads the answers.
const MOST_QUESTIONS: u64 = 16;

/// Takes a flit at a time: a command, a request for the memory's counters, or an event of at most two operands.
/// Code or data that is addressed to the host itself is for every lane.
#[derive(LogicBlock, Default)]
pub struct HostInlet {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub write: Signal<In, Flit>,
    pub write_ready: Signal<Out, Bit>,

    pub has_word: Signal<Out, Bit>,
    pub down: Signal<Out, Downward>,
    pub is_taken: Signal<In, Bit>,
    pub bulletin: Signal<In, Bulletin>,
    pub token_in: Signal<In, Bit>,
    pub token_out: Signal<Out, Bit>,
    /// A cycle after its turn, as from a pair of lanes.
    pub up: Signal<Out, Upward>,
    pub has_event: Signal<Out, Bit>,
    pub has_question: Signal<Out, Bit>,
    pub question: Signal<Out, Question>,
    pub is_answered: Signal<In, Bit>,
    pub is_active: Signal<Out, Bit>,

    host_lane: Param<LaneNumber>,
    every_lane: Param<LocalLanes>,
    predecoder: Predecoder,
    station: Station,
    questions: Fifo<Question, 5>,
    is_holding: DFF<Bit>,
    is_event: DFF<Bit>,
    is_for_memory: DFF<Bit>,
    lane: DFF<LocalLane>,
    is_for_all: DFF<Bit>,
    held: DFF<Flit>,
    is_decoded: DFF<Bit>,
    words_sent: DFF<Bits<2>>,
    sending: DFF<Upward>,

    header: Signal<Local, Header>,
    command: Signal<Local, Command>,
    event_word: Signal<Local, EventWord>,
    is_command: Signal<Local, Bit>,
    is_code: Signal<Local, Bit>,
    writes: Signal<Local, Bit>,
    asks: Signal<Local, Bit>,
    is_last: Signal<Local, Bit>,

    an_event_is_one_flit: Assertion,
}

impl HostInlet {
    pub fn new(limits: BuildLimits) -> Self {
        Self {
            host_lane: HOST_LANE.into(),
            every_lane: ((1 << limits.lanes) - 1).into(),
            predecoder: Predecoder::new(),
            station: Station::first(),
            questions: Fifo::packed("questions", MOST_QUESTIONS),
            ..Self::default()
        }
    }
}

impl Logic for HostInlet {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            is_holding,
            is_event,
            is_for_memory,
            lane,
            is_for_all,
            held,
            is_decoded,
            words_sent,
            sending
        );
        clock!(self, clock, predecoder, station, questions);
        self.write_ready.next = !self.is_holding.q.val();
        self.is_active.next = self.is_holding.q.val() || !self.questions.empty.val();
        self.up.next = self.sending.q.val();

        // Commands
        self.command.next = self.held.q.val().word0.into();
        self.is_command.next =
            self.is_holding.q.val() && !self.is_event.q.val() && !self.is_for_memory.q.val();
        self.is_code.next = self.command.val().verb == Verb::WriteCode;
        self.predecoder.host.next.code = true;
        self.predecoder.host.next.data = false;
        self.predecoder.host.next.address = self.command.val().address;
        self.predecoder.host.next.value = self.held.q.val().word1;
        self.is_decoded.d.next = self.is_holding.q.val();
        self.writes.next = self.is_command.val()
            && ((self.is_code.val() && self.is_decoded.q.val())
                || (self.command.val().verb == Verb::WriteData)
                || (self.command.val().verb == Verb::WriteSetting));
        self.has_word.next = self.writes.val();
        self.down.next.lanes = bits::<8>(1) << self.lane.q.val();
        if self.is_for_all.q.val() {
            self.down.next.lanes = self.every_lane.val();
        }
        self.down.next.class = Class::Resume;
        self.down.next.last = false;
        self.down.next.word = self.held.q.val().word1;
        if self.is_code.val() {
            self.down.next.errand = Errand::Code;
            self.down.next.address = self.command.val().address.get_bits::<16>(2);
            self.down.next.word = (self.held.q.val().word1 & 0xffff_ffff_0000_0000_u64)
                | bit_cast::<64, 32>(self.predecoder.word.val());
        } else if self.command.val().verb == Verb::WriteData {
            self.down.next.errand = Errand::Data;
            self.down.next.address = self.command.val().address.get_bits::<16>(3);
        } else {
            self.down.next.errand = Errand::Setting;
            self.down.next.address = bit_cast::<16, 4>(self.command.val().index.get_bits::<4>(0));
        }

        // Questions
        self.asks.next = !self.questions.full.val()
            && ((self.is_holding.q.val() && self.is_for_memory.q.val())
                || (self.is_command.val()
                    && (self.command.val().verb.to_bits() >= Verb::ReadCounter.to_bits())));
        self.questions.push.next = self.asks.val();
        self.questions.item.next.topic = Topic::Thread;
        if self.is_for_memory.q.val() {
            self.questions.item.next.topic = Topic::Memory;
        } else if self.command.val().verb == Verb::ReadCounter {
            self.questions.item.next.topic = Topic::Counter;
        }
        self.questions.item.next.lane = self.lane.q.val();
        self.questions.item.next.thread = self.command.val().thread;
        self.questions.item.next.counter = self.command.val().index.get_bits::<5>(0);
        self.questions.pop.next = self.is_answered.val();
        self.has_question.next = self.questions.ready.val();
        self.question.next = self.questions.front.val();

        // Events
        self.event_word.next = self.held.q.val().word0.into();
        self.has_event.next = self.is_holding.q.val() && self.is_event.q.val();
        self.is_last.next = self.words_sent.q.val() == self.event_word.val().count.get_bits::<2>(0);
        self.station.token_in.next = self.token_in.val();
        self.token_out.next = self.station.token_out.val();
        self.station.circulates.next = self.bulletin.val().circulates;
        self.station.wants.next =
            self.is_holding.q.val() && self.is_event.q.val() && self.bulletin.val().is_open;
        self.station.is_last.next = self.is_last.val();
        self.sending.d.next.valid = self.station.sends.val();
        self.sending.d.next.traffic = Traffic::Event;
        self.sending.d.next.last = self.station.sends.val() && self.is_last.val();
        self.sending.d.next.word = 0.into();
        if self.station.sends.val() {
            self.an_event_is_one_flit.next =
                (self.event_word.val().count <= 2) && !self.event_word.val().linked;
            match self.words_sent.q.val().index() {
                0 => self.sending.d.next.word = self.held.q.val().word0,
                1 => self.sending.d.next.word = self.held.q.val().word1,
                _ => self.sending.d.next.word = self.held.q.val().word2,
            }
            self.words_sent.d.next = self.words_sent.q.val() + 1;
        }

        if self.is_holding.q.val() {
            if (self.writes.val() && self.is_taken.val())
                || self.asks.val()
                || (self.station.sends.val() && self.is_last.val())
            {
                self.is_holding.d.next = false;
            }
        } else {
            self.header.next = self.write.val().header.into();
            self.is_holding.d.next = self.header.val().valid;
            self.is_event.d.next = self.header.val().net == Net::Event;
            self.is_for_memory.d.next = self.header.val().to_memory;
            self.lane.d.next = self.header.val().to.get_bits::<3>(0);
            self.is_for_all.d.next = self.header.val().to == self.host_lane.val();
            self.held.d.next.word0 = self.write.val().word0;
            self.held.d.next.word1 = self.write.val().word1;
            self.held.d.next.word2 = self.write.val().word2;
            self.words_sent.d.next = 0.into();
        }
    }
}
