//! One source operand, from the decode stage's register number to the execute stage's value.

use crate::lane::bundles::{OperandPair, RegisterPlace, Writeback};
use crate::prelude::*;

/// In the read stage, finds the newest value of a register: in the pipeline, in the message, or in the register file.
#[derive(LogicBlock, Default)]
pub struct OperandPort {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// From the decode stage. 0 is for none.
    pub number: Signal<In, RegisterNumber>,
    pub place: Signal<In, RegisterPlace>,

    /// The value if there is no register.
    pub constant: Signal<In, Bits<64>>,
    /// The registers that still stand for the message's operands.
    pub fresh: Signal<In, Bits<32>>,
    pub pair: Signal<In, OperandPair>,
    /// The results in the execute, commit and write stages, and the write that the file's read just missed.
    pub executed: Signal<In, Writeback>,
    pub committed: Signal<In, Writeback>,
    pub writeback: Signal<In, Writeback>,
    pub last_write: Signal<In, Writeback>,
    pub file_word: Signal<In, Bits<64>>,
    /// In the execute stage.
    pub value: Signal<Out, Bits<64>>,

    read_number: DFF<RegisterNumber>,
    read_place: DFF<RegisterPlace>,
    found: DFF<Bits<64>>,

    is_register: Signal<Local, Bit>,
    is_fresh: Signal<Local, Bit>,
}

impl Logic for OperandPort {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, read_number, read_place, found);
        self.value.next = self.found.q.val();
        self.read_number.d.next = self.number.val();
        self.read_place.d.next = self.place.val();

        // The values that settle last come first, so that they pass the fewest gates.
        self.is_register.next = self.read_number.q.val().any();
        // A write from the commit stage on has either ended the freshness, or is the last handler's.
        self.is_fresh.next = self.fresh.val().get_bit(self.read_number.q.val().index());
        if self.is_register.val() && (self.read_place.q.val() == self.executed.val().place) {
            self.found.d.next = self.executed.val().value;
        } else if self.is_register.val()
            && !self.is_fresh.val()
            && (self.read_place.q.val() == self.committed.val().place)
        {
            self.found.d.next = self.committed.val().value;
        } else if !self.is_register.val() {
            self.found.d.next = self.constant.val();
        } else if self.is_fresh.val() {
            self.found.d.next = self.pair.val().even;
            if self.read_number.q.val().get_bit(0) {
                self.found.d.next = self.pair.val().odd;
            }
        } else if self.read_place.q.val() == self.writeback.val().place {
            self.found.d.next = self.writeback.val().value;
        } else if self.read_place.q.val() == self.last_write.val().place {
            self.found.d.next = self.last_write.val().value;
        } else {
            self.found.d.next = self.file_word.val();
        }
    }
}
