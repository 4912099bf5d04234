//! The flags that every run has.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use kvmsr_board::BoardPort;
use kvmsr_dram::Device;
use kvmsr_hdl::{DramModel, FixedBy, MachineConfig, Profile};
use kvmsr_isa::binding::Binding;
use kvmsr_report::EnergyTable;
use kvmsr_sim::{Engine, Export, Platform, Setup, Simulator, Stepping};

use super::{config, results};

/// A preload changes no cycle of a run, but the number of its first, which `--jitter` and a bare program can
/// see. So these load through the host port, on any machine that the flat engines can run too.
const MOST_LANES_LOADED_BY_PORT: u64 = 64;

#[derive(clap::Args)]
#[command(next_help_heading = "Machine")]
pub struct MachineFlags {
    /// How many lanes the machine has: a power of two [default: 64, 4 with --profile fpga, or the board's]
    #[arg(long, global = true, value_name = "N")]
    lanes: Option<u64>,
    /// Which machine to simulate [default: full]
    #[arg(long, global = true, value_parser = profiles(), ignore_case = true)]
    profile: Option<Profile>,
    /// Run on the FPGA board at this serial port, in place of a simulator
    #[arg(long, global = true, value_name = "PORT")]
    #[arg(conflicts_with_all = ["profile", "config", "set", "dram", "engine", "jitter", "power_up_seed", "rtl", "export_test", "export_image"])]
    pub board: Option<String>,
    /// The rate of the board's serial port
    #[arg(long, global = true, default_value_t = kvmsr_isa::link::BAUD as u32, value_name = "N")]
    baud: u32,
    /// Run the Verilog in this folder, as `kvmsr verilog` wrote it and you changed it
    #[arg(long, global = true, value_name = "DIR")]
    rtl: Option<PathBuf>,
    #[command(flatten)]
    simulation: SimulationFlags,
    #[command(flatten)]
    pub(crate) results: results::Flags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Machine")]
pub struct SimulationFlags {
    #[command(flatten)]
    pub config: config::Flags,
    /// A DRAMsim3 configuration for each memory stack. It sets dram_model to `file`
    #[arg(long, global = true, value_name = "FILE.ini")]
    dram: Option<PathBuf>,
    #[arg(skip)]
    device: OnceLock<Device>,
    /// How the machine is simulated [default: tiled, or flat with --rtl or --profile fpga]
    #[arg(long, global = true, value_enum)]
    engine: Option<Engine>,
    /// With `--engine flat`: fill every register and RAM with random bits before the reset
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u32).range(1..1 << 31))]
    power_up_seed: Option<u32>,
    /// Host threads. They change no result and no cycle [default: one for each core]
    #[arg(long, global = true, value_name = "N", env = "KVMSR_THREADS")]
    threads: Option<NonZeroUsize>,
    /// Stop with a fault if the run has not ended after this many cycles
    #[arg(long, global = true, value_name = "N")]
    max_cycles: Option<u64>,
    /// Delay memory at random, to expose a result that depends on order. A seed repeats its run
    #[arg(long, global = true, value_name = "SEED")]
    jitter: Option<u64>,
    /// The picojoules of each activity, for the report's estimate of energy
    #[arg(long, global = true, value_name = "FILE.toml")]
    energy: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct RunFlags {
    /// Where maps and reduces run
    #[arg(long, global = true, default_value = Binding::default().name(), value_parser = bindings(), ignore_case = true, help_heading = "Machine")]
    pub binding: Binding,
    /// Build the firmware with checks of overflow and of array bounds
    #[arg(long, global = true, help_heading = "Machine")]
    pub debug: bool,
    #[command(flatten)]
    pub machine: MachineFlags,
    /// Write the result; `-` is standard output
    #[arg(long, global = true, value_name = "FILE", help_heading = "Results")]
    pub output: Option<PathBuf>,
    /// Also time the job on one core of this host, and give the speed-up
    #[arg(long, global = true, help_heading = "Results")]
    pub baseline: bool,
}

pub fn bindings() -> impl TypedValueParser<Value = Binding> {
    let names = Binding::ALL.iter().map(|binding| PossibleValue::new(binding.name()).help(binding.meaning()));
    PossibleValuesParser::new(names).map(|name| Binding::named(&name).unwrap_or_default())
}

