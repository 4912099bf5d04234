//! What lanes learn of their neighbours, and the work that they pass to them.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use kvmsr_isa::host::Counter;
use kvmsr_toolchain::Firmware;

use super::support::{ON_EACH_LANE, assembled, check_result, run};
use crate::Machine;
use crate::lockstep::LockStep;

/// The keys that a lane remembers, and the messages that each helper gets in its turn.
const KEYS_KEPT: u64 = 4;
const BURST: u64 = 16;

/// Some lanes spin and some offer work. A little later, `LessBusy` and `Donor` must name just the right ones.
/// Once all have ended, `LessBusy` must name them all.
pub fn statuses(machine: &Machine) -> Result<()> {
    // Memory has a bit for each lane that is busy, a bit for each that offers work, and the lane that looks.
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        let gather = |csr| {
            format!(
                "slli a0, a0, 16; li s1, 16; 6: csrr t0, {csr}; sll t0, t2, t0; or a0, a0, t0; addi s1, s1, -1; bnez s1, 6b"
            )
        };
        assembled(&format!(
            "{ON_EACH_LANE}
             2: li t1, 3; read a0, t1; wait; csrr t0, Donor; li t0, -1; csrw Helpers, t0; csrr s0, Lane
             srl t0, a1, s0; csrw Offering, t0; beq s0, a2, 5f
             srl t0, a0, s0; andi t0, t0, 1; beqz t0, 4f; spin 700; 4: end
             5: spin 400; li a0, 0; li t2, 1; {}; csrw Helpers, x0; csrr t0, Donor
             li t0, -1; csrw Helpers, t0; {}; spin 700; {}; ecall",
            gather("LessBusy"),
            gather("Donor"),
            gather("LessBusy")
        ))
    });
    let lanes = machine.lanes_or(16);
    for [busy, offering, reader] in
        [[0x1009, 0x1020, 9], [0x0206, 0x0411, 0], [0x8000, 0x0083, 1], [0x0e00, 0x0002, 0]]
    {
        let reader = reader % lanes;
        let others = ((1 << lanes) - 1) & !(1 << reader);
        // With none to name, a lane names itself.
        let named = |set: u64| if set & others == 0 { 1 << reader } else { set & others };
        let ended = run(&LockStep::new(machine).machine, &PROGRAM, lanes, vec![busy, offering, reader])?;
        check_result(
            &ended,
            named(!busy) << 32 | named(offering) << 16 | others,
            "the idle lanes and the donors",
        )?;
    }
    Ok(())
}

/// Lane 0 sends reduces to lane 1, which runs none. Once they spill, a few keys that take turns must go to the
/// helpers in bursts. One key more must not, nor must any while detours are off. The backlog's alarm rings once.
pub fn detours(machine: &Machine) -> Result<()> {
    // Memory has a count for each of eight lanes, then the keys, the messages, and what to flip in `DetourFrom`.
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        assembled(&format!(
            "{ON_EACH_LANE}
             2: csrr s0, Lane; slli t0, s0, 3; add t0, t0, a0; sd t0, 256(x0); sd x0, 264(x0)
             addi t0, a0, 64; li t1, 3; read t0, t1; wait; mv s1, a0; mv s2, a1
             li t0, 1; beq s0, t0, 5f; csrw ReduceLimit, t0; bnez s0, 4f
             spin 100; label t0, 4f; li t1, 1; event t0, t0, t1, 2; li t1, 0
             3: addi t2, t1, 77; send 1, t0, t2; addi t1, t1, 1; bne t1, s1, 7f; li t1, 0; 7: addi s2, s2, -1; bnez s2, 3b
             4: end
             5: li t0, -1; csrw Helpers, t0; label t0, 6f; csrw DetourTo, t0; csrw OnBacklog, t0
             label t0, 4b; xor t0, t0, a2; csrw DetourFrom, t0; end
             6: ld t0, 264(x0); addi t0, t0, 1; sd t0, 264(x0); ld t1, 256(x0); write 1, t1, t0; end"
        ))
    });
    let messages = machine.config.event_queue_depth + KEYS_KEPT + 3 * BURST;
    for (keys, flipped, each) in [(KEYS_KEPT, 0, BURST), (KEYS_KEPT + 1, 0, 0), (KEYS_KEPT, 1 << 63, 0)] {
        let ended = run(machine, &PROGRAM, 8, [&[0; 8][..], &[keys, messages, flipped]].concat())?;
        let (counts, detours) = (&ended.memory[..8], ended.count(Counter::Detours));
        ensure!(
            counts == [each, 1, each, each, 0, 0, 0, 0] && detours == 3 * each,
            "with {keys} keys, {detours} detours were counted, and the lanes ran {counts:?} handlers"
        );
    }
    Ok(())
}

/// `Helpers` keeps a bit for each lane that the neighbourhood has.
pub fn helpers(machine: &Machine) -> Result<()> {
    static PROGRAM: LazyLock<Firmware> =
        LazyLock::new(|| assembled("li t0, -1; csrw Helpers, t0; csrr a0, Helpers; ecall"));
    for (lanes, expected) in [(2, 0b11), (64, u64::MAX)] {
        let ended = run(machine, &PROGRAM, lanes, Vec::new())?;
        check_result(&ended, expected, "the helpers")?;
    }
    Ok(())
}
