//! The Verilated tiles of a machine.

use std::sync::Mutex;

use anyhow::Result;
use kvmsr_hdl::MachineConfig;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_verilated::{Instruments, Kind};
use rayon::prelude::*;

#[derive(Clone)]
pub struct Models {
    pub host: Kind,
    pub lane: Kind,
    pub router: Kind,
    pub controller: Kind,
    pub repeater: Kind,
    /// They fit every machine that has this one's structural keys.
    pub config: MachineConfig,
    pub verilog_sha256: String,
}

impl Models {
    /// The kinds are in the order of `kvmsr_hdl::tiles`.
    pub fn new(
        [host, lane, router, controller, repeater]: [Kind; 5],
        config: MachineConfig,
        verilog_sha256: String,
    ) -> Self {
        Self { host, lane, router, controller, repeater, config, verilog_sha256 }
    }

    /// Exports the tiles, and has `load` make a model of each.
    pub fn compile(config: &MachineConfig, load: fn(&Verilog) -> Result<Kind>) -> Result<Self> {
        let tiles = kvmsr_hdl::tiles(config)?;
        let kinds: Vec<Kind> = tiles.par_iter().map(load).collect::<Result<_>>()?;
        Ok(Self::new(
            std::array::from_fn(|index| kinds[index].clone()),
            config.clone(),
            kvmsr_verilated::sha256(&tiles),
        ))
    }

    /// The model of a tile's fast text. Instruments watch the exported text, which has the names and lines that users know.
    pub fn load_fastest(tile: &Verilog) -> Result<Kind> {
        if Instruments::asked().any() {
            Kind::load(tile)
        } else {
            Kind::load(&kvmsr_flatten::fast_text(tile))
        }
    }

    /// Those at hand if they fit, and otherwise ones from the cache or from Verilator.
    pub(crate) fn of(config: &MachineConfig, at_hand: Option<&Self>) -> Result<Self> {
        // Even with a warm cache, the export takes longer than a small run.
        static LOADED: Mutex<Vec<Models>> = Mutex::new(Vec::new());
        let loaded = || LOADED.lock().expect("the list's users do not panic");
        if let Some(models) =
            at_hand.into_iter().chain(&*loaded()).find(|models| models.config.has_tiles_of(config))
        {
            return Ok(models.clone());
        }
        let models = Self::compile(config, Self::load_fastest)?;
        loaded().push(models.clone());
        Ok(models)
    }
}
