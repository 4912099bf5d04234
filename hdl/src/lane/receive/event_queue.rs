//! The event queue and its operand buffer.

use crate::MachineConfig;
use crate::lane::bundles::{OperandPair, OperandRead, Piece};
use crate::prelude::*;

/// Four rings of slots, one ring for each class. A slot holds one message.
///
/// ```text
///  piece ─▶ [ written ] ─ last ─▶ [ pending ] ─ claim ─▶ [ prepared, running ] ─ finish ─▶ free
/// ```
///
/// A handler reads its operands in their slot, which is its own until it ends or waits.
#[derive(LogicBlock, Default)]
pub struct EventQueue {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// Its class must not be full.
    pub piece: Signal<In, Piece>,
    /// The slots that whole messages hold, in sixteen bits for each class.
    pub held: Signal<Out, Bits<64>>,
    pub occupied: Signal<Out, Bits<4>>,
    pub full: Signal<Out, Bits<4>>,

    pub pending: Signal<Out, Bits<4>>,
    pub claim: Signal<In, Bit>,
    pub claim_queue: Signal<In, Bits<2>>,
    /// These three show the claimed message from the next cycle on.
    pub slot: Signal<Out, Bits<9>>,
    pub event_word: Signal<Out, Bits<64>>,
    pub continuation: Signal<Out, Bits<64>>,

    pub operand_reads: [Signal<In, OperandRead>; 3],
    pub pairs: [Signal<Out, OperandPair>; 3],
    /// The oldest claimed message of `finish_queue` gives up its slot.
    pub finish: Signal<In, Bit>,
    pub finish_queue: Signal<In, Bits<2>>,

    ring_bits: Param<Bits<4>>,
    /// The width of a slot number. A pair's address is its part above its slot.
    slot_bits: Param<Bits<4>>,
    event_words: Ram<Bits<64>, 1>,
    continuations: Ram<Bits<64>, 1>,
    operands: Ram<OperandPair, 3>,
    tails: Cursors,
    heads: Cursors,
    in_use: Tally,
    unclaimed: Tally,
    claimed_slot: DFF<Bits<9>>,

    completes: Signal<Local, Bit>,
    write_slot: Signal<Local, Bits<16>>,
    read_slot: Signal<Local, Bits<16>>,
    operand_read: Signal<Local, OperandRead>,
    completed: Signal<Local, Bits<4>>,

    never_overwrites_a_slot: Assertion,
    claims_only_what_is_pending: Assertion,
}

impl EventQueue {
    pub fn new(config: &MachineConfig) -> Self {
        let depth = config.event_queue_depth;
        Self {
            ring_bits: u64::from(depth.ilog2()).into(),
            slot_bits: u64::from((4 * depth).ilog2()).into(),
            event_words: Ram::new("slot_words", 4 * depth),
            continuations: Ram::new("slot_words", 4 * depth),
            operands: Ram::new("operands", 16 * depth),
            tails: Cursors::new("queue", depth),
            heads: Cursors::new("queue", depth),
            in_use: Tally::new("queue", depth),
            unclaimed: Tally::new("queue", depth),
            ..Self::default()
        }
    }
}

impl Logic for EventQueue {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, claimed_slot);
        clock!(self, clock, event_words, continuations, operands, tails, heads, in_use, unclaimed);

        self.completes.next = self.piece.val().valid && self.piece.val().last;
        self.write_slot.next = 0.into();
        if self.piece.val().valid {
            self.write_slot.next = (bit_cast::<16, 2>(self.piece.val().queue) << self.ring_bits.val())
                | bit_cast::<16, 8>(
                    self.tails.positions.val().get_bits::<8>(self.piece.val().queue.index() * 8),
                );
        }
        self.event_words.write.next = self.piece.val().valid && (self.piece.val().part == 0);
        self.event_words.write_address.next = self.write_slot.val();
        self.event_words.write_data.next = self.piece.val().word0;
        self.continuations.write.next = self.piece.val().valid && (self.piece.val().part == 1);
        self.continuations.write_address.next = self.write_slot.val();
        self.continuations.write_data.next = self.piece.val().word0;
        self.operands.write.next = self.piece.val().valid;
        self.operands.write_address.next =
            (bit_cast::<16, 2>(self.piece.val().part) << self.slot_bits.val()) | self.write_slot.val();
        self.operands.write_data.next.even = self.piece.val().word1;
        self.operands.write_data.next.odd = self.piece.val().word2;
        self.tails.advance.next = self.completes.val();
        self.tails.ring.next = self.piece.val().queue;

        self.read_slot.next = 0.into();
        if self.claim.val() {
            self.read_slot.next = (bit_cast::<16, 2>(self.claim_queue.val()) << self.ring_bits.val())
                | bit_cast::<16, 8>(
                    self.heads.positions.val().get_bits::<8>(self.claim_queue.val().index() * 8),
                );
            self.claimed_slot.d.next = self.read_slot.val().get_bits::<9>(0);
        }
        self.heads.advance.next = self.claim.val();
        self.heads.ring.next = self.claim_queue.val();
        self.event_words.read[0].next = self.claim.val();
        self.event_words.read_address[0].next = self.read_slot.val();
        self.continuations.read[0].next = self.claim.val();
        self.continuations.read_address[0].next = self.read_slot.val();
        self.slot.next = self.claimed_slot.q.val();
        self.event_word.next = self.event_words.read_data[0].val();
        self.continuation.next = self.continuations.read_data[0].val();

        for i in 0..3 {
            self.operand_read.next = self.operand_reads[i].val();
            self.operands.read[i].next = self.operand_read.val().valid;
            self.operands.read_address[i].next = (bit_cast::<16, 2>(self.operand_read.val().part)
                << self.slot_bits.val())
                | bit_cast::<16, 9>(self.operand_read.val().slot);
            self.pairs[i].next = self.operands.read_data[i].val();
        }

        self.never_overwrites_a_slot.next =
            !self.piece.val().valid || !self.in_use.full.val().get_bit(self.piece.val().queue.index());
        self.claims_only_what_is_pending.next =
            !self.claim.val() || self.unclaimed.nonzero.val().get_bit(self.claim_queue.val().index());
        self.completed.next = bit_cast::<4, 1>(self.completes.val().into()) << self.piece.val().queue;
        self.unclaimed.up.next = self.completed.val();
        self.unclaimed.down.next = bit_cast::<4, 1>(self.claim.val().into()) << self.claim_queue.val();
        self.pending.next = self.unclaimed.nonzero.val();
        self.in_use.up.next = self.completed.val();
        self.in_use.down.next = bit_cast::<4, 1>(self.finish.val().into()) << self.finish_queue.val();
        self.held.next = self.in_use.counts.val();
        self.occupied.next = self.in_use.nonzero.val();
        self.full.next = self.in_use.full.val();
    }
}
