//! What the manual says of the memory port and the loader.

use anyhow::{Result, ensure};
use kvmsr_hdl::Profile;
use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::axi::Condition;
use kvmsr_isa::axi::Register::*;
use kvmsr_isa::host::{Command, Verb};
use kvmsr_isa::message::{Beat, HOST_LANE};

use super::memory::MOST_BURSTS;
use super::system::{System, bit};
use crate::benches::host_streams::command_header;

/// Of each controller's own memory. It has some near the base, and some far above.
const REGION_BYTES: u64 = 256;
const FAR: u64 = 1 << 56;
/// The beats that a controller may have in a row while others wait.
const TURN: usize = 4;
/// From a beat to its answer, on a memory that answers at once.
const LATENCY: u64 = 16;

fn is_served(system: &System) -> bool {
    system.machine.is_served()
}

/// The first few and the last, so that they meet often.
fn busy_controllers(system: &System) -> Vec<usize> {
    let count = system.machine.controllers.len();
    (0..count).filter(|&number| number < 3 || number + 1 == count).collect()
}

/// Runs of reads and writes, often of the same words.
fn ask_at_random(system: &mut System, number: usize, runs: usize) {
    let rng = &mut system.rng;
    for _ in 0..runs {
        let region =
            number as u64 * REGION_BYTES + if rng.u8(..8) == 0 { 1 << rng.u32(14..FAR.ilog2()) } else { 0 };
        let (mut address, write) = (region + 8 * rng.u64(..REGION_BYTES / 16), rng.bool());
        for _ in 0..rng.usize(1..8) {
            let beat = Beat {
                address,
                words: [0, 1, 1, 2, 2, 2][rng.usize(..6)],
                write,
                ..Beat::unpack(rng.u64(..))
            };
            system.machine.controllers[number].unasked.push_back((beat, [rng.u64(..), rng.u64(..)]));
            address += 8 * beat.words;
        }
    }
}

/// Asks for so many beats of two words, each `stride` bytes after the last.
fn ask_in_steps(system: &mut System, number: usize, write: bool, [beats, stride]: [u64; 2]) {
    let first = (number as u64 + 1) << 20;
    let first = first - (system.machine.base + first) % 64;
    let beat = |index: u64| {
        (Beat { address: first + stride * index, words: 2, write, ..Beat::default() }, [index, !index])
    };
    system.machine.controllers[number].unasked.extend((0..beats).map(beat));
}

/// Each controller's beats act in their order, however the bus stalls.
pub fn keep_order(system: &mut System) -> Result<()> {
    system.place_memory(FAR)?;
    for round in 0..4 {
        let all = Vec::from_iter(0..system.machine.controllers.len());
        let (numbers, runs): (Vec<usize>, usize) =
            if round == 0 { (all, 4) } else { (busy_controllers(system), 50) };
        numbers.into_iter().for_each(|number| ask_at_random(system, number, runs));
        (system.machine.is_eager, system.memory.is_prompt) = (round % 2 == 1, round == 3);
        system.until("all beats are answered", is_served)?;
    }
    system.expect_condition(Condition::MemoryError, false)
}

/// It moves a word in a cycle, in whole lines, with all its bursts in flight.
pub fn keep_pace(system: &mut System) -> Result<()> {
    const BEATS: u64 = 200;
    system.place_memory(FAR)?;
    (system.machine.is_eager, system.memory.is_prompt) = (true, true);
    let (numbers, cycles_a_word) = (busy_controllers(system), 64 / system.wrapper.bus_bits);
    for write in [false, true] {
        for beats in [1, BEATS] {
            let (since, bursts) = (system.now, system.memory.bursts);
            ask_in_steps(system, 0, write, [beats, 16]);
            system.until("a stream is answered", is_served)?;
            let (cycles, bursts) = (system.now - since, system.memory.bursts - bursts);
            let filling = if beats > 1 { 8 * (1 + cycles_a_word) } else { 0 };
            // The small machine asks for too few beats at a time to fill a line.
            let fills_lines = system.wrapper.profile == Profile::Full;
            ensure!(
                cycles <= LATENCY + filling + 2 * beats * cycles_a_word,
                "{beats} beats take {cycles} cycles"
            );
            ensure!(!fills_lines || bursts == beats.div_ceil(4), "{beats} beats take {bursts} bursts");
        }
        for stride in [16, 64] {
            system.memory.is_mute = true;
            numbers.iter().for_each(|&number| ask_in_steps(system, number, write, [BEATS, stride]));
            system.wait(40 * MOST_BURSTS as u64)?;
            let bursts = system.memory.in_flight()[usize::from(write)];
            ensure!(stride == 16 || bursts == MOST_BURSTS, "only {bursts} bursts are in flight");
            system.memory.is_mute = false;
            system.until("the waiting beats are answered", is_served)?;
        }
    }
    // A read passes a write of other words of its line, and of the same words of another.
    system.memory.is_mute = true;
    for (address, write) in [(0, true), (16, false), (64, false), (32, true)] {
        let address = address + 64 - system.machine.base % 64;
        system.machine.controllers[0]
            .unasked
            .push_back((Beat { address, words: 1, write, ..Beat::default() }, [0; 2]));
    }
    system.wait(2 * LATENCY)?;
    ensure!(system.memory.in_flight() == [2; 2], "bursts that share no word wait for each other");
    Ok(())
}

