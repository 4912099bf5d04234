//! Assembles and runs a directed program.

use anyhow::{Context, Error, Result, ensure};
use kvmsr_isa::csr::Csr;
use kvmsr_sim::{BareRun, Ended, SpillSize};
use kvmsr_toolchain::Firmware;

use crate::Machine;

const MACROS: &str = include_str!("../../../../hdl/isa/events.s");
const SPIN: &str = ".macro spin turns; li t0, \\turns; 9: addi t0, t0, -1; bnez t0, 9b; .endm\n";

/// Starts the handler `2:` on each of the lanes, with the address of memory in `a0`.
pub const ON_EACH_LANE: &str =
    "csrr s0, Lanes; 1: addi s0, s0, -1; label t0, 2f; event t0, t0, s0, 1; send 1, t0, a0; bnez s0, 1b; end";

pub fn assembled(code: &str) -> Firmware {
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

pub fn setup(machine: &Machine, lanes: u64, memory: Vec<u64>) -> BareRun {
    let spills = SpillSize { flits_log2: 10, backlog_mark: 2 };
    BareRun { spills, ..BareRun::new(machine.config.clone(), lanes, 50_000, memory) }
}

pub fn run(machine: &Machine, firmware: &Firmware, lanes: u64, memory: Vec<u64>) -> Result<Ended> {
    machine.run(&setup(machine, lanes, memory), firmware)
}

pub fn check_result(ended: &Ended, expected: u64, what: &str) -> Result<()> {
    ensure!(ended.end() == Ok(&[expected]), "{what}: {:x?}, not {expected:x}", ended.end());
    Ok(())
}

/// The one word that a program ended with.
pub fn result(ended: &Ended) -> Result<u64> {
    ended.end().map_err(Error::msg)?.first().copied().context("the lane gave no result")
}