pub fn profiles() -> impl TypedValueParser<Value = Profile> {
    let help = |profile| match profile {
        Profile::Full => "Full lanes, each with its own units, on routers",
        Profile::Fpga => "The board's small machine, of up to 8 narrow lanes",
    };
    let names = Profile::ALL.map(|profile| PossibleValue::new(profile.name()).help(help(profile)));
    let named =
        |name: String| Profile::ALL.into_iter().find(|profile| profile.name().eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(names).map(move |name| named(name).unwrap_or_default())
}

/// What the flags ask a program to run on.
#[derive(Clone)]
pub struct Target {
    pub setup: Setup,
    pub energy: EnergyTable,
    board: Option<BoardPort>,
}

impl Target {
    pub fn open(self, platform: &Platform) -> Result<Simulator> {
        match self.board {
            Some(port) => port.connect(self.setup),
            None => Simulator::new(self.setup, platform),
        }
    }
}

impl MachineFlags {
    pub fn target(&self) -> Result<Target> {
        let (profile, lanes, config) = match self.rtl.as_deref().map(Export::in_folder).transpose()?.flatten()
        {
            Some(export) => self.machine_of(export)?,
            None => {
                let profile = self.profile.unwrap_or_default();
                let lanes = self.lanes.unwrap_or(profile.default_lanes());
                (profile, lanes, self.simulation.config.read_for(profile, lanes)?)
            }
        };
        let config = self.simulation.with_dram(config)?;
        let target = self.simulation.target(profile, lanes, config, self.rtl.clone())?;
        let board = self.board.clone().map(|path| BoardPort { path, baud: self.baud, lanes: self.lanes });
        Ok(Target { board, ..target })
    }

    /// Flags may change only what is not in the Verilog.
    fn machine_of(
        &self,
        Export { profile, lanes, config: built, .. }: Export,
    ) -> Result<(Profile, u64, MachineConfig)> {
        ensure!(
            self.profile.is_none_or(|asked| asked == profile),
            "--profile: the Verilog of --rtl has {}",
            profile.name()
        );
        let asked = self.lanes.unwrap_or(lanes);
        ensure!(asked == lanes, "--lanes {asked}: the Verilog of --rtl has {lanes}");
        let config = self.simulation.config.read_over(built.clone())?;
        for ((key, asked), (_, built)) in config.entries().into_iter().zip(built.entries()) {
            let (name, [asked, built]) = (key.name, [asked, built].map(|value| key.text(value)));
            // Older Verilog lacks the emit instructions, so they can be turned off, but not on.
            let is_free =
                key.fixed_by == FixedBy::Nothing && !(name == "emit_instruction" && config.emit_instruction);
            ensure!(asked == built || is_free, "{name} = {asked}: the Verilog of --rtl has {built}");
        }
        Ok((profile, lanes, config))
    }

    pub fn bare_target(&self) -> Result<Target> {
        let mut target = self.target()?;
        target.setup.stepping.preloads = target.setup.lanes > MOST_LANES_LOADED_BY_PORT;
        Ok(target)
    }
}

impl SimulationFlags {
    /// The configuration with the model that `--dram` chooses.
    pub fn with_dram(&self, mut config: MachineConfig) -> Result<MachineConfig> {
        if self.dram.is_some() {
            let is_free = [DramModel::Fixed, DramModel::File].contains(&config.dram_model);
            ensure!(is_free, "--dram and dram_model each name a DRAM: give only one");
            config.dram_model = DramModel::File;
        }
        Ok(config)
    }

    /// It is read once, as it may be a pipe, or change during a sweep.
    fn dram_file(&self) -> Result<Option<Device>> {
        if let (Some(path), None) = (&self.dram, self.device.get()) {
            _ = self.device.set(Device::read(path)?);
        }
        Ok(self.device.get().cloned())
    }

    pub fn target(
        &self,
        profile: Profile,
        lanes: u64,
        config: MachineConfig,
        rtl: Option<PathBuf>,
    ) -> Result<Target> {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        // Threads beyond the tiles would have nothing to do.
        let threads = self.threads.map_or(cores, NonZeroUsize::get).min(lanes.div_ceil(8) as usize);
        let setup = Setup {
            profile,
            config,
            dram_file: self.dram_file()?,
            lanes,
            engine: self.engine.unwrap_or(if rtl.is_some() {
                Engine::Flat
            } else {
                Engine::usual_for(profile)
            }),
            rtl,
            power_up_seed: self.power_up_seed.unwrap_or(0),
            stepping: Stepping {
                threads,
                every_cycle: false,
                preloads: self.jitter.is_none() || lanes > MOST_LANES_LOADED_BY_PORT,
            },
            max_cycles: self.max_cycles.unwrap_or(u64::MAX),
            jitter: self.jitter,
            shows_progress: true,
        };
        let energy = self.energy.as_deref().map(config::read_energy).transpose()?.unwrap_or_default();
        setup.check()?;
        Ok(Target { setup, energy, board: None })
    }
}
