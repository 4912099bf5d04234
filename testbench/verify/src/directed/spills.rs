//! What happens when a lane's queue is full.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use kvmsr_isa::host::Counter;
use kvmsr_isa::message::{Class, EventWord, MAX_OPERANDS};
use kvmsr_sim::{BareRun, SpillSize};
use kvmsr_toolchain::Firmware;

use super::support::{ON_EACH_LANE, assembled, check_result, setup};
use crate::Machine;

/// Lane 1 fills lane 0's queue and spill area to the last flit. It sends one more at about the time when lane 0 begins to
/// make room, a cycle later in each run. Either the lane stops, or that message must come after all the others.
pub fn full_spill_area(machine: &Machine) -> Result<()> {
    const FLITS_LOG2: u64 = 3;
    const DELAYS: u64 = 96;
    // Memory has the number of messages that fit, and the cycles by which the last is early.
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        assembled(&format!(
            "{ON_EACH_LANE}
             2: li t1, 2; read a0, t1; wait; rdcycle s1; addi s1, s1, 1000; csrr s0, Lane; bnez s0, 4f
             sd x0, 256(x0); addi s1, s1, {DELAYS} / 2
             3: rdcycle t0; bltu t0, s1, 3b; csrwi ReduceLimit, 1; end
             4: label s2, 6f; event s2, s2, x0, 2; 3: send 0, s2; addi a0, a0, -1; bnez a0, 3b
             label s2, 7f; event s2, s2, x0, 2
             3: rdcycle t0; bltu t0, s1, 3b; slli a1, a1, 2; auipc t0, 0; add t0, t0, a1; jr 12(t0)
             .rept {DELAYS}; nop; .endr; send 0, s2; end
             6: ld t0, 256(x0); addi t0, t0, 1; sd t0, 256(x0); end
             7: ld a0, 256(x0); ecall"
        ))
    });
    let (fitting, mut stops) = (machine.config.event_queue_depth + (1 << FLITS_LOG2), 0);
    for early in 0..DELAYS {
        let run = BareRun {
            spills: SpillSize { flits_log2: FLITS_LOG2, backlog_mark: 1 },
            ..setup(machine, 2, vec![fitting, early])
        };
        let ended = machine.run(&run, &PROGRAM)?;
        match ended.end() {
            Err(fault) if fault.contains("the spill area is full") => stops += 1,
            _ => check_result(&ended, fitting, &format!("the last message, sent {early} cycles early"))?,
        }
    }
    ensure!((1..DELAYS).contains(&stops), "{stops} runs stopped, so none was at the edge");
    Ok(())
}

/// Each further message that spills counts as its flits. The backlog's alarm rings for reduces, and not for tasks.
pub fn spill_counts(machine: &Machine) -> Result<()> {
    const OPERANDS: [u64; 4] = [2, 4, 6, MAX_OPERANDS as u64];
    const MORE: u64 = 12;
    // Memory has the number of messages, and their class. All but the shortest have a continuation too.
    static PROGRAMS: LazyLock<[Firmware; 4]> = LazyLock::new(|| {
        OPERANDS.map(|operands| {
            assembled(&format!(
                "mv s1, a0; li t1, 2; read s1, t1; wait; sd x0, 256(x0); label t0, 3f; csrw OnBacklog, t0
                 label s0, 2f; event s0, s0, x0, 0; or s0, s0, a1; mv t1, a0
                 1: {}; addi t1, t1, -1; bnez t1, 1b; spin 1500; li t1, 1; read s1, t1; wait
                 csrwi ReduceLimit, 1; csrwi TaskLimit, 1; label t0, 4f; csrw OnQuiet, t0; 2: end
                 3: li t0, 1; sd t0, 256(x0); end; 4: ld a0, 256(x0); ecall",
                if operands == 2 { "send 2, s0".into() } else { format!("sendl {}, s0, s0", operands - 1) }
            ))
        })
    });
    let depth = machine.config.event_queue_depth;
    for (index, (program, count)) in PROGRAMS.iter().zip(OPERANDS).enumerate() {
        let class = [Class::Reduce, Class::Task][index % 2];
        let counts = |messages| -> Result<[u64; 2]> {
            let memory = vec![messages, EventWord { class, ..EventWord::default() }.pack()];
            let ended = machine.run(&setup(machine, machine.lanes_or(1), memory), program)?;
            check_result(&ended, (class == Class::Reduce).into(), "the backlog's alarms")?;
            Ok([Counter::SpilledFlits, Counter::SpillPeak].map(|counter| ended.count(counter)))
        };
        let event = EventWord { count, linked: count > 2, ..EventWord::default() };
        let flits = MORE * event.flits() as u64;
        // A small machine's ring holds words, and counts four as a flit.
        let words = MORE * (1 + count + u64::from(event.linked));
        let wanted = [flits, if machine.cluster.is_some() { words / 4 } else { flits }];
        let (few, many) = (counts(depth + 2 * MORE)?, counts(depth + 3 * MORE)?);
        let more = [0, 1].map(|counter| many[counter].wrapping_sub(few[counter]));
        ensure!(
            more == wanted,
            "{MORE} messages of {count} operands add {more:?} to the flits and the peak, not {wanted:?}"
        );
    }
    Ok(())
}
