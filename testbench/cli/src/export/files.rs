//! A machine's Verilog, with the files that describe it to other tools.

use std::collections::BTreeMap;

use anyhow::Result;
use kvmsr_hdl::network::Shape;
use kvmsr_hdl::verilog::{Memory, Port, Verilog};
use kvmsr_sim::Export;
use serde_json::{Value, json};

const TOP: &str = "kvmsr_top";

/// What the ports of the two tops are for, by how their names start.
const PORTS: [(&str, &str); 11] = [
    ("clock", "the one clock; all else follows its rising edge"),
    ("reset", "synchronous and active high; one cycle is enough"),
    ("host_write_ready", "the machine takes a valid flit in this cycle"),
    ("host_write_", "a flit for the machine, valid if bit 0 of its header is set"),
    ("host_read_", "a flit for the host, which leaves in a cycle with valid and ready"),
    ("dram_", "a memory controller's request for up to two words; it cannot be refused"),
    ("answer_", "the answer to that controller's oldest request; words not read are zero"),
    ("quiet", "no tile is at work"),
    ("s_axi_", "AXI4-Lite slave: the registers of kvmsr_axi.h"),
    ("m_axi_", "AXI4 master: the machine's memory, in bursts from the base address"),
    ("irq", "high while an enabled condition holds"),
];

/// The text of each, by its name.
pub fn files(export: &Export, bus_bits: u64) -> Result<BTreeMap<String, String>> {
    let shape = Shape::new(&export.config, export.lanes)?;
    Export::check_size(export.lanes)?;
    let verilog = export.profile.wrapped(&export.config, &shape, bus_bits)?;
    let mut files = verilog.files_with_prefix(&export.prefix);
    let names: Vec<_> = files.keys().cloned().collect();
    let pretty = |value: Value| format!("{value:#}\n");
    files.extend([
        (format!("{}kvmsr.f", export.prefix), names.join("\n") + "\n"),
        (format!("{}kvmsr.core", export.prefix), fusesoc_core(export, &verilog, &names)),
        (format!("{}kvmsr.sdc", export.prefix), constraints(export, &verilog)),
        ("ports.json".into(), pretty(ports(export, &verilog))),
        ("memories.json".into(), pretty(memories(export, &verilog))),
        (Export::FILE.into(), pretty(serde_json::to_value(export)?)),
    ]);
    files.extend(super::driver::files());
    Ok(files)
}

/// No file list has them, as they are not for synthesis.
pub fn fast_texts(export: &Export) -> Result<[(String, String); 5]> {
    Ok(kvmsr_hdl::tiles(&export.config)?.map(|tile| {
        let Verilog { top, files, .. } = kvmsr_flatten::fast_text(&tile);
        let (text, module) = (String::from_iter(files.into_values()), export.prefix.clone() + &top);
        (format!("{module}.sv"), text.replacen(&top, &module, 1))
    }))
}

fn fusesoc_core(export: &Export, verilog: &Verilog, names: &[String]) -> String {
    format!(
        include_str!("kvmsr.core.in"),
        prefix = export.prefix,
        version = env!("CARGO_PKG_VERSION"),
        lanes = export.lanes,
        top = verilog.top,
        files = names.iter().map(|name| format!("      - {name}\n")).collect::<String>(),
    )
}

fn ports(export: &Export, verilog: &Verilog) -> Value {
    let describe = |Port { name, bits, is_input }| {
        let meaning = PORTS.iter().find(|(start, _)| name.starts_with(start)).map(|row| row.1);
        json!({"name": name, "direction": if is_input { "input" } else { "output" }, "bits": bits, "meaning": meaning})
    };
    let module = |top: Verilog| {
        let timing = ["clock", "reset"].map(|name| Port { name: name.into(), bits: 1, is_input: true });
        let ports: Vec<_> = timing.into_iter().chain(top.ports).map(describe).collect();
        json!({"module": export.prefix.clone() + &top.top, "ports": ports})
    };
    let tops = [TOP, &verilog.top].into_iter().filter_map(|top| verilog.part(top));
    json!({"format": Export::FORMAT, "modules": tops.map(module).collect::<Vec<_>>()})
}

fn memories(export: &Export, verilog: &Verilog) -> Value {
    let describe = |(module, instances): (&str, u64)| {
        let Memory { words, word_bits, read_ports } = verilog.memory(module)?;
        Some(json!({
            "module": export.prefix.clone() + module,
            "instances": instances,
            "depth": words,
            "width": word_bits,
            "bits": words * word_bits,
            "read_ports": read_ports,
            "write_ports": 1,
            "read_latency_cycles": 1,
            "read_during_write": "old data",
            "holds_read_data": true,
            "needs_initial_contents": false,
        }))
    };
    let memories: Vec<_> = verilog.instances().into_iter().filter_map(describe).collect();
    json!({"format": Export::FORMAT, "memories": memories})
}

fn constraints(export: &Export, verilog: &Verilog) -> String {
    // Tools differ in how they name a bus's bits, and in how they take the clock out of all inputs.
    let pattern =
        |port: &Port| if port.bits > 1 { format!(" {}*", port.name) } else { format!(" {}", port.name) };
    let inputs = "reset".to_owned()
        + &String::from_iter(verilog.ports.iter().filter(|port| port.is_input).map(pattern));
    let period = 1e3 / export.config.clock_mhz as f64;
    format!(
        include_str!("kvmsr.sdc.in"),
        prefix = export.prefix,
        mhz = export.config.clock_mhz,
        inputs = inputs,
        period = period,
        outside = period / 5.0
    )
}
