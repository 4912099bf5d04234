//! Programs with known outcomes, for what changes no result of a random one, such as where or when work runs.

use std::sync::LazyLock;

use anyhow::{Context, Error, Result, ensure};
use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::csr::Csr;
use kvmsr_isa::host::Counter;
use kvmsr_isa::merge::{Drain, MergeCache, MergeOp};
use kvmsr_isa::message::{Class, EventWord};
use kvmsr_sim::{BareRun, Ended, SpillSize};
use kvmsr_toolchain::Firmware;

use crate::Machine;
use crate::lockstep::LockStep;

const MACROS: &str = include_str!("../../../hdl/isa/events.s");
const SPIN: &str = ".macro spin turns; li t0, \\turns; 9: addi t0, t0, -1; bnez t0, 9b; .endm\n";

/// Starts the handler `2:` on each of the lanes, with the address of memory in `a0`.
const ON_EACH_LANE: &str =
    "csrr s0, Lanes; 1: addi s0, s0, -1; label t0, 2f; event t0, t0, s0, 1; send 1, t0, a0; bnez s0, 1b; end";

/// A bit for each of sixteen lanes.
const BUSY: u64 = 0x1009;
const OFFERING: u64 = 0x1021;
const READER: u64 = 9;

/// The keys that a lane remembers, and the messages that each helper gets in its turn.
const KEYS_KEPT: u64 = 4;
const BURST: u64 = 16;

/// The reduces that may pass a resume over, and a few more.
const PASSING: usize = 15;
const REDUCES: usize = PASSING + 5;

/// Each program that a full lane must pass. Lock step follows those that start with it.
pub const OF_FULL_LANES: &[fn(&Machine) -> Result<()>] = &[
    |machine| statuses(&LockStep::new(machine).machine),
    |machine| detours(&LockStep::new(machine).machine),
    |machine| order(&LockStep::new(machine).machine),
    |machine| merge_rate(&LockStep::new(machine).machine),
    keys_after_a_wrong_path,
    flags,
    full_spill_area,
    helpers,
    reports,
    distances,
];

fn assembled(code: &str) -> Firmware {
    let csrs: String = Csr::ALL.iter().map(|csr| format!(".equ {csr:?}, {}\n", csr.number())).collect();
    let text = format!("{MACROS}{SPIN}{csrs}.globl _start\n_start: {code}");
    let folder = tempfile::tempdir().expect("a temporary folder");
    let (path, head) = (folder.path().join("directed.rs"), "#![no_std]\n#![no_main]\n#[panic_handler]");
    let source = format!(
        "{head} fn panic(_: &core::panic::PanicInfo) -> ! {{ loop {{}} }} core::arch::global_asm!({text:?});"
    );
    std::fs::write(&path, source).expect("a temporary file");
    kvmsr_toolchain::build_bare(&path).expect("a directed program builds")
}

fn setup(machine: &Machine, lanes: u64, memory: Vec<u64>) -> BareRun {
    let spills = SpillSize { flits_log2: 10, backlog_mark: 2 };
    BareRun { spills, ..BareRun::new(machine.config.clone(), lanes, 50_000, memory) }
}

fn run(machine: &Machine, firmware: &Firmware, lanes: u64, memory: Vec<u64>) -> Result<Ended> {
    machine.run(&setup(machine, lanes, memory), firmware)
}

fn check_result(ended: &Ended, expected: u64, what: &str) -> Result<()> {
    ensure!(ended.end() == Ok(&[expected]), "{what}: {:x?}, not {expected:x}", ended.end());
    Ok(())
}

/// Some lanes spin and some offer work. A little later, `LessBusy` and `Donor` must name just the right ones.
/// Once all have ended, `LessBusy` must name them all.
pub fn statuses(machine: &Machine) -> Result<()> {
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        let gather = |csr| {
            format!(
                "slli a0, a0, 16; li s1, 16; 6: csrr t0, {csr}; sll t0, t2, t0; or a0, a0, t0; addi s1, s1, -1; bnez s1, 6b"
            )
        };
        assembled(&format!(
            "{ON_EACH_LANE}
             2: csrr t0, Donor; li t0, -1; csrw Helpers, t0; csrr s0, Lane
             li t0, {OFFERING}; srl t0, t0, s0; csrw Offering, t0; li t0, {READER}; beq s0, t0, 5f
             li t0, {BUSY}; srl t0, t0, s0; andi t0, t0, 1; beqz t0, 4f; spin 700; 4: end
             5: spin 400; li a0, 0; li t2, 1; {}; csrw Helpers, x0; csrr t0, Donor
             li t0, -1; csrw Helpers, t0; {}; spin 700; {}; ecall",
            gather("LessBusy"),
            gather("Donor"),
            gather("LessBusy")
        ))
    });
    let (ended, others) = (run(machine, &PROGRAM, 16, Vec::new())?, 0xffff & !(1 << READER));
    let expected = (others & !BUSY) << 32 | OFFERING << 16 | others;
    check_result(&ended, expected, "the idle lanes and the donors")
}

/// An instruction of each latency raises the invalid flag. However soon an access to `fflags` follows, a read must see
/// the flag, and a write must clear it.
pub fn flags(machine: &Machine) -> Result<()> {
    const INVALID: u64 = 0x10;
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        let cases = ["fle.d", "fadd.d", "fmul.d", "fdiv.d"].into_iter().flat_map(|name| {
            (0..7).map(move |gap| {
                let raise = format!("{name} t1, s0, s0; {}", "nop; ".repeat(gap));
                format!(
                    "{raise}csrr t2, Fflags; and s1, s1, t2; {raise}csrw Fflags, x0; spin 4; csrr t2, Fflags; or s2, s2, t2; "
                )
            })
        });
        let signalling_nan = 0x7ff0_0000_0000_0001u64;
        assembled(&format!(
            "li s0, {signalling_nan}; li s1, -1; li s2, 0; csrw Fflags, x0; {}slli a0, s2, 8; or a0, a0, s1; ecall",
            cases.collect::<String>()
        ))
    });
    check_result(&run(machine, &PROGRAM, 1, Vec::new())?, INVALID, "the flags that were read")
}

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

