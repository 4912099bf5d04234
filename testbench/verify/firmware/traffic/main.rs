//! Floods the machine with numbered messages. Each receiver checks their order and content, and
//! leaves its count in global memory. The run is over when the machine comes to rest.
//!
//! A message's first operand is its *tag*: the sender in bits 0 to 15, how many more messages it is to
//! cause in bits 16 to 31, and its number among those of its sender, receiver and class in the rest.

#![no_std]
#![no_main]

#[macro_use]
mod events;
mod plan;

use events::{end, exit, read, send, send_long, wait, write};
use kvmsr_isa::address::MEMORY_START;
use kvmsr_isa::message::{Class, EventWord};
use plan::*;

const SERVICE: usize = Class::Service as usize;
const REDUCE: usize = Class::Reduce as usize;
const TASK: usize = Class::Task as usize;

/// What a receiver does after it has checked a message.
const NOTHING: u8 = 0;
const RETURN: u8 = 1;
const SPAWN: u8 = 2;

static mut SENT: [[u32; MOST_LANES]; 3] = [[0; MOST_LANES]; 3];
static mut EXPECTED: [[u32; MOST_LANES]; 3] = [[0; MOST_LANES]; 3];
static mut RECEIVED: u64 = 0;
static mut RANDOM: u64 = 0;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(u64::MAX)
}

#[unsafe(no_mangle)]
extern "C" fn _start(plan: u64) -> ! {
    read(plan, 3);
    let plan = wait();
    (0..csr!(Lanes)).for_each(|lane| send_long::<3>(starting!(begin, lane, SERVICE), 0, plan));
    end()
}

extern "C" fn begin(pattern: u64, seed: u64, size: u64) -> ! {
    let (lane, last) = (csr!(Lane), csr!(Lanes) - 1);
    unsafe { RANDOM = (seed ^ lane).wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1 };
    // Half of the seeds leave it to the hardware to keep threads free.
    let limit = if seed & 1 == 0 { u64::MAX } else { 1 + (random() >> 61) };
    csr!(TaskLimit = limit);
    csr!(ReduceLimit = limit);
    let (chosen, pause) = (seed >> 8 & last, (2 << (seed >> 1 & 7)) - 1);
    // Between bursts the thread waits, so that the lane can serve what has arrived.
    let rest = |index: u64| {
        if index & pause == pause {
            wait_for_memory();
        }
    };
    match Pattern::ALL[pattern as usize] {
        Pattern::Uniform => (0..size).for_each(|index| {
            let draw = random();
            post::<NOTHING>(draw >> 48 & last, 0, draw);
            rest(index);
        }),
        Pattern::AllToOne => (0..size).for_each(|index| {
            post::<NOTHING>(chosen, 0, random());
            rest(index);
        }),
        Pattern::PingPong => (0..BALLS).for_each(|_| post::<RETURN>(lane ^ chosen, size - 1, random())),
        Pattern::SpawnStorm => post::<SPAWN>(lane, size - 1, random()),
        Pattern::Calls => (0..size).for_each(|_| {
            let to = random_lane();
            send(starting!(serve::<TASK>, to, TASK), tag::<TASK>(to, 0), 0);
        }),
        Pattern::Resumes => {
            send(starting!(resume_often, lane ^ chosen, SERVICE), csr!(Thread), size);
            for number in 0..size {
                let [found, check, ..] = wait();
                demand(found == number, Problem::OutOfSequence, number);
                demand(check == !number, Problem::Damaged, number);
                count();
            }
        }
        Pattern::Reads => (0..size).for_each(read_back),
        Pattern::Streams => {
            let partner = starting!(follow_stream, lane ^ chosen, SERVICE);
            (0..size).for_each(|number| {
                send(partner, number, !number);
                rest(number);
            });
            send(starting!(publish, lane ^ chosen, SERVICE), 0, 0);
        }
    }
    end()
}

#[inline(always)]
fn random() -> u64 {
    unsafe {
        RANDOM = RANDOM.wrapping_mul(0xf135_7aea_2e62_a9c5);
        RANDOM
    }
}

#[inline(always)]
fn random_lane() -> u64 {
    random() >> 48 & (csr!(Lanes) - 1)
}

#[inline(always)]
fn wait_for_memory() {
    read(MEMORY_START, 1);
    wait();
}

#[inline(always)]
fn demand(holds: bool, problem: Problem, number: u64) {
    if !holds {
        core::hint::cold_path();
        exit((problem as u64) << 56 | csr!(Lane) << 32 | number & 0xffff_ffff);
    }
}

#[inline(always)]
fn count() {
    unsafe { RECEIVED += 1 };
    csr!(OnQuiet = starting!(publish, 0u64, SERVICE));
}

/// It does little, so that messages follow each other closely.
extern "C" fn follow_stream(number: u64, check: u64) -> ! {
    let expected = unsafe { RECEIVED };
    demand(number == expected, Problem::OutOfSequence, expected);
    demand(check == !number, Problem::Damaged, expected);
    unsafe { RECEIVED = expected + 1 };
    end()
}

extern "C" fn publish() -> ! {
    write(MEMORY_START + 8 * (COUNTS_AT as u64 + csr!(Lane)), unsafe { RECEIVED });
    end()
}

#[inline(always)]
fn take_number(place: *mut u32) -> u64 {
    unsafe { place.replace(place.read() + 1).into() }
}

