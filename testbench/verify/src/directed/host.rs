//! What the host tells a lane, and what it learns of lanes and memory.

use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use kvmsr_isa::address::{CODE_BASE, DRAM_ACCESS_BYTES};
use kvmsr_isa::host::{Command, Counter, Notice, Verb};
use kvmsr_isa::merge::{MergeCache, MergeOp};
use kvmsr_isa::message::{Cargo, Class, EventWord, HOST_LANE, Header, MAX_OPERANDS};
use kvmsr_sim::BareRun;
use kvmsr_sim::probe::pins::Ports;
use kvmsr_toolchain::Firmware;
use kvmsr_verilated::Model;

use super::support::{ON_EACH_LANE, assembled, check_result, result, run, setup};
use crate::Machine;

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

/// When a run is cut, the host must learn of each thread that waits or spins, and of no other.
pub fn waiting_threads(machine: &Machine) -> Result<()> {
    // The first thread starts one that waits and one that ends. It spins once they have run.
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        assembled(
            "j 1f; 2: wait; 3: end; 4: j 4b
             1: label t0, 2b; send 0, t0; label t0, 3b; send 0, t0; li t1, 1; read a0, t1; wait; j 4b",
        )
    });
    let run = BareRun { max_cycles: 3000, ..setup(machine, machine.lanes_or(1), vec![0]) };
    let report = machine.run(&run, &PROGRAM)?.end().err().context("a program that spins has ended")?;
    let mut places = Vec::from_iter(report.lines().filter_map(|line| Some(line.split_once(", pc ")?.1)));
    places.sort_unstable();
    ensure!(
        places == [4, 12].map(|offset| format!("{:#x}", CODE_BASE + offset)),
        "the host reports: {report}"
    );
    Ok(())
}

/// A message of any length reaches the host whole.
pub fn notices(machine: &Machine) -> Result<()> {
    // Memory has the operands, and then how many to leave out.
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        let (label, class) = (Notice::Result as u64, Class::Service);
        let host = EventWord { lane: HOST_LANE, label, class, live: true, ..EventWord::default() }.pack();
        let sends: String =
            (0..MAX_OPERANDS).rev().map(|last| format!("sendl {last}, s1, x0; end; ")).collect();
        assembled(&format!(
            "mv s0, a0; addi t0, s0, 64; li t1, 1; read t0, t1; wait; slli s2, a0, 3; li t1, 8; read s0, t1; wait
             li s1, {host}; auipc t0, 0; add t0, t0, s2; jr 12(t0); {sends}"
        ))
    });
    let operands =
        Vec::from_iter((1..=MAX_OPERANDS as u64).map(|index| index.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
    for left_out in 0..MAX_OPERANDS {
        let ended =
            run(machine, &PROGRAM, machine.lanes_or(1), [&operands[..], &[left_out as u64]].concat())?;
        let wanted = &operands[..MAX_OPERANDS - left_out];
        ensure!(ended.end() == Ok(wanted), "the host heard {:x?}, and not {wanted:x?}", ended.end());
    }
    Ok(())
}

/// Lanes write far faster than memory takes it. None of the words may be lost, and each access is counted.
pub fn write_floods(machine: &Machine) -> Result<()> {
    const WRITES: u64 = 160;
    const BYTES: u64 = 8 * MAX_OPERANDS as u64;
    // Each word gets the address of its write. The lanes then come to rest.
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        let fill: String = (0..MAX_OPERANDS).map(|operand| format!("mv a{operand}, s1; ")).collect();
        assembled(&format!(
            "{ON_EACH_LANE}
             2: csrr t0, Lane; li t1, {}; mul t0, t0, t1; add s1, a0, t0; li s2, {WRITES}
             3: {fill}writel 7, s1; addi s1, s1, {BYTES}; addi s2, s2, -1; bnez s2, 3b; end",
            WRITES * BYTES
        ))
    });
    let lanes = machine.lanes_or(2);
    let mut slow = setup(machine, lanes, vec![0; (lanes * WRITES) as usize * MAX_OPERANDS]);
    (slow.config.dram_bytes_per_cycle, slow.max_cycles) = (1, 200_000 * lanes);
    let ended = machine.run(&slow, &PROGRAM)?;
    ensure!(ended.is_empty_rest(), "the writes end with {:?}", ended.end());
    let addresses = (ended.memory[0]..).step_by(BYTES as usize);
    let is_whole = |(words, address): (&[u64], u64)| words == [address; MAX_OPERANDS];
    ensure!(ended.memory.chunks(MAX_OPERANDS).zip(addresses).all(is_whole), "a write was lost");
    // An access is to one aligned block.
    let each = (ended.memory[0] % DRAM_ACCESS_BYTES + BYTES).div_ceil(DRAM_ACCESS_BYTES);
    let (counted, made) = (ended.dram_accesses(), each * lanes * WRITES);
    ensure!(counted == made, "{made} accesses were counted as {counted}");
    Ok(())
}

