//! The event instructions. `docs/isa.md` says what each does.
//!
//! None of them touches the scratchpad, but other threads do during a `wait`.

// On the host the bodies are absent.
#![cfg_attr(not(target_os = "none"), allow(unused, clippy::extra_unused_type_parameters))]

use kvmsr_isa::LaneNumber;
use kvmsr_isa::instruction::{OPCODE_EVENT, OPCODE_LABEL, bits_of};
use kvmsr_isa::message::Class;

use super::record::{Operands, Word, operand_count, tail_count};

const fn funct3(name: &str) -> u32 {
    bits_of(name) >> 12 & 7
}

macro_rules! on_lane {
    ($($body:tt)*) => {{
        #[cfg(target_os = "none")]
        {
            use core::arch::asm;
            // SAFETY: each instruction does what the ISA says, and the lane checks its operands.
            unsafe { $($body)* }
        }
        #[cfg(not(target_os = "none"))]
        unimplemented!("only a lane can run firmware")
    }};
}

/// A send or write of a `T` that fits one flit.
macro_rules! short {
    ($name:literal, $target:expr, $operands:expr) => {
        on_lane! {
            match const { operand_count::<T>() } {
                0 => asm!(".insn r4 {op}, {f}, 0, x0, {0}, x0, x0", in(reg) $target,
                    op = const OPCODE_EVENT, f = const funct3($name), options(nomem, nostack)),
                1 => asm!(".insn r4 {op}, {f}, 0, x1, {0}, {1}, x0", in(reg) $target, in(reg) $operands[0],
                    op = const OPCODE_EVENT, f = const funct3($name), options(nomem, nostack)),
                _ => asm!(".insn r4 {op}, {f}, 0, x2, {0}, {1}, {2}", in(reg) $target, in(reg) $operands[0],
                    in(reg) $operands[1], op = const OPCODE_EVENT, f = const funct3($name), options(nomem, nostack)),
            }
        }
    };
}

/// A send or write of `$count` operands from `a0` onwards.
macro_rules! long {
    ($name:literal, $target:expr, $second:expr, $operands:expr, $count:expr) => {
        on_lane! {
            asm!(".insn r {op}, {f}, 0, x{last}, {0}, {1}", in(reg) $target, in(reg) $second,
                in("a0") $operands[0], in("a1") $operands[1], in("a2") $operands[2], in("a3") $operands[3],
                in("a4") $operands[4], in("a5") $operands[5], in("a6") $operands[6], in("a7") $operands[7],
                op = const OPCODE_EVENT, f = const funct3($name), last = const $count.saturating_sub(1),
                options(nomem, nostack))
        }
    };
}

#[inline(always)]
pub fn send<T>(event: u64, operands: Operands) {
    if const { operand_count::<T>() <= 2 } {
        short!("send0", event, operands)
    } else {
        send_linked::<T>(event, 0, operands);
    }
}

#[inline(always)]
pub fn send_linked<T>(event: u64, continuation: u64, operands: Operands) {
    long!("sendl", event, continuation, operands, operand_count::<T>())
}

/// Sends the last operands of a `T` that may take several messages.
#[inline(always)]
pub fn send_tail<T>(event: u64, continuation: u64, operands: Operands) {
    long!("sendl", event, continuation, operands, tail_count::<T>())
}

/// Sends a key and a value to the lane that the key is dealt to.
#[inline(always)]
pub fn emit(event: u64, key: Word, value: Word) {
    on_lane! {
        asm!(".insn r4 {op}, {f}, {minor}, x0, {0}, {1}, {2}", in(reg) event, in(reg) key, in(reg) value,
            op = const OPCODE_EVENT, f = const funct3("emit"), minor = const bits_of("emit") >> 25,
            options(nomem, nostack))
    }
}

/// Waits, and emits the value with each operand that arrives as its key.
#[inline(always)]
pub fn wait_and_emit(event: u64, value: Word) {
    on_lane! {
        // Both must outlast the wait, so they lie in the thread's own registers.
        asm!(".insn 4, {wait}", ".insn r4 {op}, {f}, {minor}, x0, s10, x0, s11", in("s10") event, in("s11") value,
            wait = const bits_of("wait"), op = const OPCODE_EVENT, f = const funct3("emitl"),
            minor = const bits_of("emitl") >> 25, clobber_abi("C"), options(nostack))
    }
}

