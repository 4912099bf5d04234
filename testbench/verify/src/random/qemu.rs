//! Compares the standard instructions with `qemu-riscv64`, which shares nothing with this project.

use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::csr::Csr;
use kvmsr_toolchain::word::A0;

use super::program::Program;
use super::writer::{AREA_BYTES, DATA, FUEL, Writer};

/// Zdinx excludes the floating-point registers, and with them whatever else a version turns on for those.
const CPUS: [&str; 2] =
    ["rv64,f=false,d=false,zfinx=true,zdinx=true", "rv64,f=false,d=false,zfa=false,zfinx=true,zdinx=true"];
/// Moves the guest's memory, since Linux refuses to map the scratchpad's low addresses.
const GUEST_BASE: &str = "0x10000000000";

const A7: usize = A0 + 7;
const WRITE: i64 = 64;
const EXIT: i64 = 93;

/// The `-cpu` with which it runs Zdinx, if it is installed and does.
pub static CPU: LazyLock<Option<&str>> = LazyLock::new(|| {
    let empty = program(&MachineConfig::default(), 0, &mut Rng::with_seed(0));
    CPUS.into_iter().find(|cpu| checksum(cpu, &empty).is_ok())
});

/// A program that adds up all its results. A lane stops at its first `ecall`, with the sum. Under Linux
/// that call does nothing, and the program goes on to print the sum.
pub fn program(config: &MachineConfig, pieces: u32, rng: &mut Rng) -> Program {
    let mut writer = Writer::new(config, 1, 0, rng);
    (1..32).for_each(|register| writer.define(register));
    let sum = writer.hold(|_| true);
    writer.checksum = Some(sum);
    writer.pieces(pieces);

    (1..32).filter(|&register| register != sum).for_each(|register| writer.op("add", sum, &[sum, register]));
    let spare = writer.hold(|_| true);
    writer.csr("csrrs", spare, Csr::Fcsr, 0);
    for address in (DATA..DATA + AREA_BYTES).step_by(8) {
        writer.op_immediate("ld", spare, 0, address);
        writer.op("add", sum, &[sum, spare]);
    }
    writer.store(sum, FUEL);
    writer.op_immediate("ld", A0, 0, FUEL);
    for (call, arguments) in [(-1, &[][..]), (WRITE, &[1, FUEL, 8]), (EXIT, &[0])] {
        (A0..).zip(arguments).for_each(|(register, &value)| writer.op_immediate("addi", register, 0, value));
        writer.op_immediate("addi", A7, 0, call);
        writer.op("ecall", 0, &[]);
    }
    writer.program
}

pub fn checksum(cpu: &str, program: &Program) -> Result<u64> {
    let mut file = tempfile::Builder::new().permissions(PermissionsExt::from_mode(0o700)).tempfile()?;
    file.write_all(program.firmware().elf())?;
    let output =
        Command::new("qemu-riscv64").args(["-cpu", cpu, "-B", GUEST_BASE]).arg(file.path()).output()?;
    ensure!(
        output.status.success(),
        "qemu ended with {}: {}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(u64::from_le_bytes(output.stdout.try_into().ok().context("qemu printed no checksum")?))
}
