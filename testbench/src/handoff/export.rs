//! A machine's Verilog, with the files that describe it to other tools.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use heck::ToShoutySnakeCase;
use kvmsr_formats::Ledger;
use kvmsr_hdl::MachineConfig;
use kvmsr_hdl::network::Shape;
use kvmsr_hdl::verilog::{Memory, Port, Verilog};
use kvmsr_isa::axi::{Condition, IDENTITY, Register};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Files;

/// The version of the layouts of the JSON files.
const FORMAT: u32 = 1;
const DESCRIPTION: &str = "machine.json";
/// Exporting takes time and memory in proportion to the lanes. This is one node.
const MOST_LANES: u64 = 2048;
pub const TOP: &str = "kvmsr_top";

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

/// An export that states no clock holds the Verilog of release 0.1.0, which reaches this one.
const UNSTATED_CLOCK_MHZ: u64 = 480;

/// Which machine a folder of Verilog holds.
#[derive(Serialize, Deserialize)]
pub struct Export {
    format: u32,
    pub lanes: u64,
    pub prefix: String,
    pub config: MachineConfig,
}

/// Refuses text that would be more than the start of a name.
pub fn prefix(text: &str) -> Result<String> {
    let is_name = text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    ensure!(
        is_name && !text.starts_with(|letter: char| letter.is_ascii_digit()) && text.len() <= 64,
        "a prefix is at most 64 letters, digits and `_`, and does not start with a digit"
    );
    Ok(text.into())
}

pub fn check_size(lanes: u64) -> Result<()> {
    ensure!(lanes <= MOST_LANES, "--lanes {lanes}: one `{TOP}` holds at most {MOST_LANES} lanes");
    Ok(())
}

impl Export {
    pub fn new(config: MachineConfig, lanes: u64, prefix: String) -> Self {
        Self { format: FORMAT, lanes, prefix, config }
    }

    /// `None` if the folder does not say.
    pub fn in_folder(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(DESCRIPTION);
        let read = || {
            Ledger::protect("--rtl", &path)?;
            let mut stored: Value = serde_json::from_slice(&std::fs::read(&path)?)?;
            if let Some(config) = stored.get_mut("config").and_then(Value::as_object_mut) {
                // Verilog that is older than a key lacks its mechanism.
                let mut older = MachineConfig::default().without_mechanisms();
                older.clock_mhz = UNSTATED_CLOCK_MHZ;
                let Value::Object(older) = serde_json::to_value(older)? else {
                    unreachable!("it is a struct")
                };
                for (key, value) in older {
                    config.entry(key).or_insert(value);
                }
            }
            let export: Self = serde_json::from_value(stored)?;
            ensure!(export.format == FORMAT, "format {} is not one that this kvmsr knows", export.format);
            prefix(&export.prefix).map(|_| export)
        };
        path.exists().then(read).transpose().with_context(|| path.display().to_string())
    }

    pub fn files(&self) -> Result<Files> {
        let shape = Shape::new(&self.config, self.lanes)?;
        check_size(self.lanes)?;
        let verilog = kvmsr_hdl::wrapped(&self.config, &shape)?;
        let mut files = verilog.files_with_prefix(&self.prefix);
        let names: Vec<_> = files.keys().cloned().collect();
        let pretty = |value: Value| format!("{value:#}\n");
        files.extend([
            (format!("{}kvmsr.f", self.prefix), names.join("\n") + "\n"),
            (format!("{}kvmsr.core", self.prefix), self.fusesoc_core(&verilog, &names)),
            ("kvmsr_axi.h".into(), register_header()),
            ("ports.json".into(), pretty(self.ports(&verilog))),
            ("memories.json".into(), pretty(self.memories(&verilog))),
            (DESCRIPTION.into(), pretty(serde_json::to_value(self)?)),
        ]);
        Ok(files)
    }

    fn fusesoc_core(&self, verilog: &Verilog, names: &[String]) -> String {
        format!(
            include_str!("kvmsr.core.in"),
            prefix = self.prefix,
            version = env!("CARGO_PKG_VERSION"),
            lanes = self.lanes,
            top = verilog.top,
            files = names.iter().map(|name| format!("      - {name}\n")).collect::<String>(),
        )
    }

    fn ports(&self, verilog: &Verilog) -> Value {
        let describe = |Port { name, bits, is_input }| {
            let meaning = PORTS.iter().find(|(start, _)| name.starts_with(start)).map(|row| row.1);
            json!({"name": name, "direction": if is_input { "input" } else { "output" }, "bits": bits, "meaning": meaning})
        };
        let module = |top: Verilog| {
            let timing = ["clock", "reset"].map(|name| Port { name: name.into(), bits: 1, is_input: true });
            let ports: Vec<_> = timing.into_iter().chain(top.ports).map(describe).collect();
            json!({"module": self.prefix.clone() + &top.top, "ports": ports})
        };
        let tops = [TOP, &verilog.top].into_iter().filter_map(|top| verilog.part(top));
        json!({"format": FORMAT, "modules": tops.map(module).collect::<Vec<_>>()})
    }

    fn memories(&self, verilog: &Verilog) -> Value {
        let describe = |(module, instances): (&str, u64)| {
            let Memory { words, word_bits, read_ports } = verilog.memory(module)?;
            Some(json!({
                "module": self.prefix.clone() + module,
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
        json!({"format": FORMAT, "memories": memories})
    }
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
