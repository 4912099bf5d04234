//! The JSON report of a run.

use std::fmt::Debug;

use kvmsr_hdl::MachineConfig;
use kvmsr_isa::host::{Counter, Phase};
use kvmsr_sim::{Counters, Fault, Outcome, Simulator, snake_name};
use kvmsr_toolchain::{Firmware, cache};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::dram::DramFigures;
use crate::jobs::JobRow;
use crate::{Energy, EnergyTable, Profile};

/// The version of the report's layout.
pub const FORMAT: u32 = 1;

/// The fact that gives billions of traversed edges in a simulated second.
pub const GTEPS: &str = "gteps";

const CLOCK_LABEL: &str = "clock_mhz is a setting; its default is the RTL's clock in ASAP7, with no wires";

/// What the host can say of a result. It is the report's `check`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Pass,
    /// The result differs from the reference, or a fault left none.
    Fail,
    Unchecked,
}

impl Verdict {
    /// As the summary and the page say it.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Pass => "check pass",
            Self::Fail => "check fail",
            Self::Unchecked => "unchecked",
        }
    }
}

/// What ran.
#[derive(Serialize)]
pub struct Subject {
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

impl Subject {
    /// With no binding and no input.
    pub fn new(app: &str, simulator: &Simulator, firmware: &Firmware, energy_table_pj: EnergyTable) -> Self {
        Self {
            app: app.into(),
            binding: None,
            lanes: simulator.setup.lanes,
            engine: simulator.setup.engine.name(),
            config: simulator.setup.config.clone(),
            verilog_sha256: simulator.verilog_sha256.clone(),
            firmware_sha256: cache::sha256(firmware.elf()),
            input_sha256: None,
            energy_table_pj,
        }
    }
}

#[derive(Serialize)]
pub struct Report {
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
    pub jobs: Vec<JobRow>,
    counters: Value,
    /// Unless `dram_model` is `fixed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dram: Option<DramFigures>,
    /// With `--baseline`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Baseline>,
    energy_pj: Energy,
    /// What is not measured.
    labels: Value,
    per_lane: Vec<Value>,
    /// With `--html`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Profile>,
    /// What the application has to say, such as the size of its input.
    pub facts: Map<String, Value>,
    pub check: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    /// With `--debug`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    pub host_cpu_seconds: f64,
    pub host_wall_seconds: f64,
}

/// The same job on one core of the host.
#[derive(Serialize, Deserialize)]
pub struct Baseline {
    pub cpu: String,
    pub cpu_seconds: f64,
    /// Those over `simulated_seconds`.
    pub speedup: f64,
}

#[derive(Serialize, Deserialize)]
pub struct PhaseCycles {
    pub name: String,
    pub cycles: u64,
}

impl Report {
    /// What one stack can move in a cycle.
    pub fn stack_bytes_per_cycle(&self) -> f64 {
        let fixed = self.subject.config.dram_bytes_per_cycle as f64;
        let cycle_ns = 1e3 / self.clock_mhz as f64;
        self.dram
            .as_ref()
            .map_or(fixed, |dram| dram.peak_gigabytes_per_second / dram.stacks as f64 * cycle_ns)
    }

    /// The report of a run whose check has not yet passed.
    pub fn new(subject: Subject, outcome: &Outcome) -> Self {
        let counters = &outcome.counters;
        let (busy, simulated_seconds) = (counters.busy_cycles(), subject.config.seconds(outcome.cycles));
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
            simulated_seconds,
            dram: outcome.dram.as_ref().map(|dram| DramFigures::new(dram, simulated_seconds)),
            baseline: None,
            subject,
            cycles: outcome.cycles,
            instructions: counters.sum(Counter::Instructions),
            messages: counters.sum(Counter::Messages),
            busy_lane_cycles: busy.iter().sum(),
            threads_in_use: outcome.layout.threads,
            stack_bytes: outcome.layout.stack_bytes,
            phases: phases.map(|(phase, &cycles)| PhaseCycles { name: snake_name(phase), cycles }).collect(),
            jobs: outcome.jobs.iter().map(JobRow::new).collect(),
            counters: totals(counters),
            per_lane: busy.iter().enumerate().map(lane).collect(),
            profile: None,
            facts: Map::new(),
            check: Verdict::Fail,
            fault: outcome.end.as_ref().err().cloned(),
            warnings: outcome.warnings.clone(),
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
        let name = snake_name(counter);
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
