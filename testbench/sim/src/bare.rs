//! A run without the firmware library, on memory that is given word by word.

use anyhow::Result;
use kvmsr_hdl::{MachineConfig, Profile};
use kvmsr_isa::host::Counter;
use kvmsr_toolchain::Firmware;
use kvmsr_verilated::Instruments;

use crate::{Engine, Layout, Memory, Outcome, Platform, Setup, Simulator, SpillSize};

/// A run as `kvmsr exec` makes it, with more to set and more to see.
#[derive(Clone, Debug)]
pub struct BareRun {
    pub profile: Profile,
    pub config: MachineConfig,
    pub lanes: u64,
    pub max_cycles: u64,
    /// The seed of random memory delays.
    pub jitter: Option<u64>,
    pub spills: SpillSize,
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
    pub fn new(config: MachineConfig, lanes: u64, max_cycles: u64, memory: Vec<u64>) -> Self {
        Self {
            profile: Profile::Full,
            config,
            lanes,
            max_cycles,
            jitter: None,
            spills: SpillSize::AMPLE,
            memory,
            spare_words: 0,
        }
    }

    pub fn run(&self, platform: &Platform, firmware: &Firmware) -> Result<Ended> {
        let Self { profile, ref config, lanes, max_cycles, jitter, .. } = *self;
        let mut setup = Setup {
            profile,
            engine: Engine::usual_for(profile),
            max_cycles,
            jitter,
            ..Setup::new(config.clone(), lanes)
        };
        // Waves count ticks, which are cycles only if none is skipped.
        setup.stepping.every_cycle = Instruments::asked().waves.is_some();
        let layout = Layout::of_bare(config, firmware)?;
        let mut simulator = Simulator::new(setup, platform)?;
        let words = simulator.memory().array(self.memory.iter().copied());
        simulator.memory().spare::<u64>(self.spare_words);
        let outcome = simulator.launch(firmware, layout, self.spills, words.address(0))?;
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

    pub fn dram_accesses(&self) -> u64 {
        self.outcome.counters.dram_accesses
    }

    /// The sum over all lanes.
    pub fn count(&self, counter: Counter) -> u64 {
        self.outcome.counters.sum(counter)
    }
}
