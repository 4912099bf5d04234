//! Turns the pairs that leave the cache into reduces.

use crate::lane::bundles::OperandPair;
use crate::prelude::*;

/// A slot is looked up only while the queue is empty, and one more look-up can follow before its pair shows there.
const QUEUE_DEPTH: u64 = 2;

/// Offers each to the inbox as a flit, which queues or spills it like any other.
///
/// It has the inbox in every other cycle at most. So while its flit waits to spill, the lane still takes refills.
#[derive(LogicBlock, Default)]
pub struct MergeOutlet {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub lane: Signal<In, LaneNumber>,
    pub label: Signal<In, Label>,
    pub evicts: Signal<In, Bit>,
    pub row: Signal<In, OperandPair>,

    pub has_turn: Signal<Out, Bit>,
    pub flit: Signal<Out, Flit>,
    pub is_taken: Signal<In, Bit>,
    pub is_empty: Signal<Out, Bit>,

    pairs: Fifo<OperandPair, 2>,
    turn: DFF<Bit>,

    header: Signal<Local, Header>,
    word: Signal<Local, EventWord>,
}

impl MergeOutlet {
    pub fn new() -> Self {
        Self { pairs: Fifo::new("merge_out", QUEUE_DEPTH), ..Self::default() }
    }
}

impl Logic for MergeOutlet {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, turn);
        clock!(self, clock, pairs);
        self.pairs.push.next = self.evicts.val();
        self.pairs.item.next = self.row.val();
        self.pairs.pop.next = self.is_taken.val();
        self.is_empty.next = self.pairs.empty.val();
        self.has_turn.next = self.turn.q.val();
        self.turn.d.next = self.pairs.ready.val() && !self.turn.q.val();

        self.header.next = bits::<64>(0).into();
        self.header.next.valid = true;
        self.header.next.last = true;
        // No flit reaches a lane on this network, so the inbox cannot take the pair for a part of another message.
        self.header.next.net = Net::Request;
        self.word.next = bits::<64>(0).into();
        self.word.next.lane = self.lane.val();
        self.word.next.label = self.label.val();
        self.word.next.count = 2.into();
        self.word.next.class = Class::Reduce;
        self.word.next.live = true;
        self.flit.next.header = self.header.val().into();
        self.flit.next.word0 = self.word.val().into();
        self.flit.next.word1 = self.pairs.front.val().even;
        self.flit.next.word2 = self.pairs.front.val().odd;
    }
}
