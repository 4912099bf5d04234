//! The jobs of a run, from the notices that `main` sends.

use kvmsr_isa::host::{Counter, Site};
use kvmsr_toolchain::Firmware;

use super::counters::BUSY;
use crate::machine::{JOB_COUNTERS, JobCounts};

/// One job, or two that `join` ran at once.
pub struct Job {
    /// What the program calls it, or else its line.
    pub name: String,
    /// As `file:line`.
    pub line: String,
    /// From the launch of the run.
    pub start: u64,
    pub cycles: u64,
    /// `None` on a machine whose counters cannot be read while it runs.
    pub counters: Option<JobCounters>,
}

/// What the lanes counted from when the host heard of the end of the job before, until it heard of this one's.
pub struct JobCounters {
    sums: JobCounts,
    pub busiest_lane_cycles: u64,
}

impl JobCounters {
    /// Over all lanes. It is 0 for a counter that is not read for each job.
    pub fn sum(&self, counter: Counter) -> u64 {
        JOB_COUNTERS.iter().position(|&read| read == counter).map_or(0, |place| self.sums[place])
    }

    pub fn busy_cycles(&self) -> u64 {
        busy(&self.sums)
    }
}

fn busy(counts: &JobCounts) -> u64 {
    JOB_COUNTERS
        .iter()
        .zip(counts)
        .filter(|(counter, _)| BUSY.contains(counter))
        .map(|(_, count)| count)
        .sum()
}

/// As `file:line`.
pub fn line(firmware: &Firmware, site: u64) -> String {
    let Site { line, file_bytes, file } = Site::unpack(site);
    format!("{}:{line}", firmware.text(file, file_bytes).unwrap_or_default())
}

#[derive(Default)]
pub struct Jobs {
    pub all: Vec<Job>,
    is_running: bool,
    next_names: Vec<String>,
    /// Each lane's, at the end of the last job.
    counts: Vec<JobCounts>,
}

impl Jobs {
    pub fn name_next(&mut self, name: String) {
        self.next_names.push(name);
    }

    pub fn begin(&mut self, line: String, start: u64) {
        let given = std::mem::take(&mut self.next_names).join(" + ");
        // A job of C starts in the library, and has its line for a name.
        let line = if kvmsr_toolchain::is_library(&line) && !given.is_empty() { given.clone() } else { line };
        let name = if given.is_empty() { line.clone() } else { given };
        self.all.push(Job { name, line, start, cycles: 0, counters: None });
        self.is_running = true;
    }

    pub fn running(&self) -> Option<&Job> {
        self.all.last().filter(|_| self.is_running)
    }

    /// Ends the running job, if there is one.
    pub fn end(&mut self, cycle: u64, peek_counters: impl FnOnce() -> Vec<JobCounts>) {
        let Some(job) = self.all.last_mut().filter(|_| std::mem::take(&mut self.is_running)) else { return };
        let before = std::mem::replace(&mut self.counts, peek_counters());
        let mut counters = JobCounters { sums: JobCounts::default(), busiest_lane_cycles: 0 };
        for (now, before) in
            self.counts.iter().zip(before.into_iter().chain(std::iter::repeat(JobCounts::default())))
        {
            let own = std::array::from_fn(|place| now[place].saturating_sub(before[place]));
            counters.sums.iter_mut().zip(own).for_each(|(sum, count)| *sum += count);
            counters.busiest_lane_cycles = counters.busiest_lane_cycles.max(busy(&own));
        }
        (job.cycles, job.counters) =
            (cycle.saturating_sub(job.start), (!self.counts.is_empty()).then_some(counters));
    }
}
