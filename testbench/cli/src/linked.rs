//! What `build.rs` puts into the binary, so that the built-in applications need no tool on the default machine.

use anyhow::{Context, Result};
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::binding::Binding;
use kvmsr_sim::Models;
use kvmsr_toolchain::Firmware;
use kvmsr_verilated::{Instruments, Interface, Kind};

unsafe extern "C" {
    safe fn kvmsr_host_port_fast_interface() -> &'static Interface;
    safe fn kvmsr_lane_tile_fast_interface() -> &'static Interface;
    safe fn kvmsr_router_fast_interface() -> &'static Interface;
    safe fn kvmsr_memory_controller_fast_interface() -> &'static Interface;
    safe fn kvmsr_repeater_fast_interface() -> &'static Interface;
}

/// The default machine's tiles, unless the environment asks for instruments, which they lack.
pub fn models() -> Option<Models> {
    let interfaces = [
        kvmsr_host_port_fast_interface(),
        kvmsr_lane_tile_fast_interface(),
        kvmsr_router_fast_interface(),
        kvmsr_memory_controller_fast_interface(),
        kvmsr_repeater_fast_interface(),
    ];
    let models = Models::new(
        interfaces.map(Kind::linked),
        MachineConfig::default(),
        env!("KVMSR_VERILOG_SHA256").into(),
    );
    (!Instruments::asked().any()).then_some(models)
}

/// Each program's name, binding and ELF file.
const PROGRAMS: &[(&str, Binding, &[u8])] = include!(concat!(env!("OUT_DIR"), "/programs.rs"));

pub fn firmware(name: &str, binding: Binding) -> Result<Firmware> {
    let found = PROGRAMS.iter().find(|program| (program.0, program.1) == (name, binding));
    Firmware::from_elf(found.with_context(|| format!("there is no built-in program {name}"))?.2.to_vec())
}
