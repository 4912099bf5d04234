//! What `kvmsr_isa::link` and the manual say of the board.

use anyhow::{Result, ensure};
use kvmsr_board::frames;
use kvmsr_hdl::{BuildLimits, Identity};
use kvmsr_isa::host::{Command, Verb};
use kvmsr_isa::link::LinkOp::*;
use kvmsr_isa::link::{ESCAPE, ESCAPED_BIT, FLAG, LED_WORKING, Stamp, Status};
use kvmsr_isa::message::{Beat, HOST_LANE, Header, Net};

use super::system::System;
use crate::benches::host_streams::{command_header, random_flit};

const MEMORY_WORDS: u64 = BuildLimits::MEMORY_BYTES / 8;
const LOG_WORDS: u64 = 1024;
const LED_DAMAGE: u32 = 3;
const FIRST_LANE_LED: u32 = 4;
/// A word is a burst of four, and the next follows with no gap.
const CYCLES_A_WORD: u64 = 4;

fn bytes(words: &[u64]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Many of their bytes need an escape.
fn awkward_words(system: &mut System, count: u64) -> Vec<u64> {
    let rng = &mut system.rng;
    let mut byte = || [FLAG, ESCAPE, rng.u8(..), rng.u8(..)][rng.usize(..4)];
    (0..count).map(|_| u64::from_le_bytes(std::array::from_fn(|_| byte()))).collect()
}

pub fn tell_identity(system: &mut System) -> Result<()> {
    let (status, resets) = (system.status()?, system.resets);
    ensure!(
        status == Status { serial: system.serial, at_rest: true, ..Status::default() },
        "at first it says {status:?}"
    );
    let (status, words) = system.order(Begin, 0, Identity::WORDS, &[])?;
    ensure!(status.begun && system.resets == resets + 1, "`Begin` did not reset the machine once");
    let mut wanted = system.identity.words();
    wanted.resize(words.len(), 0);
    ensure!(words == wanted, "its identity is {words:x?}");
    ensure!(system.speech.is_fluent, "it rests after every byte");
    for lanes in [0x05, 0xfa] {
        system.set_machine("working_lanes", lanes);
        system.wait(40)?;
        ensure!(system.leds() == (lanes & 0xf) << FIRST_LANE_LED | 1, "the LEDs show {:#b}", system.leds());
    }
    Ok(())
}

fn ask(system: &mut System, word: u64, write: bool) {
    let beat = Beat { address: 8 * word, words: 1, write, ..Beat::unpack(system.rng.u64(..)) };
    system.unasked.push_back((beat, system.rng.u64(..)));
}

fn serve_all(system: &mut System) -> Result<()> {
    system.until("all beats are answered", |system| system.unasked.is_empty() && system.awaited.is_empty())
}

fn check_memory(system: &mut System, first: u64, count: u64) -> Result<()> {
    let (_, found) = system.order(ReadMemory, first, count, &[])?;
    let wanted = Vec::from_iter((first..first + count).map(|word| system.words[&word]));
    ensure!(found == wanted, "from word {first:#x} it reads {found:x?}, and not {wanted:x?}");
    Ok(())
}

/// The link and the machine see one memory, and use it at once.
pub fn share_memory(system: &mut System) -> Result<()> {
    // They differ in one bit, so in their column, their bank or their row. The link's words lie just above them.
    let first = system.rng.u64(..MEMORY_WORDS) & !0x1f;
    let places =
        Vec::from_iter((5..MEMORY_WORDS.ilog2()).map(|bit| first ^ 1 << bit).chain(first..first + 8));
    places.iter().for_each(|&word| ask(system, word, true));
    for round in 0..6 {
        for _ in 0..700 {
            let (word, write) = (places[system.rng.usize(..places.len())], system.rng.u8(..3) == 0);
            ask(system, word, write);
        }
        system.is_eager = round % 2 == 0;
        let (at, words) = (places[system.rng.usize(..places.len())] + 16, awkward_words(system, 3));
        system.order(WriteMemory, at, 3, &bytes(&words))?;
        system.order(ClearMemory, at + 2, 2, &[])?;
        system.words.extend((at..).zip([words[0], words[1], 0, 0]));
        check_memory(system, at, 4)?;
        (at..at + 4).for_each(|word| ask(system, word, false));
        serve_all(system)?;
    }
    check_memory(system, first, 8)?;

    system.is_eager = true;
    for write in [true, false] {
        const WORDS: u64 = 1024;
        let (since, refreshes) = (system.now, system.refreshes);
        (0..WORDS).for_each(|word| ask(system, word, write));
        serve_all(system)?;
        let (cycles, refreshes) = (system.now - since, system.refreshes - refreshes);
        // Each refresh, and each new row, closes and opens one.
        ensure!(
            cycles <= CYCLES_A_WORD * WORDS + 12 * (refreshes + WORDS / 128) + 16,
            "{WORDS} words take {cycles} cycles"
        );
        ensure!(
            refreshes <= 1 + cycles / (system.between_refreshes() * 19 / 20),
            "it refreshes {refreshes} times in {cycles} cycles"
        );
    }
    // Answers to the last run's beats must not reach the next.
    (0..2000).for_each(|word| ask(system, word % 64, false));
    system.order(Begin, 0, 0, &[])?;
    check_memory(system, 0, 2)
}

/// Commands reach the machine once and whole. Cycles count from the first event, which enters in step with the refresh.
pub fn load_and_launch(system: &mut System) -> Result<()> {
    system.wait(30 * system.between_refreshes())?;
    let mut phases = Vec::new();
    for _ in 0..2 {
        system.host.takes = None;
        system.order(Begin, 0, 0, &[])?;
        system.set_machine("quiet", 0);
        for (op, verb, item_bytes) in [(LoadCode, Verb::WriteCode, 4), (LoadData, Verb::WriteData, 8)] {
            let (first, items) = (system.rng.u64(..1 << 16), bytes(&awkward_words(system, 2)));
            let (status, _) = system.order(op, first, 16 / item_bytes, &items)?;
            let wanted = (first..).zip(items.chunks(item_bytes as usize)).map(|(index, item)| {
                let value = item.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
                [
                    command_header(HOST_LANE),
                    Command { address: index * item_bytes, verb, ..Command::default() }.pack(),
                    value,
                ]
            });
            let taken = std::mem::take(&mut system.host.taken);
            ensure!(
                taken.iter().map(|flit| [flit[0], flit[1], flit[2]]).eq(wanted),
                "{op:?} gave {taken:x?}"
            );
            ensure!(
                !status.at_rest && status.now == 0 && system.ticks == 0,
                "before the launch it says {status:?}"
            );
        }

        system.host.takes = Some(true);
        let [command, event] = [Net::System, Net::Event].map(|net| {
            let [header, words @ ..] = random_flit(&mut system.rng);
            [Header { net, ..Header::unpack(header) }.pack(), words[0], words[1], words[2]]
        });
        let frame = system.frame(Send, 0, 2, &bytes(&[command, event].concat()));
        system.emulator.line.to_board.extend(&frame);
        system.until("the launch", |system| system.host.taken.len() == 2)?;
        let (launched, refreshes) = (system.now, system.refreshes);
        system.until("a refresh", |system| system.refreshes > refreshes)?;
        phases.push(system.now - launched);
        system.exchange(&[])?;
        // The host has not heard the answer.
        system.exchange(&frame)?;
        let taken = std::mem::take(&mut system.host.taken);
        ensure!(taken == [command, event], "`Send` and its repeat gave {taken:x?}");
        ensure!(
            system.leds() >> LED_WORKING & 1 == 1 && system.last_pause == launched,
            "it has not counted each cycle"
        );

        system.set_machine("quiet", 1);
        system.is_eager = true;
        (0..50).for_each(|word| ask(system, word, true));
        system.until("it asks", |system| !system.awaited.is_empty())?;
        system.wait(4)?;
        let pause = system.last_pause;
        serve_all(system)?;
        ensure!(system.last_pause == pause, "it counts no cycles while the machine awaits memory");
        let status = system.status()?;
        ensure!(
            status.at_rest && status.now == system.ticks,
            "after {} cycles it says {status:?}",
            system.ticks
        );
        // A flit wakes the machine before that can say so.
        let (woken, _) = system.order(Send, 0, 1, &bytes(&event))?;
        ensure!(
            system.ticks == status.now + 1 && woken.now >= status.now,
            "a flit counted {} cycles",
            system.ticks - status.now
        );
        system.host.taken.clear();
    }
    ensure!(phases[0] == phases[1] && phases[0] < 4, "the launches came {phases:?} cycles before a refresh");
    Ok(())
}

/// The log holds each flit until the host has it, and holds the machine up when it is full.
pub fn keep_a_log(system: &mut System) -> Result<()> {
    system.wait(30 * system.between_refreshes())?;
    system.set_machine("quiet", 0);
    let launch = Header { valid: true, ..Header::default() }.pack();
    system.order(Send, 0, 1, &bytes(&[launch, 0, 0, 0]))?;
    system.set_machine("quiet", 1);
    let cycle = system.status()?.now;
    let flits = Vec::from_iter((0..LOG_WORDS / 4 + 4).map(|_| random_flit(&mut system.rng)));
    let check = |system: &mut System, first: u64, logged: u64, held_up: bool| {
        let (status, words) = system.order(ReadLog, 4 * first, 4, &[])?;
        let [header, word0, word1, word2] = flits[first as usize];
        let Header { from, last, net, cargo, .. } = Header::unpack(header);
        let stamp = Stamp { cycle, from, last, net, cargo, spare: 0 }.pack();
        ensure!(words == [stamp, word0, word1, word2], "flit {first} is logged as {words:x?}");
        ensure!(
            (status.logged, status.held_up) == (logged, held_up),
            "with {logged} words it says {status:?}"
        );
        Ok(())
    };
    let (fitting, rest) = flits.split_at(LOG_WORDS as usize / 4);
    system.host.to_give.extend(fitting);
    system.until("the log is full", |system| system.host.to_give.is_empty())?;
    check(system, 0, LOG_WORDS, false)?;
    system.host.to_give.extend(rest);
    system.order(ReadMemory, 8, 1, &[])?;
    check(system, 0, LOG_WORDS, true)?;
    system.order(ReadLog, 6, 0, &[])?;
    ensure!(system.status()?.logged == LOG_WORDS + 4, "it counts a part of a flit");
    system.order(ReadLog, LOG_WORDS / 2, 0, &[])?;
    system.until("the log has taken the rest", |system| system.host.to_give.is_empty())?;
    [LOG_WORDS / 4 - 1, LOG_WORDS / 4 + 1]
        .into_iter()
        .try_for_each(|first| check(system, first, LOG_WORDS + 16, true))?;
    let (status, _) = system.order(Begin, 0, 0, &[])?;
    ensure!(
        system.status().is_ok_and(|status| status.logged == 0 && !status.held_up),
        "`Begin` leaves {status:?}"
    );
    Ok(())
}

/// A frame that is damaged or short does nothing, and is answered as such. One that comes too soon is dropped.
pub fn survive_damage(system: &mut System) -> Result<()> {
    let is_lit = |system: &System| system.leds() >> LED_DAMAGE & 1 == 1;
    system.order(WriteMemory, 0, 1, &bytes(&[7]))?;
    system.words.insert(0, 7);
    for round in 0..4 {
        ensure!(!is_lit(system), "an LED shows damage where there was none");
        let mut frame = system.frame(WriteMemory, 0, 1, &bytes(&[8]));
        match round {
            0 => frame = frames::encode(&[0; 7]),
            1 => drop(frame.remove(3)),
            _ => frame[10 + round] ^= 1 << system.rng.u32(..6),
        }
        let (status, words) = system.exchange(&frame)?;
        ensure!(status.damaged && words.is_empty() && is_lit(system), "a damaged frame gave {status:?}");
        check_memory(system, 0, 1)?;
        ensure!(is_lit(system), "the LED forgets the damage");
        system.order(Begin, 0, 0, &[])?;
    }

    // A host may escape any byte, as long as that does not make a flag of it.
    let frame = system.frame(WriteMemory, 1, 1, &bytes(&[0x4141]));
    let escaped = |byte| if byte == 0x41 { vec![ESCAPE, byte ^ ESCAPED_BIT] } else { vec![byte] };
    let frame = Vec::from_iter(frame.into_iter().flat_map(escaped));
    ensure!(!system.exchange(&frame)?.0.damaged, "a needless escape has damaged a frame");

    // A pulse that is no start bit, within a frame.
    let frame = system.frame(ReadMemory, 0, 1, &[]);
    system.emulator.line.to_board.extend(&frame[..5]);
    system.until("the line is idle", |system| system.emulator.line.is_idle())?;
    system.emulator.line.pulse_low(system.design.divisor / 4.0);
    system.wait(20 * system.design.divisor as u64)?;
    ensure!(system.exchange(&frame[5..])?.1 == [7], "a glitch has damaged a frame");

    // The second frame begins while the first is served. It ends then too, or long after.
    for words in [1, 12] {
        let early = system.frame(WriteMemory, 0, words, &bytes(&vec![9; words as usize]));
        let first = system.frame(ReadMemory, 0, 3, &[]);
        system.emulator.line.to_board.extend(first.into_iter().chain(early));
        ensure!(!system.exchange(&[])?.0.damaged, "a frame has damaged the one before");
        system.wait(40 * system.design.divisor as u64)?;
        ensure!(system.emulator.line.from_board.is_empty(), "a frame that came too soon was answered");
        check_memory(system, 0, 1)?;
    }
    // The board must not wait for a rest between a complaint and the frame that is sent again.
    let frame = system.frame(ReadMemory, 0, 1, &[]);
    system.emulator.line.to_board.extend([1, 2, FLAG]);
    ensure!(system.exchange(&frame[..4])?.0.damaged, "noise before a frame was not told");
    ensure!(system.exchange(&frame[4..])?.1 == [7], "a frame that follows noise is lost");
    Ok(())
}
