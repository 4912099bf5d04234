//! The fields of an instruction, and what their codes mean in RISC-V.

use crate::prelude::*;
use crate::types::enumeration;

/// An instruction as the code RAM holds it. The predecoder has replaced its opcode.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Instruction {
    pub kind: Kind,
    /// Fetch goes on at its target: it is `jal`, or a branch backwards.
    pub is_predicted_taken: Bit,
    pub rd: RegisterNumber,
    pub funct3: Bits<3>,
    pub rs1: RegisterNumber,
    /// For a CSR instruction, the register's place in `Csr`.
    pub rs2: RegisterNumber,
    /// Its top five bits are also `rs3`.
    pub funct7: Bits<7>,
}

impl From<Bits<32>> for Instruction {
    fn from(word: Bits<32>) -> Self {
        Self {
            kind: word.get_bits::<6>(0).into(),
            is_predicted_taken: word.get_bit(6),
            rd: word.get_bits(7),
            funct3: word.get_bits(12),
            rs1: word.get_bits(15),
            rs2: word.get_bits(20),
            funct7: word.get_bits(25),
        }
    }
}

enumeration! {
    /// `funct3` of integer arithmetic.
    AluFunction { Add, ShiftLeft, Less, LessUnsigned, Xor, ShiftRight, Or, And, }
}

enumeration! {
    /// The top two bits of a branch's `funct3`. The lowest inverts the outcome.
    BranchTest { Equal, Reserved, Less, LessUnsigned, }
}

enumeration! {
    /// The low two bits of a load's or a store's `funct3`. The top one makes a load unsigned.
    AccessWidth { Byte, Half, Word, Double, }
}

enumeration! {
    /// The low two bits of a CSR instruction's `funct3`.
    CsrOperation { Reserved, Write, Set, Clear, }
}

enumeration! {
    /// The low two bits of a multiplication's `funct3`.
    MultiplyFunction { Low, High, HighSignedByUnsigned, HighUnsigned, }
}

enumeration! {
    /// The low two bits of a division's `funct3`.
    DivideFunction { Quotient, QuotientUnsigned, Remainder, RemainderUnsigned, }
}

enumeration! {
    /// The low two bits of a conversion's `rs2`.
    IntegerType { Word, WordUnsigned, Long, LongUnsigned, }
}

enumeration! {
    /// The low two bits of the `funct3` of `fsgnj`.
    SignInjection { Copy, Negate, Xor, }
}

enumeration! {
    /// The low two bits of the `funct3` of `fle`, `flt` and `feq`.
    FloatComparison { LessOrEqual, Less, Equal, }
}

/// The kinds that pass a test, as a mask.
pub fn kinds(test: impl Fn(kvmsr_isa::instruction::Kind) -> bool) -> Param<Bits<64>> {
    let chosen = kvmsr_isa::instruction::Kind::ALL.iter().filter(|&&kind| test(kind));
    chosen.map(|&kind| 1 << kind as u64).sum::<u64>().into()
}
