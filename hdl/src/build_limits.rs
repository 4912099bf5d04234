//! What the small machine has built in.
//!
//! A full lane learns its surroundings from the host, and has room for the largest. The blocks that a narrow lane shares
//! with it keep those widths. The table here fixes the bits that they cannot use, and synthesis drops the logic behind them.

use kvmsr_isa::message::GlobalAddress;

use crate::verilog::Narrowing;
use crate::{ConfigError, MachineConfig};

/// What a small machine knows of itself when it is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildLimits {
    /// A power of two, up to [`BuildLimits::MOST_LANES`].
    pub lanes: u64,
    /// A power of two. A quarter is kept for the spill areas.
    pub memory_bytes: u64,
}

impl BuildLimits {
    pub const MOST_LANES: u64 = 8;
    /// The width of the count of cycles, and so of every counter.
    pub const COUNTER_BITS: u32 = 32;
    /// That of the board's SDRAM.
    pub const MEMORY_BYTES: u64 = 32 << 20;

    /// Far more than its buffers hold.
    const MOST_WRITES_IN_FLIGHT: u64 = 1 << 11;
    /// A register's place has no room for more.
    const MOST_THREADS: u64 = 128;

    pub fn new(lanes: u64) -> Result<Self, ConfigError> {
        let rule = format!("1, 2, 4 or {} on the small machine", Self::MOST_LANES);
        let is_legal = lanes.is_power_of_two() && lanes <= Self::MOST_LANES;
        is_legal.then_some(Self { lanes, memory_bytes: Self::MEMORY_BYTES }).ok_or(ConfigError::Impossible {
            key: "lanes",
            value: lanes,
            rule,
        })
    }

    /// Those of a machine that leaves this much memory to programs.
    pub const fn leaving(lanes: u64, program_bytes: u64) -> Self {
        Self { lanes, memory_bytes: program_bytes / 3 * 4 }
    }

    /// The memory that programs may use.
    pub const fn program_bytes(self) -> u64 {
        self.memory_bytes / 4 * 3
    }

    /// The spill area of one lane.
    pub const fn spill_bytes(self) -> u64 {
        (self.memory_bytes - self.program_bytes()) / self.lanes
    }

    /// The fastest clock at which `make fpga` routes it on the board.
    pub const fn clock_mhz(self) -> u64 {
        if self.lanes <= 4 { 50 } else { 40 }
    }

    /// Its default configuration. Each memory fills the block RAMs that its width needs anyway.
    pub fn config(self) -> MachineConfig {
        MachineConfig {
            threads_per_lane: 16,
            event_queue_depth: 8,
            lanes_per_accelerator: self.lanes,
            accelerators_per_node: 1,
            link_latency_cycles: 1,
            router_buffer_depth: 8,
            dram_latency_cycles: 16,
            dram_bytes_per_cycle: 8,
            clock_mhz: self.clock_mhz(),
            merge_unit: false,
            ..MachineConfig::small()
        }
    }

    /// Refuses a configuration that the small machine cannot have.
    pub fn check(self, config: &MachineConfig) -> Result<(), ConfigError> {
        let fixed = ["lanes_per_accelerator", "accelerators_per_node", "link_latency_cycles", "merge_unit"];
        for ((key, value), (_, own)) in config.entries().into_iter().zip(self.config().entries()) {
            let rule = match key.name {
                name if fixed.contains(&name) && value != own => key.text(own),
                "threads_per_lane" if value > Self::MOST_THREADS => format!("at most {}", Self::MOST_THREADS),
                _ => continue,
            };
            return Err(ConfigError::Impossible {
                key: key.name,
                value,
                rule: rule + " on the small machine",
            });
        }
        Ok(())
    }

    /// The bits of an address that `locate` looks at.
    pub const fn address_bits(self) -> u64 {
        GlobalAddress { offset: self.memory_bytes - 1, ..GlobalAddress::unpack(u64::MAX) }.pack()
    }

    /// What to fix in the export of a [`Cluster`](crate::Cluster) of these limits.
    pub fn narrowings(self, config: &MachineConfig) -> Vec<Narrowing> {
        let keep = |module, net: &str, kept| Narrowing { module, net: net.into(), kept, set: 0 };
        let (counter_bits, stack_bits) = ((1 << Self::COUNTER_BITS) - 1, 2 * config.scratchpad_bytes - 1);
        let (threads, last_pc) = (config.threads_per_lane, config.instruction_bytes / 4 - 1);
        let mut table = vec![
            keep("lane_pair", "set_threads", 2 * threads - 1),
            keep("lane_pair", "set_stack_floor", stack_bits),
            keep("lane_pair", "set_stack_bytes", stack_bits),
            keep("lane_pair", "set_memory_end", self.memory_bytes - 1),
            keep("narrow_pipeline", "locator_a", self.address_bits()),
            keep("csrs", "unacknowledged", 2 * Self::MOST_WRITES_IN_FLIGHT - 1),
            keep("counters", "retired", counter_bits),
            keep("narrow_registers", "thread", threads - 1),
            keep("scheduler", "entering_thread", threads - 1),
            keep("scheduler", "stack", stack_bits),
            keep("fetch", "fetched_pc", last_pc),
        ];
        table.extend(["opened", "closed"].map(|net| keep("csrs", net, counter_bits)));
        table.extend(["in_use", "used", "returned_count"].map(|net| keep("threads", net, 2 * threads - 1)));
        table
    }
}
