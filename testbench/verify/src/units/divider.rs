//! The divider's Verilog against Rust's integers.

use fastrand::Rng;
use kvmsr_verilated::Kind;

use super::{Request, Unit, awkward_word};

const NAMES: [&str; 8] = ["div", "divu", "rem", "remu", "divw", "divuw", "remw", "remuw"];

pub(crate) fn expected(name: &str, a: u64, b: u64) -> u64 {
    let (is_word, is_unsigned) = (name.ends_with('w'), name.contains('u'));
    let [a, b]: [i128; 2] = [a, b].map(|word| match (is_word, is_unsigned) {
        (false, false) => (word as i64).into(),
        (false, true) => word.into(),
        (true, false) => (word as i32).into(),
        (true, true) => (word as u32).into(),
    });
    let answer =
        if name.starts_with("div") { a.checked_div(b).unwrap_or(-1) } else { a.checked_rem(b).unwrap_or(a) };
    if is_word { answer as i32 as u64 } else { answer as u64 }
}

fn check(unit: &mut Unit, name: &str, a: u64, b: u64) {
    let reply = unit.run(Request::new(name, 0, [a, b, !a]));
    assert_eq!((reply.value, reply.flags), (expected(name, a, b), 0), "{name} {a:#x}, {b:#x}");
}

/// Every pair of values near a power of two that matters.
pub fn check_edges(divider: &Kind) {
    let powers = [0, 1, 4, 31, 32, 63].map(|power| 1u64 << power);
    let near_powers = powers.into_iter().flat_map(|power| [power - 1, power, power + 1]);
    let edges: Vec<u64> = near_powers.flat_map(|word| [word, word.wrapping_neg()]).collect();
    let mut unit = Unit::new(divider);
    for &a in &edges {
        for &b in &edges {
            NAMES.iter().for_each(|name| check(&mut unit, name, a, b));
        }
    }
}

/// So many random cases of each instruction.
pub fn check_random(divider: &Kind, rng: &mut Rng, cases: u64) {
    let mut unit = Unit::new(divider);
    for _ in 0..cases {
        NAMES.iter().for_each(|name| check(&mut unit, name, awkward_word(rng), awkward_word(rng)));
    }
}

/// Small dividends finish early.
pub fn check_latencies(divider: &Kind) {
    let mut unit = Unit::new(divider);
    let mut cycles = |name, a| unit.run(Request::new(name, 0, [a, 3, 0])).cycles;
    assert_eq!(cycles("divu", 0), 5);
    for bits in 1..=64u32 {
        assert_eq!(cycles("divu", 1 << (bits - 1)), 3 + 2 * bits.div_ceil(4), "{bits} bits");
    }
    assert_eq!(cycles("div", -15i64 as u64), 5);
    assert_eq!(cycles("remuw", u64::MAX), 19);
}
