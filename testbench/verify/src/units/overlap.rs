//! Requests of every kind on each other's heels, as closely as a lane may issue them.

use std::collections::BTreeMap;

use fastrand::Rng;
use kvmsr_isa::instruction::INSTRUCTIONS;
use kvmsr_verilated::Kind;

use super::{CYCLE_LIMIT, Request, Unit, awkward_word, divider, float_operands, float_reference};

/// Each reply must come in its cycle, and be its own request's. Returns how many there were.
pub fn check_random(units: &Kind, rng: &mut Rng, cycles: u64) -> u64 {
    let instructions: Vec<_> = INSTRUCTIONS.iter().filter(|row| row.kind.needs_unit()).collect();
    let (mut unit, mut replies) = (Unit::new(units), 0);
    // By the cycle of the reply, and the one slow request.
    let (mut due, mut slow) = (BTreeMap::new(), None);
    for cycle in 0..cycles + u64::from(CYCLE_LIMIT) {
        let instruction = instructions[rng.usize(..instructions.len())];
        let operands = match instruction.kind.is_float() {
            true => float_operands::operands(rng, instruction.kind),
            false => [(); 3].map(|()| awkward_word(rng)),
        };
        let request = Request { instruction, rounding: rng.u32(..5), operands };
        let slot = instruction.kind.latency().map(|latency| cycle + u64::from(latency) - 1);
        let issues = cycle < cycles && slot.map_or(slow.is_none(), |slot| !due.contains_key(&slot));
        match slot.filter(|_| issues) {
            Some(slot) => drop(due.insert(slot, request)),
            None => slow = slow.or(issues.then_some(request)),
        }

        let [reply, slow_reply] = unit.tick(issues.then_some(request));
        let answered = [due.remove(&(cycle + 1)), slow.take_if(|_| slow_reply.is_some())];
        for (found, request) in [reply, slow_reply].into_iter().zip(answered) {
            assert_eq!(found, request.map(expected), "in cycle {cycle}, for {request:x?}");
            replies += u64::from(found.is_some());
        }
    }
    assert!(slow.is_none(), "no reply to {slow:x?}");
    replies
}

fn expected(request: Request) -> (u64, u64) {
    let Request { instruction, operands: [a, b, _], .. } = request;
    match instruction.result {
        _ if instruction.kind.is_float() => float_reference::expected(request),
        Some(result) => (result(a, b), 0),
        None => (divider::expected(instruction.name, a, b), 0),
    }
}
