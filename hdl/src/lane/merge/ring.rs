//! Reads a slot, merges, and writes it back, with a pair in every stage.
//!
//! ```text
//!   order ─▶ issue ─▶ comparing ─▶ operator, three stages ─▶ leaving ─▶ the slot
//!             ▲ ▲                                              │ │
//!             │ └────────────────── parked ◀───────────────────┘ │
//!             └──────────────────────────────────────────────────┘
//! ```
//!
//! From its look-up until its write, a slot's value is in the ring, and another key for that slot must wait.
//! A pair with the same key does not wait. If a value of its key is just leaving, the two merge and go round again.
//! Otherwise it goes round as a *partial* value of its own. So a run of one key fills the ring with five
//! partials, and each cycle merges one pair, however long a sum takes.
//!
//! A partial that leaves while others of its key are in the ring is parked, and merges with the next to leave.
//! Only a key's last partial is written. One that can be neither parked nor written goes round unchanged,
//! so no stage ever stalls.

use super::intake::Order;
use super::operator::MergeOperator;
use crate::lane::bundles::{MergeSetup, OperandPair, RowAccess};
use crate::prelude::*;

/// Whose value is in a stage. All partials with one slot have one key.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Partial {
    valid: Bit,
    slot: SlotNumber,
    key: Bits<64>,
    /// It began with the look-up, so it has the key's first value.
    is_oldest: Bit,
}

/// Where a partial gets the value that it merges with.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Partner {
    Nowhere,
    /// From its slot, if that holds its key.
    Slot,
    /// It is `other`.
    Ring,
    /// It is no partial, but a drain: the slot's pair only leaves.
    Drain,
}

#[derive(LogicBlock, Default)]
pub struct MergeRing {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub setup: Signal<In, MergeSetup>,
    pub order: Signal<In, Order>,
    pub takes: Signal<Out, Bit>,

    pub may_look_up: Signal<In, Bit>,
    pub may_write: Signal<In, Bit>,
    pub access: Signal<Out, RowAccess>,
    /// The slot that was looked up in the last cycle.
    pub row: Signal<In, OperandPair>,
    pub was_held: Signal<In, Bit>,
    /// That slot's pair leaves the cache.
    pub evicts: Signal<Out, Bit>,
    pub merges: Signal<Out, Bit>,
    pub is_empty: Signal<Out, Bit>,

    operator: MergeOperator,
    /// In the order of the stages: comparing, the operator's three, and leaving.
    stages: [DFF<Partial>; 5],
    /// The operands in the first of them.
    partner: DFF<Partner>,
    value: DFF<Bits<64>>,
    other: DFF<Bits<64>>,
    other_is_older: DFF<Bit>,
    /// Those in the second.
    has_two_values: DFF<Bit>,
    operand: DFF<Bits<64>>,
    other_operand: DFF<Bits<64>>,
    other_operand_is_older: DFF<Bit>,
    parked: DFF<Partial>,
    parked_value: DFF<Bits<64>>,

    is_pair: Signal<Local, Bit>,
    stage: Signal<Local, Partial>,
    leaving: Signal<Local, Partial>,
    /// A stage has the order's slot, and its key too.
    slot_is_busy: Signal<Local, Bit>,
    joins: Signal<Local, Bit>,
    meets_order: Signal<Local, Bit>,
    meets_parked: Signal<Local, Bit>,
    has_sibling: Signal<Local, Bit>,
    /// What becomes of the leaving partial.
    parks: Signal<Local, Bit>,
    writes: Signal<Local, Bit>,
    returns: Signal<Local, Bit>,
    looks_up: Signal<Local, Bit>,
    hits: Signal<Local, Bit>,
    is_in_use: Signal<Local, Bit>,

    a_parked_partial_has_a_sibling: Assertion,
    a_drained_slot_is_held: Assertion,
}

