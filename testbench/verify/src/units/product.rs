//! The multiplier against the instruction table.

use fastrand::Rng;
use kvmsr_verilated::Kind;

use super::{Request, Unit, awkward_word};

const NAMES: [&str; 5] = ["mul", "mulh", "mulhsu", "mulhu", "mulw"];
const CYCLES: u32 = 2;

/// So many random cases of each instruction.
pub fn check_random(multiplier: &Kind, rng: &mut Rng, cases: u64) {
    let mut unit = Unit::new(multiplier);
    for name in (0..cases).flat_map(|_| NAMES) {
        let operands @ [a, b, _] = [(); 3].map(|()| awkward_word(rng));
        let request = Request::new(name, 0, operands);
        let (reply, expected) = (unit.run(request), request.instruction.result.map(|result| result(a, b)));
        assert_eq!(
            (Some(reply.value), reply.flags, reply.cycles),
            (expected, 0, CYCLES),
            "{name} {a:#x}, {b:#x}"
        );
    }
}
