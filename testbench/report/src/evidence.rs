//! The figures of a profiled run from which its bottleneck is found.

use kvmsr_hdl::MachineConfig;
use kvmsr_isa::host::Counter;
use kvmsr_sim::probe::{LaneProfile, Recording, Timeline};
use kvmsr_sim::{DramUse, Outcome};

use crate::spending::Spending;

pub struct Evidence<'a> {
    pub config: &'a MachineConfig,
    pub outcome: &'a Outcome,
    pub recording: &'a Recording,
    pub lanes: &'a [Spending],
    pub mean_memory_cycles: u64,
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// The first that is largest, with its place.
pub fn largest(values: impl IntoIterator<Item = f64>) -> (usize, f64) {
    values.into_iter().enumerate().fold((0, 0.0), |most, next| if next.1 > most.1 { next } else { most })
}

impl Evidence<'_> {
    pub fn cycles(&self) -> u64 {
        self.outcome.cycles.max(1)
    }

    pub fn share(&self, cycles: u64) -> f64 {
        cycles as f64 / self.cycles() as f64
    }

    /// Of the average lane's time.
    pub fn mean_share(&self, part: fn(Spending) -> u64) -> f64 {
        self.share(self.lanes.iter().copied().map(part).sum()) / self.lanes.len() as f64
    }

    /// For each span of the run, the sum of a figure over the lanes.
    pub fn over_lanes(&self, figure: fn(&LaneProfile) -> &Timeline) -> Vec<f64> {
        let add = |sums: Vec<f64>, own: Vec<f64>| sums.iter().zip(own).map(|(sum, own)| sum + own).collect();
        self.recording
            .profiles()
            .map(|profile| figure(profile).over(self.cycles()))
            .reduce(add)
            .unwrap_or_default()
    }

    pub fn cycles_of(&self, nanoseconds: f64) -> f64 {
        nanoseconds * self.config.clock_mhz as f64 / 1e3
    }

    /// What a reply takes in an empty machine, for this run's mix of distances. The factors count the links and routers on the way.
    pub fn unloaded_memory_cycles(&self) -> f64 {
        let count = |counter| self.outcome.counters.sum(counter) as f64;
        let all = (count(Counter::MemoryReads) + count(Counter::MemoryWrites)).max(1.0);
        let [link, node_link] = [self.config.link_latency_cycles, self.config.node_link_latency_cycles]
            .map(|cycles| cycles as f64);
        let [in_node, remote] =
            [Counter::NodeAccesses, Counter::RemoteAccesses].map(|counter| count(counter) / all);
        let banked = |dram: &DramUse| self.cycles_of(dram.device.unloaded_read_ns()) + link;
        self.outcome.dram.as_ref().map_or(self.config.dram_latency_cycles as f64, banked)
            + 7.0 * link
            + (in_node + remote) * 14.0 * link
            + remote * 4.0 * node_link
    }
}
