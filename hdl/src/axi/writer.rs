//! The write data channel.

use super::bus::{MOST_WORDS, Span};
use super::walk::BurstWalk;
use crate::prelude::*;

/// Packs words into transfers, a word a cycle.
#[derive(LogicBlock, Default)]
pub struct DataWriter {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub push: Signal<In, Bit>,
    pub word: Signal<In, Bits<64>>,
    /// A burst is issued, whose words have all been pushed.
    pub issues: Signal<In, Bit>,
    pub span: Signal<In, Span>,

    pub valid: Signal<Out, Bit>,
    pub ready: Signal<In, Bit>,
    pub last: Signal<Out, Bit>,
    /// The bus's lanes of 32 bits, and a bit for each that is written.
    pub lanes: Vec<Signal<Out, Bits<32>>>,
    pub strobes: Signal<Out, Bits<16>>,

    /// The lanes of a step, as a mask.
    step_lanes: Param<Bits<16>>,
    words: Fifo<Bits<64>>,
    walk: BurstWalk,
    packed_lanes: Vec<DFF<Bits<32>>>,
    filled: DFF<Bits<16>>,
    is_offering: DFF<Bit>,
    is_last: DFF<Bit>,

    steps: Signal<Local, Bit>,
    filling: Signal<Local, Bits<16>>,
    kept: Signal<Local, Bits<16>>,
    half: Signal<Local, Bits<32>>,
    is_odd: Signal<Local, Bit>,
}

impl DataWriter {
    pub fn new(bus_bits: u64) -> Self {
        let lanes = bus_bits as usize / 32;
        Self {
            lanes: several(lanes),
            step_lanes: ((1 << lanes.min(2)) - 1).into(),
            words: Fifo::new("bus_words", MOST_WORDS),
            walk: BurstWalk::new(bus_bits),
            packed_lanes: several(lanes),
            ..Self::default()
        }
    }
}

impl Logic for DataWriter {
    #[hdl_gen]
    fn update(&mut self) {
        for i in 0..self.lanes.len() {
            self.packed_lanes[i].clock.next = self.clock.val();
            self.packed_lanes[i].d.next = self.packed_lanes[i].q.val();
        }
        dff_setup!(self, clock, filled, is_offering, is_last);
        clock!(self, clock, words, walk);
        self.words.push.next = self.push.val();
        self.words.item.next = self.word.val();
        self.walk.push.next = self.issues.val();
        self.walk.span.next = self.span.val();
        self.valid.next = self.is_offering.q.val();
        self.last.next = self.is_last.q.val();
        self.strobes.next = self.filled.q.val();

        self.steps.next = self.walk.ready.val()
            && self.words.ready.val()
            && (!self.is_offering.q.val() || self.ready.val());
        self.walk.advances.next = self.steps.val();
        self.words.pop.next = self.steps.val() && self.walk.ends_word.val();
        self.kept.next = self.filled.q.val();
        if self.is_offering.q.val() && self.ready.val() {
            self.kept.next = 0.into();
            self.is_offering.d.next = false;
        }
        self.filling.next = 0.into();
        if self.steps.val() {
            self.filling.next = self.step_lanes.val() << self.walk.lane.val();
            self.is_offering.d.next = self.walk.ends_transfer.val();
            self.is_last.d.next = self.walk.ends_burst.val();
        }
        self.filled.d.next = self.kept.val() | self.filling.val();
        self.is_odd.next = false;
        for i in 0..self.lanes.len() {
            self.lanes[i].next = self.packed_lanes[i].q.val();
            self.half.next = self.words.front.val().get_bits::<32>(0);
            if self.is_odd.val() || self.walk.is_high.val() {
                self.half.next = self.words.front.val().get_bits::<32>(32);
            }
            if self.filling.val().get_bit(i) {
                self.packed_lanes[i].d.next = self.half.val();
            }
            self.is_odd.next = !self.is_odd.val();
        }
    }
}
