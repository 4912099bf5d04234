//! The hardware's counters, after a run.

use kvmsr_hdl::network::Shape;
use kvmsr_isa::host::{Command, Counter, Verb};

use super::port::{Packet, Port};

/// The counters that share out the cycles in which a handler ran and was not blocked on a send.
pub const BUSY: [Counter; 5] = [
    Counter::Instructions,
    Counter::HazardStalls,
    Counter::UnitStalls,
    Counter::BranchStalls,
    Counter::Dispatches,
];

pub struct Counters {
    /// For each [`Counter`], its value on each lane.
    lanes: Vec<Vec<u64>>,
    pub dram_accesses: u64,
    /// The routers passed by flits on their way to memory.
    request_hops: u64,
}

impl Counters {
    pub(super) fn read(port: &mut Port, shape: Shape, has_merge_units: bool) -> Self {
        let question =
            |&counter| Command { verb: Verb::ReadCounter, index: counter as u64, ..Command::default() };
        let read = |counter| match counter {
            // Verilog or a board from before there were any would answer with another counter.
            &Counter::MergedPairs if !has_merge_units => vec![0; shape.lanes as usize],
            _ => port.ask_lanes(shape.lanes, question(counter)),
        };
        let lanes = Counter::ALL.iter().map(read).collect();
        let mut counters = Self { lanes, dram_accesses: 0, request_hops: 0 };
        let answers = port.ask_controllers(shape);
        port.collect(answers, |packet| {
            let Packet::Status([accesses, hops]) = packet else { return false };
            counters.dram_accesses += accesses;
            counters.request_hops += hops;
            true
        });
        counters
    }

    pub fn of_lanes(&self, counter: Counter) -> &[u64] {
        &self.lanes[counter as usize]
    }

    pub fn sum(&self, counter: Counter) -> u64 {
        self.of_lanes(counter).iter().sum()
    }

    pub fn max(&self, counter: Counter) -> u64 {
        self.of_lanes(counter).iter().copied().max().unwrap_or(0)
    }

    pub fn flit_hops(&self) -> u64 {
        self.sum(Counter::FlitHops) + self.request_hops
    }

    pub fn busy_cycles(&self) -> Vec<u64> {
        (0..self.lanes[0].len())
            .map(|lane| BUSY.iter().map(|&counter| self.of_lanes(counter)[lane]).sum())
            .collect()
    }
}