#[inline(always)]
fn tag<const CLASS: usize>(to: u64, life: u64) -> u64 {
    take_number(unsafe { &raw mut SENT[CLASS - 1][to as usize % MOST_LANES] }) << 32 | life << 16 | csr!(Lane)
}

#[inline(always)]
fn accept<const CLASS: usize>(tag: u64) {
    let number = take_number(unsafe { &raw mut EXPECTED[CLASS - 1][tag as usize % MOST_LANES] });
    demand(tag >> 32 == number, Problem::OutOfSequence, number);
    count();
}

/// The top bits of `draw` choose the class and the length.
#[inline(always)]
fn post<const THEN: u8>(to: u64, life: u64, draw: u64) {
    match draw >> 62 {
        0 => post_in::<SERVICE, THEN>(to, life, draw),
        1 => post_in::<TASK, THEN>(to, life, draw),
        _ => post_in::<REDUCE, THEN>(to, life, draw),
    }
}

#[inline(always)]
fn post_in<const CLASS: usize, const THEN: u8>(to: u64, life: u64, draw: u64) {
    let (event, tag) = (starting!(arrive::<CLASS, THEN>, to, CLASS), tag::<CLASS>(to, life));
    if draw >> 58 & 15 != 0 { send(event, tag, !tag) } else { post_long(event, tag, draw) }
}

#[inline(always)]
fn long_operands(tag: u64) -> [u64; 8] {
    core::array::from_fn(|index| tag ^ index as u64)
}

#[cold]
#[inline(never)]
fn post_long(event: u64, tag: u64, draw: u64) {
    match draw >> 56 & 3 {
        0 => send_long::<3>(event, tag ^ 3 << 60, long_operands(tag)),
        1 => send_long::<6>(event, tag ^ 6 << 60, long_operands(tag)),
        _ => send_long::<8>(event, tag ^ 8 << 60, long_operands(tag)),
    }
}

extern "C" fn arrive<const CLASS: usize, const THEN: u8>(
    tag: u64,
    a1: u64,
    a2: u64,
    a3: u64,
    a4: u64,
    a5: u64,
    a6: u64,
    a7: u64,
) -> ! {
    accept::<CLASS>(tag);
    if a1 != !tag {
        core::hint::cold_path();
        let length = EventWord::unpack(csr!(Event)).count;
        demand(length > 2 && csr!(Continuation) == tag ^ length << 60, Problem::Damaged, tag >> 32);
        for (index, word) in (1..).zip([a1, a2, a3, a4, a5, a6, a7]) {
            demand(index >= length || word == tag ^ index, Problem::Damaged, tag >> 32);
        }
    }
    let life = tag >> 16 & 0xffff;
    if THEN == RETURN && life > 0 {
        post::<RETURN>(tag & 0xffff, life - 1, random());
    } else if THEN == SPAWN && life > 0 {
        spawn_two(life - 1);
    }
    end()
}

#[inline(never)]
fn spawn_two(life: u64) -> ! {
    wait_for_memory();
    for _ in 0..2 {
        // A lane that has not begun has no seed yet.
        unsafe { RANDOM |= 1 };
        post::<SPAWN>(random_lane(), life, random());
    }
    end()
}

/// Calls the class below, or memory, and then gives the caller its tag back.
extern "C" fn serve<const CLASS: usize>(own_tag: u64, caller: u64) -> ! {
    accept::<CLASS>(own_tag);
    let to = random_lane();
    // Callers that dawdle first can take every thread that their class is allowed.
    if own_tag >> 32 & 4 == 0 {
        wait_for_memory();
    }
    match CLASS {
        TASK => call(starting!(serve::<REDUCE>, to, REDUCE), tag::<REDUCE>(to, 0)),
        REDUCE => call(starting!(serve::<SERVICE>, to, SERVICE), tag::<SERVICE>(to, 0)),
        _ => wait_for_memory(),
    }
    if CLASS != TASK {
        send(caller, own_tag, 0);
    }
    end()
}

#[inline(always)]
fn call(event: u64, tag: u64) {
    send(event, tag, csr!(Thread));
    demand(wait()[0] == tag, Problem::Damaged, tag >> 32);
    count();
}

extern "C" fn resume_often(thread: u64, size: u64) -> ! {
    (0..size).for_each(|number| send(thread, number, !number));
    end()
}

fn read_back(round: u64) {
    let own = MEMORY_START + 8 * (OWN_WORDS_AT as u64 + csr!(Lane) * OWN_WORDS as u64);
    let word_at = |address: u64| address << 32 | round;
    (own..).step_by(8).take(OWN_WORDS).for_each(|address| write(address, word_at(address)));
    // Replies may come in any order, so only the sum of what was asked is kept.
    let mut owed = 0u64;
    for _ in 0..READS_AT_ONCE {
        let draw = random();
        let (address, length) = (own + 8 * (draw >> 59), 1 + (draw >> 56 & 7));
        read(address, length);
        owed += address * length;
    }
    for _ in 0..READS_AT_ONCE {
        let words = wait();
        let (address, length) = (csr!(Continuation), EventWord::unpack(csr!(Event)).count);
        for (index, word) in (0..).zip(words) {
            demand(index >= length || word == word_at(address + 8 * index), Problem::Damaged, round);
        }
        owed = owed.wrapping_sub(address * length);
        count();
    }
    demand(owed == 0, Problem::Damaged, round);
}
