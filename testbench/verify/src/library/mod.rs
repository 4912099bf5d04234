//! Random programs of the firmware library: chains of jobs on arrays, a table, a queue, a list and a frontier.
//!
//! A program has a few kinds of job, as a lane has no room for all. It is compiled once, and runs many chains of them.

mod model;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use kvmsr::{Finished, Memory};
use kvmsr_hdl::{MachineConfig, MergeGroup, NodeTopology};
use kvmsr_isa::binding::Binding;
use tempfile::TempDir;

use self::model::State;
pub use self::model::plan::Job;
use self::model::plan::{Args, Step};
use crate::Machine;
use crate::jobs::with_jitter;
use crate::machine::loading_cycles;

const PLAN: &str = include_str!("../../firmware/chains/plan.rs");
const STEPS: &str = include_str!("../../firmware/chains/steps.rs");
const FILE: &str = "chain.rs";
const MOST_STEPS: usize = 8;
/// No step needs nearly this long for each record, even on one small lane.
const CYCLES_A_RECORD: u64 = 100_000;
/// Each takes out what the other has put in.
const PARTNERS: [[Job; 2]; 6] = {
    use Job::*;
    [
        [Push, Pop],
        [SpawnIntoList, DrainList],
        [UpdateTable, LookUp],
        [MergeIntoTable, DrainTable],
        [Rewrite, Flood],
        [Rewrite, Least],
    ]
};

pub struct Program {
    jobs: Vec<Job>,
    binding: Binding,
    folder: TempDir,
}

impl Program {
    /// It has `first`, and as many random others as the machine's code memory takes.
    pub fn new(machine: &Machine, first: Job, binding: Binding, rng: &mut Rng) -> Result<Self> {
        let mut drawn = Job::ALL;
        rng.shuffle(&mut drawn);
        let mut jobs = Vec::new();
        for job in [first].into_iter().chain(drawn) {
            let partners = PARTNERS.into_iter().filter(|pair| pair[1] == job).flatten();
            for job in [job].into_iter().chain(partners) {
                if !jobs.contains(&job) {
                    jobs.push(job);
                }
            }
        }
        // A job takes some 4 KB, and the library twice that.
        jobs.truncate((machine.config.instruction_bytes as usize / 4096).saturating_sub(2).max(1));
        let program = Self { jobs, binding, folder: tempfile::tempdir()? };
        program.fitted(machine)
    }

    fn fitted(mut self, machine: &Machine) -> Result<Self> {
        loop {
            let (path, mask) =
                (self.folder.path().join(FILE), self.jobs.iter().map(|&job| 1 << job as u64).sum::<u64>());
            std::fs::write(&path, format!("{PLAN}\nconst JOBS: u64 = {mask};\n{STEPS}"))?;
            let firmware = machine.library.build(&path, self.binding)?;
            if self.jobs.len() == 1 || 4 * firmware.code().len() as u64 <= machine.config.instruction_bytes {
                return Ok(self);
            }
            self.jobs.pop();
        }
    }

    /// Runs a random chain on about so many records, with random delays, and compares all that it leaves with the model's.
    /// Returns its steps.
    pub fn check(&self, machine: &Machine, lanes: u64, records: u64, rng: &mut Rng) -> Result<u64> {
        let records = if rng.u8(..8) == 0 { rng.u64(1..4) } else { rng.u64(records / 2..=records) };
        let targets = Vec::from_iter(
            (0..rng.u64(..=records)).map(|_| rng.u64(..records) * rng.u64(..=records) / records),
        );
        // Sparse bits leave a flood something to do.
        let arrays = [(); 2].map(|()| Vec::from_iter((0..records).map(|_| rng.u64(..) & rng.u64(..))));
        let steps =
            Vec::from_iter((0..rng.usize(2..=MOST_STEPS)).map(|_| self.random_step(lanes, records, rng)));
        let first = State { arrays, ..State::default() };
        let mut wanted = first.clone();
        steps.iter().for_each(|&step| wanted.run(step, &targets));

        let load = |memory: &mut Memory| Args {
            steps: memory.array(steps.iter().copied()),
            arrays: first.arrays.each_ref().map(|array| memory.array(array.iter().copied())),
            targets: memory.array(targets.iter().copied()),
            table: memory.hash_table(records, None),
            queue: memory.queue(MOST_STEPS as u64 * records, []),
            list: memory.list(),
            frontier: memory.frontier(records),
        };
        let max_cycles = CYCLES_A_RECORD * (records + 10) * steps.len() as u64;
        let flags =
            format!("{} --binding {}", with_jitter(machine, lanes, max_cycles, rng), self.binding.name());
        let loading = loading_cycles(&machine.config, lanes, machine.config.instruction_bytes / 4)?;
        let describe = || {
            let step = |step: &Step| format!("{:?} on lanes {:?}", Job::ALL[step.job as usize], step.lanes);
            format!(
                "{}, on {records} records, with {flags}",
                Vec::from_iter(steps.iter().map(step)).join(", then ")
            )
        };
        let finished = machine.with_watchdog(max_cycles + loading, |platform| {
            kvmsr_host::simulate_on(
                platform,
                &machine.library,
                self.folder.path().join(FILE),
                flags.split_whitespace(),
                load,
            )
        });
        compare(&state_of(finished.with_context(describe)?), &wanted).with_context(describe)?;
        Ok(steps.len() as u64)
    }

