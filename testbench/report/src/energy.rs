//! Energy, as counts of activities times a table.

use kvmsr_isa::address::DRAM_ACCESS_BYTES;
use kvmsr_isa::host::Counter;
use kvmsr_sim::Counters;
use serde::{Deserialize, Serialize};

/// Horowitz, "Computing's energy problem", ISSCC 2014, at 45 nm: a whole instruction of a simple core.
const INSTRUCTION_PJ: f64 = 70.0;
/// The same: 64 bits of an 8 KB SRAM.
const SRAM_WORD_PJ: f64 = 10.0;
/// O'Connor et al., "Fine-grained DRAM", MICRO 2017: HBM2.
const DRAM_BIT_PJ: f64 = 3.9;

/// The picojoules of each activity.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnergyTable {
    instruction: f64,
    event: f64,
    flit_hop: f64,
    dram_access: f64,
    /// A table from before there were merge units lacks it. A merge then costs what an event does, as it moves as many words.
    merge: Option<f64>,
}

impl Default for EnergyTable {
    fn default() -> Self {
        // A queue and a router each write a flit's four words, and read them.
        let buffered_flit = 2.0 * 4.0 * SRAM_WORD_PJ;
        // A pair's two words pass the unit's queue, and its slot is read and written.
        let merge = Some(4.0 * 2.0 * SRAM_WORD_PJ);
        let dram_access = (8 * DRAM_ACCESS_BYTES) as f64 * DRAM_BIT_PJ;
        Self {
            instruction: INSTRUCTION_PJ,
            event: buffered_flit,
            flit_hop: buffered_flit,
            dram_access,
            merge,
        }
    }
}

/// In picojoules.
#[derive(Serialize, Deserialize)]
pub struct Energy {
    lanes: f64,
    event_queues: f64,
    network: f64,
    dram: f64,
    /// A report from before there were merge units lacks it.
    merge_units: Option<f64>,
    total: f64,
}

impl Energy {
    pub const LABEL: &str = "an estimate: activity counts times energy_table_pj, without leakage or wires";
    pub const COLUMNS: [&str; 6] = [
        "energy_pj",
        "lanes_energy_pj",
        "event_queues_energy_pj",
        "network_energy_pj",
        "dram_energy_pj",
        "merge_units_energy_pj",
    ];

    pub fn new(table: EnergyTable, counters: &Counters) -> Self {
        let lanes = table.instruction * counters.sum(Counter::Instructions) as f64;
        let event_queues = table.event * counters.sum(Counter::Dispatches) as f64;
        let network = table.flit_hop * counters.flit_hops() as f64;
        let dram = table.dram_access * counters.dram_accesses as f64;
        let merge_units = table.merge.unwrap_or(table.event) * counters.sum(Counter::MergedPairs) as f64;
        let total = lanes + event_queues + network + dram + merge_units;
        Self { lanes, event_queues, network, dram, merge_units: Some(merge_units), total }
    }

    /// The last may be missing.
    pub fn columns(&self) -> impl Iterator<Item = f64> {
        [self.total, self.lanes, self.event_queues, self.network, self.dram]
            .into_iter()
            .chain(self.merge_units)
    }
}
