//! What each Zdinx instruction must answer, from `rustc_apfloat` and exact integer arithmetic.
//!
//! apfloat supplies rounded values and inexactness. Its other flags follow rules of its own, so they are
//! derived here from RISC-V's.

use std::cmp::Ordering;

use kvmsr_isa::instruction::Kind;
use rustc_apfloat::ieee::{Double, IeeeFloat, Semantics};
use rustc_apfloat::{Float, FloatConvert, Round, Status, StatusAnd};

use super::Request;

pub const INEXACT: u64 = 1;
pub const UNDERFLOW: u64 = 2;
pub const OVERFLOW: u64 = 4;
pub const DIVIDE_BY_ZERO: u64 = 8;
pub const INVALID: u64 = 16;
pub const CANONICAL_NAN: u64 = 0x7ff8 << 48;
pub const SIGN: u64 = 1 << 63;

/// The rounding modes, by their codes.
const MODES: [Round; 5] = [
    Round::NearestTiesToEven,
    Round::TowardZero,
    Round::TowardNegative,
    Round::TowardPositive,
    Round::NearestTiesToAway,
];

/// A double's precision with an exponent that no result exhausts. Overflow and tininess are defined by it.
struct UnboundedExponent;

impl Semantics for UnboundedExponent {
    const BITS: usize = 68;
    const EXP_BITS: usize = 15;
}

type Unbounded = IeeeFloat<UnboundedExponent>;

/// The value and the flags.
pub fn expected(request: Request) -> (u64, u64) {
    let Request { instruction, rounding, operands } = request;
    let (name, mode) = (instruction.name, MODES[rounding as usize]);
    let numbers = operands.map(|word| Double::from_bits(word.into()));
    let [a, b, _] = numbers;
    let sources = &numbers[..instruction.kind.sources() as usize];
    let signalling = flag(INVALID, sources.iter().any(|number| number.is_signaling()));
    match instruction.kind {
        Kind::FloatSign => {
            let sign = match name {
                "fsgnj.d" => operands[1],
                "fsgnjn.d" => !operands[1],
                _ => operands[0] ^ operands[1],
            };
            (operands[0] & !SIGN | sign & SIGN, 0)
        }
        Kind::FloatMinMax => {
            let numbers = sources.iter().filter(|number| !number.is_nan()).map(|&number| native(number));
            let chosen = if name == "fmin.d" {
                numbers.min_by(f64::total_cmp)
            } else {
                numbers.max_by(f64::total_cmp)
            };
            (chosen.map_or(CANONICAL_NAN, f64::to_bits), signalling)
        }
        Kind::FloatCompare => match (name, a.partial_cmp(&b)) {
            ("feq.d", order) => ((order == Some(Ordering::Equal)).into(), signalling),
            (_, None) => (0, INVALID),
            ("flt.d", Some(order)) => (order.is_lt().into(), 0),
            (_, Some(order)) => (order.is_le().into(), 0),
        },
        Kind::FloatClass => (1 << class(a), 0),
        Kind::FloatToInt => to_integer(name, a, mode),
        Kind::FloatFromInt => from_integer(name, operands[0], mode),
        kind if sources.iter().any(|number| number.is_nan()) => {
            let infinity_times_zero = a.is_infinite() && b.is_zero() || a.is_zero() && b.is_infinite();
            (CANONICAL_NAN, signalling | flag(INVALID, kind.sources() == 3 && infinity_times_zero))
        }
        Kind::FloatSqrt => square_root(a, mode),
        kind => arithmetic(kind, numbers, mode),
    }
}

fn flag(bit: u64, raised: bool) -> u64 {
    if raised { bit } else { 0 }
}

fn native(number: Double) -> f64 {
    f64::from_bits(number.to_bits() as u64)
}

