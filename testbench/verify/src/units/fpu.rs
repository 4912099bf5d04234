//! The floating-point unit's Verilog against a reference: every instruction, rounding mode and flag.

use fastrand::Rng;
use kvmsr_isa::instruction::{INSTRUCTIONS, Instruction, Kind};
use kvmsr_verilated::Kind as Module;

use super::float_operands::{edges, operands};
use super::float_reference::{
    CANONICAL_NAN, DIVIDE_BY_ZERO, INEXACT, INVALID, OVERFLOW, UNDERFLOW, expected,
};
use super::{Request, Unit};

const NEAREST: u32 = 0;
const TOWARD_ZERO: u32 = 1;
const DOWN: u32 = 2;
const ROUNDING_MODES: u32 = 5;
/// Of the root of a subnormal.
const MOST_CYCLES: u32 = 72;

fn instructions() -> Vec<&'static Instruction> {
    INSTRUCTIONS.iter().filter(|row| row.kind.is_float()).collect()
}

/// Checks the value, the flags and the latency, and returns the flags.
fn check(unit: &mut Unit, request: Request) -> u64 {
    let (reply, wanted) = (unit.run(request), expected(request));
    assert!((reply.value, reply.flags) == wanted, "{request:x?}\ngave {reply:x?}, not {wanted:x?}");
    assert!(reply.cycles <= MOST_CYCLES, "{request:x?} took {} cycles", reply.cycles);
    reply.flags
}

/// Every combination of the values at which a class of numbers ends.
pub fn check_edges(fpu: &Module) {
    let (mut unit, edges) = (Unit::new(fpu), edges());
    for instruction in instructions() {
        let modes = if instruction.kind.rounds() { ROUNDING_MODES } else { 1 };
        for combination in 0..edges.len().pow(instruction.kind.sources()) {
            let operands = [0, 1, 2].map(|place| edges[combination / edges.len().pow(place) % edges.len()]);
            for rounding in 0..modes {
                check(&mut unit, Request { instruction, rounding, operands });
            }
        }
    }
}

/// So many random cases of each instruction, shuffled. Returns the flags that each has raised.
pub fn check_random(fpu: &Module, rng: &mut Rng, cases: u64) -> Vec<(&'static Instruction, u64)> {
    let mut unit = Unit::new(fpu);
    let mut flags_seen: Vec<_> = instructions().into_iter().map(|instruction| (instruction, 0)).collect();
    for _ in 0..cases {
        rng.shuffle(&mut flags_seen);
        for &mut (instruction, ref mut seen) in &mut flags_seen {
            let (rounding, operands) = (rng.u32(..ROUNDING_MODES), operands(rng, instruction.kind));
            *seen |= check(&mut unit, Request { instruction, rounding, operands });
        }
    }
    flags_seen
}

/// The same, for enough cases that each instruction raises every flag that it can.
pub fn check_every_flag(fpu: &Module, rng: &mut Rng, cases: u64) {
    for (instruction, seen) in check_random(fpu, rng, cases) {
        let possible = match instruction.kind {
            Kind::FloatSign | Kind::FloatClass => 0,
            Kind::FloatFromInt if instruction.name.contains('w') => 0,
            Kind::FloatFromInt => INEXACT,
            Kind::FloatMinMax | Kind::FloatCompare => INVALID,
            Kind::FloatToInt | Kind::FloatSqrt => INVALID | INEXACT,
            Kind::FloatAdd | Kind::FloatSub => INVALID | OVERFLOW | INEXACT,
            Kind::FloatDiv => INVALID | DIVIDE_BY_ZERO | OVERFLOW | UNDERFLOW | INEXACT,
            _ => INVALID | OVERFLOW | UNDERFLOW | INEXACT,
        };
        assert_eq!(seen, possible, "{}", instruction.name);
    }
}

/// These answers are written out, so that the unit and the reference cannot share a mistake in them.
pub fn check_rules(fpu: &Module) {
    let (least, nan) = (f64::MIN_POSITIVE, f64::from_bits(CANONICAL_NAN));
    let (over_one, under_least) = (1f64.next_up(), least.next_down());
    let table = [
        // Both round to the least normal. Only the second is tiny when rounded to 53 bits.
        ("fmul.d", NEAREST, [under_least, over_one, 0.0], least.to_bits(), INEXACT),
        ("fmul.d", NEAREST, [least, 1f64.next_down(), 0.0], least.to_bits(), UNDERFLOW | INEXACT),
        ("fmul.d", TOWARD_ZERO, [f64::MAX, 2.0, 0.0], f64::MAX.to_bits(), OVERFLOW | INEXACT),
        ("fadd.d", TOWARD_ZERO, [f64::MAX, 1.0, 0.0], f64::MAX.to_bits(), INEXACT),
        ("fsub.d", DOWN, [1.0, 1.0, 0.0], (-0f64).to_bits(), 0),
        ("fmadd.d", NEAREST, [f64::INFINITY, 0.0, nan], CANONICAL_NAN, INVALID),
        ("fnmadd.d", NEAREST, [2.0, 3.0, 1.0], (-7f64).to_bits(), 0),
        ("fnmsub.d", NEAREST, [2.0, 3.0, 1.0], (-5f64).to_bits(), 0),
        ("fmin.d", NEAREST, [0.0, -0.0, 0.0], (-0f64).to_bits(), 0),
        ("fmax.d", NEAREST, [nan, -1.0, 0.0], (-1f64).to_bits(), 0),
        ("fcvt.wu.d", NEAREST, [4e9, 0.0, 0.0], 0xffff_ffff_ee6b_2800, 0),
        ("fcvt.wu.d", TOWARD_ZERO, [-0.5, 0.0, 0.0], 0, INEXACT),
        ("fcvt.wu.d", DOWN, [-0.5, 0.0, 0.0], 0, INVALID),
        ("fcvt.w.d", NEAREST, [-nan, 0.0, 0.0], 0x7fff_ffff, INVALID),
    ];
    let mut unit = Unit::new(fpu);
    for (name, rounding, operands, value, flags) in table {
        let request = Request::new(name, rounding, operands.map(f64::to_bits));
        assert_eq!(expected(request), (value, flags), "{name} {operands:?}");
        check(&mut unit, request);
    }
}

/// The latencies that depend on the operands.
pub fn check_latencies(fpu: &Module) {
    let mut unit = Unit::new(fpu);
    let mut cycles =
        |name, a: f64, b: f64| unit.run(Request::new(name, NEAREST, [a.to_bits(), b.to_bits(), 0])).cycles;
    assert_eq!(cycles("fdiv.d", 1.0, 3.0), 32);
    assert_eq!(cycles("fdiv.d", 3.0, 8.0), 4);
    assert_eq!(cycles("fsqrt.d", 2.0, 0.0), 60);
    assert_eq!(cycles("fdiv.d", 0.0, 3.0), 4);
    assert_eq!(cycles("fsqrt.d", f64::from_bits(1 << 5), 0.0), MOST_CYCLES);
}
