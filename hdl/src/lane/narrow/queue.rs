//! The narrow lane's event queue.

use super::bus::{Downward, EVENT_PLACE, Errand, RESULT_PLACE, SLOT_WORDS, SlotPlace};
use crate::MachineConfig;
use crate::prelude::*;

/// What the scheduler needs of an event word. It fits one block RAM.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Summons {
    thread: ThreadNumber,
    generation: Generation,
    label: Label,
    count: Bits<4>,
    linked: Bit,
}

/// Four rings of slots, as in [`EventQueue`](crate::lane::receive::EventQueue). A slot has a place for each word of its message.
#[derive(LogicBlock, Default)]
pub struct NarrowQueue {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// `down` is for this lane.
    pub is_addressed: Signal<In, Bit>,
    pub down: Signal<In, Downward>,
    /// The slots that whole messages hold, in sixteen bits for each class.
    pub held: Signal<Out, Bits<64>>,
    pub occupied: Signal<Out, Bits<4>>,
    /// The classes that have at most one free slot.
    pub crowded: Signal<Out, Bits<4>>,

    pub pending: Signal<Out, Bits<4>>,
    pub claim: Signal<In, Bit>,
    pub claim_queue: Signal<In, Bits<2>>,
    /// These show the claimed message from the next cycle on. The event word lacks its lane.
    pub slot: Signal<Out, Bits<9>>,
    pub event_word: Signal<Out, Bits<64>>,

    /// A slot, and a place below it.
    pub addresses: [Signal<In, Bits<16>>; 2],
    pub words: [Signal<Out, Bits<64>>; 2],
    /// The oldest claimed message of `finish_queue` gives up its slot.
    pub finish: Signal<In, Bit>,
    pub finish_queue: Signal<In, Bits<2>>,

    ring_bits: Param<Bits<4>>,
    slot_shift: Param<Bits<3>>,
    nearly_full: Param<Bits<16>>,
    event_place: Param<SlotPlace>,
    result_place: Param<Bits<16>>,
    summonses: Ram<Summons, 1>,
    slots: Ram<Bits<64>, 2>,
    tails: Cursors,
    heads: Cursors,
    in_use: Tally,
    unclaimed: Tally,
    claimed_slot: DFF<Bits<9>>,
    claimed_queue: DFF<Class>,

    stores: Signal<Local, Bit>,
    completes: Signal<Local, Bit>,
    write_slot: Signal<Local, Bits<16>>,
    read_slot: Signal<Local, Bits<16>>,
    arriving: Signal<Local, EventWord>,
    summons: Signal<Local, Summons>,
    claimed: Signal<Local, EventWord>,
    completed: Signal<Local, Bits<4>>,
    filling: Signal<Local, Bits<4>>,

    never_overwrites_a_slot: Assertion,
}

impl NarrowQueue {
    pub fn new(config: &MachineConfig) -> Self {
        let depth = config.event_queue_depth;
        Self {
            ring_bits: u64::from(depth.ilog2()).into(),
            slot_shift: u64::from(SLOT_WORDS.ilog2()).into(),
            nearly_full: (depth - 1).into(),
            event_place: EVENT_PLACE.into(),
            result_place: RESULT_PLACE.into(),
            summonses: Ram::packed("summonses", 4 * depth),
            slots: Ram::new("operands", 4 * depth * SLOT_WORDS),
            tails: Cursors::new("queue", depth),
            heads: Cursors::new("queue", depth),
            in_use: Tally::new("queue", depth),
            unclaimed: Tally::new("queue", depth),
            ..Self::default()
        }
    }
}