/// A word of code from the host puts the CSRs as a reset does, so that no program inherits them.
pub fn reload(machine: &Machine) -> Result<()> {
    const MESSAGES: u64 = 200;
    // Lane 0 sets everything, and waits for the word. It must then read zeros, and run each of its reduces itself.
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        let csrs = ["Fcsr", "TaskLimit", "ReduceLimit", "Opened", "Closed", "Helpers", "Offering"];
        let set: String = csrs.map(|csr| format!("csrw {csr}, t0; ")).concat();
        let read: String = csrs.map(|csr| format!("csrr t0, {csr}; or s0, s0, t0; ")).concat();
        let cache = MergeCache { address: 1024, ..MergeCache::default() }.pack();
        let op = EventWord { thread: MergeOp::AddFloat as u64, ..EventWord::default() }.pack();
        assembled(&format!(
            "li t0, -1; {set}label s1, 6f; csrw DetourFrom, s1; csrw DetourTo, s1; label t0, 8f; csrw OnBacklog, t0
             li t0, {op}; or s1, s1, t0; li t0, {cache}; csrw MergeCache, t0; csrw Merge, s1
             label t0, 2f; li t1, 1; event t0, t0, t1, 1; send 0, t0; 1: csrr t0, TaskLimit; bnez t0, 1b
             li s0, 0; {read}slli s0, s0, 8; sd s0, 256(x0); li t0, -1; csrw Helpers, t0
             event s1, s1, x0, 2; li t1, {MESSAGES}; 3: send 2, s1; addi t1, t1, -1; bnez t1, 3b
             spin 200; csrwi ReduceLimit, 1; label t0, 7f; csrw OnQuiet, t0; end
             2: csrwi Offering, 1; end
             6: ld t0, 256(x0); addi t0, t0, 1; sd t0, 256(x0); end
             7: ld a0, 256(x0); ecall; 8: ebreak"
        ))
    });
    // The host sends nothing in mid-run. So the status in which lane 1 makes its offer becomes that word on the way.
    let lane = &machine.tiles.lane;
    let (number, [header_pin, command_pin]) =
        (Ports::of(lane).number, ["rx_header", "rx_word0"].map(|pin| lane.pin(pin)));
    let command = Command {
        verb: Verb::WriteCode,
        address: machine.config.instruction_bytes - 4,
        ..Command::default()
    };
    let machine = machine.with_lane(lane.clone().watched(move || {
        move |lane: &mut Model| {
            let header = Header::unpack(lane.get(header_pin));
            if header.valid && header.cargo == Cargo::Status && lane.get(number) == 0 {
                lane.set(header_pin, Header { cargo: Cargo::Command, ..header }.pack());
                lane.set(command_pin, command.pack());
            }
        }
    }));
    check_result(&run(&machine, &PROGRAM, 2, Vec::new())?, MESSAGES, "the CSRs and the reduces after a load")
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

/// A lane and the host count the same cycles.
pub fn clocks(machine: &Machine) -> Result<()> {
    // Memory has the turns of a loop. The program returns the cycles that it took.
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        assembled(
            "li t1, 1; read a0, t1; wait; rdcycle s0; 1: addi a0, a0, -1; bnez a0, 1b; rdcycle a0; sub a0, a0, s0; ecall",
        )
    });
    let [short, long] = [100, 1100].map(|turns| run(machine, &PROGRAM, machine.lanes_or(1), vec![turns]));
    let (short, long) = (short?, long?);
    let (of_lane, of_host) = (result(&long)?.wrapping_sub(result(&short)?), long.cycles() - short.cycles());
    // A small machine tells the host of a stop when that lane's turn comes.
    ensure!(of_lane.abs_diff(of_host) < 16, "the lane counts {of_lane} cycles more, and the host {of_host}");
    Ok(())
}
