//! What is known of the registers at one point in a function: enough to follow `sp` and direct calls.

use Value::{Constant, Stack, Unknown};
use kvmsr_isa::instruction::Kind;

use super::word::Word;

pub const ZERO: usize = 0;
pub const RA: usize = 1;
const SP: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Value {
    Unknown,
    Constant(i64),
    /// The function's first `sp` plus this offset. After `sp` is realigned, the lowest it can be.
    Stack(i64),
}

#[derive(Clone, PartialEq, Eq)]
pub struct Registers([Value; 32]);

impl Registers {
    pub fn at_entry() -> Self {
        let mut values = [Unknown; 32];
        values[ZERO] = Constant(0);
        values[SP] = Stack(0);
        Self(values)
    }

    /// How far `sp` is below where the function began, if that is known.
    pub fn frame_bytes(&self) -> Option<u64> {
        match self.0[SP] {
            Stack(offset) => u32::try_from(offset.checked_neg()?).ok().map(u64::from),
            _ => None,
        }
    }

    /// Where a `jalr` goes, if that is known.
    pub fn target(&self, jalr: Word) -> Option<u64> {
        match self.0[jalr.rs1()] {
            Constant(base) => Some(base.wrapping_add(jalr.low_immediate()) as u64 & !1),
            _ => None,
        }
    }

    /// Applies the instruction at `pc`.
    pub fn execute(&mut self, word: Word, pc: u64) {
        if word.kind().is_some_and(Kind::writes) && word.rd() != ZERO {
            self.0[word.rd()] = self.result(word, pc);
        }
    }

    /// Forgets all but `sp` and the `s` registers, as a call or a `wait` does.
    pub fn forget_temporaries(&mut self) {
        for (register, value) in self.0.iter_mut().enumerate() {
            if !matches!(register, ZERO | SP | 8 | 9 | 18..=27) {
                *value = Unknown;
            }
        }
    }

    /// What holds on both of two paths that join.
    pub fn common(&self, other: &Self) -> Self {
        Self(std::array::from_fn(
            |index| if self.0[index] == other.0[index] { self.0[index] } else { Unknown },
        ))
    }

    fn result(&self, word: Word, pc: u64) -> Value {
        let immediate = word.low_immediate();
        match (word.name(), self.0[word.rs1()], self.0[word.rs2()]) {
            ("lui", ..) => Constant(word.upper_immediate()),
            ("auipc", ..) => Constant(word.upper_immediate().wrapping_add_unsigned(pc)),
            ("addi", base, _) => base.plus(immediate),
            ("addiw", Constant(value), _) => Constant(i64::from(value.wrapping_add(immediate) as i32)),
            ("slli", Constant(value), _) => Constant(value << (immediate & 63)),
            ("add", base, Constant(value)) | ("add", Constant(value), base) => base.plus(value),
            ("sub", base, Constant(value)) => base.plus(value.wrapping_neg()),
            // Rounding down clears at most the bits that the mask lacks and the usual alignment allows.
            ("andi", Stack(offset), _) if immediate < 0 => {
                let aligned = offset % STACK_ALIGNMENT as i64 == 0;
                let always_clear = if aligned { STACK_ALIGNMENT as i64 - 1 } else { 0 };
                Stack(offset).plus(-(!immediate & !always_clear))
            }
            _ => Unknown,
        }
    }
}

impl Value {
    fn plus(self, addend: i64) -> Self {
        match self {
            Unknown => Unknown,
            Constant(value) => Constant(value.wrapping_add(addend)),
            Stack(offset) => Stack(offset.wrapping_add(addend)),
        }
    }
}

/// The alignment of `sp` in RISC-V's calling convention.
pub const STACK_ALIGNMENT: u64 = 16;
