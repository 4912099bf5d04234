//! The totals of a profile, and the bottleneck that they show.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indicatif::HumanCount;
use kvmsr_isa::host::Counter;
use kvmsr_isa::message::Class;
use kvmsr_sim::probe::{LaneProfile, Recording};
use kvmsr_sim::{Outcome, snake_name};
use serde::Serialize;

use crate::CodeNames;

const HOTTEST: usize = 12;
/// A lane that is busy for this part of a run decides its length.
const DECISIVE: f64 = 0.5;
/// A wait does from this part on, if it is the largest part of its lane's time.
const NOTABLE: f64 = 0.25;
/// The busiest lane over the mean, from which the load counts as uneven.
const UNEVEN: f64 = 1.3;

/// The report's `profile`.
#[derive(Serialize)]
pub struct Profile {
    pub bottleneck: String,
    pub lane_cycles: Spending,
    /// From a lane's request to its reply.
    pub mean_memory_cycles: u64,
    /// For each class, how many threads held a lane for up to each power of two of cycles.
    pub thread_sizes: BTreeMap<String, BTreeMap<u64, u64>>,
    pub handlers: Vec<Hot>,
    pub lines: Vec<Hot>,
}

/// The parts of one lane's time, or of all.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Spending {
    pub running: u64,
    pub stalled: u64,
    pub blocked: u64,
    pub memory: u64,
    pub idle: u64,
}

#[derive(Serialize)]
pub struct Hot {
    pub name: String,
    pub cycles: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threads: Option<u64>,
}

impl Spending {
    pub const NAMES: [&str; 5] =
        ["running", "stalled on the pipeline", "blocked on the network", "waiting for memory", "idle"];

    pub fn parts(self) -> [u64; 5] {
        [self.running, self.stalled, self.blocked, self.memory, self.idle]
    }

    fn busy(self) -> u64 {
        self.running + self.stalled
    }
}

fn hottest(rows: impl Iterator<Item = Hot>) -> Vec<Hot> {
    let mut rows: Vec<_> = rows.filter(|row| row.cycles > 0).collect();
    rows.sort_by_key(|row| Reverse(row.cycles));
    rows.truncate(HOTTEST);
    rows
}

impl Profile {
    pub fn new(outcome: &Outcome, recording: &Recording, names: &CodeNames) -> Self {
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
            bottleneck: bottleneck(&lanes, outcome.cycles, mean_memory_cycles),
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

/// A run lasts as long as its most occupied lane, so that lane's time is judged.
fn bottleneck(lanes: &[Spending], cycles: u64, memory_cycles: u64) -> String {
    let share = |part: u64| part as f64 / cycles.max(1) as f64;
    let percent = |share: f64| format!("{:.0}%", 100.0 * share);
    let most = |part: fn(Spending) -> u64| {
        (0u64..).zip(lanes.iter().copied()).min_by_key(|&(_, lane)| Reverse(part(lane))).unwrap_or_default()
    };
    let ((busiest, work), (waiter, waits)) =
        (most(Spending::busy), most(|lane| lane.busy() + lane.blocked + lane.memory));
    let (peak, mean) =
        (share(work.busy()), share(lanes.iter().map(|lane| lane.busy()).sum()) / lanes.len() as f64);
    let longest_wait = waits.memory.max(waits.blocked);
    let is_waiting = peak < DECISIVE && longest_wait > waits.busy() && share(longest_wait) >= NOTABLE;

    if is_waiting && waits.memory >= waits.blocked {
        let (part, reply) = (percent(share(waits.memory)), HumanCount(memory_cycles));
        format!(
            "The bottleneck is memory: lane {waiter} waits for it for {part} of the run, and a reply takes {reply} cycles."
        )
    } else if is_waiting {
        let part = percent(share(waits.blocked));
        format!("The bottleneck is the network: lane {waiter} is blocked on sends for {part} of the run.")
    } else if peak >= NOTABLE && peak >= UNEVEN * mean {
        let [peak, mean] = [peak, mean].map(percent);
        format!(
            "The bottleneck is load imbalance: lane {busiest} is busy for {peak} of the run, and the average lane for {mean}."
        )
    } else if peak >= DECISIVE {
        format!("The bottleneck is computation: the lanes are busy for {} of the run.", percent(mean))
    } else {
        format!(
            "The bottleneck is too little parallel work: no lane is busy for more than {} of the run.",
            percent(peak)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_run_gets_its_own_verdict() {
        let lane = |running, blocked, memory| Spending { running, blocked, memory, ..Spending::default() };
        for (lanes, expected) in [
            ([lane(10, 60, 0), lane(90, 0, 5)], "load imbalance: lane 1 is busy for 90%"),
            ([lane(10, 0, 40), lane(20, 0, 70)], "memory: lane 1 waits for it for 70%"),
            ([lane(30, 60, 5), lane(30, 0, 0)], "the network: lane 0"),
            ([lane(80, 0, 15), lane(90, 0, 5)], "computation: the lanes are busy for 85%"),
            ([lane(5, 0, 5), lane(9, 0, 12)], "too little parallel work"),
        ] {
            assert!(bottleneck(&lanes, 100, 7).contains(expected), "{}", bottleneck(&lanes, 100, 7));
        }
    }
}
