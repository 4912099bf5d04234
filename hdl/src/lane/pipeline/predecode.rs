//! Decodes each instruction once, as the host loads it.

use kvmsr_isa::csr::Csr as CsrName;
use kvmsr_isa::instruction::INSTRUCTIONS;

use crate::lane::bundles::HostWrite;
use crate::opcodes::{CsrOperation, Instruction, kinds};
use crate::prelude::*;

/// Makes an [`Instruction`]: it replaces the opcode with a [`Kind`] and a prediction, and a CSR's number with its place in [`Csr`].
///
/// The patterns come from the ISA's table. Whatever matches none becomes `Kind::Illegal`.
#[derive(LogicBlock, Default)]
pub struct Predecoder {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub host: Signal<In, HostWrite>,
    /// A cycle after `host`.
    pub write: Signal<Out, Bit>,
    pub address: Signal<Out, Label>,
    pub word: Signal<Out, Bits<32>>,

    row_mask: Vec<Param<Bits<32>>>,
    row_bits: Vec<Param<Bits<32>>>,
    row_kind: Vec<Param<Bits<6>>>,
    csr_number: Vec<Param<Bits<12>>>,
    csr_places: Vec<Param<RegisterNumber>>,
    rounds: Param<Bits<64>>,
    writing: DFF<Bit>,
    place: DFF<Label>,
    decoded: DFF<Bits<32>>,

    raw: Signal<Local, Bits<32>>,
    code: Signal<Local, Bits<6>>,
    instruction: Signal<Local, Instruction>,
    operation: Signal<Local, CsrOperation>,
    csr_place: Signal<Local, RegisterNumber>,
    legal: Signal<Local, Bit>,
}

impl Predecoder {
    pub fn new() -> Self {
        Self {
            row_mask: INSTRUCTIONS.iter().map(|row| u64::from(row.mask).into()).collect(),
            row_bits: INSTRUCTIONS.iter().map(|row| u64::from(row.bits).into()).collect(),
            row_kind: INSTRUCTIONS.iter().map(|row| (row.kind as u64).into()).collect(),
            csr_number: CsrName::ALL.iter().map(|csr| u64::from(csr.number()).into()).collect(),
            csr_places: CsrName::ALL.iter().map(|&csr| (csr as u64).into()).collect(),
            rounds: kinds(|kind| kind.rounds()),
            ..Self::default()
        }
    }
}

impl Logic for Predecoder {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, writing, place, decoded);
        self.write.next = self.writing.q.val();
        self.address.next = self.place.q.val();
        self.word.next = self.decoded.q.val();

        self.writing.d.next = self.host.val().code;
        if self.host.val().code {
            self.raw.next = self.host.val().value.get_bits::<32>(0);
            // No word matches two rows, and `Illegal` has the code 0. So an OR finds the kind, in far fewer levels than a choice.
            self.code.next = 0.into();
            for row in 0..self.row_mask.len() {
                if (self.raw.val() & self.row_mask[row].val()) == self.row_bits[row].val() {
                    self.code.next = self.code.val() | self.row_kind[row].val();
                }
            }
            self.instruction.next = self.raw.val().into();
            self.instruction.next.kind = self.code.val().into();
            self.instruction.next.is_predicted_taken = (self.instruction.val().kind == Kind::Jal)
                || ((self.instruction.val().kind == Kind::Branch) && self.raw.val().get_bit(31));

            // 5 and 6 are reserved rounding modes.
            self.legal.next = !self.rounds.val().get_bit(self.instruction.val().kind.index())
                || ((self.instruction.val().funct3 != 5) && (self.instruction.val().funct3 != 6));
            if (self.instruction.val().kind == Kind::Csr)
                || (self.instruction.val().kind == Kind::CsrImmediate)
            {
                self.legal.next = false;
                self.csr_place.next = 0.into();
                for csr in 0..self.csr_number.len() {
                    if self.raw.val().get_bits::<12>(20) == self.csr_number[csr].val() {
                        self.legal.next = true;
                        self.csr_place.next = self.csr_place.val() | self.csr_places[csr].val();
                    }
                }
                self.instruction.next.rs2 = self.csr_place.val();
                // The top two bits of its number make a register read-only.
                self.operation.next = self.instruction.val().funct3.get_bits::<2>(0).into();
                if self.raw.val().get_bits::<2>(30).all()
                    && ((self.operation.val() == CsrOperation::Write) || self.instruction.val().rs1.any())
                {
                    self.legal.next = false;
                }
            }
            if !self.legal.val() {
                self.instruction.next.kind = Kind::Illegal;
            }
            self.place.d.next = self.host.val().address.get_bits::<LABEL_BITS>(2);
            self.decoded.d.next = self.instruction.val().into();
        }
    }
}
