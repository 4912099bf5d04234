//! Every instruction of a lane. The decoder, the check of binaries and the manual are built from it.

use crate::kind::Kind::*;
use crate::kind::{Instruction, Kind};

/// RISC-V's custom-0 opcode. Custom-2 and custom-3 are free for users.
pub const OPCODE_EVENT: u32 = 0x0b;
/// RISC-V's custom-1 opcode.
pub const OPCODE_LABEL: u32 = 0x2b;

/// The instruction table.
pub const INSTRUCTIONS: &[Instruction] = &[
    // RV64I
    row("lui", Lui, opcode(0x37)),
    row("auipc", Auipc, opcode(0x17)),
    row("jal", Jal, opcode(0x6f)),
    row("jalr", Jalr, funct3(0x67, 0)),
    row("beq", Branch, funct3(0x63, 0)),
    row("bne", Branch, funct3(0x63, 1)),
    row("blt", Branch, funct3(0x63, 4)),
    row("bge", Branch, funct3(0x63, 5)),
    row("bltu", Branch, funct3(0x63, 6)),
    row("bgeu", Branch, funct3(0x63, 7)),
    row("lb", Load, funct3(0x03, 0)),
    row("lh", Load, funct3(0x03, 1)),
    row("lw", Load, funct3(0x03, 2)),
    row("ld", Load, funct3(0x03, 3)),
    row("lbu", Load, funct3(0x03, 4)),
    row("lhu", Load, funct3(0x03, 5)),
    row("lwu", Load, funct3(0x03, 6)),
    row("sb", Store, funct3(0x23, 0)),
    row("sh", Store, funct3(0x23, 1)),
    row("sw", Store, funct3(0x23, 2)),
    row("sd", Store, funct3(0x23, 3)),
    row("addi", AluImmediate, funct3(0x13, 0)).gives(u64::wrapping_add),
    row("slti", AluImmediate, funct3(0x13, 2)).gives(|a, b| ((a as i64) < b as i64) as u64),
    row("sltiu", AluImmediate, funct3(0x13, 3)).gives(|a, b| (a < b) as u64),
    row("xori", AluImmediate, funct3(0x13, 4)).gives(|a, b| a ^ b),
    row("ori", AluImmediate, funct3(0x13, 6)).gives(|a, b| a | b),
    row("andi", AluImmediate, funct3(0x13, 7)).gives(|a, b| a & b),
    row("slli", AluImmediate, funct3(0x13, 1).with(26, 6, 0x00)).gives(|a, b| a << (b % 64)),
    row("srli", AluImmediate, funct3(0x13, 5).with(26, 6, 0x00)).gives(|a, b| a >> (b % 64)),
    row("srai", AluImmediate, funct3(0x13, 5).with(26, 6, 0x10)).gives(|a, b| (a as i64 >> (b % 64)) as u64),
    row("add", Alu, funct7(0x33, 0, 0x00)).gives(u64::wrapping_add),
    row("sub", Alu, funct7(0x33, 0, 0x20)).gives(u64::wrapping_sub),
    row("sll", Alu, funct7(0x33, 1, 0x00)).gives(|a, b| a << (b % 64)),
    row("slt", Alu, funct7(0x33, 2, 0x00)).gives(|a, b| ((a as i64) < b as i64) as u64),
    row("sltu", Alu, funct7(0x33, 3, 0x00)).gives(|a, b| (a < b) as u64),
    row("xor", Alu, funct7(0x33, 4, 0x00)).gives(|a, b| a ^ b),
    row("srl", Alu, funct7(0x33, 5, 0x00)).gives(|a, b| a >> (b % 64)),
    row("sra", Alu, funct7(0x33, 5, 0x20)).gives(|a, b| (a as i64 >> (b % 64)) as u64),
    row("or", Alu, funct7(0x33, 6, 0x00)).gives(|a, b| a | b),
    row("and", Alu, funct7(0x33, 7, 0x00)).gives(|a, b| a & b),
    row("addiw", AluWordImmediate, funct3(0x1b, 0)).gives(|a, b| word(a.wrapping_add(b))),
    row("slliw", AluWordImmediate, funct7(0x1b, 1, 0x00)).gives(|a, b| word(a << (b % 32))),
    row("srliw", AluWordImmediate, funct7(0x1b, 5, 0x00)).gives(|a, b| word(a as u32 as u64 >> (b % 32))),
    row("sraiw", AluWordImmediate, funct7(0x1b, 5, 0x20)).gives(|a, b| (a as i32 >> (b % 32)) as u64),
    row("addw", AluWord, funct7(0x3b, 0, 0x00)).gives(|a, b| word(a.wrapping_add(b))),
    row("subw", AluWord, funct7(0x3b, 0, 0x20)).gives(|a, b| word(a.wrapping_sub(b))),
    row("sllw", AluWord, funct7(0x3b, 1, 0x00)).gives(|a, b| word(a << (b % 32))),
    row("srlw", AluWord, funct7(0x3b, 5, 0x00)).gives(|a, b| word(a as u32 as u64 >> (b % 32))),
    row("sraw", AluWord, funct7(0x3b, 5, 0x20)).gives(|a, b| (a as i32 >> (b % 32)) as u64),
    row("fence", Fence, funct3(0x0f, 0)),
    row("ecall", Ecall, exactly(0x0000_0073)),
    row("ebreak", Ebreak, exactly(0x0010_0073)),
    // Zicsr
    row("csrrw", Csr, funct3(0x73, 1)),
    row("csrrs", Csr, funct3(0x73, 2)),
    row("csrrc", Csr, funct3(0x73, 3)),
    row("csrrwi", CsrImmediate, funct3(0x73, 5)),
    row("csrrsi", CsrImmediate, funct3(0x73, 6)),
    row("csrrci", CsrImmediate, funct3(0x73, 7)),
    // M
    row("mul", Multiply, funct7(0x33, 0, 0x01)).gives(u64::wrapping_mul),
    row("mulh", Multiply, funct7(0x33, 1, 0x01)).gives(|a, b| high(signed(a), signed(b))),
    row("mulhsu", Multiply, funct7(0x33, 2, 0x01)).gives(|a, b| high(signed(a), b.into())),
    row("mulhu", Multiply, funct7(0x33, 3, 0x01)).gives(|a, b| high(a.into(), b.into())),
    row("div", Divide, funct7(0x33, 4, 0x01)),
    row("divu", Divide, funct7(0x33, 5, 0x01)),
    row("rem", Divide, funct7(0x33, 6, 0x01)),
    row("remu", Divide, funct7(0x33, 7, 0x01)),
    row("mulw", MultiplyWord, funct7(0x3b, 0, 0x01)).gives(|a, b| word(a.wrapping_mul(b))),
    row("divw", DivideWord, funct7(0x3b, 4, 0x01)),
    row("divuw", DivideWord, funct7(0x3b, 5, 0x01)),
    row("remw", DivideWord, funct7(0x3b, 6, 0x01)),
    row("remuw", DivideWord, funct7(0x3b, 7, 0x01)),
    // Zdinx
    row("fmadd.d", FloatMulAdd, opcode(0x43).with(25, 2, 1)),
    row("fmsub.d", FloatMulSub, opcode(0x47).with(25, 2, 1)),
    row("fnmsub.d", FloatNegMulSub, opcode(0x4b).with(25, 2, 1)),
    row("fnmadd.d", FloatNegMulAdd, opcode(0x4f).with(25, 2, 1)),
    row("fadd.d", FloatAdd, float(0x01)),
    row("fsub.d", FloatSub, float(0x05)),
    row("fmul.d", FloatMul, float(0x09)),
    row("fdiv.d", FloatDiv, float(0x0d)),
    row("fsqrt.d", FloatSqrt, float(0x2d).with(20, 5, 0)),
    row("fsgnj.d", FloatSign, funct7(0x53, 0, 0x11)),
    row("fsgnjn.d", FloatSign, funct7(0x53, 1, 0x11)),
    row("fsgnjx.d", FloatSign, funct7(0x53, 2, 0x11)),
    row("fmin.d", FloatMinMax, funct7(0x53, 0, 0x15)),
    row("fmax.d", FloatMinMax, funct7(0x53, 1, 0x15)),
    row("fle.d", FloatCompare, funct7(0x53, 0, 0x51)),
    row("flt.d", FloatCompare, funct7(0x53, 1, 0x51)),
    row("feq.d", FloatCompare, funct7(0x53, 2, 0x51)),
    row("fclass.d", FloatClass, funct7(0x53, 1, 0x71).with(20, 5, 0)),
    row("fcvt.w.d", FloatToInt, float(0x61).with(20, 5, 0)),
    row("fcvt.wu.d", FloatToInt, float(0x61).with(20, 5, 1)),
    row("fcvt.l.d", FloatToInt, float(0x61).with(20, 5, 2)),
    row("fcvt.lu.d", FloatToInt, float(0x61).with(20, 5, 3)),
    row("fcvt.d.w", FloatFromInt, float(0x69).with(20, 5, 0)),
    row("fcvt.d.wu", FloatFromInt, float(0x69).with(20, 5, 1)),
    row("fcvt.d.l", FloatFromInt, float(0x69).with(20, 5, 2)),
    row("fcvt.d.lu", FloatFromInt, float(0x69).with(20, 5, 3)),
    // Events. A send writes no register, so its `rd` field counts operands.
    row("send0", Send, message(0).with(7, 5, 0)),
    row("send1", Send, message(0).with(7, 5, 1)),
    row("send2", Send, message(0).with(7, 5, 2)),
    row("sendl", SendLong, message(1).with(10, 2, 0).with(27, 5, 0)),
    row("read", Read, message(2).with(7, 5, 0)),
    row("write1", Write, message(3).with(7, 5, 1)),
    row("write2", Write, message(3).with(7, 5, 2)),
    row("writel", WriteLong, message(4).with(10, 2, 0).with(27, 5, 0)),
    row("emit", Emit, funct3(OPCODE_EVENT, 0).with(25, 2, 1).with(7, 5, 0)),
    row("emitl", EmitLong, funct3(OPCODE_EVENT, 1).with(25, 2, 1).with(7, 5, 0).with(20, 5, 0)),
    row("wait", Wait, exactly(5 << 12 | OPCODE_EVENT)),
    row("end", End, exactly(6 << 12 | OPCODE_EVENT)),
    row("event", Event, funct3(OPCODE_EVENT, 7).with(27, 5, 0)),
    row("spread", Spread, funct3(OPCODE_EVENT, 6).with(25, 2, 1)),
    row("locate", Locate, funct7(OPCODE_EVENT, 6, 2).with(20, 5, 0)),
    row("label", Label, opcode(OPCODE_LABEL)),
];

