//! Whether an instruction depends on a register.

use super::register_map::{A0, OPERAND_REGISTERS};
use crate::opcodes::{Instruction, kinds};
use crate::prelude::*;

/// Each field of the instruction looks its register up at once. Its kind, which takes as long to decode, then says which fields count.
#[derive(LogicBlock, Default)]
pub struct RegisterTest {
    name: Name<Self>,
    pub instruction: Signal<In, Instruction>,
    /// As a mask.
    pub registers: Signal<In, Bits<32>>,
    /// The instruction reads or writes one of them.
    pub names_one: Signal<Out, Bit>,

    a0: Param<RegisterNumber>,
    operand_registers: Param<Bits<32>>,
    /// These are masks of kinds.
    reads_rs1: Param<Bits<64>>,
    reads_rs2: Param<Bits<64>>,
    reads_rs3: Param<Bits<64>>,
    writes_rd: Param<Bits<64>>,
    is_long: Param<Bits<64>>,

    kind: Signal<Local, Kind>,
    rs3: Signal<Local, RegisterNumber>,
}

impl RegisterTest {
    pub fn new() -> Self {
        Self {
            a0: A0.into(),
            operand_registers: OPERAND_REGISTERS.into(),
            reads_rs1: kinds(|kind| kind.sources() >= 1),
            reads_rs2: kinds(|kind| kind.sources() >= 2),
            reads_rs3: kinds(|kind| kind.sources() >= 3),
            writes_rd: kinds(|kind| kind.writes()),
            is_long: kinds(|kind| kind.is_long()),
            ..Self::default()
        }
    }
}

impl Logic for RegisterTest {
    #[hdl_gen]
    fn update(&mut self) {
        self.names_one.next = false;
        if self.registers.val().any() {
            self.kind.next = self.instruction.val().kind;
            self.rs3.next = self.instruction.val().funct7.get_bits::<5>(2);
            self.names_one.next = (self.reads_rs1.val().get_bit(self.kind.val().index())
                && self.registers.val().get_bit(self.instruction.val().rs1.index()))
                || (self.reads_rs2.val().get_bit(self.kind.val().index())
                    && self.registers.val().get_bit(self.instruction.val().rs2.index()))
                || (self.reads_rs3.val().get_bit(self.kind.val().index())
                    && self.registers.val().get_bit(self.rs3.val().index()))
                || (self.writes_rd.val().get_bit(self.kind.val().index())
                    && self.registers.val().get_bit(self.instruction.val().rd.index()))
                || (self.is_long.val().get_bit(self.kind.val().index())
                    && (self.registers.val() & self.operand_registers.val()).any())
                || ((self.kind.val() == Kind::Ecall) && self.registers.val().get_bit(self.a0.val().index()));
        }
    }
}
