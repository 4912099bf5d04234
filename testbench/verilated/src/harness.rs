//! What is written around a design so that `model.cpp` can drive it.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use kvmsr_hdl::verilog::{Port, TIMESCALE, Verilog};

pub const FILE: &str = "kvmsr_harness.v";

/// Whether the design's `reset` is one of its listed ports, and so is driven like any other.
pub fn drives_reset(verilog: &Verilog) -> bool {
    verilog.ports.iter().any(|port| port.name == "reset")
}

/// A top module that holds `reset` low, so that no cycle pays to test it, unless it is driven.
///
/// A reset only sets every register to zero, which is how Verilator is told to start them. For
/// coverage it `resets` all the same, through a port.
pub fn module(verilog: &Verilog, resets: bool) -> String {
    if !verilog.arrays.is_empty() {
        // Verilator would copy each array in every cycle. Such a design has no reset.
        return String::new();
    }
    let (reset_port, reset) = match (drives_reset(verilog), resets) {
        (true, _) => ("", ""),
        (false, true) if !verilog.has_reset() => (",\n    input wire reset", ""),
        (false, false) if !verilog.has_reset() => ("", ""),
        (false, true) => (",\n    input wire reset", ",\n        .reset(reset)"),
        (false, false) => ("", ",\n        .reset(1'b0)"),
    };
    // Verilator's lint passes a wire of this name.
    let unused = if resets && !verilog.has_reset() && !drives_reset(verilog) {
        "    wire unused = reset;\n"
    } else {
        ""
    };
    let declare = |Port { name, bits, is_input }: &Port| {
        format!(",\n    {} wire [{}:0] {name}", if *is_input { "input" } else { "output" }, bits - 1)
    };
    let declarations: String = verilog.ports.iter().map(declare).collect();
    let connections: String =
        verilog.ports.iter().map(|Port { name, .. }| format!(",\n        .{name}({name})")).collect();
    format!(
        "{TIMESCALE}\nmodule kvmsr_harness (\n    input wire clock{reset_port}{declarations}\n);\n{unused}    \
         {} top (\n        .clock(clock){reset}{connections}\n    );\nendmodule\n",
        verilog.top
    )
}

/// The text of `ports.h`, for the model that Verilator has written into `folder`.
pub fn ports_header(verilog: &Verilog, folder: &Path) -> Result<String> {
    let top = &verilog.top;
    let members = fs::read_to_string(folder.join(format!("V{top}___024root.h")))?;
    let is_previous_clock = |name: &&str| {
        let signal = name.trim_end_matches(|letter: char| letter == '_' || letter.is_ascii_digit());
        name.starts_with("__Vtrig") && signal.ends_with("TOP__clock")
    };
    let previous: String = members
        .split([' ', ';'])
        .filter(is_previous_clock)
        .map(|name| format!(" PREVIOUS_CLOCK({name})"))
        .collect();
    let may_be_edited = drives_reset(verilog);
    ensure!(
        may_be_edited || !previous.is_empty(),
        "this Verilator keeps the clock's last value in an unknown place"
    );
    let only_clocked = members.contains("__VnbaTriggered") && !members.contains("__VicoTriggered");
    let [may_be_edited, only_clocked] = [may_be_edited, only_clocked].map(u8::from);
    let port = |Port { name, bits, .. }: &Port| {
        let (member, index) = verilog.element(name).unwrap_or((name, 0));
        format!(" PORT({name}, {bits}, {member}, {})", index * bits.div_ceil(8).next_power_of_two())
    };
    let ports: String = verilog.ports.iter().map(port).collect();
    Ok(format!(
        "#include \"V{top}.h\"\n#include \"V{top}___024root.h\"\n\
         #define MODEL V{top}\n#define INTERFACE {top}_interface\n#define PORTS{ports}\n\
         #define PREVIOUS_CLOCKS{previous}\n#define ONLY_CLOCKED {only_clocked}\n\
         #define MAY_BE_EDITED {may_be_edited}\n"
    ))
}
