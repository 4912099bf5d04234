//! What the host needs of a machine, however it is simulated.

use std::sync::Arc;

use anyhow::Result;
use kvmsr_dram::Activity;
use kvmsr_hdl::BuildLimits;
use kvmsr_isa::host::Counter;

use crate::memory::Memory;
use crate::probe::{Recording, Watch};

/// A packed header and three words.
pub type Flit = [u64; 4];

/// The counters that are read at the end of each job.
pub const JOB_COUNTERS: [Counter; 13] = {
    use Counter::*;
    [
        Instructions,
        HazardStalls,
        UnitStalls,
        BranchStalls,
        Dispatches,
        SendStalls,
        Messages,
        MemoryReads,
        MemoryWrites,
        Tasks,
        Reduces,
        SpilledFlits,
        MergedPairs,
    ]
};

/// A value for each of them.
pub type JobCounts = [u64; JOB_COUNTERS.len()];

pub trait Machine {
    /// The cycles run since reset, or on a board since the launch.
    fn now(&self) -> u64;

    /// Only a small machine has any. It has one memory controller, and does not tell the value that was wrong at a fault.
    fn limits(&self) -> Option<BuildLimits> {
        None
    }

    /// The longest run that it can count.
    fn most_cycles(&self) -> u64 {
        self.limits().map_or(u64::MAX, |_| (1 << BuildLimits::COUNTER_BITS) - 1)
    }

    /// Before a run, hands over what the host has placed in [`memory`](Self::memory).
    fn load_memory(&mut self) {}

    /// Before the first cycle, gives these flits to every lane by some quicker way than the host port.
    /// Returns false if it has none.
    fn preload(&mut self, _flits: &[Flit]) -> bool {
        false
    }

    /// Puts probes on the lanes from now on. Returns false if it cannot.
    fn watch(&mut self, _watch: &Arc<Watch>) -> bool {
        false
    }

    /// Takes them off again.
    fn recording(&mut self, watch: Arc<Watch>) -> Recording {
        Recording { watch, probes: Vec::new(), stacks: Vec::new(), has_jitter: false }
    }

    /// Each lane's counters as they stand, without a cycle passing. It is empty if the machine cannot tell.
    fn peek_counters(&mut self) -> Vec<JobCounts> {
        Vec::new()
    }

    /// Whether the program has written more than the host has memory for.
    fn has_outgrown_host(&self) -> bool {
        false
    }

    /// Queues a flit for the host port.
    fn send(&mut self, flit: Flit);

    /// The oldest flit from the host port, and the cycle in which it came out.
    fn receive(&mut self) -> Option<(u64, Flit)>;

    /// Runs until a flit comes out or the cycle `until` has passed, or a little longer. Returns
    /// false if the machine has come to rest instead.
    fn advance(&mut self, until: u64) -> bool;

    /// Why it can no longer be run. It then seems to be at rest.
    fn failure(&self) -> Option<String> {
        None
    }

    /// What the user should know about a run that has ended.
    fn remarks(&self) -> Vec<String> {
        Vec::new()
    }

    /// What its model of banks and rows has done, in a run of so many seconds that has ended.
    fn finish_dram(&mut self, _seconds: f64) -> Result<Activity> {
        Ok(Activity::default())
    }

    /// The DRAM's bytes.
    fn memory(&mut self) -> &mut Memory;
}
