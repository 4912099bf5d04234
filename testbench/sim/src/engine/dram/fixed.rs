//! DRAM with one latency and one bandwidth.

use kvmsr_hdl::MachineConfig;

/// A beat waits for its stack's bandwidth, and is answered a latency later. That is at least a window.
pub struct Fixed {
    latency: u64,
    bytes_per_cycle: u64,
    /// When each stack is next free, in bytes that it could have moved since cycle 0.
    free_at: Vec<u64>,
}

impl Fixed {
    pub fn new(config: &MachineConfig, stacks: usize) -> Self {
        Self {
            latency: config.dram_latency_cycles,
            bytes_per_cycle: config.dram_bytes_per_cycle,
            free_at: vec![0; stacks],
        }
    }

    /// The cycle in which these bytes start to move, and that of the answer.
    pub fn time(&mut self, stack: usize, cycle: u64, bytes: u64) -> (u64, u64) {
        let start = self.free_at[stack].max(cycle * self.bytes_per_cycle);
        self.free_at[stack] = start + bytes;
        (start / self.bytes_per_cycle, start / self.bytes_per_cycle + self.latency)
    }
}
