//! What the regression suite needs of the testbench. It is no part of the library's interface.

use std::cell::RefCell;

use anyhow::Result;
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::host::Counter;
use kvmsr_toolchain::Firmware;
use kvmsr_verilated::{Instruments, Kind};

pub use crate::cli::with_arguments as command;
use crate::engine::{Engine, Stepping};
use crate::host::{Layout, Outcome, SpillSize};
use crate::memory::Memory;
pub use crate::probe::pins;
use crate::simulator::{Setup, Simulator};

/// A host port, a lane, a router, a memory controller and a repeater, in the order of `kvmsr_hdl::tiles`.
pub type Tiles = [Kind; 5];

thread_local!(static STAND_INS: RefCell<Option<Tiles>> = const { RefCell::new(None) });

/// Every tiled machine that `work` makes on this thread is built from these tiles.
pub fn with_tiles<T>(tiles: &Tiles, work: impl FnOnce() -> T) -> T {
    struct Restore(Option<Tiles>);
    impl Drop for Restore {
        fn drop(&mut self) {
            STAND_INS.set(self.0.take());
        }
    }
    let _restore = Restore(STAND_INS.replace(Some(tiles.clone())));
    work()
}

pub(crate) fn stand_ins() -> Option<Tiles> {
    STAND_INS.with_borrow(Clone::clone)
}

/// A run as `kvmsr exec` makes it, with more to set and more to see.
#[derive(Clone, Debug)]
pub struct BareRun {
    pub config: MachineConfig,
    pub lanes: u64,
    pub max_cycles: u64,
    /// The seed of random memory delays.
    pub jitter: Option<u64>,
    /// Log2 of the flits that a class may spill, and how many raise the backlog alarm.
    pub spill_limits: Option<(u64, u64)>,
    /// Global memory, from its start. The first thread finds that address in `a0`.
    pub memory: Vec<u64>,
    /// The zeros that follow it.
    pub spare_words: u64,
}

/// What a [`BareRun`] left.
pub struct Ended {
    outcome: Outcome,
    /// The words that `BareRun::memory` began as.
    pub memory: Vec<u64>,
}

impl BareRun {
    pub fn run(&self, firmware: &Firmware) -> Result<Ended> {
        // Waves count ticks, which are cycles only if none is skipped.
        let stepping =
            Stepping { threads: 1, every_cycle: Instruments::asked().waves.is_some(), preloads: false };
        let Self { ref config, lanes, max_cycles, jitter, .. } = *self;
        let setup = Setup {
            config: config.clone(),
            lanes,
            engine: Engine::Tiled,
            rtl: None,
            energy: Default::default(),
            board: None,
            power_up_seed: 0,
            stepping,
            max_cycles,
            jitter,
            shows_progress: false,
        };
        let layout = Layout::of_bare(config, firmware)?;
        let spills =
            self.spill_limits.map(|(flits_log2, backlog_mark)| SpillSize { flits_log2, backlog_mark });
        let mut simulator = Simulator::new(setup)?;
        let words = simulator.memory().array(self.memory.iter().copied());
        simulator.memory().spare::<u64>(self.spare_words);
        let outcome =
            simulator.launch(firmware, layout, spills.unwrap_or(SpillSize::AMPLE), words.address(0))?;
        Ok(Ended { outcome, memory: Memory::read(simulator.memory(), words) })
    }
}

impl Ended {
    /// What the program ended with, or the text of its fault.
    pub fn end(&self) -> Result<&[u64], String> {
        self.outcome.end.as_deref().map_err(ToString::to_string)
    }

    /// Whether the machine came to rest with no thread alive.
    pub fn is_empty_rest(&self) -> bool {
        self.outcome.end.as_ref().is_err_and(|fault| fault.is_empty_rest())
    }

    /// The machine's cycle count at the launch.
    pub fn launched(&self) -> u64 {
        self.outcome.launched
    }

    pub fn cycles(&self) -> u64 {
        self.outcome.cycles
    }

    /// The sum over all lanes.
    pub fn count(&self, counter: Counter) -> u64 {
        self.outcome.counters.sum(counter)
    }
}
