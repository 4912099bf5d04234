//! Each even lane sends pairs of four-flit messages to random odd lanes, at a fixed pace. The odd lanes
//! time them from when they were due, so a sender's own delay counts too.
//!
//! Memory starts with the cycles between pairs and those of the whole. Then each lane leaves a word:
//! its count of messages in the high half, and the sum of their latencies in the low one.

#![no_std]
#![no_main]

#[macro_use]
#[allow(dead_code)]
#[path = "../../verify/firmware/traffic/events.rs"]
mod events;

use events::{end, exit, read, send, send_long, wait, write};
use kvmsr_isa::address::MEMORY_START;
use kvmsr_isa::instruction::{OPCODE_EVENT, bits_of};
use kvmsr_isa::message::Class;

const SERVICE: usize = Class::Service as usize;
/// For the start to reach every lane, and for the last message to arrive.
const START_CYCLES: u64 = 2500;
const DRAIN_CYCLES: u64 = 10_000;
const ONE: u64 = 1 << 32;

static mut TALLY: u64 = 0;
static mut FINISHED: u64 = 0;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(u64::MAX)
}

#[unsafe(no_mangle)]
extern "C" fn _start(plan: u64) -> ! {
    read(plan, 2);
    let [gap, duration, ..] = wait();
    let start = csr!(Cycle) + START_CYCLES;
    spread(csr!(Lanes), gap, start, start + duration)
}

extern "C" fn spread(mut lanes: u64, gap: u64, start: u64, stop: u64) -> ! {
    let (own, last) = (csr!(Lane), csr!(Lanes) - 1);
    while lanes > 2 {
        lanes /= 2;
        send_long::<4>(starting!(spread, own + lanes, SERVICE), 0, [lanes, gap, start, stop, 0, 0, 0, 0]);
    }
    let mut random = (own + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (mut due, mut sent) = (start + (random >> 32) % gap, 0);
    while due < stop {
        random = random.wrapping_mul(0xf135_7aea_2e62_a9c5);
        while csr!(Cycle) < due {}
        for bits in [random >> 48, random >> 32] {
            send_padded(starting!(receive, bits & last | 1, SERVICE), due.wrapping_sub(ONE));
        }
        (due, sent) = (due + gap, sent + 2 * ONE);
    }
    unsafe { TALLY = sent };
    send(starting!(finish, 0u64, SERVICE), 0, 0);
    end()
}

/// A message of eight operands, of which seven are whatever their registers hold. A sender that set them
/// would be slower than the network.
#[inline(always)]
fn send_padded(event: u64, first: u64) {
    unsafe {
        core::arch::asm!(".insn r {op}, {f}, 0, x7, {0}, x0", in(reg) event, in("a0") first,
            op = const OPCODE_EVENT, f = const bits_of("sendl") >> 12 & 7, options(nomem, nostack))
    }
}

extern "C" fn receive(due_less_one: u64) -> ! {
    unsafe { TALLY += csr!(Cycle).wrapping_sub(due_less_one) };
    end()
}

extern "C" fn finish() -> ! {
    unsafe { FINISHED += 2 };
    if unsafe { FINISHED } == csr!(Lanes) {
        let drained = csr!(Cycle) + DRAIN_CYCLES;
        while csr!(Cycle) < drained {}
        (0..csr!(Lanes)).for_each(|lane| send(starting!(report, lane, SERVICE), 0, 0));
    }
    end()
}

extern "C" fn report() -> ! {
    write(MEMORY_START + 8 * (2 + csr!(Lane)), unsafe { TALLY });
    end()
}
