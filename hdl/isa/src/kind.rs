//! The kinds of instruction, and what describes one.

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
