//! `kvmsr.h`, with the numbers of the instruction set filled in from their definition.

use std::fmt::Debug;

use heck::ToShoutySnakeCase;
use kvmsr_isa::Field;
use kvmsr_isa::csr::Csr;
use kvmsr_isa::host::{Piece, Site};
use kvmsr_isa::instruction::{INSTRUCTIONS, OPCODE_EVENT, OPCODE_LABEL};
use kvmsr_isa::merge::MergeOp;
use kvmsr_isa::message::{Class, EventWord, GlobalAddress, MAX_OPERANDS};

use crate::Sources;

const TEMPLATE: &str = "kvmsr-firmware/c/kvmsr.h";
const PLACE: &str = "/* ISA */\n";

impl Sources {
    /// The text of `kvmsr.h`.
    pub fn c_header(&self) -> String {
        let is_own = |bits: u32| [OPCODE_EVENT, OPCODE_LABEL].contains(&(bits & 0x7f));
        let instructions = INSTRUCTIONS.iter().filter(|row| is_own(row.bits));
        let definitions = [
            format!("#define KV_MAX_OPERANDS {MAX_OPERANDS}\n"),
            instructions
                .map(|row| format!("#define KV_BITS_{} {:#x}\n", row.name.to_uppercase(), row.bits))
                .collect(),
            values("CSR", Csr::ALL.iter().map(|csr| (csr, csr.number().into(), csr.meaning()))),
            values("CLASS", Class::ALL.iter().map(|&class| (class, class as u64, class.meaning()))),
            values("MERGE_OP", MergeOp::ALL.iter().map(|&op| (op, op as u64, op.meaning()))),
            values("PIECE", Piece::ALL.iter().map(|&piece| (piece, piece as u64, piece.meaning()))),
            fields("EVENT_WORD", EventWord::FIELDS),
            fields("ADDRESS", GlobalAddress::FIELDS),
            fields("SITE", Site::FIELDS),
        ];
        self.text(TEMPLATE).replace(PLACE, &definitions.join("\n"))
    }
}

fn values(group: &str, values: impl Iterator<Item = (impl Debug, u64, &'static str)>) -> String {
    let name = |value| format!("{value:?}").to_shouty_snake_case();
    values
        .map(|(value, code, meaning)| {
            format!("#define KV_{group}_{} {code:#x} /* {meaning} */\n", name(value))
        })
        .collect()
}

fn fields(layout: &str, fields: &[Field]) -> String {
    let define = |(&Field { name, bits, meaning }, low): (&Field, u32)| {
        let name = format!("KV_{layout}_{}", name.to_uppercase());
        format!("#define {name}_SHIFT {low} /* {meaning} */\n#define {name}_BITS {bits}\n")
    };
    Field::placed(fields).map(define).collect()
}
