//! Which slots hold a pair.

use super::intake::Order;
use crate::lane::bundles::MergeSetup;
use crate::prelude::*;

/// A bit for each slot, and a list of the held ones, so that a drain costs only what was touched.
///
/// The list is a double-ended queue. A slot that a pair in transit has filled goes in at the front, and any other at
/// the back. Drains take from the front, so they can stop where the lane's own keys begin.
///
/// A RAM has no reset, so the bits are cleared one a cycle, the first time that the cache reaches them.
#[derive(LogicBlock, Default)]
pub struct MergeDirectory {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub setup: Signal<In, MergeSetup>,
    /// No slot may be looked up.
    pub is_clearing: Signal<Out, Bit>,

    /// The order's slot is filled now, or emptied.
    pub looks_up: Signal<In, Bit>,
    pub order: Signal<In, Order>,
    /// In the next cycle.
    pub was_held: Signal<Out, Bit>,

    pub wants_drain: Signal<Out, Bit>,
    /// Take the front of the list. No slot was looked up in the last cycle.
    pub pops: Signal<In, Bit>,
    /// In the next cycle.
    pub has_popped: Signal<Out, Bit>,
    pub popped: Signal<Out, SlotNumber>,

    last_row: Param<SlotNumber>,
    held_bits: Ram<Bit, 1>,
    list: Ram<SlotNumber, 1>,
    /// The slots below this have a bit that means something.
    cleared: DFF<SlotNumber>,
    clearing: DFF<Bit>,
    front: DFF<SlotNumber>,
    length: DFF<SlotNumber>,
    in_transit: DFF<SlotNumber>,
    /// The last cycle looked this slot up for a pair.
    is_filling: DFF<Bit>,
    filled_slot: DFF<SlotNumber>,
    filled_in_transit: DFF<Bit>,
    was_popped: DFF<Bit>,

    lacks_bits: Signal<Local, Bit>,
    clears: Signal<Local, Bit>,
    pushes: Signal<Local, Bit>,

    a_pop_meets_no_push: Assertion,
}

impl MergeDirectory {
    pub fn new(rows: u64) -> Self {
        Self {
            last_row: (rows - 1).into(),
            held_bits: Ram::new("merge_held", rows),
            list: Ram::new("merge_list", rows),
            ..Self::default()
        }
    }
}

impl Logic for MergeDirectory {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, cleared, clearing, front, length, in_transit);
        dff_setup!(self, clock, is_filling, filled_slot, filled_in_transit, was_popped);
        clock!(self, clock, held_bits, list);
        self.was_held.next = self.held_bits.read_data[0].val();
        self.has_popped.next = self.was_popped.q.val();
        self.popped.next = self.list.read_data[0].val();
        match self.setup.val().drain {
            Drain::Nothing => self.wants_drain.next = false,
            Drain::InTransit => self.wants_drain.next = self.in_transit.q.val().any(),
            Drain::InTransitWhenIdle => self.wants_drain.next = self.in_transit.q.val().any(),
            _ => self.wants_drain.next = self.length.q.val().any(),
        }

        // `clearing` follows the setup by a cycle, and so does the first order with a slot from that setup.
        self.lacks_bits.next = (self.setup.val().op != MergeOp::Off)
            && (self.cleared.q.val() <= (self.setup.val().last_slot & self.last_row.val()));
        self.clearing.d.next = self.lacks_bits.val();
        self.is_clearing.next = self.clearing.q.val();
        self.clears.next = self.clearing.q.val() && self.lacks_bits.val();
        self.held_bits.read[0].next = self.looks_up.val();
        self.held_bits.read_address[0].next = self.order.val().slot;
        self.held_bits.write.next = self.looks_up.val() || self.clears.val();
        self.held_bits.write_address.next = self.order.val().slot;
        self.held_bits.write_data.next = self.order.val().step == MergeStep::Pair;
        if self.clearing.q.val() {
            self.held_bits.write_address.next = self.cleared.q.val();
            self.held_bits.write_data.next = false;
            self.cleared.d.next = self.cleared.q.val() + self.clears.val();
        }

        self.is_filling.d.next = self.looks_up.val() && (self.order.val().step == MergeStep::Pair);
        self.filled_slot.d.next = self.order.val().slot;
        self.filled_in_transit.d.next = self.order.val().is_in_transit;
        self.pushes.next = self.is_filling.q.val() && !self.held_bits.read_data[0].val();
        self.list.write.next = self.pushes.val();
        self.list.write_data.next = self.filled_slot.q.val();
        self.list.write_address.next = self.front.q.val() + self.length.q.val();
        if self.filled_in_transit.q.val() {
            self.list.write_address.next = self.front.q.val() - 1;
        }
        self.list.read[0].next = self.pops.val();
        self.list.read_address[0].next = self.front.q.val();
        self.was_popped.d.next = self.pops.val();
        if self.pushes.val() {
            self.a_pop_meets_no_push.next = !self.pops.val();
            self.length.d.next = self.length.q.val() + 1;
            if self.filled_in_transit.q.val() {
                self.front.d.next = self.front.q.val() - 1;
                self.in_transit.d.next = self.in_transit.q.val() + 1;
            }
        } else if self.pops.val() {
            self.length.d.next = self.length.q.val() - 1;
            self.front.d.next = self.front.q.val() + 1;
            if self.in_transit.q.val().any() {
                self.in_transit.d.next = self.in_transit.q.val() - 1;
            }
        }
    }
}
