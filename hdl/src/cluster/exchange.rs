//! Takes each message to its lane, to the spiller or to the host.

use kvmsr_isa::message::HOST_LANE;

use super::buffer::Buffer;
use super::bundles::{ForHost, QueueNumber, Waiting, WordCount};
use crate::lane::narrow::bus::{
    CONTINUATION_PLACE, Downward, EVENT_PLACE, Errand, FIRST_OPERAND_PLACE, LocalLane, LocalLanes, SlotPlace,
    Traffic, Upward,
};
use crate::prelude::*;

/// How many times an event finds its queue closed before it is spilled. A slot mostly comes free sooner than a spill comes back.
const PATIENCE: u64 = 127;

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Origin {
    Lanes,
    Memory,
    Spiller,
}

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum ExchangePhase {
    /// It reads the event word of the next message.
    Looking,
    Deciding,
    Delivering,
    Spilling,
    Reporting,
}

/// One message at a time, and a word a cycle.
///
/// It waits only for the memory port, to spill, and for the host. So all that the lanes send drains, whatever they do.
#[derive(LogicBlock, Default)]
pub struct Exchange {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub up: Signal<In, Upward>,
    /// It has no room for all that may be on the way.
    pub is_crowded: Signal<Out, Bit>,

    pub has_reply: Signal<In, Bit>,
    pub wants_operand: Signal<Out, Bit>,
    pub shows_reply: Signal<In, Bit>,
    pub reply: Signal<In, Waiting>,
    pub takes_reply: Signal<Out, Bit>,
    pub has_refill: Signal<In, Bit>,
    pub shows_refill: Signal<In, Bit>,
    pub refill: Signal<In, Bits<64>>,
    pub takes_refill: Signal<Out, Bit>,
    /// The word on offer ends its message.
    pub is_last: Signal<Out, Bit>,

    /// The queues that are nearly full, or have spilled.
    pub closed: Signal<In, Bits<32>>,
    /// Its `lanes` are none unless a word goes.
    pub down: Signal<Out, Downward>,
    pub may_deliver: Signal<In, Bit>,
    pub acknowledged: Signal<Out, LocalLanes>,
    pub spill: Signal<Out, Bit>,
    pub queue: Signal<Out, QueueNumber>,
    pub length: Signal<Out, WordCount>,
    pub has_word: Signal<Out, Bit>,
    pub may_spill: Signal<In, Bit>,
    pub for_host: Signal<Out, ForHost>,
    pub may_report: Signal<In, Bit>,
    pub is_active: Signal<Out, Bit>,

    patience: Param<Bits<8>>,
    /// No lane of a cluster has it.
    host_bit: Param<LaneNumber>,
    event_place: Param<SlotPlace>,
    continuation_place: Param<SlotPlace>,
    first_operand_place: Param<SlotPlace>,
    events: Buffer<Waiting>,
    phase: DFF<ExchangePhase>,
    origin: DFF<Origin>,
    refusals: DFF<Bits<8>>,
    /// What is known of the message.
    from: DFF<LocalLane>,
    receiver: DFF<LocalLane>,
    message_class: DFF<Class>,
    is_live: DFF<Bit>,
    is_linked: DFF<Bit>,
    is_stop: DFF<Bit>,
    is_for_host: DFF<Bit>,
    acknowledges: DFF<Bit>,
    words_left: DFF<WordCount>,
    place: DFF<SlotPlace>,
    is_operand: DFF<Bit>,
    acknowledging: DFF<LocalLanes>,

    front: Signal<Local, Waiting>,
    has_message: Signal<Local, Bit>,
    shows: Signal<Local, Bit>,
    named: Signal<Local, EventWord>,
    own_queue: Signal<Local, QueueNumber>,
    moves: Signal<Local, Bit>,
    ends: Signal<Local, Bit>,
    turns: Signal<Local, Bit>,
}

impl Exchange {
    pub fn new() -> Self {
        Self {
            patience: PATIENCE.into(),
            host_bit: (1 << HOST_LANE.ilog2()).into(),
            event_place: EVENT_PLACE.into(),
            continuation_place: CONTINUATION_PLACE.into(),
            first_operand_place: FIRST_OPERAND_PLACE.into(),
            events: Buffer::new("events"),
            ..Self::default()
        }
    }
}