/// Four lanes send doubles to a fifth, as fast as its link takes them. It must merge close to one in each cycle, whether
/// they have one key, or many, or some of each. Its reduces then add the sums up.
pub fn merge_rate(machine: &Machine) -> Result<()> {
    const ROUNDS: u64 = 100;
    const SLOTS: u64 = 64;
    // Memory has a mask for each of a round's four keys, and then the number of merges to wait for.
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        let cache = MergeCache { address: 1024, last_slot: SLOTS - 1, ..MergeCache::default() }.pack();
        let op = EventWord { thread: MergeOp::AddFloat as u64, ..EventWord::default() }.pack();
        let round = (0..4).map(|key| format!("and t2, s1, a{key}; send 2, s2, t2, s3; addi s1, s1, 1; "));
        assembled(&format!(
            "{ON_EACH_LANE}
             2: csrr s0, Lane; li t1, 5; bge s0, t1, 8f; read a0, t1; wait
             label s2, 6f; li t0, {op}; or s2, s2, t0; event s2, s2, x0, 2; beqz s0, 4f
             li t0, 1; fcvt.d.l s3, t0; slli s1, s0, 4; li s4, {ROUNDS}; spin 200
             3: {}addi s4, s4, -1; bnez s4, 3b
             8: end
             4: li t0, {cache}; csrw MergeCache, t0; csrw Merge, s2; sd x0, 256(x0)
             5: csrr t0, Merged; beqz t0, 5b; rdcycle s0
             5: csrr t0, Merged; bltu t0, a4, 5b; rdcycle t0; sub t0, t0, s0; sd t0, 264(x0)
             csrwi ReduceLimit, 4; csrwi MergeDrain, {}; label t0, 7f; csrw OnQuiet, t0; end
             6: fcvt.l.d a1, a1; ld t0, 256(x0); add t0, t0, a1; sd t0, 256(x0); end
             7: ld a0, 256(x0); ld t0, 264(x0); slli t0, t0, 32; or a0, a0, t0; ecall",
            round.collect::<String>(),
            Drain::All as u64
        ))
    });
    let (pairs, all) = (4 * 4 * ROUNDS, SLOTS - 1);
    for (masks, keys, most_percent) in
        [([0; 4], 1, 105), ([all; 4], SLOTS, 115), ([0, all, 0, all], SLOTS / 2 + 1, 150)]
    {
        let ended = run(machine, &PROGRAM, 8, [&masks[..], &[pairs - keys]].concat())?;
        let result = *ended.end().map_err(Error::msg)?.first().context("the lane gave no result")?;
        let (sum, cycles) = (result as u32, result >> 32);
        ensure!(u64::from(sum) == pairs, "{pairs} pairs with {keys} keys add up to {sum}");
        ensure!(100 * cycles <= most_percent * pairs, "{pairs} pairs with {keys} keys take {cycles} cycles");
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
    let lanes = machine.cluster.as_ref().map_or(1, |cluster| cluster.limits.lanes);
    PROGRAMS
        .iter()
        .try_for_each(|program| check_result(&run(machine, program, lanes, Vec::new())?, 2, "the keys sent"))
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

/// The host must learn where a thread spins, and that a resumed thread never ran.
pub fn reports(machine: &Machine) -> Result<()> {
    static PROGRAMS: LazyLock<[Firmware; 2]> = LazyLock::new(|| {
        let other = EventWord { thread: 2, ..EventWord::default() }.pack();
        ["nop; 1: j 1b", &format!("thread t0; li t1, {other}; xor t0, t0, t1; send 0, t0; end")]
            .map(assembled)
    });
    for (program, part) in PROGRAMS.iter().zip([&format!("pc {:#x}", CODE_BASE + 4), "which never ran"]) {
        let ended = run(machine, program, 1, Vec::new())?;
        ensure!(ended.end().is_err_and(|fault| fault.contains(part)), "{:?} lacks `{part}`", ended.end());
    }
    Ok(())
}

/// A lane writes eight words to each of the four stacks of two nodes, and reads them back. It must count how far each lay.
pub fn distances(machine: &Machine) -> Result<()> {
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        assembled(
            "mv s1, a0; li s2, 0; li s0, 4; 1: mv a7, s0; addi s0, s0, -1; slli t0, s0, 48; add t0, t0, s1; writel 7, t0
             li a7, 0; li t1, 8; read t0, t1; wait; slli s2, s2, 4; or s2, s2, a7; bnez s0, 1b; mv a0, s2; ecall",
        )
    });
    let mut machine = machine.clone();
    (machine.config.lanes_per_accelerator, machine.config.accelerators_per_node) = (1, 8);
    let ended = run(&machine, &PROGRAM, 16, vec![0; 8])?;
    check_result(&ended, 0x4321, "the last words read back")?;
    let counts = [Counter::MemoryReads, Counter::NodeAccesses, Counter::RemoteAccesses, Counter::ThreadPeak]
        .map(|counter| ended.count(counter));
    ensure!(counts == [4, 2, 4, 1], "reads, accesses in the node and beyond it, and threads: {counts:?}");
    Ok(())
}