struct Pattern {
    mask: u32,
    bits: u32,
}

impl Pattern {
    const fn with(self, low: u32, width: u32, value: u32) -> Self {
        Self { mask: self.mask | ((1 << width) - 1) << low, bits: self.bits | value << low }
    }
}

const fn row(name: &'static str, kind: Kind, pattern: Pattern) -> Instruction {
    Instruction { name, kind, mask: pattern.mask, bits: pattern.bits, result: None }
}

impl Instruction {
    const fn gives(self, result: fn(u64, u64) -> u64) -> Self {
        Self { result: Some(result), ..self }
    }
}

fn word(value: u64) -> u64 {
    value as i32 as u64
}

fn signed(value: u64) -> i128 {
    (value as i64).into()
}

fn high(a: i128, b: i128) -> u64 {
    (a.wrapping_mul(b) >> 64) as u64
}

const fn exactly(bits: u32) -> Pattern {
    Pattern { mask: u32::MAX, bits }
}

const fn opcode(bits: u32) -> Pattern {
    Pattern { mask: 0x7f, bits }
}

const fn funct3(major: u32, minor: u32) -> Pattern {
    opcode(major).with(12, 3, minor)
}

const fn funct7(major: u32, minor: u32, function: u32) -> Pattern {
    funct3(major, minor).with(25, 7, function)
}

const fn float(function: u32) -> Pattern {
    opcode(0x53).with(25, 7, function)
}

const fn message(minor: u32) -> Pattern {
    funct3(OPCODE_EVENT, minor).with(25, 2, 0)
}
