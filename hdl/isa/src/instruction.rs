//! Instructions: their kinds, and how a word is recognised. The rows are in `table.rs`.

use crate::csr::Csr;
pub use crate::table::{INSTRUCTIONS, OPCODE_EVENT, OPCODE_LABEL};

/// Hands the instruction kinds to the caller's `enumeration!` macro.
#[macro_export]
macro_rules! instruction_definitions {
    () => {
        enumeration! {
            /// Instructions that the pipeline treats alike. `funct3` tells them apart further.
            Kind {
                Illegal, Lui, Auipc, Jal, Jalr, Branch, Load, Store,
                Alu, AluImmediate, AluWord, AluWordImmediate, Multiply, MultiplyWord, Divide, DivideWord,
                Fence, Ecall, Ebreak, Csr, CsrImmediate, Label, Event, Spread, Locate, Wait,
                End, Send, SendLong, Read, Write, WriteLong,
                FloatAdd, FloatSub, FloatMul, FloatDiv, FloatSqrt, FloatSign, FloatMinMax, FloatCompare,
                FloatClass, FloatToInt, FloatFromInt, FloatMulAdd, FloatMulSub, FloatNegMulSub, FloatNegMulAdd,
                Emit, EmitLong,
            }
        }
    };
}

instruction_definitions!();

impl Kind {
    /// How many of `rs1`, `rs2` and `rs3` it reads.
    pub const fn sources(self) -> u32 {
        use Kind::*;
        match self {
            Illegal | Lui | Auipc | Jal | Fence | Ecall | Ebreak | CsrImmediate | Label | Wait | End => 0,
            Jalr | Load | Locate | AluImmediate | AluWordImmediate | Csr | FloatSqrt | FloatClass
            | FloatToInt | FloatFromInt => 1,
            Spread | Send | Read | Write | Emit | EmitLong | FloatMulAdd | FloatMulSub | FloatNegMulSub
            | FloatNegMulAdd => 3,
            _ => 2,
        }
    }

    /// Whether it writes `rd`.
    pub const fn writes(self) -> bool {
        use Kind::*;
        !self.sends() && !matches!(self, Illegal | Branch | Store | Fence | Ecall | Ebreak | Wait | End)
    }

    /// Whether it puts a message on the network.
    pub const fn sends(self) -> bool {
        self.sends_event() || matches!(self, Self::Read | Self::Write | Self::WriteLong)
    }

    /// Whether that message is for a lane.
    pub const fn sends_event(self) -> bool {
        matches!(self, Self::Send | Self::SendLong | Self::Emit | Self::EmitLong)
    }

    /// Whether it reads registers from `a0` on, beside those that it names.
    pub const fn is_long(self) -> bool {
        matches!(self, Self::SendLong | Self::WriteLong | Self::EmitLong)
    }

    /// How many cycles after it an instruction can use its result. `None` if that depends on the operands.
    pub const fn latency(self) -> Option<u32> {
        use Kind::*;
        Some(match self {
            Load | Csr | CsrImmediate | Spread | Locate => 2,
            Multiply | MultiplyWord | FloatSign | FloatMinMax | FloatCompare | FloatClass => 3,
            FloatAdd | FloatSub | FloatToInt | FloatFromInt => 4,
            FloatMul | FloatMulAdd | FloatMulSub | FloatNegMulSub | FloatNegMulAdd => 6,
            Divide | DivideWord | FloatDiv | FloatSqrt => return None,
            _ => 1,
        })
    }

    /// Whether the multiplier, the divider or the floating-point unit runs it.
    pub const fn needs_unit(self) -> bool {
        self.is_float()
            || matches!(self, Self::Multiply | Self::MultiplyWord | Self::Divide | Self::DivideWord)
    }

    /// Whether the floating-point unit runs it.
    pub const fn is_float(self) -> bool {
        self as u32 >= Self::FloatAdd as u32 && self as u32 <= Self::FloatNegMulAdd as u32
    }

    /// Whether its `funct3` is a rounding mode.
    pub const fn rounds(self) -> bool {
        use Kind::*;
        self.is_float() && !matches!(self, FloatSign | FloatMinMax | FloatCompare | FloatClass)
    }
}

/// One row of the instruction table: a word is this instruction when `word & mask == bits`.
#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    pub name: &'static str,
    pub kind: Kind,
    pub mask: u32,
    pub bits: u32,
    /// For checks of the ALU and the multiplier: its result, from `rs1` and from `rs2` or the immediate.
    pub result: Option<fn(u64, u64) -> u64>,
}

/// The instruction that a lane runs for this word, or `None` where it would fault.
pub fn decode(word: u32) -> Option<&'static Instruction> {
    let row = INSTRUCTIONS.iter().find(|row| word & row.mask == row.bits)?;
    let funct3 = (word >> 12) & 7;
    let legal = match row.kind {
        Kind::Csr | Kind::CsrImmediate => {
            let writes = funct3 & 3 == 1 || (word >> 15) & 31 != 0;
            let csr = Csr::ALL.iter().find(|csr| csr.number() == word >> 20)?;
            csr.is_writable() || !writes
        }
        kind => !(kind.rounds() && matches!(funct3, 5 | 6)),
    };
    legal.then_some(row)
}

/// The fixed bits of the instruction with this name. Firmware assembles event instructions from them.
pub const fn bits_of(name: &str) -> u32 {
    let mut row = 0;
    while !INSTRUCTIONS[row].name.as_bytes().eq_ignore_ascii_case(name.as_bytes()) {
        row += 1;
    }
    INSTRUCTIONS[row].bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_matches_two_rows() {
        for (index, first) in INSTRUCTIONS.iter().enumerate() {
            assert_eq!(first.bits & !first.mask, 0, "{}", first.name);
            for second in &INSTRUCTIONS[..index] {
                let differing = (first.bits ^ second.bits) & first.mask & second.mask;
                assert_ne!(differing, 0, "{} and {}", first.name, second.name);
            }
        }
    }

    #[test]
    fn words_decode_as_the_risc_v_manual_says() {
        let name = |word| decode(word).map(|row| row.name);
        assert_eq!(name(0x0000_8067), Some("jalr"));
        assert_eq!(name(0x43f5_5513), Some("srai"));
        assert_eq!(name(0x02b5_7553), Some("fadd.d"));
        assert_eq!(name(0xc000_2573), Some("csrrs"));
        assert_eq!(name(0x00b5_7553), None, "single precision");
        assert_eq!(name(0x02b5_5553), None, "a reserved rounding mode");
        assert_eq!(name(0xc000_1073), None, "a write to the cycle count");
        assert_eq!(name(0), None);
    }
}