/// Whichever controllers wait, each has a whole turn in each round.
pub fn take_turns(system: &mut System) -> Result<()> {
    system.place_memory(FAR)?;
    (system.machine.is_eager, system.memory.is_prompt) = (true, true);
    let all = Vec::from_iter(0..system.machine.controllers.len());
    // Neighbours, then each with the first, and then all.
    let pairs = all.windows(2).map(<[usize]>::to_vec).chain(all.iter().skip(2).map(|&last| vec![0, last]));
    for (round, numbers) in pairs.chain([all.clone()]).filter(|numbers| numbers.len() > 1).enumerate() {
        system.machine.answered.clear();
        numbers
            .iter()
            .for_each(|&number| ask_in_steps(system, number, round % 2 == 0, [3 * TURN as u64, 16]));
        system.until("all streams are answered", is_served)?;
        let turns = Vec::from_iter(system.machine.answered.chunk_by(|first, second| first == second));
        let is_fair = |round: &[&[usize]]| {
            numbers.iter().all(|number| round.iter().any(|turn| turn == &[*number; TURN]))
        };
        ensure!(turns.chunks(numbers.len()).all(is_fair), "the turns are {turns:?}");
    }
    Ok(())
}

/// Every lane gets each whole item, as a host would have sent it.
pub fn load(system: &mut System) -> Result<()> {
    let wrapper = system.wrapper;
    let lanes =
        if wrapper.profile == Profile::Fpga { HOST_LANE..HOST_LANE + 1 } else { 0..wrapper.shape.lanes };
    system.place_memory(1 << 33)?;
    for (round, bytes) in [0, 3, 4, 7, 8, 12, 21, 30, 600, 604, 12, 4, 16].into_iter().enumerate() {
        let (is_code, is_hurried) = (round % 2 == 1 || bytes == 4, round >= 8);
        let (verb, item_bytes) = if is_code { (Verb::WriteCode, 4) } else { (Verb::WriteData, 8) };
        let (from, to) = (8 * system.rng.u64(..1 << 28), item_bytes * system.rng.u64(..4096));
        system.write(LoadFrom, from)?;
        system.write(LoadTo, if is_code { CODE_BASE + to } else { to })?;
        (system.machine.host.takes, system.memory.is_prompt) = (Some(false), is_hurried);
        system.memory.window = system.machine.base + from
            ..system.machine.base + from + (bytes - bytes % item_bytes).next_multiple_of(8);
        system.write(LoadBytes, bytes)?;
        let items = bytes / item_bytes;
        system.expect_condition(Condition::Loading, items > 0)?;
        if items > 0 {
            [Send, LoadFrom, LoadTo, LoadBytes]
                .into_iter()
                .try_for_each(|register| system.refuses(register))?;
            system.wait(4 * LATENCY)?;
            system.expect_condition(Condition::AtRest, false)?;
        }
        system.machine.host.takes = is_hurried.then_some(true);
        let (since, flits) = (system.now, items * (lanes.end - lanes.start));
        system.until("all is loaded", |system| system.machine.host.taken.len() as u64 >= flits)?;
        let most_cycles = flits.max(bytes / 4) * 9 / 8 + LATENCY;
        ensure!(
            !is_hurried || system.now - since <= most_cycles,
            "{flits} flits take {} cycles",
            system.now - since
        );
        system.expect_condition(Condition::Loading, false)?;

        let kept = u64::MAX >> (64 - 8 * item_bytes);
        let wanted = (0..items).map(|item| item * item_bytes).flat_map(|at| {
            let value = system.machine.word(from + at / 8 * 8) >> (at % 8 * 8) & kept;
            let command = Command { address: to + at, verb, ..Command::default() }.pack();
            lanes.clone().map(move |to| [command_header(to), command, value, 0])
        });
        let taken = system
            .machine
            .host
            .taken
            .iter()
            .map(|&[header, command, value, spare]| [header, command, value & kept, spare]);
        ensure!(taken.eq(wanted), "a load of {bytes} bytes gave {:x?}", system.machine.host.taken);
        system.machine.host.taken.clear();
    }
    ensure!(system.memory.longest_burst == 64, "the loader's reads make no whole line");
    Ok(())
}

