//! The report's `jobs`, and their totals for each line or name.

use std::cmp::Reverse;

use indicatif::HumanCount;
use kvmsr_isa::host::Counter;
use kvmsr_sim::{Job, JobCounters};
use rustc_hash::FxHashMap;
use serde::Serialize;

#[derive(Clone, Serialize)]
pub struct JobRow {
    pub name: String,
    line: String,
    start: u64,
    pub cycles: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    counters: Option<Counts>,
}

#[derive(Clone, Copy, Serialize)]
struct Counts {
    instructions: u64,
    messages: u64,
    busy_lane_cycles: u64,
    busiest_lane_cycles: u64,
    send_stalls: u64,
    memory_reads: u64,
    memory_writes: u64,
    tasks: u64,
    reduces: u64,
    merged_pairs: u64,
    spilled_flits: u64,
}

impl JobRow {
    pub fn new(job: &Job) -> Self {
        let counts = |counters: &JobCounters| Counts {
            instructions: counters.sum(Counter::Instructions),
            messages: counters.sum(Counter::Messages),
            busy_lane_cycles: counters.busy_cycles(),
            busiest_lane_cycles: counters.busiest_lane_cycles,
            send_stalls: counters.sum(Counter::SendStalls),
            memory_reads: counters.sum(Counter::MemoryReads),
            memory_writes: counters.sum(Counter::MemoryWrites),
            tasks: counters.sum(Counter::Tasks),
            reduces: counters.sum(Counter::Reduces),
            merged_pairs: counters.sum(Counter::MergedPairs),
            spilled_flits: counters.sum(Counter::SpilledFlits),
        };
        let Job { name, line, start, cycles, counters } = job;
        Self {
            name: name.clone(),
            line: line.clone(),
            start: *start,
            cycles: *cycles,
            counters: counters.as_ref().map(counts),
        }
    }
}

pub const HEADINGS: [&str; 7] = ["job", "runs", "cycles", "of all", "instructions", "messages", "lanes busy"];

/// A row under [`HEADINGS`] for each of the `most` names that took longest, in the order of their first runs.
pub fn table(jobs: &[JobRow], all_cycles: u64, lanes: u64, most: usize) -> Vec<[String; HEADINGS.len()]> {
    let mut by_name: FxHashMap<_, Vec<&JobRow>> = FxHashMap::default();
    jobs.iter().for_each(|job| by_name.entry((&job.name, &job.line)).or_default().push(job));
    let cycles = |runs: &[&JobRow]| runs.iter().map(|job| job.cycles).sum::<u64>();
    let mut groups = Vec::from_iter(by_name.into_values());
    groups.sort_by_cached_key(|runs| (Reverse(cycles(runs)), runs[0].start));
    groups.truncate(most);
    groups.sort_by_key(|runs| runs[0].start);

    let percent = |part: u64, whole: u64| format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64);
    let row = |runs: Vec<&JobRow>| {
        let sum =
            |count: fn(Counts) -> u64| runs.iter().map(|job| job.counters.map(count)).sum::<Option<u64>>();
        let shown = |count: Option<u64>| count.map_or("-".into(), |count| HumanCount(count).to_string());
        let JobRow { name, line, .. } = runs[0];
        [
            if name == line { name.clone() } else { format!("{name} ({line})") },
            HumanCount(runs.len() as u64).to_string(),
            HumanCount(cycles(&runs)).to_string(),
            percent(cycles(&runs), all_cycles),
            shown(sum(|counts| counts.instructions)),
            shown(sum(|counts| counts.messages)),
            sum(|counts| counts.busy_lane_cycles)
                .map_or("-".into(), |busy| percent(busy, lanes * cycles(&runs))),
        ]
    };
    groups.into_iter().map(row).collect()
}