    fn random_step(&self, lanes: u64, records: u64, rng: &mut Rng) -> Step {
        let low = rng.u64(..lanes);
        Step {
            job: self.jobs[rng.usize(..self.jobs.len())] as u64,
            source: rng.u64(..2),
            salt: rng.u64(..),
            keys: [1, rng.u64(1..=records), records][rng.usize(..3)],
            lanes: if rng.u8(..3) == 0 { [low, rng.u64(low + 1..=lanes)] } else { [0, lanes] },
            max_threads: [1, 3, 16, 1000][rng.usize(..4)],
        }
    }
}

fn state_of(Finished { args, answer, memory, .. }: Finished<Args, u64>) -> State {
    let [mut queue, mut list] = [memory.read_queue(args.queue), memory.read_list(args.list)];
    queue.sort_unstable();
    list.sort_unstable();
    let (arrays, table) = (args.arrays.map(|array| memory.read(array)), memory.read_table(args.table));
    let distinct = std::collections::BTreeMap::from_iter(table.iter().copied());
    assert_eq!(distinct.len(), table.len(), "the table has a key twice");
    State { arrays, table: distinct, queue, list, checksum: answer }
}

fn compare(found: &State, wanted: &State) -> Result<()> {
    for (number, (found, wanted)) in found.arrays.iter().zip(&wanted.arrays).enumerate() {
        for (index, (found, wanted)) in found.iter().zip(wanted).enumerate() {
            ensure!(found == wanted, "array {number} has {found:#x} at {index}, and the model {wanted:#x}");
        }
    }
    ensure!(found.table == wanted.table, "the table differs from the model's");
    for (name, found, wanted) in [("queue", &found.queue, &wanted.queue), ("list", &found.list, &wanted.list)]
    {
        let first = found.iter().zip(wanted).find(|(found, wanted)| found != wanted);
        let (held, due) = (found.len(), wanted.len());
        ensure!(
            found == wanted,
            "the {name} has {held} records, and the model's {due}; the first that differ are {first:x?}"
        );
    }
    ensure!(found == wanted, "a job's total differs from the model's");
    Ok(())
}

/// The same tiles, with any wiring, memory and mechanisms, and a number of lanes that they allow.
pub fn rewired(machine: &Machine, rng: &mut Rng) -> (Machine, u64) {
    let (mut machine, lanes) = (machine.clone(), 1 << rng.u32(..6));
    let config: &mut MachineConfig = &mut machine.config;
    (config.lanes_per_accelerator, config.accelerators_per_node) = (1 << rng.u32(..7), 1 << rng.u32(..6));
    (config.link_latency_cycles, config.node_link_latency_cycles) =
        ([1, 4, 12][rng.usize(..3)], rng.u64(1..100));
    (config.dram_latency_cycles, config.dram_bytes_per_cycle) = (rng.u64(12..100), [16, 550][rng.usize(..2)]);
    config.topology = if rng.u8(..4) == 0 { NodeTopology::Mesh } else { NodeTopology::Hubs };
    use MergeGroup::*;
    config.merge_near_sender = [Off, Accelerator, Stack, Node, Auto][rng.usize(..5)];
    [config.emit_instruction, config.spread_hubs, config.cheap_jobs] = [(); 3].map(|()| rng.u8(..4) != 0);
    (machine, lanes)
}
