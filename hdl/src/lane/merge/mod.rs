//! Merges arriving pairs in the scratchpad, with no thread and no instruction.
//!
//! ```text
//!            ┌───────────── any other flit ──────────────────────────────┐
//!            │                                                           ▼
//!  receiver ─┴─▶ intake ─▶ ring: look up ─▶ operator ─▶ write back     outlet ─▶ inbox
//!                  ▲         ▲    │   └──── a pair that loses its slot ──▲
//!                  └─ drains │    ▼
//!                      directory: which slots are held
//! ```
//!
//! To the rest of the lane the unit is a filter on the reduces of one handler. Each pair that it takes either merges
//! into another, which the `Merged` CSR counts, or comes out again as an ordinary reduce. So a pair that is held
//! is still open work, and no job can end before its pairs are drained.
//!
//! The unit waits only for the inbox, and for the scratchpad's ports, which a handler leaves free at every branch,
//! send and `wait`. So it adds no rule to the lane's argument against deadlock.

mod directory;
mod intake;
mod operator;
mod outlet;
mod ring;

use super::bundles::{FreePorts, MergeSetup, OperandPair, RowAccess};
use crate::MachineConfig;
use crate::prelude::*;

/// A direct-mapped combining cache, for pairs of one word and one word.
#[derive(LogicBlock, Default)]
pub struct MergeUnit {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub lane: Signal<In, LaneNumber>,
    pub setup: Signal<In, MergeSetup>,

    /// The receiver offers a flit that may begin a message.
    pub offered: Signal<In, Bit>,
    pub offer: Signal<In, Flit>,
    /// The offer is a pair for this unit, so the inbox must leave it alone.
    pub claims: Signal<Out, Bit>,
    pub takes: Signal<Out, Bit>,

    /// In this cycle the inbox is offered `given`, in place of the receiver's flit.
    pub has_turn: Signal<Out, Bit>,
    pub given: Signal<Out, Flit>,
    pub inbox_takes: Signal<In, Bit>,
    /// A reduce waits to start, so there is no need to drain another.
    pub reduces_wait: Signal<In, Bit>,
    /// A task or a reduce is alive, or the firmware waits for the lane to be quiet.
    pub has_work: Signal<In, Bit>,

    pub free: Signal<In, FreePorts>,
    pub access: Signal<Out, RowAccess>,
    pub row: Signal<In, OperandPair>,

    /// Two values become one.
    pub merges: Signal<Out, Bit>,
    /// No pair is under way, and none is left that must be drained.
    pub settled: Signal<Out, Bit>,
    pub idle: Signal<Out, Bit>,
    pub trace: Signal<Out, MergeTrace>,

    intake: intake::MergeIntake,
    directory: directory::MergeDirectory,
    ring: ring::MergeRing,
    outlet: outlet::MergeOutlet,
    /// For the trace, which shows a take when its credit is on the link, two cycles later.
    took: DFF<Bits<2>>,
    gave: DFF<Bits<2>>,

    is_empty: Signal<Local, Bit>,
    drains_at_leisure: Signal<Local, Bit>,
    drains: Signal<Local, Bit>,
    gives: Signal<Local, Bit>,
}

impl MergeUnit {
    pub fn new(config: &MachineConfig) -> Self {
        let rows = config.scratchpad_bytes / kvmsr_isa::merge::SLOT_BYTES;
        Self {
            intake: intake::MergeIntake::new(rows),
            directory: directory::MergeDirectory::new(rows),
            outlet: outlet::MergeOutlet::new(),
            ..Self::default()
        }
    }
}

impl Logic for MergeUnit {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, took, gave);
        clock!(self, clock, intake, directory, ring, outlet);
        // Only an empty unit drains, so a key whose pairs still stream in keeps its slot.
        self.is_empty.next = self.intake.is_empty.val()
            && self.ring.is_empty.val()
            && self.outlet.is_empty.val()
            && !self.directory.has_popped.val();
        self.drains_at_leisure.next = (self.setup.val().drain == Drain::InTransitWhenIdle)
            || (self.setup.val().drain == Drain::AllWhenIdle);
        self.drains.next = self.is_empty.val()
            && self.directory.wants_drain.val()
            && !self.reduces_wait.val()
            && !(self.drains_at_leisure.val() && self.has_work.val());
        self.settled.next =
            self.is_empty.val() && (self.drains_at_leisure.val() || !self.directory.wants_drain.val());
        self.idle.next = self.is_empty.val() && !self.drains.val() && !self.directory.is_clearing.val();

        self.intake.setup.next = self.setup.val();
        self.intake.offered.next = self.offered.val() && !self.outlet.has_turn.val();
        self.intake.offer.next = self.offer.val();
        self.intake.drains.next = self.directory.has_popped.val();
        self.intake.drained_slot.next = self.directory.popped.val();
        self.intake.is_taken.next = self.ring.takes.val();
        self.claims.next = self.intake.claims.val();
        self.takes.next = self.intake.takes.val();

        self.directory.setup.next = self.setup.val();
        self.directory.order.next = self.intake.order.val();
        self.directory.looks_up.next = self.ring.access.val().reads;
        self.directory.pops.next = self.drains.val();

        self.ring.setup.next = self.setup.val();
        self.ring.order.next = self.intake.order.val();
        self.ring.may_look_up.next =
            self.free.val().read && self.outlet.is_empty.val() && !self.directory.is_clearing.val();
        self.ring.may_write.next = self.free.val().write;
        self.ring.row.next = self.row.val();
        self.ring.was_held.next = self.directory.was_held.val();
        self.access.next = self.ring.access.val();
        self.merges.next = self.ring.merges.val();

        self.gives.next = self.outlet.has_turn.val() && self.inbox_takes.val();
        self.outlet.lane.next = self.lane.val();
        self.outlet.label.next = self.setup.val().label;
        self.outlet.evicts.next = self.ring.evicts.val();
        self.outlet.row.next = self.row.val();
        self.outlet.is_taken.next = self.gives.val();
        self.has_turn.next = self.outlet.has_turn.val();
        self.given.next = self.outlet.flit.val();

        self.took.d.next = (self.took.q.val() << 1) | bit_cast::<2, 1>(self.intake.takes.val().into());
        self.gave.d.next = (self.gave.q.val() << 1) | bit_cast::<2, 1>(self.gives.val().into());
        self.trace.next.took = self.took.q.val().get_bit(1);
        self.trace.next.gave = self.gave.q.val().get_bit(1);
        self.trace.next.slot = self.intake.order.val().slot;
        self.trace.next.step = MergeStep::Nothing;
        if self.ring.takes.val() {
            self.trace.next.step = self.intake.order.val().step;
        }
    }
}
