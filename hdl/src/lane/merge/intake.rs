//! Takes pairs off the link, and finds their slots.

use kvmsr_isa::merge::FOLD_BITS;

use crate::lane::bundles::MergeSetup;
use crate::prelude::*;

/// Enough to take a pair in every cycle, though the queue shows one only two cycles later.
const QUEUE_DEPTH: u64 = 4;

/// What the ring is to do next.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Order {
    pub step: MergeStep,
    pub slot: SlotNumber,
    /// These three are a pair's.
    pub key: Bits<64>,
    pub value: Bits<64>,
    pub is_in_transit: Bit,
}

/// A pair, with the bits of its key that choose its slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct IndexedPair {
    index: SlotNumber,
    key: Bits<64>,
    value: Bits<64>,
    is_in_transit: Bit,
}

/// [`MergeCache::slot_of`](kvmsr_isa::merge::MergeCache::slot_of) takes two stages, with a queue between them.
/// So whether the link's flit is taken never waits for the ring's decision.
#[derive(LogicBlock, Default)]
pub struct MergeIntake {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub setup: Signal<In, MergeSetup>,
    pub offered: Signal<In, Bit>,
    pub offer: Signal<In, Flit>,
    pub claims: Signal<Out, Bit>,
    pub takes: Signal<Out, Bit>,

    /// The next order is to drain this slot. The intake was empty in the last cycle.
    pub drains: Signal<In, Bit>,
    pub drained_slot: Signal<In, SlotNumber>,
    pub order: Signal<Out, Order>,
    pub is_taken: Signal<In, Bit>,
    pub is_empty: Signal<Out, Bit>,

    fold_bits: Param<Bits<6>>,
    last_row: Param<SlotNumber>,
    pairs: Fifo<IndexedPair, 3>,
    waiting: DFF<Order>,

    header: Signal<Local, Header>,
    word: Signal<Local, EventWord>,
    is_claimed: Signal<Local, Bit>,
    pushes: Signal<Local, Bit>,
    piece: Signal<Local, Bits<64>>,
    index: Signal<Local, SlotNumber>,
    pops: Signal<Local, Bit>,
    mask: Signal<Local, SlotNumber>,
    slot: Signal<Local, SlotNumber>,

    a_drain_meets_no_pair: Assertion,
}

impl MergeIntake {
    pub fn new(rows: u64) -> Self {
        Self {
            fold_bits: u64::from(FOLD_BITS).into(),
            last_row: (rows - 1).into(),
            pairs: Fifo::new("merge_in", QUEUE_DEPTH),
            ..Self::default()
        }
    }
}

impl Logic for MergeIntake {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, waiting);
        clock!(self, clock, pairs);
        self.order.next = self.waiting.q.val();
        self.is_empty.next = self.pairs.empty.val() && (self.waiting.q.val().step == MergeStep::Nothing);

        self.word.next = self.offer.val().word0.into();
        self.is_claimed.next = false;
        self.index.next = 0.into();
        if self.offered.val() && (self.setup.val().op != MergeOp::Off) {
            self.header.next = self.offer.val().header.into();
            self.is_claimed.next = (self.header.val().net == Net::Event)
                && self.header.val().last
                && (self.word.val().class == Class::Reduce)
                && (self.word.val().label == self.setup.val().label)
                && (self.word.val().thread == bit_cast::<THREAD_BITS, 4>(self.setup.val().op.to_bits()));
            self.piece.next = self.offer.val().word1 >> self.setup.val().key_shift;
            self.index.next = self.piece.val().get_bits::<SLOT_BITS>(0);
            if self.setup.val().folds {
                for _piece in 1..6 {
                    self.piece.next = self.piece.val() >> self.fold_bits.val();
                    self.index.next = self.index.val() ^ self.piece.val().get_bits::<SLOT_BITS>(0);
                }
            }
        }
        self.claims.next = self.is_claimed.val();
        self.pushes.next = self.is_claimed.val() && !self.pairs.full.val();
        self.takes.next = self.pushes.val();
        self.pairs.push.next = self.pushes.val();
        self.pairs.item.next.index = self.index.val();
        self.pairs.item.next.key = self.offer.val().word1;
        self.pairs.item.next.value = self.offer.val().word2;
        self.pairs.item.next.is_in_transit = self.word.val().generation.get_bit(0);

        self.pops.next = self.pairs.ready.val()
            && (self.is_taken.val() || (self.waiting.q.val().step == MergeStep::Nothing));
        self.pairs.pop.next = self.pops.val();
        if self.pops.val() {
            self.mask.next = self.setup.val().last_slot | (self.setup.val().last_slot >> 1);
            self.mask.next = self.mask.val() | (self.mask.val() >> 2);
            self.mask.next = self.mask.val() | (self.mask.val() >> 4);
            self.mask.next = self.mask.val() | (self.mask.val() >> 8);
            self.slot.next = self.pairs.front.val().index & self.mask.val();
            if self.slot.val() > self.setup.val().last_slot {
                self.slot.next = self.slot.val() & (self.mask.val() >> 1);
            }
            self.a_drain_meets_no_pair.next = !self.drains.val();
            self.waiting.d.next.step = MergeStep::Pair;
            self.waiting.d.next.slot = self.slot.val() & self.last_row.val();
            self.waiting.d.next.key = self.pairs.front.val().key;
            self.waiting.d.next.value = self.pairs.front.val().value;
            self.waiting.d.next.is_in_transit = self.pairs.front.val().is_in_transit;
        } else if self.drains.val() {
            self.waiting.d.next.step = MergeStep::Drain;
            self.waiting.d.next.slot = self.drained_slot.val() & self.last_row.val();
        } else if self.is_taken.val() {
            self.waiting.d.next.step = MergeStep::Nothing;
        }
    }
}
