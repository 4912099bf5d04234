//! The totals of a profile.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kvmsr_hdl::MachineConfig;
use kvmsr_isa::host::Counter;
use kvmsr_isa::message::Class;
use kvmsr_sim::probe::{LaneProfile, Recording};
use kvmsr_sim::{Outcome, snake_name};
use serde::Serialize;

use crate::CodeNames;
use crate::diagnosis::Diagnosis;
use crate::evidence::Evidence;
use crate::spending::Spending;

const HOTTEST: usize = 12;

/// The report's `profile`.
#[derive(Serialize)]
pub struct Profile {
    #[serde(flatten)]
    pub diagnosis: Diagnosis,
    pub lane_cycles: Spending,
    /// From a lane's request to its reply.
    pub mean_memory_cycles: u64,
    /// For each class, how many threads held a lane for up to each power of two of cycles.
    pub thread_sizes: BTreeMap<String, BTreeMap<u64, u64>>,
    pub handlers: Vec<Hot>,
    pub lines: Vec<Hot>,
}

#[derive(Serialize)]
pub struct Hot {
    pub name: String,
    pub cycles: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threads: Option<u64>,
}

fn hottest(rows: impl Iterator<Item = Hot>) -> Vec<Hot> {
    let mut rows: Vec<_> = rows.filter(|row| row.cycles > 0).collect();
    rows.sort_by_key(|row| Reverse(row.cycles));
    rows.truncate(HOTTEST);
    rows
}

impl Profile {
    pub fn new(config: &MachineConfig, outcome: &Outcome, recording: &Recording, names: &CodeNames) -> Self {
        let (profiles, code): (Vec<_>, _) = (recording.profiles().collect(), &recording.watch.code_profile);
        let (counters, busy) = (&outcome.counters, outcome.counters.busy_cycles());
        let spending = |(lane, profile): (usize, &&LaneProfile)| {
            let [running, blocked] =
                [Counter::Instructions, Counter::SendStalls].map(|counter| counters.of_lanes(counter)[lane]);
            let free = outcome.cycles.saturating_sub(busy[lane] + blocked);
            let memory = profile.memory_waits.min(free);
            Spending { running, stalled: busy[lane] - running, blocked, memory, idle: free - memory }
        };
        let lanes: Vec<Spending> = profiles.iter().enumerate().map(spending).collect();
        let [running, stalled, blocked, memory, idle] =
            std::array::from_fn(|part| lanes.iter().map(|lane| lane.parts()[part]).sum());
        let sum =
            |figure: fn(&LaneProfile) -> u64| profiles.iter().map(|&profile| figure(profile)).sum::<u64>();
        let mean_memory_cycles = sum(|profile| profile.reply_cycles) / sum(|profile| profile.replies).max(1);

        let mut lines = BTreeMap::new();
        for (instruction, cycles) in code.cycles.values().enumerate() {
            *lines.entry(names.line(instruction).unwrap_or("no line")).or_default() += cycles;
        }
        let handlers = (0..)
            .zip(code.starts.values().zip(code.thread_cycles.values()))
            .filter(|(_, (starts, _))| *starts > 0);
        let sizes = |class: Class| {
            let counts =
                (1..u64::BITS).zip(code.sizes[class as usize].values()).filter(|&(_, count)| count > 0);
            (snake_name(class), counts.map(|(log2, count)| (1 << log2, count)).collect())
        };
        Self {
            diagnosis: Evidence { config, outcome, recording, lanes: &lanes, mean_memory_cycles }.diagnosis(),
            lane_cycles: Spending { running, stalled, blocked, memory, idle },
            mean_memory_cycles,
            thread_sizes: [Class::Service, Class::Reduce, Class::Task].map(sizes).into(),
            handlers: hottest(handlers.map(|(label, (starts, cycles))| Hot {
                name: names.handler(label),
                cycles,
                threads: Some(starts),
            })),
            lines: hottest(lines.into_iter().map(|(line, cycles)| Hot {
                name: line.into(),
                cycles,
                threads: None,
            })),
        }
    }
}
