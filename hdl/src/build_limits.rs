//! How a small machine's parts are narrower than the full machine's.
//!
//! Both come from the same source. A lane of the full machine learns its surroundings from the host, and has room
//! for the largest. The small one has them built in: the table here fixes the bits that it cannot use, and synthesis
//! drops the logic behind them, which is about a third of a lane.

use kvmsr_isa::address::DRAM_ACCESS_BYTES;
use kvmsr_isa::message::{Class, GlobalAddress, Header};

use crate::MachineConfig;
use crate::verilog::Narrowing;

/// What a small machine knows of itself when it is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildLimits {
    /// A power of two, up to [`BuildLimits::MOST_LANES`].
    pub lanes: u64,
    /// A power of two. The last quarter holds the spill areas.
    pub memory_bytes: u64,
}

impl BuildLimits {
    /// One router joins them, the memory controller and the host port.
    pub const MOST_LANES: u64 = 8;
    /// The width of the count of cycles, and so of every counter.
    pub const COUNTER_BITS: u32 = 32;

    /// Far more than its buffers hold.
    const MOST_WRITES_IN_FLIGHT: u64 = 1 << 11;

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

    /// What to fix in the export of a [`Cluster`](crate::Cluster) of these limits.
    pub fn narrowings(self, config: &MachineConfig) -> Vec<Narrowing> {
        let narrowed = |module, net: &str, kept, set| Narrowing { module, net: net.into(), kept, set };
        let keep = |module, net: &str, kept| narrowed(module, net, kept, 0);
        let fix = |module, net: &str, set| narrowed(module, net, 0, set);
        let (lane_bits, lanes_log2) = (self.lanes - 1, self.lanes.ilog2().into());
        let spill_flits = self.spill_bytes() / Class::ALL.len() as u64 / DRAM_ACCESS_BYTES;
        let (counter_bits, stack_bits) = ((1 << Self::COUNTER_BITS) - 1, 2 * config.scratchpad_bytes - 1);
        let address_bits =
            GlobalAddress { offset: self.memory_bytes - 1, ..GlobalAddress::unpack(u64::MAX) }.pack();
        let header_bits = Header { to: 0, from: lane_bits, ..Header::unpack(u64::MAX) }.pack();

        // The settings.
        let mut table = vec![
            keep("host_agent", "settings_lane", lane_bits),
            fix("host_agent", "settings_lanes", self.lanes),
            keep("host_agent", "settings_threads", 2 * config.threads_per_lane - 1),
            keep("host_agent", "settings_stack_floor", stack_bits),
            keep("host_agent", "settings_stack_bytes", stack_bits),
            keep("host_agent", "settings_memory_end", self.memory_bytes - 1),
            narrowed(
                "host_agent",
                "settings_spill_base",
                lane_bits * self.spill_bytes(),
                self.program_bytes(),
            ),
            fix("host_agent", "settings_spill_log2", spill_flits.ilog2().into()),
            fix("host_agent", "settings_backlog_mark", spill_flits / 4),
            fix("host_agent", "settings_stack_lanes_log2", lanes_log2),
            fix("host_agent", "settings_node_lanes_log2", lanes_log2),
        ];
        // Counts, addresses and lane numbers.
        let spill_positions = (0..4).flat_map(|class| [format!("heads_{class}"), format!("tails_{class}")]);
        let spill_counts = spill_positions.chain(["after_head", "carries", "length"].map(String::from));
        table.extend(spill_counts.map(|net| keep("spiller", &net, 2 * spill_flits - 1)));
        table.extend(["cycle", "opened", "closed"].map(|net| keep("csrs", net, counter_bits)));
        table.extend(["retired", "shown"].map(|net| keep("counters", net, counter_bits)));
        table.extend(
            ["news_word0", "news_word1", "news_word2"]
                .map(|net| keep("status_table", net, (1 << self.lanes) - 1)),
        );
        table.push(keep("pipeline", "locator_a", address_bits));
        table.push(narrowed(
            "locator",
            "location_within_block",
            self.memory_bytes - 1,
            !(self.memory_bytes - 1),
        ));
        table.push(keep("csrs", "unacknowledged", 2 * Self::MOST_WRITES_IN_FLIGHT - 1));
        // Threads, places in the queue and labels.
        let threads = config.threads_per_lane;
        table.extend([
            keep("registers", "thread", threads - 1),
            keep("scheduler", "entering_thread", threads - 1),
        ]);
        table.extend(["in_use", "used", "returned_count"].map(|net| keep("threads", net, 2 * threads - 1)));
        table.push(keep("fetch", "fetched_pc", config.instruction_bytes / 4 - 1));
        // With shared units, every result but those of the lane's own pipeline is a slow one.
        for slot in ["due", "in_two", "in_three", "in_four"] {
            table.extend(
                ["valid", "rd", "place"].map(|field| fix("scoreboard", &format!("{slot}_{field}"), 0)),
            );
        }
        // With one router, no tile reads where a flit was bound.
        table.push(keep("crossbar_column", "sending_header", header_bits));
        // It takes no detours, has no trace, and stops at a fault without the address or word that was wrong.
        table.extend([fix("csrs", "sharing_detour_armed", 0), fix("detour", "open", 0)]);
        table.extend(["trace_value", "trace_event_word"].map(|net| fix("lane", net, 0)));
        table.extend(["scratchpad", "message_unit", "scheduler"].map(|module| fix(module, "stop_value", 0)));
        table
    }
}
