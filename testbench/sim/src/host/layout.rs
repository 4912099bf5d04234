//! Where a program's stacks go.

use anyhow::{Result, ensure};
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::address::SCRATCHPAD_START;
use kvmsr_isa::host::Setting;
use kvmsr_toolchain::{Firmware, Stacks};

/// `main`, and one thread of each class.
const FEWEST_THREADS: u64 = 4;
/// The smallest combining cache, with room for the longest pairs.
const LEAST_FREE_BYTES: u64 = 256;
/// For a program whose stacks are not known.
const BARE_STACK_BYTES: u64 = 256;

/// ```text
/// statics │ free, for caches │ stacks of threads 1, 2, … │ stack of thread 0
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub threads: u64,
    stack_floor: u64,
    pub stack_bytes: u64,
}

impl Layout {
    /// For a checked program. Stacks take at most a third of what the statics leave, if four fit in that.
    pub fn of_program(config: &MachineConfig, firmware: &Firmware, stacks: Stacks) -> Result<Self> {
        let (statics_end, first) = (fit(config, firmware)?, stacks.main.max(stacks.handler));
        let needed = statics_end + LEAST_FREE_BYTES + first + (FEWEST_THREADS - 1) * stacks.handler;
        ensure!(
            needed <= config.scratchpad_bytes && stacks.handler <= u64::from(u16::MAX),
            "the program's stacks are too large: with {first} bytes for `main` and {} for each other thread, \
             it needs {needed} bytes of scratchpad, and scratchpad_bytes is {}",
            stacks.handler,
            config.scratchpad_bytes
        );
        let share = (config.scratchpad_bytes - statics_end - first) / 3;
        let threads = (1 + share / stacks.handler.max(1)).clamp(FEWEST_THREADS, config.threads_per_lane);
        let stack_floor = config.scratchpad_bytes - first - (threads - 1) * stacks.handler;
        Ok(Self { threads, stack_floor, stack_bytes: stacks.handler })
    }

    /// For any program. The other threads share half of the free space, and thread 0 has the rest.
    pub fn of_bare(config: &MachineConfig, firmware: &Firmware) -> Result<Self> {
        let statics_end = fit(config, firmware)?;
        let share = (config.scratchpad_bytes - statics_end) / 2 / config.threads_per_lane;
        let stack_bytes = share.min(BARE_STACK_BYTES) / 16 * 16;
        Ok(Self { threads: config.threads_per_lane, stack_floor: statics_end, stack_bytes })
    }

    /// What every lane must be told.
    pub fn settings(&self, config: &MachineConfig) -> [(Setting, u64); 5] {
        [
            (Setting::Threads, self.threads),
            (Setting::StackFloor, self.stack_floor),
            (Setting::StackBytes, self.stack_bytes),
            (Setting::StackLanesLog2, config.stack_lanes().ilog2().into()),
            (Setting::NodeLanesLog2, config.node_lanes().ilog2().into()),
        ]
    }
}

/// Checks that the code and the statics fit, and returns the end of the statics.
fn fit(config: &MachineConfig, firmware: &Firmware) -> Result<u64> {
    let code = 4 * firmware.code().len() as u64;
    ensure!(
        code <= config.instruction_bytes,
        "the program is too large: it has {code} bytes of code, and instruction_bytes is {}",
        config.instruction_bytes
    );
    let statics_end = (SCRATCHPAD_START + 8 * firmware.statics().len() as u64).next_multiple_of(16);
    ensure!(
        statics_end <= config.scratchpad_bytes,
        "the program is too large: its statics end at byte {statics_end}, and scratchpad_bytes is {}",
        config.scratchpad_bytes
    );
    Ok(statics_end)
}