impl Logic for NarrowQueue {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, claimed_slot, claimed_queue);
        clock!(self, clock, summonses, slots, tails, heads, in_use, unclaimed);

        self.stores.next = self.is_addressed.val() && (self.down.val().errand == Errand::Message);
        self.completes.next = self.stores.val() && self.down.val().last;
        self.write_slot.next = (bit_cast::<16, 2>(self.down.val().class.to_bits()) << self.ring_bits.val())
            | bit_cast::<16, 8>(self.tails.positions.val().get_bits::<8>(self.down.val().class.index() * 8));
        self.slots.write.next = self.stores.val();
        self.slots.write_address.next = (self.write_slot.val() << self.slot_shift.val())
            | bit_cast::<16, 4>(self.down.val().address.get_bits::<4>(0));
        if self.down.val().errand == Errand::UnitResult {
            self.slots.write.next = self.is_addressed.val();
            self.slots.write_address.next = self.result_place.val();
        }
        self.slots.write_data.next = self.down.val().word;
        self.arriving.next = self.down.val().word.into();
        self.summonses.write.next =
            self.stores.val() && (self.down.val().address.get_bits::<4>(0) == self.event_place.val());
        self.summonses.write_address.next = self.write_slot.val();
        self.summonses.write_data.next.thread = self.arriving.val().thread;
        self.summonses.write_data.next.generation = self.arriving.val().generation;
        self.summonses.write_data.next.label = self.arriving.val().label;
        self.summonses.write_data.next.count = self.arriving.val().count;
        self.summonses.write_data.next.linked = self.arriving.val().linked;
        self.tails.advance.next = self.completes.val();
        self.tails.ring.next = self.down.val().class.to_bits();
        self.never_overwrites_a_slot.next =
            !self.stores.val() || !self.in_use.full.val().get_bit(self.down.val().class.index());

        self.read_slot.next = (bit_cast::<16, 2>(self.claim_queue.val()) << self.ring_bits.val())
            | bit_cast::<16, 8>(self.heads.positions.val().get_bits::<8>(self.claim_queue.val().index() * 8));
        if self.claim.val() {
            self.claimed_slot.d.next = self.read_slot.val().get_bits::<9>(0);
            self.claimed_queue.d.next = self.claim_queue.val().into();
        }
        self.heads.advance.next = self.claim.val();
        self.heads.ring.next = self.claim_queue.val();
        self.summonses.read[0].next = self.claim.val();
        self.summonses.read_address[0].next = self.read_slot.val();
        self.slot.next = self.claimed_slot.q.val();
        self.summons.next = self.summonses.read_data[0].val();
        self.claimed.next.lane = 0.into();
        self.claimed.next.thread = self.summons.val().thread;
        self.claimed.next.generation = self.summons.val().generation;
        self.claimed.next.label = self.summons.val().label;
        self.claimed.next.count = self.summons.val().count;
        self.claimed.next.class = self.claimed_queue.q.val();
        self.claimed.next.linked = self.summons.val().linked;
        self.claimed.next.live = true;
        self.event_word.next = self.claimed.val().into();
        for i in 0..2 {
            self.slots.read[i].next = true;
            self.slots.read_address[i].next = self.addresses[i].val();
            self.words[i].next = self.slots.read_data[i].val();
        }

        self.completed.next =
            bit_cast::<4, 1>(self.completes.val().into()) << self.down.val().class.to_bits();
        self.unclaimed.up.next = self.completed.val();
        self.unclaimed.down.next = bit_cast::<4, 1>(self.claim.val().into()) << self.claim_queue.val();
        self.pending.next = self.unclaimed.nonzero.val();
        self.in_use.up.next = self.completed.val();
        self.in_use.down.next = bit_cast::<4, 1>(self.finish.val().into()) << self.finish_queue.val();
        self.held.next = self.in_use.counts.val();
        self.occupied.next = self.in_use.nonzero.val();
        self.filling.next = 0.into();
        for i in 0..4 {
            self.filling.next = self
                .filling
                .val()
                .replace_bit(i, self.in_use.counts.val().get_bits::<16>(i * 16) >= self.nearly_full.val());
        }
        self.crowded.next = self.filling.val();
    }
}
