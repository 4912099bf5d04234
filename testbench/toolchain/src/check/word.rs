//! What the checks ask of an instruction word.

use kvmsr_isa::instruction::{Kind, decode};

pub use crate::word::Word;

/// LLVM's `unimp`, which it puts where control never arrives. It faults, as a write to `cycle`.
const UNIMP: u32 = 0xc000_1073;

/// The mask and the bits of the one instruction on single-precision floats whose format field says double.
const FCVT_D_S: (u32, u32) = (0xfff0_007f, 0x4200_0053);

impl Word {
    pub fn kind(self) -> Option<Kind> {
        decode(self.0).map(|row| row.kind)
    }

    pub fn name(self) -> &'static str {
        decode(self.0).map_or("", |row| row.name)
    }

    pub fn is_trap(self) -> bool {
        self.0 == UNIMP
    }

    /// Whether it is arithmetic on single-precision floats, or a conversion to or from them.
    pub fn is_single_precision(self) -> bool {
        let is_float = matches!(self.field(0, 7), 0x43 | 0x47 | 0x4b | 0x4f | 0x53);
        is_float && (self.field(25, 2) == 0 || self.0 & FCVT_D_S.0 == FCVT_D_S.1)
    }

    pub fn rs1(self) -> usize {
        self.sources()[0]
    }

    pub fn rs2(self) -> usize {
        self.sources()[1]
    }

    /// The immediate of an I-type instruction.
    pub fn low_immediate(self) -> i64 {
        self.immediate(Kind::Jalr) as i64
    }

    /// The immediate of a U-type instruction.
    pub fn upper_immediate(self) -> i64 {
        self.immediate(Kind::Lui) as i64
    }

    /// The target of a B-type instruction at `pc`.
    pub fn branch_target(self, pc: u64) -> u64 {
        pc.wrapping_add(self.immediate(Kind::Branch))
    }

    /// The target of a J-type instruction at `pc`.
    pub fn jump_target(self, pc: u64) -> u64 {
        pc.wrapping_add(self.immediate(Kind::Jal))
    }
}