impl Logic for Exchange {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            phase,
            origin,
            refusals,
            from,
            receiver,
            message_class,
            is_live,
            is_linked,
            is_stop
        );
        dff_setup!(self, clock, is_for_host, acknowledges, words_left, place, is_operand, acknowledging);
        clock!(self, clock, events);
        self.events.push.next = self.up.val().valid
            && ((self.up.val().traffic == Traffic::Event) || (self.up.val().traffic == Traffic::Stop));
        self.events.item.next.from = self.up.val().from;
        self.events.item.next.is_stop = self.up.val().traffic == Traffic::Stop;
        self.events.item.next.acknowledges = false;
        self.events.item.next.word = self.up.val().word;
        self.is_crowded.next = self.events.is_crowded.val();
        self.is_active.next = !self.events.empty.val() || (self.phase.q.val() != ExchangePhase::Looking);
        self.acknowledged.next = self.acknowledging.q.val();

        self.wants_operand.next = self.is_operand.q.val();
        self.front.next = self.events.front.val();
        self.has_message.next = self.events.ready.val();
        self.shows.next = self.events.ready.val();
        if self.origin.q.val() == Origin::Memory {
            self.front.next = self.reply.val();
            self.has_message.next = self.has_reply.val();
            self.shows.next = self.shows_reply.val();
        } else if self.origin.q.val() == Origin::Spiller {
            self.front.next.is_stop = false;
            self.front.next.word = self.refill.val();
            self.has_message.next = self.has_refill.val();
            self.shows.next = self.shows_refill.val();
        }

        self.own_queue.next = (bit_cast::<5, 3>(self.receiver.q.val()) << 2)
            | bit_cast::<5, 2>(self.message_class.q.val().to_bits());
        self.ends.next = self.words_left.q.val() == 1;
        self.is_last.next = self.ends.val();
        self.moves.next = self.shows.val()
            && (((self.phase.q.val() == ExchangePhase::Delivering) && self.may_deliver.val())
                || ((self.phase.q.val() == ExchangePhase::Spilling) && self.may_spill.val())
                || ((self.phase.q.val() == ExchangePhase::Reporting) && self.may_report.val()));
        self.events.pop.next = self.moves.val() && (self.origin.q.val() == Origin::Lanes);
        self.takes_reply.next = self.moves.val() && (self.origin.q.val() == Origin::Memory);
        self.takes_refill.next = self.moves.val() && (self.origin.q.val() == Origin::Spiller);

        self.down.next.lanes = 0.into();
        if (self.phase.q.val() == ExchangePhase::Delivering) && self.shows.val() && self.is_live.q.val() {
            self.down.next.lanes = bits::<8>(1) << self.receiver.q.val();
        }
        self.down.next.errand = Errand::Message;
        self.down.next.address = bit_cast::<16, 4>(self.place.q.val());
        self.down.next.class = self.message_class.q.val();
        self.down.next.last = self.ends.val();
        self.down.next.word = self.front.val().word;
        self.spill.next = self.phase.q.val() == ExchangePhase::Spilling;
        self.queue.next = self.own_queue.val();
        self.length.next = self.words_left.q.val();
        self.has_word.next = self.shows.val();
        self.for_host.next.valid = (self.phase.q.val() == ExchangePhase::Reporting) && self.shows.val();
        self.for_host.next.from = self.from.q.val();
        self.for_host.next.is_stop = self.is_stop.q.val();
        self.for_host.next.place = self.place.q.val();
        self.for_host.next.last = self.ends.val();
        self.for_host.next.word = self.front.val().word;

        self.turns.next = false;
        self.acknowledging.d.next = 0.into();
        if self.phase.q.val() == ExchangePhase::Looking {
            self.named.next = self.front.val().word.into();
            self.from.d.next = self.front.val().from;
            self.receiver.d.next = self.named.val().lane.get_bits::<3>(0);
            self.message_class.d.next = self.named.val().class;
            self.is_live.d.next = self.named.val().live;
            self.is_linked.d.next = self.named.val().linked;
            self.is_stop.d.next = self.front.val().is_stop;
            self.is_for_host.d.next = (self.named.val().lane & self.host_bit.val()).any();
            self.acknowledges.d.next = self.front.val().acknowledges;
            self.words_left.d.next = self.named.val().count + 1 + self.named.val().linked;
            self.place.d.next = self.event_place.val();
            if self.has_message.val() {
                self.phase.d.next = ExchangePhase::Deciding;
            } else {
                self.turns.next = true;
            }
        } else if self.phase.q.val() == ExchangePhase::Deciding {
            if self.acknowledges.q.val() {
                self.acknowledging.d.next = bits::<8>(1) << self.from.q.val();
            }
            if self.is_stop.q.val() {
                self.words_left.d.next = 1.into();
            }
            if self.is_stop.q.val() || (self.is_live.q.val() && self.is_for_host.q.val()) {
                self.phase.d.next = ExchangePhase::Reporting;
            } else if !self.is_live.q.val()
                || (self.origin.q.val() == Origin::Spiller)
                || !self.closed.val().get_bit(self.own_queue.val().index())
            {
                self.phase.d.next = ExchangePhase::Delivering;
                if self.origin.q.val() == Origin::Lanes {
                    self.refusals.d.next = 0.into();
                }
            } else if (self.origin.q.val() == Origin::Lanes)
                && (self.refusals.q.val() != self.patience.val())
                && !self.events.is_crowded.val()
            {
                self.refusals.d.next = self.refusals.q.val() + 1;
                self.phase.d.next = ExchangePhase::Looking;
                self.turns.next = true;
            } else {
                self.phase.d.next = ExchangePhase::Spilling;
            }
        } else if self.moves.val() {
            self.words_left.d.next = self.words_left.q.val() - 1;
            if self.is_operand.q.val() {
                self.place.d.next = self.place.q.val() + 1;
            } else if self.is_linked.q.val() {
                self.place.d.next = self.continuation_place.val();
            } else {
                self.place.d.next = self.first_operand_place.val();
            }
            self.is_linked.d.next = false;
            self.is_operand.d.next = !self.is_linked.q.val() && !self.ends.val();
            if self.ends.val() {
                self.phase.d.next = ExchangePhase::Looking;
                self.turns.next = true;
            }
        }

        // A refill goes first, as there is only one. The other two take turns.
        if self.turns.val() {
            if self.has_refill.val() && (self.origin.q.val() != Origin::Spiller) {
                self.origin.d.next = Origin::Spiller;
            } else if self.has_reply.val() && (self.origin.q.val() != Origin::Memory) {
                self.origin.d.next = Origin::Memory;
            } else if self.events.ready.val() {
                self.origin.d.next = Origin::Lanes;
            }
        }
    }
}
