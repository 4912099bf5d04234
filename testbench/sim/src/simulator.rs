//! A machine to run one program on.

use std::sync::Arc;

use anyhow::{Result, bail};
use indicatif::DecimalBytes;
use kvmsr_firmware::Record;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_isa::binding::Binding;
use kvmsr_isa::host::Counter;
use kvmsr_toolchain::Firmware;
use kvmsr_verilated::Kind;

use crate::engine::{FlatEngine, Leader, Models, Ranks, TiledEngine};
use crate::host::{DramUse, Layout, MemoryMap, Outcome, Replay, Run, Script, SpillSize, races};
use crate::machine::Machine;
use crate::memory::{Footprint, Memory, MemoryBudget};
use crate::probe::Plan;
use crate::{Engine, Setup};

/// The global memory that a bare program may use.
const BARE_MEMORY_BYTES: u64 = 1 << 30;

/// What a process has at hand for its simulations. The default is nothing.
#[derive(Clone, Default)]
pub struct Platform {
    /// They are used for any machine that they fit.
    pub models: Option<Models>,
    /// A whole machine, with its reset, for the flat engine to run in place of the one that it would make.
    pub top: Option<(Arc<Verilog>, Kind)>,
    /// The processes that share the tiled engine's work.
    pub ranks: Option<Arc<dyn Ranks>>,
}

pub struct Simulator {
    pub setup: Setup,
    pub verilog_sha256: String,
    /// What to record of the next run.
    pub plan: Option<Plan>,
    pub keeps_replay: bool,
    machine: Box<dyn Machine>,
    budget: MemoryBudget,
}

impl Simulator {
    pub fn new(setup: Setup, platform: &Platform) -> Result<Self> {
        setup.check()?;
        if setup.engine != Engine::Tiled {
            let flat = FlatEngine::new(&setup, platform.top.as_ref())?;
            return Self::of_small(setup, flat.verilog_sha256.clone(), Box::new(flat));
        }
        let models = Models::of(&setup.config, platform.models.as_ref())?;
        let (machine, budget): (Box<dyn Machine>, _) = match platform.ranks.clone() {
            Some(ranks) => {
                Leader::new(&models, &setup, ranks).map(|(leader, budget)| (Box::new(leader) as _, budget))?
            }
            None => TiledEngine::new(&models, &setup, None)
                .map(|(engine, budget)| (Box::new(engine) as _, budget))?,
        };
        Ok(Self::of(setup, models.verilog_sha256, machine, budget))
    }

    /// For a machine that takes next to no host memory beside its data, such as a board.
    pub fn of_small(setup: Setup, verilog_sha256: String, machine: Box<dyn Machine>) -> Result<Self> {
        Ok(Self::of(setup, verilog_sha256, machine, MemoryBudget::for_machine(Footprint::default())?))
    }

    fn of(setup: Setup, verilog_sha256: String, mut machine: Box<dyn Machine>, budget: MemoryBudget) -> Self {
        machine.memory().capacity = machine.limits().map(|limits| limits.program_bytes());
        machine.memory().most_bytes = budget.most_data();
        Self { setup, verilog_sha256, plan: None, keeps_replay: false, machine, budget }
    }

    /// It is an error if memory could not be read back.
    pub fn check_link(&self) -> Result<()> {
        self.machine.failure().map_or(Ok(()), |failure| bail!(failure))
    }

    pub fn memory(&mut self) -> &mut Memory {
        self.machine.memory()
    }

    /// The memory, ready for the input of a program that was built with this binding.
    pub fn memory_for(&mut self, binding: Binding) -> &mut Memory {
        let memory = self.machine.memory();
        memory.open_for(&self.setup.config, self.setup.lanes, binding);
        memory
    }

    /// Runs a program of the firmware library on its arguments.
    pub fn run<A: Record>(&mut self, firmware: &Firmware, arguments: A) -> Result<Outcome> {
        let layout = Layout::of_program(&self.setup.config, firmware, firmware.check()?)?;
        let address = self.memory().near(0, |memory| memory.array([arguments])).address(0);
        let log = self.memory().provide_for(firmware)?;
        let mut outcome = self.launch(firmware, layout, SpillSize::AMPLE, address)?;
        if let Some(log) = log {
            let (entries, is_whole) = self.memory().read_log(log);
            outcome.warnings = races::find(firmware, &entries, &outcome.jobs, outcome.launched);
            outcome
                .warnings
                .extend((!is_whole).then(|| "the later writes were too many to search for races".into()));
        }
        Ok(outcome)
    }

    /// Runs any program from its entry point.
    pub fn run_bare(&mut self, firmware: &Firmware) -> Result<Outcome> {
        let layout = Layout::of_bare(&self.setup.config, firmware)?;
        let memory = self.memory();
        memory.spare::<u64>(memory.capacity.map_or(BARE_MEMORY_BYTES, |bytes| bytes - memory.end()) / 8);
        self.launch(firmware, layout, SpillSize::AMPLE, 0)
    }

    pub fn launch(
        &mut self,
        firmware: &Firmware,
        layout: Layout,
        spills: SpillSize,
        argument: u64,
    ) -> Result<Outcome> {
        let memory = self.machine.memory();
        if let Some(capacity) = memory.capacity.filter(|&capacity| memory.end() > capacity) {
            let [needed, capacity] = [memory.end(), capacity].map(DecimalBytes);
            let machine = if self.setup.engine == Engine::Board { "board" } else { "small machine" };
            bail!(
                "the input is too large for the {machine}: the run needs {needed} of memory, and it has {capacity}"
            );
        }
        self.budget.check(Some(self.machine.memory().expected_bytes()))?;
        let Setup { ref config, lanes, max_cycles, shows_progress, .. } = self.setup;
        let (max_cycles, plan) = (max_cycles.min(self.machine.most_cycles()), self.plan.as_ref());
        let (limits, memory) = (self.machine.limits(), self.machine.memory());
        let memory_map = match limits {
            Some(limits) => MemoryMap::of_small(memory.end(), limits, spills),
            None => MemoryMap::new(memory.end(), lanes, spills),
        };
        let run =
            Run { config, lanes, firmware, layout, memory_map, argument, max_cycles, shows_progress, plan };
        let start = self.keeps_replay.then(|| (run.script(memory), memory.pages.clone()));
        let mut outcome = run.on(self.machine.as_mut())?;
        if let Some(device) = self.setup.dram_device()? {
            let activity = self.machine.finish_dram(config.seconds(outcome.cycles))?;
            outcome.dram = Some(DramUse { device, stacks: self.setup.shape()?.stacks(), activity });
        }
        let Some((script, before)) = start else { return Ok(outcome) };

        // A replay may run in real memory, so it takes no more than this run shows that it needs.
        let memory = self.machine.memory();
        let fitted =
            run.memory_map.fitted(memory.end_in_use(), outcome.counters.of_lanes(Counter::SpillPeak));
        let script = Script { settings: run.settings(&fitted), ..script };
        let mut replay = Replay::new(self.setup.clone(), script, [&before, &memory.pages], &fitted);
        if memory.is_bare() {
            replay.expect_only_the_answer();
        }
        Ok(Outcome { replay: Some(replay), ..outcome })
    }
}
