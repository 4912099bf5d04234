//! The forms that a number takes on its way through the unit.

use crate::prelude::*;

/// The fields of an IEEE 754 double.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Double {
    pub fraction: Bits<52>,
    pub exponent: Bits<11>,
    pub sign: Bit,
}

impl From<Bits<64>> for Double {
    fn from(word: Bits<64>) -> Self {
        Self { fraction: word.get_bits(0), exponent: word.get_bits(52), sign: word.get_bit(63) }
    }
}

/// What [`Verdict`] says of a result.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
pub enum Outcome {
    /// The arithmetic decides.
    Ordinary,
    Zero,
    Infinity,
    DivisionByZero,
    QuietNan,
    Invalid,
}

/// All that the rounder must know of an instruction, but for its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Verdict {
    pub outcome: Outcome,
    /// The sign of a zero or an infinity.
    pub sign: Bit,
    pub rounding: Rounding,
}

/// A finite result with any number of leading zeros, but for its digits. All of it is zero unless it is valid.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Unnormalized {
    pub valid: Bit,
    pub sign: Bit,
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    pub may_cancel: Bit,
    /// The biased exponent of the top digit. It is at least 1.
    pub exponent: Bits<13>,
    /// How far the digits may move left before the exponent is 1, or 255 if that is further.
    pub headroom: Bits<8>,
}

/// A finite result, valid for one cycle. Its leading one is at the top once its significand has moved left by the low
/// three bits of `shift`, unless it is zero or subnormal. The biased exponent of that bit is `exponent - shift`.
///
/// Bits that were lost leave a one below any place that rounding looks at.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Unrounded {
    pub valid: Bit,
    pub sign: Bit,
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    pub may_cancel: Bit,
    pub exponent: Bits<13>,
    pub shift: Bits<8>,
    pub significand: Bits<64>,
    pub verdict: Verdict,
}

/// The rounding modes, with RISC-V's codes.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
pub enum Rounding {
    NearestEven,
    TowardZero,
    Down,
    Up,
    NearestAway,
}

impl From<Bits<3>> for Rounding {
    fn from(code: Bits<3>) -> Self {
        let modes = [Self::NearestEven, Self::TowardZero, Self::Down, Self::Up, Self::NearestAway];
        modes.get(code.index()).copied().unwrap_or_default()
    }
}

/// The exception flags, as in `fflags`.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Flags {
    pub inexact: Bit,
    pub underflow: Bit,
    pub overflow: Bit,
    pub divide_by_zero: Bit,
    pub invalid: Bit,
}

impl From<Bits<5>> for Flags {
    fn from(code: Bits<5>) -> Self {
        let [inexact, underflow, overflow, divide_by_zero, invalid] =
            std::array::from_fn(|bit| code.get_bit(bit));
        Self { inexact, underflow, overflow, divide_by_zero, invalid }
    }
}
