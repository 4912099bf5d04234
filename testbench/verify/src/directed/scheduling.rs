//! Which handler a lane begins next, and how soon.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use kvmsr_isa::host::Counter;
use kvmsr_isa::message::Class;
use kvmsr_sim::BareRun;
use kvmsr_toolchain::Firmware;

use super::support::{assembled, check_result, result, run, setup};
use crate::Machine;

/// The reduces that may pass a resume over, and a few more.
const PASSING: usize = 15;
const REDUCES: usize = PASSING + 5;

/// A lane queues every class for itself, the most urgent last. They must start in the manual's order.
pub fn order(machine: &Machine) -> Result<()> {
    // The handler `2:` appends its class to the word at 256. The task, which comes last, returns that.
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        // The next handler is chosen early, so a first service holds that place until the rest have come.
        assembled(&format!(
            "sd x0, 256(x0); label s0, 2f; thread s1; event t0, s0, x0, 2; li t1, {REDUCES}
             1: send 0, t0; addi t1, t1, -1; bnez t1, 1b; spin 100; send 0, s1; wait
             send 0, s0; spin 100; event t0, s0, x0, 3; send 0, t0; send 0, s1; send 0, s0; spin 100
             li t0, 8; csrw ReduceLimit, t0; csrw TaskLimit, t0; wait
             2: csrr t0, Event; srli t0, t0, 60; andi t0, t0, 3; ld a0, 256(x0); slli a0, a0, 2; or a0, a0, t0
             sd a0, 256(x0); addi t0, t0, -3; beqz t0, 4f; end; 4: ecall"
        ))
    });
    let classes = [
        [Class::Service; 2].as_slice(),
        &[Class::Reduce; PASSING],
        &[Class::Resume],
        &[Class::Reduce; REDUCES - PASSING],
        &[Class::Task],
    ];
    let expected = classes.concat().into_iter().fold(0, |log, class| log << 2 | class as u64);
    let ended = run(machine, &PROGRAM, 1, Vec::new())?;
    check_result(&ended, expected, "the order of classes")?;
    let peak = ended.count(Counter::QueuePeak);
    ensure!(peak == REDUCES as u64, "the fullest queue held {REDUCES} messages, and {peak} were counted");
    Ok(())
}

/// Reduces pass over a resume, and then each of two tasks, just as often.
pub fn turns(machine: &Machine) -> Result<()> {
    // The word at 256 counts the reduces. The others append it to the word at 264.
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        assembled(&format!(
            "sd x0, 256(x0); sd x0, 264(x0); label s0, 2f; event s0, s0, x0, 2; li t1, {}
             1: send 0, s0; addi t1, t1, -1; bnez t1, 1b; label t0, 3f; send 0, t0; spin 100
             thread t0; send 0, t0; label t0, 4f; event t0, t0, x0, 3; send 0, t0; send 0, t0; spin 400
             li t0, 8; csrw ReduceLimit, t0; csrw TaskLimit, t0; wait
             4: ld t0, 256(x0); ld a0, 264(x0); slli a0, a0, 8; or a0, a0, t0; sd a0, 264(x0)
             srli t0, a0, 16; beqz t0, 3f; ecall
             2: ld t0, 256(x0); addi t0, t0, 1; sd t0, 256(x0); spin 40; 3: end",
            3 * PASSING + 5
        ))
    });
    let expected = (1..=3).fold(0, |log, turn| log << 8 | (turn * PASSING as u64));
    check_result(&run(machine, &PROGRAM, 1, Vec::new())?, expected, "the reduces before each turn")
}

/// Handlers that do nothing follow each other as closely as the scheduler allows.
pub fn rates(machine: &Machine) -> Result<()> {
    const MORE: u64 = 16;
    // Memory has the number of handlers. Each program returns the cycles that they took.
    static PROGRAMS: LazyLock<[Firmware; 2]> = LazyLock::new(|| {
        let queue = "li t1, 1; read a0, t1; wait; mv s2, a0; mv t1, a0; 1: send 0, s0; addi t1, t1, -1; bnez t1, 1b; spin 100";
        [
            format!(
                "label s0, 2f; event s0, s0, x0, 2; {queue}; rdcycle t0; sd t0, 256(x0); csrwi ReduceLimit, 8
                 label t0, 3f; csrw OnQuiet, t0; 2: end; 3: rdcycle a0; ld t0, 256(x0); sub a0, a0, t0; ecall"
            ),
            format!(
                "thread s0; {queue}; rdcycle s1; 2: wait; addi s2, s2, -1; bnez s2, 2b; rdcycle a0; sub a0, a0, s1; ecall"
            ),
        ]
        .map(|code| assembled(&code))
    });
    for (program, (what, each)) in PROGRAMS.iter().zip([("start", 3), ("resume of the thread that waits", 7)])
    {
        let cycles = |handlers| result(&run(machine, program, 1, vec![handlers])?);
        let more = cycles(8 + MORE)? - cycles(8)?;
        ensure!(more == each * MORE, "a {what} takes {} cycles, and not {each}", more as f64 / MORE as f64);
    }
    Ok(())
}

/// The alarm for a quiet lane waits for a write, and for a task that may not start.
pub fn quiet(machine: &Machine) -> Result<()> {
    static PROGRAMS: LazyLock<[Firmware; 2]> = LazyLock::new(|| {
        ["write 1, a0, x0", "label t0, 2f; event t0, t0, x0, 3; send 0, t0; spin 100"].map(|work| {
            assembled(&format!(
                "{work}; label t0, 2f; csrw OnQuiet, t0; end; 2: csrr a0, WritesPending; ecall"
            ))
        })
    });
    let mut slow = setup(machine, machine.lanes_or(1), vec![0]);
    slow.config.dram_latency_cycles = 400;
    check_result(&machine.run(&slow, &PROGRAMS[0])?, 0, "the writes pending at the alarm")?;
    let ended = machine.run(&BareRun { max_cycles: 5000, ..slow }, &PROGRAMS[1])?;
    ensure!(ended.end().is_err(), "the alarm rang with a task in its queue");
    Ok(())
}

/// A `wait` or an `end` on a wrong path lets the next handler nearly begin. `emitl` must still send a key for each of its own operands.
pub fn keys_after_a_wrong_path(machine: &Machine) -> Result<()> {
    static PROGRAMS: LazyLock<[Firmware; 2]> = LazyLock::new(|| {
        ["wait", "end"].map(|leaves| {
            assembled(&format!(
                "label t0, 2f; send 2, t0; label t0, 4f; sendl 4, t0, x0; end
                 2: label t1, 4f; event t1, t1, x0, 2; spin 100; beqz x0, 3f; {leaves}
                 3: emitl t1, x0; spin 20; csrr a0, Opened; ecall; 4: end"
            ))
        })
    });
    let lanes = machine.lanes_or(1);
    PROGRAMS
        .iter()
        .try_for_each(|program| check_result(&run(machine, program, lanes, Vec::new())?, 2, "the keys sent"))
}