/// After the error nothing is answered. A restart ends that, and keeps the registers.
fn check_stop_and_restart(system: &mut System, limit: u64) -> Result<()> {
    system.poll(Condition::MemoryError, true)?;
    system.wait(2)?;
    let answers = system.machine.answered.len();
    (system.machine.is_eager, system.memory.is_prompt) = (true, true);
    system.wait(8 * LATENCY)?;
    let bursts = system.memory.bursts;
    system.machine.controllers[0].unasked.push_back((Beat { words: 1, ..Beat::default() }, [0; 2]));
    system.wait(4 * LATENCY)?;
    ensure!(
        (answers, bursts) == (system.machine.answered.len(), system.memory.bursts),
        "it goes on after an error"
    );
    restart(system, limit)
}

fn restart(system: &mut System, limit: u64) -> Result<()> {
    system.write(Status, bit(Condition::Restarting))?;
    if system.memory.is_mute {
        system.expect_condition(Condition::Restarting, true)?;
        system.refuses(Send)?;
        system.memory.is_mute = false;
    }
    system.poll(Condition::Restarting, false)?;
    ensure!(system.machine.is_served(), "the machine was not reset");
    system.expect_condition(Condition::MemoryError, false)?;
    system.expect(LimitHigh, limit >> 32)
}

pub fn stop_at_the_limit(system: &mut System) -> Result<()> {
    for round in 0..8 {
        let (limit, words, write) =
            (8 * system.rng.u64(4..1 << (8 + 6 * round)), 1 + round % 2, round % 4 < 2);
        system.place_memory(limit)?;
        let ask = |system: &mut System, address, words| {
            system.machine.controllers[0]
                .unasked
                .push_back((Beat { address, words, write, ..Beat::default() }, [3, 4]))
        };
        ask(system, limit - 8 * words, words);
        ask(system, 2 * limit, 0);
        system.until("the last words are answered", is_served)?;
        system.expect_condition(Condition::MemoryError, false)?;
        ask(system, if round == 7 { limit + FAR } else { limit + 8 - 8 * words }, words);
        let answers = system.machine.answered.len();
        check_stop_and_restart(system, limit)?;
        ensure!(system.machine.answered.len() == answers, "a beat beyond the limit was answered");
    }
    Ok(())
}

pub fn stop_at_an_error(system: &mut System) -> Result<()> {
    for round in 0..9 {
        system.place_memory(FAR)?;
        let (write, good) = (round % 2 == 1, system.rng.u32(..12));
        system.machine.answered.clear();
        ask_in_steps(system, 0, write, [60, 64]);
        if round % 3 == 2 {
            // A restart in mid-work lets the bursts in flight end, and begins no more.
            (system.memory.is_mute, system.machine.is_eager) = (true, true);
            system.wait(20 * MOST_BURSTS as u64)?;
            let bursts = system.memory.bursts;
            restart(system, FAR)?;
            ensure!(system.memory.bursts == bursts, "a burst began during a restart");
            continue;
        }
        (system.memory.errors_after[usize::from(write)], system.memory.has_erred) = (Some(good), false);
        system.memory.is_prompt = round > 4;
        system.until("the bus errs", |system| system.memory.has_erred)?;
        check_stop_and_restart(system, FAR)?;
        let transfers_a_beat = if write { 1 } else { 128 / system.wrapper.bus_bits as usize };
        ensure!(
            system.machine.answered.len() <= good as usize / transfers_a_beat,
            "a beat that failed was answered"
        );
    }
    Ok(())
}
