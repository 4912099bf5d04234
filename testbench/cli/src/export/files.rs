//! A machine's Verilog, with the files that describe it to other tools.

use std::collections::BTreeMap;

use anyhow::Result;
use heck::ToShoutySnakeCase;
use kvmsr_hdl::network::Shape;
use kvmsr_hdl::verilog::{Memory, Port, Verilog};
use kvmsr_isa::axi::{Condition, IDENTITY, Register};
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
    ("m_axi_", "AXI4 master: the machine's memory, in single words from the base address"),
    ("irq", "high while an enabled condition holds"),
];

/// The text of each, by its name.
pub fn files(export: &Export) -> Result<BTreeMap<String, String>> {
    let shape = Shape::new(&export.config, export.lanes)?;
    Export::check_size(export.lanes)?;
    let verilog = kvmsr_hdl::wrapped(&export.config, &shape)?;
    let mut files = verilog.files_with_prefix(&export.prefix);
    let names: Vec<_> = files.keys().cloned().collect();
    let pretty = |value: Value| format!("{value:#}\n");
    files.extend([
        (format!("{}kvmsr.f", export.prefix), names.join("\n") + "\n"),
        (format!("{}kvmsr.core", export.prefix), fusesoc_core(export, &verilog, &names)),
        ("kvmsr_axi.h".into(), register_header()),
        ("ports.json".into(), pretty(ports(export, &verilog))),
        ("memories.json".into(), pretty(memories(export, &verilog))),
        (Export::FILE.into(), pretty(serde_json::to_value(export)?)),
    ]);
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

fn register_header() -> String {
    let define = |name: String, meaning: &str, value: u64| {
        format!("/* {meaning} */\n#define KVMSR_{} {value:#04x}u\n", name.to_shouty_snake_case())
    };
    let offsets =
        Register::ALL.iter().map(|&own| define(format!("Reg{own:?}"), own.meaning(), 4 * own as u64));
    let bits =
        Condition::ALL.iter().map(|&own| define(format!("Status{own:?}"), own.meaning(), 1 << own as u64));
    format!(
        "/* Generated from kvmsr_isa::axi. The registers of kvmsr_axi are 32 bits wide, at these byte offsets. */\n\
         #ifndef KVMSR_AXI_H\n#define KVMSR_AXI_H\n\n{}\n{}\n{}\n#endif\n",
        offsets.collect::<String>(),
        bits.collect::<String>(),
        define("Identity".into(), "What the first register holds.", IDENTITY),
    )
}