#[inline(always)]
pub fn write<T>(address: u64, operands: Operands) {
    match const { operand_count::<T>() } {
        0 => {}
        1 | 2 => short!("write1", address, operands),
        _ => long!("writel", address, 0u64, operands, operand_count::<T>()),
    }
}

/// The reply resumes the running thread.
#[inline(always)]
pub fn read(address: u64, words: u64) {
    on_lane! {
        asm!(".insn r4 {op}, {f}, 0, x0, {0}, {1}, x0", in(reg) address, in(reg) words,
            op = const OPCODE_EVENT, f = const funct3("read"), options(nomem, nostack))
    }
}

#[inline(always)]
pub fn wait() -> Operands {
    on_lane! {
        let (a0, a1, a2, a3, a4, a5, a6, a7): (u64, u64, u64, u64, u64, u64, u64, u64);
        asm!(".insn 4, {word}", word = const bits_of("wait"),
            out("a0") a0, out("a1") a1, out("a2") a2, out("a3") a3,
            out("a4") a4, out("a5") a5, out("a6") a6, out("a7") a7, clobber_abi("C"), options(nostack));
        [a0, a1, a2, a3, a4, a5, a6, a7].map(Word::new)
    }
}

#[inline(always)]
#[cfg_attr(not(target_os = "none"), allow(clippy::never_loop))]
pub fn end() -> ! {
    // Before a `noreturn` LLVM takes all code to be cold, and inlines nothing.
    loop {
        on_lane! { asm!(".insn 4, {word}", word = const bits_of("end"), options(nostack)) }
    }
}

/// Code that a thread can start at.
pub trait Handler {
    /// # Safety
    /// The operands are those that the handler was written for.
    unsafe fn handle(operands: Operands);
}

extern "C" fn entry<H: Handler>(
    a0: Word,
    a1: Word,
    a2: Word,
    a3: Word,
    a4: Word,
    a5: Word,
    a6: Word,
    a7: Word,
) -> ! {
    // SAFETY: the event layer sends a handler only its own type.
    unsafe { H::handle([a0, a1, a2, a3, a4, a5, a6, a7]) };
    end()
}

/// The event word that starts `H` as a service on this lane.
#[inline(always)]
pub fn label<H: Handler>() -> u64 {
    on_lane! {
        let word;
        asm!(".insn j {op}, {0}, {entry}", out(reg) word, entry = sym entry::<H>, op = const OPCODE_LABEL,
            options(pure, nomem, nostack));
        word
    }
}

/// Carries on in `H`, in the same thread. Unlike a call, it costs the caller no saved register.
#[inline(always)]
pub fn jump<H: Handler>(operands: Operands) -> ! {
    on_lane! {
        asm!("j {entry}", entry = sym entry::<H>,
            in("a0") operands[0], in("a1") operands[1], in("a2") operands[2], in("a3") operands[3],
            in("a4") operands[4], in("a5") operands[5], in("a6") operands[6], in("a7") operands[7],
            options(noreturn, nostack))
    }
}

/// The event word with another lane and class.
#[inline(always)]
pub fn event(word: u64, lane: LaneNumber, class: Class) -> u64 {
    macro_rules! with_class {
        ($class:expr) => {
            on_lane! {
                let event;
                asm!(".insn r {op}, {f}, {class}, {0}, {1}, {2}", lateout(reg) event, in(reg) word, in(reg) lane,
                    op = const OPCODE_EVENT, f = const funct3("event"), class = const $class as u32,
                    options(pure, nomem, nostack));
                event
            }
        };
    }
    match class {
        Class::Resume => with_class!(Class::Resume),
        Class::Service => with_class!(Class::Service),
        Class::Reduce => with_class!(Class::Reduce),
        Class::Task => with_class!(Class::Task),
    }
}

/// `base` plus the one of `count` equal parts of all words in which `hash` lies. With a count of 0,
/// `base` plus the lane that grain number `hash` is dealt to.
#[inline(always)]
pub fn spread(base: u64, hash: u64, count: u64) -> u64 {
    #[cfg(not(target_os = "none"))]
    return base + (((hash >> 48) * count) >> 16);
    #[cfg(target_os = "none")]
    on_lane! {
        let sum;
        asm!(".insn r4 {op}, {f}, {minor}, {0}, {1}, {2}, {3}", lateout(reg) sum, in(reg) base, in(reg) hash, in(reg) count,
            op = const OPCODE_EVENT, f = const funct3("spread"), minor = const bits_of("spread") >> 25,
            options(pure, nomem, nostack));
        sum
    }
}

