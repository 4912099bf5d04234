//! The read data channel.

use super::bus::{MOST_WORDS, Span};
use super::walk::BurstWalk;
use crate::prelude::*;

/// Takes a word a cycle out of each transfer, which the slave holds meanwhile. It has room for all that was asked,
/// so it never makes the slave wait for a write.
#[derive(LogicBlock, Default)]
pub struct DataReader {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub issues: Signal<In, Bit>,
    pub span: Signal<In, Span>,
    pub valid: Signal<In, Bit>,
    pub ready: Signal<Out, Bit>,
    /// The bus's lanes of 32 bits.
    pub lanes: Vec<Signal<In, Bits<32>>>,
    pub ends_burst: Signal<Out, Bit>,

    pub has_word: Signal<Out, Bit>,
    pub word: Signal<Out, Bits<64>>,
    pub take: Signal<In, Bit>,

    is_halved: Param<Bit>,
    words: Fifo<Bits<64>>,
    walk: BurstWalk,
    gathered: DFF<Bits<64>>,
    is_whole: DFF<Bit>,

    steps: Signal<Local, Bit>,
    low: Signal<Local, Bits<32>>,
    high: Signal<Local, Bits<32>>,
    high_lane: Signal<Local, Bits<4>>,
}

impl DataReader {
    pub fn new(bus_bits: u64) -> Self {
        Self {
            lanes: several(bus_bits as usize / 32),
            is_halved: Param(bus_bits < 64),
            words: Fifo::new("bus_words", MOST_WORDS),
            walk: BurstWalk::new(bus_bits),
            ..Self::default()
        }
    }
}

impl Logic for DataReader {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, gathered, is_whole);
        clock!(self, clock, words, walk);
        self.walk.push.next = self.issues.val();
        self.walk.span.next = self.span.val();
        self.ready.next = self.walk.ready.val() && self.walk.ends_transfer.val();
        self.steps.next = self.walk.ready.val() && self.valid.val();
        self.walk.advances.next = self.steps.val();
        self.ends_burst.next = self.steps.val() && self.walk.ends_burst.val();

        self.is_whole.d.next = self.steps.val() && self.walk.ends_word.val();
        if self.steps.val() {
            if self.is_halved.val() {
                self.low.next = self.gathered.q.val().get_bits::<32>(32);
                self.high.next = self.lanes[0].val();
            } else {
                self.low.next = 0.into();
                self.high.next = 0.into();
                self.high_lane.next = self.walk.lane.val() | 1;
                for i in 0..self.lanes.len() {
                    if (self.high_lane.val() ^ 1).index() == i {
                        self.low.next = self.lanes[i].val();
                    }
                    if self.high_lane.val().index() == i {
                        self.high.next = self.lanes[i].val();
                    }
                }
            }
            self.gathered.d.next =
                (bit_cast::<64, 32>(self.high.val()) << 32) | bit_cast::<64, 32>(self.low.val());
        }
        self.words.push.next = self.is_whole.q.val();
        self.words.item.next = self.gathered.q.val();
        self.words.pop.next = self.take.val();
        self.has_word.next = self.words.ready.val();
        self.word.next = self.words.front.val();
    }
}
