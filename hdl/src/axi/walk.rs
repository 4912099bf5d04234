//! Steps through the halves of the words of each burst, as the data channels move them.

use super::bus::{MOST_BURSTS, Span};
use crate::prelude::*;

/// A *step* is a word, or half a word on a bus of 32 bits. A transfer has one or more steps.
#[derive(LogicBlock, Default)]
pub struct BurstWalk {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// A burst is issued.
    pub push: Signal<In, Bit>,
    pub span: Signal<In, Span>,
    /// There is a step to take.
    pub ready: Signal<Out, Bit>,
    /// The lowest of the bus's 32-bit lanes that it uses.
    pub lane: Signal<Out, Bits<4>>,
    /// It is the high half of a word, on a bus of 32 bits.
    pub is_high: Signal<Out, Bit>,
    pub ends_word: Signal<Out, Bit>,
    pub ends_transfer: Signal<Out, Bit>,
    pub ends_burst: Signal<Out, Bit>,
    pub advances: Signal<In, Bit>,

    /// The halves of a step, and the bits of a half's place that pick its lane.
    stride: Param<Bits<4>>,
    lane_bits: Param<Bits<4>>,
    spans: Fifo<Span, 5>,
    is_walking: DFF<Bit>,
    /// The step's first half, by its place in the line.
    half: DFF<Bits<4>>,
    last_word: DFF<Bits<3>>,

    last_half: Signal<Local, Bits<4>>,
    is_last: Signal<Local, Bit>,
    is_free: Signal<Local, Bit>,
}

impl BurstWalk {
    pub fn new(bus_bits: u64) -> Self {
        let lanes = bus_bits / 32;
        Self {
            stride: lanes.min(2).into(),
            lane_bits: (lanes - 1).into(),
            spans: Fifo::packed("spans", MOST_BURSTS),
            ..Self::default()
        }
    }
}

impl Logic for BurstWalk {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, is_walking, half, last_word);
        clock!(self, clock, spans);
        self.spans.push.next = self.push.val();
        self.spans.item.next = self.span.val();
        self.ready.next = self.is_walking.q.val();
        self.lane.next = self.half.q.val() & self.lane_bits.val();
        self.is_high.next = self.half.q.val().get_bit(0);
        self.last_half.next = self.half.q.val() | (self.stride.val() >> 1);
        self.is_last.next =
            self.last_half.val().get_bit(0) && (self.half.q.val().get_bits::<3>(1) == self.last_word.q.val());
        self.ends_word.next = self.last_half.val().get_bit(0);
        self.ends_transfer.next = self.is_last.val() || (self.last_half.val() | !self.lane_bits.val()).all();
        self.ends_burst.next = self.is_last.val();

        self.is_free.next = !self.is_walking.q.val() || (self.advances.val() && self.is_last.val());
        self.spans.pop.next = self.is_free.val() && self.spans.ready.val();
        if self.is_free.val() {
            self.is_walking.d.next = self.spans.ready.val();
            if self.spans.ready.val() {
                self.half.d.next = bit_cast::<4, 3>(self.spans.front.val().first) << 1;
                self.last_word.d.next = self.spans.front.val().last;
            }
        } else if self.advances.val() {
            self.half.d.next = self.half.q.val() + self.stride.val();
        }
    }
}
