//! A machine to run one program on.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use indicatif::DecimalBytes;
use kvmsr_firmware::Record;
use kvmsr_hdl::network::Shape;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_hdl::{Confines, MachineConfig};
use kvmsr_isa::address::DRAM_ACCESS_BYTES;
use kvmsr_isa::binding::Binding;
use kvmsr_isa::host::Counter;
use kvmsr_toolchain::Firmware;
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::engine::ranks::{self, Leader, Ranks};
use crate::engine::{Engine, FlatEngine, Models, Stepping, TiledEngine};
use crate::estimates::EnergyTable;
use crate::handoff::{Replay, edited_verilog};
use crate::host::{Layout, MemoryMap, Outcome, Run, Script, SpillSize};
use crate::machine::Machine;
use crate::memory::Memory;
use crate::probe::Plan;
use crate::room::{Footprint, Room};

/// The global memory that a bare program may use.
const BARE_MEMORY_BYTES: u64 = 1 << 30;

/// Which machine to simulate, and how.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub config: MachineConfig,
    pub lanes: u64,
    pub engine: Engine,
    /// It takes the place of the engine, and knows its own configuration and lanes.
    pub board: Option<BoardPort>,
    /// For the flat engines: a folder of Verilog to run, in place of that generated.
    pub rtl: Option<PathBuf>,
    /// For the flat engine: unless it is 0, registers and RAMs hold random bits before the reset.
    pub power_up_seed: u32,
    pub stepping: Stepping,
    pub max_cycles: u64,
    /// The seed of random extra delays.
    pub jitter: Option<u64>,
    pub energy: EnergyTable,
    pub shows_progress: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct BoardPort {
    pub path: String,
    pub baud: u32,
    /// Those that the user expects, if any.
    pub lanes: Option<u64>,
}

impl Setup {
    pub fn engine_name(&self) -> &'static str {
        if self.board.is_some() { "board" } else { self.engine.name() }
    }

    pub fn check(&self) -> Result<()> {
        self.config.check()?;
        ensure!(
            self.power_up_seed == 0 || self.engine == Engine::Flat,
            "--power-up-seed needs --engine flat"
        );
        ensure!(self.rtl.is_none() || self.engine != Engine::Tiled, "--rtl needs --engine flat or icarus");
        self.shape().map(drop)
    }

    /// That of the whole machine.
    pub fn verilog(&self) -> Result<Verilog> {
        let generated = kvmsr_hdl::flat(&self.config, &self.shape()?)?;
        match &self.rtl {
            Some(folder) => edited_verilog(folder, generated),
            None => Ok(generated),
        }
    }

    pub fn shape(&self) -> Result<Shape> {
        Ok(Shape::new(&self.config, self.lanes)?)
    }
}

pub(crate) struct Simulator {
    pub setup: Setup,
    pub verilog_sha256: String,
    /// What to record of the next run.
    pub plan: Option<Plan>,
    pub keeps_replay: bool,
    machine: Box<dyn Machine>,
    room: Room,
}

impl Simulator {
    pub fn new(setup: Setup) -> Result<Self> {
        Self::among(setup, ranks::world())
    }

    pub fn among(mut setup: Setup, ranks: Option<Arc<dyn Ranks>>) -> Result<Self> {
        setup.check()?;
        let (mut machine, verilog_sha256, room) = match (setup.board.clone(), setup.engine) {
            (Some(port), _) => Self::board(&mut setup, &port)?,
            (None, Engine::Tiled) => Self::tiled(&setup, ranks)?,
            _ => Self::flat(&setup)?,
        };
        machine.memory().most_bytes = room.most_data();
        Ok(Self { setup, verilog_sha256, plan: None, keeps_replay: false, machine, room })
    }

    fn tiled(setup: &Setup, ranks: Option<Arc<dyn Ranks>>) -> Result<(Box<dyn Machine>, String, Room)> {
        let models = Models::of(&setup.config)?;
        Ok(match ranks {
            Some(ranks) => {
                let (leader, room) = Leader::new(&models, setup, ranks)?;
                (Box::new(leader), models.verilog_sha256, room)
            }
            None => {
                let (engine, room) = TiledEngine::new(&models, setup, None)?;
                (Box::new(engine), models.verilog_sha256, room)
            }
        })
    }

    /// These machines are small, so only their data counts.
    fn flat(setup: &Setup) -> Result<(Box<dyn Machine>, String, Room)> {
        let flat = FlatEngine::new(setup)?;
        let verilog_sha256 = flat.verilog_sha256.clone();
        Ok((Box::new(flat), verilog_sha256, Room::for_machine(Footprint::default())?))
    }

    fn board(setup: &mut Setup, port: &BoardPort) -> Result<(Box<dyn Machine>, String, Room)> {
        let board = Board::connect(&port.path, port.baud)?;
        let (lanes, verilog_sha256) = (board.identity.lanes, hex::encode(board.identity.verilog_sha256));
        if let Some(expected) = port.lanes.filter(|&expected| expected != lanes) {
            bail!("--lanes {expected}: the board has {lanes}");
        }
        (setup.lanes, setup.config) = (lanes, board.identity.config.clone());
        // Its count stops at all ones.
        setup.max_cycles = setup.max_cycles.min((1 << Confines::COUNTER_BITS) - 1);
        Ok((Box::new(board), verilog_sha256, Room::for_machine(Footprint::default())?))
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
        self.launch(firmware, layout, SpillSize::AMPLE, address)
    }

    /// Runs any program from its entry point.
    pub fn run_bare(&mut self, firmware: &Firmware) -> Result<Outcome> {
        let layout = Layout::of_bare(&self.setup.config, firmware)?;
        let memory = self.memory();
        memory.spare::<u64>(memory.capacity().map_or(BARE_MEMORY_BYTES, |bytes| bytes - memory.end()) / 8);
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
        if let Some(capacity) = memory.capacity().filter(|&capacity| memory.end() > capacity) {
            let [needed, capacity] = [memory.end(), capacity].map(DecimalBytes);
            bail!(
                "the input is too large for the board: the run needs {needed} of memory, and it has {capacity}"
            );
        }
        self.room.check(Some(self.machine.memory().expected_bytes()))?;
        let Setup { ref config, lanes, max_cycles, shows_progress, .. } = self.setup;
        let plan = self.plan.as_ref();
        let memory = self.machine.memory();
        let memory_map = match memory.capacity() {
            Some(bytes) => MemoryMap::of_board(memory.end(), Confines::leaving(lanes, bytes)),
            None => MemoryMap::new(memory.end(), lanes, spills),
        };
        let run =
            Run { config, lanes, firmware, layout, memory_map, argument, max_cycles, shows_progress, plan };
        let start = self.keeps_replay.then(|| (run.script(memory), memory.pages.clone()));
        let outcome = run.on(self.machine.as_mut())?;
        let Some((script, before)) = start else { return Ok(outcome) };

        // A replay may run in real memory, so it takes no more than this run shows that it needs.
        let memory = self.machine.memory();
        let program_end =
            if memory.is_bare() { memory.reach.next_multiple_of(DRAM_ACCESS_BYTES) } else { memory.end() };
        let fitted = run.memory_map.fitted(program_end, outcome.counters.of_lanes(Counter::SpillPeak));
        let script = Script { settings: run.settings(&fitted), ..script };
        let mut replay = Replay::new(self.setup.clone(), script, [&before, &memory.pages], &fitted);
        if memory.is_bare() {
            replay.expect_only_the_answer();
        }
        Ok(Outcome { replay: Some(replay), ..outcome })
    }
}