impl Logic for MergeRing {
    #[hdl_gen]
    fn update(&mut self) {
        for i in 0..5 {
            self.stages[i].clock.next = self.clock.val();
            self.stages[i].d.next = self.stages[i].q.val();
        }
        dff_setup!(self, clock, partner, value, other, other_is_older, parked, parked_value);
        dff_setup!(self, clock, has_two_values, operand, other_operand, other_operand_is_older);
        clock!(self, clock, operator);
        self.leaving.next = self.stages[4].q.val();
        self.is_in_use.next = self.stages[0].q.val().valid
            || self.stages[1].q.val().valid
            || self.stages[2].q.val().valid
            || self.stages[3].q.val().valid
            || self.leaving.val().valid;
        self.is_empty.next = !self.is_in_use.val() && (self.partner.q.val() != Partner::Drain);
        self.a_parked_partial_has_a_sibling.next = !self.parked.q.val().valid || self.is_in_use.val();

        // Issue: who has the slot of the order, and that of the leaving partial.
        self.is_pair.next = self.order.val().step == MergeStep::Pair;
        self.slot_is_busy.next = false;
        self.joins.next = false;
        self.meets_order.next = false;
        if self.order.val().step != MergeStep::Nothing {
            for i in 0..5 {
                self.stage.next = self.stages[i].q.val();
                self.meets_order.next = false;
                if self.stage.val().valid && (self.stage.val().slot == self.order.val().slot) {
                    self.slot_is_busy.next = true;
                    self.meets_order.next =
                        self.is_pair.val() && (self.stage.val().key == self.order.val().key);
                }
                self.joins.next = self.joins.val() || self.meets_order.val();
            }
        }
        self.meets_parked.next = false;
        self.parks.next = false;
        self.writes.next = false;
        self.returns.next = false;
        if self.leaving.val().valid {
            self.has_sibling.next = false;
            for i in 0..4 {
                self.stage.next = self.stages[i].q.val();
                self.has_sibling.next = self.has_sibling.val()
                    || (self.stage.val().valid && (self.stage.val().slot == self.leaving.val().slot));
            }
            self.meets_parked.next =
                self.parked.q.val().valid && (self.parked.q.val().slot == self.leaving.val().slot);
            self.parks.next = !self.meets_order.val() && self.has_sibling.val() && !self.parked.q.val().valid;
            self.writes.next = !self.meets_order.val()
                && !self.meets_parked.val()
                && !self.has_sibling.val()
                && self.may_write.val();
            self.returns.next = !self.parks.val() && !self.writes.val();
        }
        self.looks_up.next = (self.order.val().step != MergeStep::Nothing)
            && !self.returns.val()
            && !self.slot_is_busy.val()
            && self.may_look_up.val();
        self.takes.next =
            self.meets_order.val() || (self.joins.val() && !self.returns.val()) || self.looks_up.val();

        self.access.next.reads = self.looks_up.val();
        self.access.next.read_row = self.setup.val().first_row + self.order.val().slot;
        self.access.next.writes = self.writes.val();
        self.access.next.write_row = self.setup.val().first_row + self.leaving.val().slot;
        self.access.next.key = self.leaving.val().key;
        self.access.next.value = self.operator.result.val();

        self.partner.d.next = Partner::Nowhere;
        self.stages[0].d.next.valid = false;
        if self.returns.val() {
            self.stages[0].d.next = self.leaving.val();
            self.other.d.next = self.operator.result.val();
            self.other_is_older.d.next = true;
            if self.meets_order.val() {
                self.partner.d.next = Partner::Ring;
                self.value.d.next = self.order.val().value;
            } else if self.meets_parked.val() {
                self.partner.d.next = Partner::Ring;
                self.value.d.next = self.parked_value.q.val();
                self.other_is_older.d.next = self.leaving.val().is_oldest;
                self.stages[0].d.next.is_oldest =
                    self.leaving.val().is_oldest || self.parked.q.val().is_oldest;
                self.parked.d.next.valid = false;
            } else {
                self.value.d.next = self.operator.result.val();
            }
        } else if self.order.val().step != MergeStep::Nothing {
            self.stages[0].d.next.valid = self.joins.val() || (self.looks_up.val() && self.is_pair.val());
            self.stages[0].d.next.slot = self.order.val().slot;
            self.stages[0].d.next.key = self.order.val().key;
            self.stages[0].d.next.is_oldest = !self.slot_is_busy.val();
            self.value.d.next = self.order.val().value;
            self.other_is_older.d.next = true;
            if self.looks_up.val() {
                self.partner.d.next = Partner::Drain;
                if self.is_pair.val() {
                    self.partner.d.next = Partner::Slot;
                }
            }
        }
        if self.parks.val() {
            self.parked.d.next = self.leaving.val();
            self.parked_value.d.next = self.operator.result.val();
        }

        // Compare.
        self.evicts.next = false;
        self.has_two_values.d.next = false;
        match self.partner.q.val() {
            Partner::Nowhere => {}
            Partner::Slot => {
                self.hits.next = self.row.val().even == self.stages[0].q.val().key;
                self.evicts.next = self.was_held.val() && !self.hits.val();
                self.has_two_values.d.next = self.was_held.val() && self.hits.val();
                self.other_operand.d.next = self.row.val().odd;
            }
            Partner::Ring => {
                self.has_two_values.d.next = true;
                self.other_operand.d.next = self.other.q.val();
            }
            Partner::Drain => {
                self.a_drained_slot_is_held.next = self.was_held.val();
                self.evicts.next = true;
            }
        }
        if self.is_in_use.val() {
            self.operand.d.next = self.value.q.val();
            self.other_operand_is_older.d.next = self.other_is_older.q.val();
            self.stages[1].d.next = self.stages[0].q.val();
            self.stages[2].d.next = self.stages[1].q.val();
            self.stages[3].d.next = self.stages[2].q.val();
            self.stages[4].d.next = self.stages[3].q.val();
        }

        // Operate.
        self.merges.next = self.has_two_values.q.val();
        self.operator.op.next = self.setup.val().op;
        self.operator.advances.next = self.is_in_use.val();
        self.operator.merges.next = self.has_two_values.q.val();
        self.operator.a.next = self.operand.q.val();
        self.operator.b.next = self.other_operand.q.val();
        self.operator.b_is_older.next = self.other_operand_is_older.q.val();
    }
}
