//! The event instructions, bare.

use core::arch::asm;

use kvmsr_isa::instruction::{OPCODE_EVENT, bits_of};

const fn funct3(name: &str) -> u32 {
    bits_of(name) >> 12 & 7
}

/// The event word that starts a handler on a lane, in a class.
macro_rules! starting {
    ($handler:path, $lane:expr, $class:expr) => {{
        let word: u64;
        unsafe {
            core::arch::asm!(".insn j {label}, {0}, {handler}", ".insn r {op}, {f}, {class}, {0}, {0}, {1}",
                out(reg) word, in(reg) $lane, handler = sym $handler, class = const $class,
                label = const kvmsr_isa::instruction::OPCODE_LABEL, op = const kvmsr_isa::instruction::OPCODE_EVENT,
                f = const kvmsr_isa::instruction::bits_of("event") >> 12 & 7, options(pure, nomem, nostack));
        }
        word
    }};
}

macro_rules! csr {
    ($name:ident) => {{
        let value: u64;
        unsafe { core::arch::asm!("csrr {}, {}", out(reg) value, const kvmsr_isa::csr::Csr::$name.number(), options(nomem, nostack)) };
        value
    }};
    ($name:ident = $value:expr) => {{
        let value: u64 = $value;
        unsafe { core::arch::asm!("csrw {}, {}", const kvmsr_isa::csr::Csr::$name.number(), in(reg) value, options(nomem, nostack)) }
    }};
}

macro_rules! three_registers {
    ($name:literal, $count:literal, $first:expr, $second:expr, $third:expr) => {
        unsafe {
            asm!(".insn r4 {op}, {f}, 0, x{count}, {0}, {1}, {2}", in(reg) $first, in(reg) $second, in(reg) $third,
                op = const OPCODE_EVENT, f = const funct3($name), count = const $count, options(nomem, nostack))
        }
    };
}

#[inline(always)]
pub fn send(event: u64, first: u64, second: u64) {
    three_registers!("send2", 2, event, first, second);
}

#[inline(always)]
pub fn send_long<const COUNT: u32>(event: u64, continuation: u64, words: [u64; 8]) {
    unsafe {
        asm!(".insn r {op}, {f}, 0, x{last}, {0}, {1}", in(reg) event, in(reg) continuation,
            in("a0") words[0], in("a1") words[1], in("a2") words[2], in("a3") words[3],
            in("a4") words[4], in("a5") words[5], in("a6") words[6], in("a7") words[7],
            op = const OPCODE_EVENT, f = const funct3("sendl"), last = const COUNT - 1, options(nomem, nostack))
    }
}

/// The reply resumes this thread.
#[inline(always)]
pub fn read(address: u64, count: u64) {
    three_registers!("read", 0, address, count, 0u64);
}

#[inline(always)]
pub fn write(address: u64, word: u64) {
    three_registers!("write1", 1, address, word, word);
}

#[inline(always)]
pub fn wait() -> [u64; 8] {
    let (a0, a1, a2, a3, a4, a5, a6, a7);
    unsafe {
        asm!(".insn 4, {}", const bits_of("wait"), out("a0") a0, out("a1") a1, out("a2") a2, out("a3") a3,
            out("a4") a4, out("a5") a5, out("a6") a6, out("a7") a7, clobber_abi("C"), options(nostack));
    }
    [a0, a1, a2, a3, a4, a5, a6, a7]
}

#[inline(always)]
pub fn end() -> ! {
    // Before a `noreturn` LLVM takes all code to be cold.
    loop {
        unsafe { asm!(".insn 4, {}", const bits_of("end"), options(nostack)) }
    }
}

#[inline(always)]
pub fn exit(status: u64) -> ! {
    unsafe { asm!("ecall", in("a0") status, options(noreturn, nostack)) }
}
