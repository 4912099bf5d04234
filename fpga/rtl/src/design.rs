//! What can differ between two bitstreams.

use anyhow::{Result, ensure};
use kvmsr_hdl::{BuildLimits, Cluster, MachineConfig};
use kvmsr_isa::link::{BAUD, CLOCK_HZ};

const SDRAM_BYTES: u64 = 32 << 20;

#[derive(Clone, Debug)]
pub struct Design {
    pub config: MachineConfig,
    pub limits: BuildLimits,
    /// So much of global memory, from its start, is block RAM.
    pub block_ram_bytes: u64,
    /// The clock cycles in one bit on the serial line. It is rounded to sixteenths.
    pub divisor: f64,
}

impl Design {
    pub fn new(lanes: u64) -> Result<Self> {
        ensure!(lanes.is_power_of_two(), "{lanes} lanes: it must be a power of two");
        ensure!(
            lanes <= BuildLimits::MOST_LANES,
            "{lanes} lanes do not fit: the router has ports for {}",
            BuildLimits::MOST_LANES
        );
        let mut config = MachineConfig::small();
        (config.lanes_per_accelerator, config.accelerators_per_node) = (lanes, 1);
        (config.link_latency_cycles, config.router_buffer_depth) = (1, 4);
        (config.clock_mhz, config.merge_unit) = (CLOCK_HZ / 1_000_000, false);
        Ok(Self {
            config,
            limits: BuildLimits { lanes, memory_bytes: SDRAM_BYTES },
            block_ram_bytes: 32 << 10,
            divisor: CLOCK_HZ as f64 / BAUD as f64,
        })
    }

    pub(crate) fn cluster(&self) -> Cluster {
        Cluster::new(&self.config, self.limits)
    }

    pub(crate) fn sixteenths_in_a_bit(&self) -> u64 {
        (16.0 * self.divisor).round() as u64
    }
}
