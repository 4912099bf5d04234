//! Machines that lack one of the rules against deadlock and loss, to show that a test needs it.

use anyhow::{Context, Result};
use kvmsr_hdl::LaneTile;
use kvmsr_hdl::verilog::{Port, export};
use kvmsr_verilated::{Kind, Model};

use crate::Machine;

/// What a lane can be made to do without.
#[derive(Clone, Copy, Debug)]
pub enum Omission {
    Spilling = 1,
    QueueingBehindTheSpill,
    ThreadKeptForReduces,
    ThreadKeptForServices,
    CountOfWrites,
    HoldingReduces,
    CountOfMerges,
    TellingJobsApart,
}

/// Each changes an input of an instance in a module. `@` stands for what drove it.
const REWIRINGS: [(Omission, &str, &str, &str, &str); 9] = [
    (Omission::Spilling, "lane", "spiller", "spill", "1'b0"),
    (Omission::QueueingBehindTheSpill, "lane", "inbox", "closed", "queue_full"),
    (Omission::ThreadKeptForReduces, "scheduler", "admission", "free", "@ == 9'd2 ? 9'd3 : @"),
    (Omission::ThreadKeptForServices, "scheduler", "admission", "free", "@ == 9'd1 ? 9'd2 : @"),
    (Omission::CountOfWrites, "lane", "csrs", "write_sent", "1'b0"),
    (Omission::CountOfWrites, "lane", "csrs", "write_done", "1'b0"),
    (Omission::HoldingReduces, "lane", "scheduler", "policy_reduce_limit", "@ | 9'd1"),
    (Omission::CountOfMerges, "lane", "csrs", "merged", "48'd0"),
    // Every pair seems to have the label and the operation that the unit was last given.
    (
        Omission::TellingJobsApart,
        "merge_unit",
        "intake",
        "offer_word0",
        "{offer_word0[63:56], setup_label, offer_word0[39:33], 4'd0, setup_op, offer_word0[24:0]}",
    ),
];

/// One build of the lane serves for all: an extra input chooses what it omits.
pub fn lane_without(machine: &Machine, omission: Omission) -> Result<Machine> {
    let mut verilog = export(LaneTile::new(&machine.config))?;
    for (omission, module, instance, input, instead) in REWIRINGS {
        let text = verilog.files.get_mut(&format!("kvmsr_{module}.v")).context(module)?;
        let find = |from: usize, part: &str| Some(from + text[from..].find(part)? + part.len());
        let start = find(0, &format!(" {instance} (\n")).and_then(|at| find(at, &format!(".{input}(")));
        let start = start.with_context(|| format!("kvmsr_{module} has no {instance}.{input}"))?;
        let driver = text[start..].lines().next().unwrap_or_default().trim_end_matches(',');
        let driver = driver.strip_suffix(')').context("one connection a line")?.to_string();
        let choice = format!("{}.omitted == 4'd{} ? ({instead}) : @", verilog.top, omission as u8);
        text.replace_range(start..start + driver.len(), &choice.replace('@', &format!("({driver})")));
    }
    let top = verilog.files.get_mut(&format!("{}.v", verilog.top)).context("the top module")?;
    *top = top.replacen("    input", "    input  wire [3:0] omitted,\n    input", 1);
    verilog.ports.push(Port { name: "omitted".into(), bits: 4, is_input: true });

    let lane = Kind::load(&verilog)?;
    let pin = lane.pin("omitted");
    Ok(machine.with_lane(lane.watched(move || move |lane: &mut Model| lane.set(pin, omission as u64))))
}

/// The machine with these edits in its firmware library: a file, its old text, and the new.
pub fn with_library_edits(machine: &Machine, edits: &[[&str; 3]]) -> Result<Machine> {
    let mut machine = machine.clone();
    edits.iter().try_for_each(|[file, old, new]| {
        machine.library.edit(&format!("kvmsr-firmware/src/{file}"), old, new)
    })?;
    Ok(machine)
}