fn class(number: Double) -> u32 {
    use std::num::FpCategory::*;
    let (negative, positive) = match native(number).classify() {
        Nan => return if number.is_signaling() { 8 } else { 9 },
        Infinite => (0, 7),
        Normal => (1, 6),
        Subnormal => (2, 5),
        Zero => (3, 4),
    };
    if number.is_negative() { negative } else { positive }
}

fn to_integer(name: &str, number: Double, mode: Round) -> (u64, u64) {
    let (least, most): (i128, i128) = match name {
        "fcvt.w.d" => (i32::MIN.into(), i32::MAX.into()),
        "fcvt.wu.d" => (0, u32::MAX.into()),
        "fcvt.l.d" => (i64::MIN.into(), i64::MAX.into()),
        _ => (0, u64::MAX.into()),
    };
    let rounded = native(number.round_to_integral(mode).value);
    let integer = if number.is_nan() { i128::MAX } else { rounded as i128 };
    let value = integer.clamp(least, most);
    let flags = if value == integer { flag(INEXACT, rounded != native(number)) } else { INVALID };
    (if name.contains('w') { value as i32 as u64 } else { value as u64 }, flags)
}

fn from_integer(name: &str, word: u64, mode: Round) -> (u64, u64) {
    let integer: i128 = match name {
        "fcvt.d.w" => (word as i32).into(),
        "fcvt.d.wu" => (word as u32).into(),
        "fcvt.d.l" => (word as i64).into(),
        _ => word.into(),
    };
    let StatusAnd { status, value } = Double::from_i128_r(integer, mode);
    (value.to_bits() as u64, flag(INEXACT, status.contains(Status::INEXACT)))
}

fn square_root(number: Double, mode: Round) -> (u64, u64) {
    if number.is_negative() && !number.is_zero() {
        return (CANONICAL_NAN, INVALID);
    } else if !number.is_finite_non_zero() {
        return (number.to_bits() as u64, 0);
    }
    // An even scale that makes an integer of about 120 bits, whose root has bits to spare for a sticky one.
    let half_scale = (120 - number.ilogb()) / 2;
    let square = number.scalbn(2 * half_scale).to_u128(128).value;
    let root = square.isqrt();
    let StatusAnd { status, value } = Double::from_u128_r(root | u128::from(root * root != square), mode);
    (value.scalbn(-half_scale).to_bits() as u64, flag(INEXACT, status.contains(Status::INEXACT)))
}

fn compute<F: Float>(kind: Kind, [a, b, c]: [F; 3], mode: Round) -> StatusAnd<F> {
    match kind {
        Kind::FloatAdd => a.add_r(b, mode),
        Kind::FloatSub => a.sub_r(b, mode),
        Kind::FloatMul => a.mul_r(b, mode),
        Kind::FloatDiv => a.div_r(b, mode),
        Kind::FloatMulAdd => a.mul_add_r(b, c, mode),
        Kind::FloatMulSub => a.mul_add_r(b, -c, mode),
        Kind::FloatNegMulSub => (-a).mul_add_r(b, c, mode),
        Kind::FloatNegMulAdd => (-a).mul_add_r(b, -c, mode),
        _ => unreachable!("{kind:?} is not arithmetic"),
    }
}

fn arithmetic(kind: Kind, numbers: [Double; 3], mode: Round) -> (u64, u64) {
    let StatusAnd { status, value } = compute(kind, numbers, mode);
    if value.is_nan() {
        return (CANONICAL_NAN, INVALID);
    }
    let mut flags = flag(DIVIDE_BY_ZERO, status.contains(Status::DIV_BY_ZERO));
    if status.contains(Status::INEXACT) {
        let widen = |number: Double| -> Unbounded { number.convert(&mut false).value };
        let size = compute(kind, numbers.map(widen), mode).value.abs();
        flags |= INEXACT
            | flag(OVERFLOW, size > widen(Double::largest()))
            | flag(UNDERFLOW, size < widen(Double::smallest_normalized()));
    }
    (value.to_bits() as u64, flags)
}
