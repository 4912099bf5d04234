//! Serves the lanes' reads and writes.

use super::buffer::Buffer;
use super::bundles::{Waiting, WordAccess, WordAnswer};
use crate::BuildLimits;
use crate::lane::narrow::bus::{LocalLane, MemoryHead, Traffic, Upward};
use crate::prelude::*;

/// Requests that have begun, and whose reply has not been taken.
const MOST_OPEN: u64 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct RequestWord {
    from: LocalLane,
    word: Bits<64>,
}

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum RequestPhase {
    Opening,
    /// It plans the reply's event word.
    Naming,
    /// And that of a read, its continuation.
    Continuing,
    Moving,
}

/// Takes requests in order. A reply is the words that it has planned, and then those that memory answers.
///
/// It begins a request only if both have room, so answers are never refused.
#[derive(LogicBlock, Default)]
pub struct RequestServer {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub up: Signal<In, Upward>,
    /// It has no room for all that may be on the way.
    pub is_crowded: Signal<Out, Bit>,
    pub access: Signal<Out, WordAccess>,
    pub is_taken: Signal<In, Bit>,
    pub answer: Signal<In, WordAnswer>,

    /// All of the oldest reply has come.
    pub has_reply: Signal<Out, Bit>,
    /// The word of it that is wanted is an operand.
    pub wants_operand: Signal<In, Bit>,
    pub shows_word: Signal<Out, Bit>,
    pub reply: Signal<Out, Waiting>,
    pub take: Signal<In, Bit>,
    /// The word that is taken ends its reply.
    pub is_last: Signal<In, Bit>,
    pub is_active: Signal<Out, Bit>,

    most_open: Param<Bits<6>>,
    word_bits: Param<Bits<45>>,
    requests: Buffer<RequestWord>,
    plans: Fifo<Waiting>,
    answers: Fifo<Bits<64>, 9>,
    phase: DFF<RequestPhase>,
    head: DFF<MemoryHead>,
    from: DFF<LocalLane>,
    address: DFF<Bits<45>>,
    words_left: DFF<Bits<4>>,
    is_first: DFF<Bit>,
    open: DFF<Bits<6>>,
    whole: DFF<Bits<6>>,

    arriving: Signal<Local, MemoryHead>,
    named: Signal<Local, EventWord>,
    opens: Signal<Local, Bit>,
    offers: Signal<Local, Bit>,
    closes: Signal<Local, Bit>,
}

impl RequestServer {
    pub fn new(limits: BuildLimits) -> Self {
        Self {
            most_open: MOST_OPEN.into(),
            word_bits: (limits.memory_bytes / 8 - 1).into(),
            requests: Buffer::new("requests"),
            plans: Fifo::packed("plans", 2 * MOST_OPEN),
            answers: Fifo::new("answers", 8 * MOST_OPEN),
            ..Self::default()
        }
    }
}

impl Logic for RequestServer {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, phase, head, from, address, words_left, is_first, open, whole);
        clock!(self, clock, requests, plans, answers);
        self.requests.push.next = self.up.val().valid && (self.up.val().traffic == Traffic::Request);
        self.requests.item.next.from = self.up.val().from;
        self.requests.item.next.word = self.up.val().word;
        self.is_crowded.next = self.requests.is_crowded.val();
        self.is_active.next = !self.requests.empty.val()
            || (self.phase.q.val() != RequestPhase::Opening)
            || self.whole.q.val().any();

        self.opens.next = (self.phase.q.val() == RequestPhase::Opening)
            && self.requests.ready.val()
            && (self.open.q.val() != self.most_open.val());
        self.offers.next = (self.phase.q.val() == RequestPhase::Moving)
            && (self.requests.ready.val() || !self.head.q.val().writes);
        self.access.next.valid = self.offers.val();
        self.access.next.writes = self.head.q.val().writes;
        self.access.next.first = self.is_first.q.val();
        self.access.next.last = self.words_left.q.val() == 1;
        self.access.next.address = self.address.q.val();
        self.access.next.word = self.requests.front.val().word;

        self.named.next = self.requests.front.val().word.into();
        self.named.next.count = self.head.q.val().count;
        self.named.next.linked = true;
        if self.head.q.val().writes {
            self.named.next.count = 0.into();
            self.named.next.linked = false;
            self.named.next.live = self.named.val().live && self.head.q.val().names_event;
        }
        self.plans.item.next.from = self.from.q.val();
        self.plans.item.next.is_stop = false;
        self.plans.item.next.acknowledges = self.head.q.val().writes;
        self.plans.item.next.word = self.named.val().into();
        self.plans.push.next = false;
        self.requests.pop.next = self.opens.val();
        match self.phase.q.val() {
            RequestPhase::Opening => {
                self.arriving.next = self.requests.front.val().word.into();
                self.head.d.next = self.arriving.val();
                self.from.d.next = self.requests.front.val().from;
                if self.opens.val() {
                    self.phase.d.next = RequestPhase::Naming;
                }
            }
            RequestPhase::Naming => {
                self.address.d.next = self.head.q.val().address.get_bits::<45>(3) & self.word_bits.val();
                self.words_left.d.next = self.head.q.val().count;
                self.is_first.d.next = true;
                if self.requests.ready.val() {
                    self.plans.push.next = true;
                    self.requests.pop.next = self.head.q.val().names_event;
                    self.phase.d.next = RequestPhase::Continuing;
                    if self.head.q.val().writes {
                        self.phase.d.next = RequestPhase::Moving;
                    }
                }
            }
            RequestPhase::Continuing => {
                self.plans.push.next = true;
                self.plans.item.next.word = bit_cast::<64, 58>(self.head.q.val().address);
                self.phase.d.next = RequestPhase::Moving;
            }
            RequestPhase::Moving => {
                if self.offers.val() && self.is_taken.val() {
                    self.requests.pop.next = self.head.q.val().writes;
                    self.address.d.next = (self.address.q.val() + 1) & self.word_bits.val();
                    self.words_left.d.next = self.words_left.q.val() - 1;
                    self.is_first.d.next = false;
                    if self.words_left.q.val() == 1 {
                        self.phase.d.next = RequestPhase::Opening;
                    }
                }
            }
        }

        self.answers.push.next = self.answer.val().has_word;
        self.answers.item.next = self.answer.val().word;
        self.has_reply.next = self.whole.q.val().any() && self.plans.ready.val();
        self.reply.next = self.plans.front.val();
        self.shows_word.next = self.plans.ready.val();
        if self.wants_operand.val() {
            self.reply.next.word = self.answers.front.val();
            self.shows_word.next = self.answers.ready.val();
        }
        self.plans.pop.next = self.take.val() && !self.wants_operand.val();
        self.answers.pop.next = self.take.val() && self.wants_operand.val();
        self.closes.next = self.take.val() && self.is_last.val();
        self.open.d.next = self.open.q.val() + self.opens.val() - bit_cast::<6, 1>(self.closes.val().into());
        self.whole.d.next =
            self.whole.q.val() + self.answer.val().ends - bit_cast::<6, 1>(self.closes.val().into());
    }
}