/// The home lane of a global address.
#[inline(always)]
pub fn locate(address: u64) -> LaneNumber {
    on_lane! {
        let lane;
        asm!(".insn r {op}, {f}, {minor}, {0}, {1}, x0", lateout(reg) lane, in(reg) address,
            op = const OPCODE_EVENT, f = const funct3("locate"), minor = const bits_of("locate") >> 25,
            options(pure, nomem, nostack));
        lane
    }
}

#[inline(always)]
pub fn read_csr<const NUMBER: u32>() -> u64 {
    on_lane! {
        let value;
        asm!("csrr {0}, {number}", out(reg) value, number = const NUMBER, options(nomem, nostack));
        value
    }
}

/// Reads a CSR that never changes while a thread lives.
#[inline(always)]
pub fn read_fixed<const NUMBER: u32>() -> u64 {
    on_lane! {
        let value;
        asm!("csrr {0}, {number}", out(reg) value, number = const NUMBER, options(pure, nomem, nostack));
        value
    }
}

#[inline(always)]
pub fn write_csr<const NUMBER: u32>(value: u64) {
    on_lane! { asm!("csrw {number}, {0}", in(reg) value, number = const NUMBER, options(nomem, nostack)) }
}

/// The caller's `pc`, `ra` and `sp`.
#[inline(always)]
pub fn position() -> [u64; 3] {
    on_lane! {
        let (pc, ra);
        asm!("mv t1, ra", "auipc t0, 0", out("t0") pc, out("t1") ra, options(nomem));
        [pc, ra, stack_pointer()]
    }
}

#[inline(always)]
pub fn stack_pointer() -> u64 {
    on_lane! {
        let sp;
        asm!("mv {0}, sp", out(reg) sp, options(nomem));
        sp
    }
}

/// A word of no particular value, which costs no instruction.
#[inline(always)]
pub fn any_word() -> u64 {
    on_lane! {
        let word;
        asm!("/* {0} */", out(reg) word, options(pure, nomem, nostack));
        word
    }
}

/// A word of the scratchpad, initialised or not.
#[inline(always)]
pub fn peek(address: u64) -> u64 {
    on_lane! {
        let word;
        asm!("ld {0}, 0({1})", lateout(reg) word, in(reg) address, options(readonly, nostack));
        word
    }
}

/// Makes the compiler store the value where it lies, whole.
#[inline(always)]
pub fn keep<T>(value: *const T) {
    on_lane! { asm!("/* {0} */", in(reg) value, options(nostack)) }
}

#[inline(always)]
pub fn fmadd(a: f64, b: f64, c: f64) -> f64 {
    on_lane! {
        let result;
        asm!("fmadd.d {0}, {1}, {2}, {3}", lateout(reg) result, in(reg) a, in(reg) b, in(reg) c,
            options(pure, nomem, nostack));
        result
    }
}

#[inline(always)]
pub fn fsqrt(a: f64) -> f64 {
    on_lane! {
        let root;
        asm!("fsqrt.d {0}, {1}", lateout(reg) root, in(reg) a, options(pure, nomem, nostack));
        root
    }
}

/// The first scratchpad address above the statics.
#[inline(always)]
pub fn statics_end() -> usize {
    unsafe extern "C" {
        static __statics_end: u8;
    }
    on_lane! {
        let address;
        asm!("lui {0}, %hi({end})", "addi {0}, {0}, %lo({end})", out(reg) address, end = sym __statics_end,
            options(pure, nomem, nostack));
        address
    }
}

/// Reads a CSR, as in `csr!(Cycle)` and `csr!(fixed Lane)`, or writes one: `csr!(TaskLimit = 4)`.
macro_rules! csr {
    (fixed $name:ident) => {
        $crate::raw::read_fixed::<{ kvmsr_isa::csr::Csr::$name.number() }>()
    };
    ($name:ident) => {
        $crate::raw::read_csr::<{ kvmsr_isa::csr::Csr::$name.number() }>()
    };
    ($name:ident = $value:expr) => {
        $crate::raw::write_csr::<{ kvmsr_isa::csr::Csr::$name.number() }>($value)
    };
}
pub(crate) use csr;
