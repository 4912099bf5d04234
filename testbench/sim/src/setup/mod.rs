//! Which machine to simulate, and how.

mod engine;
mod rtl_folder;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use kvmsr_dram::Device;
use kvmsr_hdl::network::Shape;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_hdl::{DramModel, MachineConfig, Profile};
use serde::{Deserialize, Serialize};

pub use self::engine::{Engine, Stepping};
use self::rtl_folder::edited_verilog;
pub use self::rtl_folder::{Export, check_prefix};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub profile: Profile,
    pub config: MachineConfig,
    /// For the `dram_model` called `file`.
    pub dram_file: Option<Device>,
    pub lanes: u64,
    pub engine: Engine,
    /// For the flat engines: a folder of Verilog to run, in place of that generated.
    pub rtl: Option<PathBuf>,
    /// For the flat engine: unless it is 0, registers and RAMs hold random bits before the reset.
    pub power_up_seed: u32,
    pub stepping: Stepping,
    pub max_cycles: u64,
    /// The seed of random extra delays.
    pub jitter: Option<u64>,
    pub shows_progress: bool,
}

impl Setup {
    /// The tiled engine on one thread, with nothing else asked for.
    pub fn new(config: MachineConfig, lanes: u64) -> Self {
        let stepping = Stepping { threads: 1, every_cycle: false, preloads: false };
        Self {
            profile: Profile::Full,
            config,
            dram_file: None,
            lanes,
            engine: Engine::Tiled,
            rtl: None,
            power_up_seed: 0,
            stepping,
            max_cycles: u64::MAX,
            jitter: None,
            shows_progress: false,
        }
    }

    pub fn check(&self) -> Result<()> {
        self.profile.check(&self.config, self.lanes)?;
        ensure!(
            self.power_up_seed == 0 || self.engine == Engine::Flat,
            "--power-up-seed needs --engine flat"
        );
        ensure!(self.rtl.is_none() || self.engine != Engine::Tiled, "--rtl needs --engine flat or icarus");
        ensure!(
            self.profile == Profile::Full || self.engine != Engine::Tiled,
            "--profile fpga needs --engine flat or icarus"
        );
        self.dram_device()?;
        self.shape().map(drop)
    }

    /// The DRAM of each stack, unless its model is the fixed one.
    pub fn dram_device(&self) -> Result<Option<Device>> {
        Ok(match self.config.dram_model {
            DramModel::Hbm2 => Some(Device::hbm2()),
            DramModel::Ddr4 => Some(Device::ddr4()),
            DramModel::File => {
                Some(self.dram_file.clone().context("dram_model = file needs --dram FILE.ini")?)
            }
            _ => None,
        })
    }

    /// That of the whole machine.
    pub fn verilog(&self) -> Result<Verilog> {
        let generated = self.profile.flat(&self.config, &self.shape()?)?;
        match &self.rtl {
            Some(folder) => edited_verilog(folder, generated),
            None => Ok(generated),
        }
    }

    pub fn shape(&self) -> Result<Shape> {
        Ok(Shape::new(&self.config, self.lanes)?)
    }
}
