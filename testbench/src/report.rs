//! The JSON report of a run.

use std::fmt::Debug;

use heck::ToSnakeCase;
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::host::{Counter, Phase};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::application::Verdict;
use crate::estimates::{Energy, EnergyTable};
use crate::host::{Counters, Fault, Outcome};
use crate::insight::Summary;

/// The version of the report's layout.
pub(crate) const FORMAT: u32 = 1;

const CLOCK_LABEL: &str = "clock_mhz is a setting; its default is the RTL's clock in ASAP7, with no wires";

/// The name that a value of an ISA enumeration has in reports and messages.
pub(crate) fn key(value: impl Debug) -> String {
    format!("{value:?}").to_snake_case()
}

/// What ran.
#[derive(Serialize)]
pub(crate) struct Subject {
    pub app: String,
    pub binding: Option<&'static str>,
    pub lanes: u64,
    pub engine: &'static str,
    pub config: MachineConfig,
    pub verilog_sha256: String,
    pub firmware_sha256: String,
    pub input_sha256: Option<String>,
    pub energy_table_pj: EnergyTable,
}

#[derive(Serialize)]
pub(crate) struct Report {
    format: u32,
    version: &'static str,
    pub args: Vec<String>,
    #[serde(flatten)]
    pub subject: Subject,
    pub cycles: u64,
    pub clock_mhz: u64,
    pub simulated_seconds: f64,
    pub instructions: u64,
    pub messages: u64,
    pub busy_lane_cycles: u64,
    /// The threads that a lane could run, which large stacks reduce.
    pub threads_in_use: u64,
    /// The stack of each, for the summary.
    #[serde(skip)]
    pub stack_bytes: u64,
    pub phases: Vec<PhaseCycles>,
    counters: Value,
    energy_pj: Energy,
    /// What is not measured.
    labels: Value,
    per_lane: Vec<Value>,
    /// With `--html`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Summary>,
    /// What the application has to say, such as the size of its input.
    pub facts: Map<String, Value>,
    pub check: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    pub host_cpu_seconds: f64,
    pub host_wall_seconds: f64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PhaseCycles {
    pub name: String,
    pub cycles: u64,
}

impl Report {
    /// The report of a run whose check has not yet passed.
    pub fn new(subject: Subject, outcome: &Outcome) -> Self {
        let counters = &outcome.counters;
        let busy = counters.busy_cycles();
        let phases = Phase::ALL.iter().zip(&outcome.phases);
        let lane = |(lane, busy): (usize, &u64)| {
            let of = |counter| counters.of_lanes(counter)[lane];
            json!({
                "lane": lane,
                "busy_cycles": busy,
                "instructions": of(Counter::Instructions),
                "tasks": of(Counter::Tasks),
                "reduces": of(Counter::Reduces),
            })
        };
        Self {
            format: FORMAT,
            version: env!("CARGO_PKG_VERSION"),
            args: std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned()).collect(),
            energy_pj: Energy::new(subject.energy_table_pj, counters),
            labels: json!({"energy_pj": Energy::LABEL, "clock": CLOCK_LABEL}),
            clock_mhz: subject.config.clock_mhz,
            simulated_seconds: subject.config.seconds(outcome.cycles),
            subject,
            cycles: outcome.cycles,
            instructions: counters.sum(Counter::Instructions),
            messages: counters.sum(Counter::Messages),
            busy_lane_cycles: busy.iter().sum(),
            threads_in_use: outcome.layout.threads,
            stack_bytes: outcome.layout.stack_bytes,
            phases: phases.map(|(phase, &cycles)| PhaseCycles { name: key(phase), cycles }).collect(),
            counters: totals(counters),
            per_lane: busy.iter().enumerate().map(lane).collect(),
            profile: None,
            facts: Map::new(),
            check: Verdict::Fail,
            fault: outcome.end.as_ref().err().cloned(),
            host_cpu_seconds: outcome.cpu_seconds,
            host_wall_seconds: outcome.wall_seconds,
        }
    }
}

/// A counter that is not named here shows as its sum over the lanes.
fn totals(counters: &Counters) -> Value {
    use Counter::*;
    let sum = |counter| counters.sum(counter);
    let mut totals = json!({"stalls": {}, "dram_accesses": counters.dram_accesses, "memory_accesses": {
        "stack": (sum(MemoryReads) + sum(MemoryWrites)).saturating_sub(sum(NodeAccesses) + sum(RemoteAccesses)),
    }});
    for &counter in Counter::ALL {
        let name = key(counter);
        match counter {
            Instructions | Messages => {}
            HazardStalls | UnitStalls | BranchStalls | SendStalls => {
                totals["stalls"][name.trim_end_matches("_stalls")] = sum(counter).into();
            }
            Dispatches => totals["stalls"]["dispatch"] = sum(counter).into(),
            NodeAccesses | RemoteAccesses => {
                totals["memory_accesses"][name.trim_end_matches("_accesses")] = sum(counter).into();
            }
            FlitHops => totals[name] = counters.flit_hops().into(),
            QueuePeak | SpillPeak | ThreadPeak => totals[name] = counters.max(counter).into(),
            _ => totals[name] = sum(counter).into(),
        }
    }
    totals
}
