//! The write stage.

use super::scoreboard::Owed;
use crate::lane::bundles::{Latency, Op, Writeback};
use crate::prelude::*;

/// Gives the register file's write port to whichever result has this cycle's slot, and otherwise to a slow one.
///
/// A slow result cannot be kept out for long in any way that matters: an instruction that needs it waits, and leaves a free cycle.
#[derive(LogicBlock, Default)]
pub struct WriteStage {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub committing: Signal<In, Op>,
    pub committed_value: Signal<In, Bits<64>>,
    /// What `unit_reply` brings in the next cycle.
    pub due: Signal<In, Owed>,
    pub unit_reply: Signal<In, UnitReply>,
    /// What `slow_reply` brings, in any cycle.
    pub slow: Signal<In, Owed>,
    pub slow_reply: Signal<In, UnitReply>,
    /// The slow result is written in the next cycle.
    pub takes_slow: Signal<Out, Bit>,

    pub writeback: Signal<Out, Writeback>,
    /// The same register by its number.
    pub rd: Signal<Out, RegisterNumber>,
    pub is_slow: Signal<Out, Bit>,
    pub idle: Signal<Out, Bit>,

    writing: DFF<Writeback>,
    writing_rd: DFF<RegisterNumber>,
    is_from_unit: DFF<Bit>,
    writes_slow: DFF<Bit>,
    has_slow_value: DFF<Bit>,
    slow_value: DFF<Bits<64>>,

    commit_writes: Signal<Local, Bit>,
    takes: Signal<Local, Bit>,

    one_result_has_the_slot: Assertion,
    a_unit_replies_in_its_slot: Assertion,
}

impl Logic for WriteStage {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, writing, writing_rd, is_from_unit, writes_slow, has_slow_value, slow_value);
        self.writeback.next = self.writing.q.val();
        if self.is_from_unit.q.val() {
            self.a_unit_replies_in_its_slot.next = self.unit_reply.val().valid;
            self.writeback.next.value = self.unit_reply.val().value;
        }
        self.rd.next = self.writing_rd.q.val();
        self.is_slow.next = self.writes_slow.q.val();
        self.idle.next =
            !self.writing_rd.q.val().any() && !self.is_from_unit.q.val() && !self.writes_slow.q.val();

        self.commit_writes.next = self.committing.val().rd.any()
            && ((self.committing.val().latency == Latency::One)
                || (self.committing.val().latency == Latency::Two));
        self.takes.next = self.has_slow_value.q.val() && !self.commit_writes.val() && !self.due.val().valid;
        self.takes_slow.next = self.takes.val();
        self.one_result_has_the_slot.next = !(self.commit_writes.val() && self.due.val().valid);

        self.is_from_unit.d.next = self.due.val().valid;
        self.writes_slow.d.next = self.takes.val();
        if self.commit_writes.val() {
            self.writing_rd.d.next = self.committing.val().rd;
            self.writing.d.next.place = self.committing.val().place;
            self.writing.d.next.value = self.committed_value.val();
        } else if self.takes.val() {
            self.writing_rd.d.next = self.slow.val().rd;
            self.writing.d.next.place = self.slow.val().place;
            self.writing.d.next.value = self.slow_value.q.val();
            self.has_slow_value.d.next = false;
        } else {
            self.writing_rd.d.next = self.due.val().rd;
            self.writing.d.next.place = self.due.val().place;
        }
        if self.slow_reply.val().valid {
            // A lane that has stopped may get a reply that it no longer awaits.
            self.has_slow_value.d.next = self.slow.val().valid;
            self.slow_value.d.next = self.slow_reply.val().value;
        }
    }
}
