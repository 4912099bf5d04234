//! A run, as files that a Verilog bench replays and checks.

use std::collections::BTreeMap;

use anyhow::Result;
use kvmsr_hdl::memory::most_unanswered_beats;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_isa::Field;
use kvmsr_isa::address::DRAM_ACCESS_BYTES;
use kvmsr_isa::host::{Cause, Command, Notice, Verb};
use kvmsr_isa::message::{Beat, Cargo, EventWord, Header, Net};
use kvmsr_sim::{Export, Outcome, PAGE_WORDS, Replay, Setup};

/// The version of the files' layout.
const FORMAT: u64 = 1;

/// What the files are made from.
struct Test<'a> {
    replay: &'a Replay,
    verilog: &'a Verilog,
    answer: &'a [u64],
    parameters: String,
}

type Text = fn(&Test) -> String;

/// The files beside the machine's Verilog. Their names are known before the run.
const BENCH_FILES: &[(&str, Text)] = &[
    ("Makefile", |_| include_str!("replay/Makefile").into()),
    ("bench.v", |_| include_str!("replay/bench.v").into()),
    ("memory.vh", |_| include_str!("replay/memory.vh").into()),
    ("run.vh", |test| test.parameters.clone()),
    ("top.vh", |test| instance(test.verilog)),
    ("files.f", |test| test.verilog.files.keys().map(|name| format!("{name}\n")).collect()),
    ("memory.hex", |test| hex(test.replay.input.iter().copied())),
    ("memory.json", |test| {
        format!("{:#}\n", serde_json::json!({"format": FORMAT, "bytes": test.replay.bytes}))
    }),
    ("program.hex", |test| hex(test.replay.script.program.iter().copied())),
    ("commands.hex", |test| hex(test.replay.script.commands())),
    ("launch.hex", |test| hex([test.replay.script.launch])),
    ("expected-memory.hex", |test| hex(test.replay.expected.iter().copied())),
    ("expected-answer.hex", |test| hex(test.answer.iter().map(|&word| [word]))),
];

fn hex<const N: usize>(lines: impl IntoIterator<Item = [u64; N]>) -> String {
    lines.into_iter().map(|words| words.map(|word| format!("{word:016x}")).join(" ") + "\n").collect()
}

/// The names of the files for any run on this machine. It is an error if the machine is too large for one.
pub fn file_names(setup: &Setup) -> Result<Vec<String>> {
    Export::check_size(setup.lanes)?;
    let own = BENCH_FILES.iter().map(|(name, _)| name.to_string());
    Ok(own.chain(setup.verilog()?.files.into_keys()).collect())
}

pub fn files(replay: &Replay, outcome: &Outcome) -> Result<BTreeMap<String, String>> {
    let (verilog, answer) = (replay.setup.verilog()?, outcome.end.as_deref().unwrap_or_default());
    let parameters = parameters(replay, &verilog, outcome, answer.len())?;
    let test = Test { replay, verilog: &verilog, answer, parameters };
    let mut files =
        BTreeMap::from_iter(BENCH_FILES.iter().map(|(name, text)| (name.to_string(), text(&test))));
    files.extend(verilog.files);
    Ok(files)
}

fn parameters(replay: &Replay, verilog: &Verilog, outcome: &Outcome, answer_words: usize) -> Result<String> {
    let (config, shape) = (&replay.setup.config, replay.setup.shape()?);
    let controllers = verilog.ports.iter().filter(|port| port.name.ends_with("_beat")).count();
    let numbers = [
        ("FORMAT", FORMAT),
        ("LANES", shape.lanes),
        ("STACKS", shape.stacks()),
        ("CONTROLLERS", controllers as u64),
        ("MOST_BEATS", most_unanswered_beats(config)),
        ("DRAM_LATENCY", config.dram_latency_cycles),
        ("DRAM_BYTES_PER_CYCLE", config.dram_bytes_per_cycle),
        ("DRAM_ACCESS_BYTES", DRAM_ACCESS_BYTES),
        ("LONGEST_LINK", shape.longest_link() * config.link_latency_cycles),
        ("MEMORY_BYTES", replay.bytes),
        ("PAGE_WORDS", PAGE_WORDS as u64),
        // Other Verilog may spill more.
        ("PAGES", 2 * replay.pages + 16 * shape.lanes + 1),
        ("INPUT_WORDS", replay.input.len() as u64),
        ("PROGRAM_FLITS", replay.script.program.len() as u64),
        ("COMMAND_FLITS", replay.script.commands().count() as u64),
        ("EXPECTED_WORDS", replay.expected.len() as u64),
        ("ANSWER_WORDS", answer_words as u64),
        ("LAUNCH_CYCLE", outcome.launched),
        ("CYCLES", outcome.cycles),
        ("NET_EVENT", Net::Event as u64),
        ("CARGO_COMMAND", Cargo::Command as u64),
        ("VERB_STOPPED", Verb::Stopped as u64),
        ("CAUSE_EXIT", Cause::Exit as u64),
        ("NOTICE_RESULT", Notice::Result as u64),
        ("NOTICE_PANIC", Notice::Panic as u64),
    ];
    let mut text: String =
        numbers.map(|(name, value)| format!("localparam {name} = 64'd{value};\n")).concat();
    let layouts = [
        ("HEADER", Header::FIELDS),
        ("EVENT", EventWord::FIELDS),
        ("COMMAND", Command::FIELDS),
        ("BEAT", Beat::FIELDS),
    ];
    for (layout, fields) in layouts {
        for (field, low) in Field::placed(fields) {
            text +=
                &format!("`define {layout}_{} {}:{low}\n", field.name.to_uppercase(), low + field.bits - 1);
        }
    }
    Ok(text)
}

/// Each controller's ports go to its place in the bench's arrays: `dram_3_valid` to `dram_valid[3]`.
fn instance(verilog: &Verilog) -> String {
    let connect = |name: &str| match name.splitn(3, '_').collect::<Vec<_>>()[..] {
        [side @ ("dram" | "answer"), number, field] => format!(",\n    .{name}({side}_{field}[{number}])"),
        _ => format!(",\n    .{name}({name})"),
    };
    let ports: String = verilog.ports.iter().map(|port| connect(&port.name)).collect();
    format!("{} top (\n    .clock(clock),\n    .reset(reset){ports}\n);\n", verilog.top)
}
