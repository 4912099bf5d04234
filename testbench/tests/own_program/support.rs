use kvmsr::anyhow::Result;
use kvmsr::{Finished, Memory};
use kvmsr_firmware::Record;

/// The smallest machine.
pub const SMALL: &str = "--set threads_per_lane=4 --set event_queue_depth=2 --set scratchpad_bytes=8192 --set instruction_bytes=16384";

/// Runs one of the programs in `firmware/`.
pub fn run<A: Record, R: Record>(
    name: &str,
    flags: &str,
    load: impl FnOnce(&mut Memory) -> A,
) -> Result<Finished<A, R>> {
    let path = format!("{}/tests/own_program/firmware/{name}.rs", env!("CARGO_MANIFEST_DIR"));
    kvmsr::simulate(path, flags.split_whitespace().chain(["--max-cycles", "10000000"]), load)
}

/// Runs a program that is given as text. Its file is `program.rs`.
pub fn run_text<A: Record, R: Record>(
    source: &str,
    flags: &str,
    load: impl FnOnce(&mut Memory) -> A,
) -> Result<Finished<A, R>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("program.rs");
    std::fs::write(&path, source)?;
    kvmsr::simulate(path, flags.split_whitespace().chain(["--max-cycles", "10000000"]), load)
}
