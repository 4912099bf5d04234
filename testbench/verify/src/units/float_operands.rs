//! Operands that aim at the hard cases: subnormals, ties, cancellation and the ends of the range.

use fastrand::Rng;
use kvmsr_isa::instruction::Kind;

use super::awkward_word;
use super::float_reference::{CANONICAL_NAN, SIGN};

const FRACTION: u64 = (1 << 52) - 1;
const SIGNALLING_NAN: u64 = 0x7ff << 52 | 1;

/// Both signs of each number at which a class ends, and of a few between.
pub fn edges() -> Vec<u64> {
    let ends = [f64::MIN_POSITIVE, 0.5, 1.0, f64::INFINITY].map(f64::to_bits);
    let others = [0, 1, CANONICAL_NAN, SIGNALLING_NAN];
    let positive = ends.into_iter().flat_map(|word| [word - 1, word]).chain(others);
    positive.flat_map(|word| [word, word | SIGN]).collect()
}

fn with_exponent(rng: &mut Rng, exponent: i64) -> f64 {
    let sign = rng.u64(..) & SIGN;
    f64::from_bits(sign | (exponent.clamp(0, 0x7ff) as u64) << 52 | awkward_word(rng) & FRACTION)
}

fn number(rng: &mut Rng) -> f64 {
    let exponent = match rng.u8(..16) {
        0 => return f64::from_bits(rng.u64(..) & SIGN | [0, 0x7ff << 52][rng.usize(..2)]),
        1 => rng.i64(0x7fc..=0x7ff),
        2 | 3 => 0,
        4 | 5 => rng.i64(0..60),
        6..=10 => rng.i64(1023 - 60..1023 + 60),
        _ => rng.i64(0..0x7ff),
    };
    with_exponent(rng, exponent)
}

/// A number whose exponent is within `spread` of another's.
fn overlapping(rng: &mut Rng, other: f64, spread: i64) -> f64 {
    let exponent = (other.to_bits() >> 52 & 0x7ff) as i64 + rng.i64(-spread..=spread);
    with_exponent(rng, exponent)
}

/// The same magnitude but for its last few bits, with either sign.
fn close_to(rng: &mut Rng, other: f64) -> f64 {
    let reach = if rng.bool() { 1 } else { 1 << rng.u32(..53) };
    f64::from_bits(other.to_bits().wrapping_add_signed(rng.i64(-reach..=reach)) ^ rng.u64(..) & SIGN)
}

/// A result at which rounding has the most to decide.
fn target(rng: &mut Rng) -> f64 {
    match rng.u8(..4) {
        0 => f64::MIN_POSITIVE,
        1 => f64::MAX,
        2 => f64::from_bits(1 << rng.u32(..52)),
        _ => number(rng),
    }
}

/// Operands for an instruction. Those that it does not read are as awkward as the rest.
pub fn operands(rng: &mut Rng, kind: Kind) -> [u64; 3] {
    let [mut a, mut b, mut c] = [(); 3].map(|()| number(rng));
    let (goal, plan) = (target(rng), rng.u8(..4));
    match (kind, plan) {
        (Kind::FloatFromInt, _) => a = f64::from_bits(awkward_word(rng)),
        (_, 0) => {}
        (Kind::FloatToInt, 1) => a = overlapping(rng, 2f64.powi(31), 35),
        (Kind::FloatToInt, _) => {
            let power = [0, 31, 32, 52, 63, 64][rng.usize(..6)];
            let quarters = f64::from(rng.i8(-6..=6)) / 4.0;
            a = close_to(rng, 2f64.powi(power) + quarters);
        }
        (Kind::FloatSqrt, 1) => a = a.abs(),
        (Kind::FloatSqrt, _) => a = close_to(rng, b * b).abs(),
        (Kind::FloatDiv, 1) => a = close_to(rng, goal * b),
        (Kind::FloatDiv, 2) => b = close_to(rng, a / goal),
        (Kind::FloatMul, 1 | 2) => b = close_to(rng, goal / a),
        (_, 1) if kind.sources() == 3 => c = close_to(rng, a * b),
        (_, 2) if kind.sources() == 3 => c = overlapping(rng, a * b, 115),
        (_, _) if kind.sources() == 3 => {
            b = close_to(rng, goal / a);
            c = if rng.bool() { overlapping(rng, goal, 60) } else { close_to(rng, goal - a * b) };
        }
        (_, 1) => b = close_to(rng, a),
        (_, 2) => b = overlapping(rng, a, 66),
        (_, _) => b = close_to(rng, goal - a),
    }
    [a, b, c].map(f64::to_bits)
}
