//! RV64IM's arithmetic.

use kvmsr_isa::instruction::Instruction;

/// An immediate form takes its immediate as `b`.
pub fn compute(row: &Instruction, a: u64, b: u64) -> u64 {
    row.result.map_or_else(|| crate::units::divider::expected(row.name, a, b), |result| result(a, b))
}

pub fn branches(name: &str, a: u64, b: u64) -> bool {
    match name {
        "beq" => a == b,
        "bne" => a != b,
        "blt" => (a as i64) < b as i64,
        "bge" => a as i64 >= b as i64,
        "bltu" => a < b,
        _ => a >= b,
    }
}
