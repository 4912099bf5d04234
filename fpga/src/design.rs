//! What can differ between two bitstreams.

use anyhow::{Result, ensure};
use kvmsr_hdl::verilog::{Verilog, export_narrowed};
use kvmsr_hdl::{Cluster, Confines, MachineConfig};
use sha2::{Digest, Sha256};

use crate::Identity;
use crate::top::Ulx3s;

/// The board's oscillator.
pub const CLOCK_HZ: u64 = 25_000_000;
/// The fastest rate of the board's USB serial port.
pub const BAUD: u64 = 3_000_000;

const SDRAM_BYTES: u64 = 32 << 20;
/// A receiver needs a few samples of each bit, and a timer has sixteen bits.
const DIVISORS: std::ops::RangeInclusive<f64> = 4.0..=4000.0;

#[derive(Clone, Debug)]
pub struct Design {
    pub config: MachineConfig,
    pub confines: Confines,
    /// So much of global memory, from its start, is block RAM.
    pub block_ram_bytes: u64,
    /// The clock cycles in one bit on the serial line. It is rounded to sixteenths.
    pub divisor: f64,
}

impl Design {
    pub fn new(lanes: u64) -> Result<Self> {
        ensure!(lanes.is_power_of_two(), "{lanes} lanes: it must be a power of two");
        ensure!(
            lanes <= Confines::MOST_LANES,
            "{lanes} lanes do not fit: the router has ports for {}",
            Confines::MOST_LANES
        );
        let mut config = MachineConfig::small();
        (config.lanes_per_accelerator, config.accelerators_per_node) = (lanes, 1);
        (config.link_latency_cycles, config.router_buffer_depth) = (1, 4);
        (config.clock_mhz, config.merge_unit) = (CLOCK_HZ / 1_000_000, false);
        Ok(Self {
            config,
            confines: Confines { lanes, memory_bytes: SDRAM_BYTES },
            block_ram_bytes: 32 << 10,
            divisor: CLOCK_HZ as f64 / BAUD as f64,
        })
    }

    /// The whole board, under `kvmsr_ulx3s`.
    pub fn verilog(&self) -> Result<Verilog> {
        ensure!(
            DIVISORS.contains(&self.divisor),
            "the divisor is {}: it must be from {} to {}",
            self.divisor,
            DIVISORS.start(),
            DIVISORS.end()
        );
        let narrowings = self.confines.narrowings(&self.config);
        let machine: String = export_narrowed(self.cluster(), &narrowings)?.files.into_values().collect();
        let identity = Identity {
            lanes: self.confines.lanes,
            memory_bytes: self.confines.program_bytes(),
            verilog_sha256: Sha256::digest(machine).into(),
            config: self.config.clone(),
        };
        Ok(export_narrowed(Ulx3s::new(self, &identity), &narrowings)?)
    }

    pub(crate) fn cluster(&self) -> Cluster {
        Cluster::new(&self.config, self.confines)
    }

    pub(crate) fn sixteenths_in_a_bit(&self) -> u64 {
        (16.0 * self.divisor).round() as u64
    }
}
