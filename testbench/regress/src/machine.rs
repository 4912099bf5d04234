//! A machine under test, whose tiles may be faulty.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use anyhow::{Result, anyhow};
use fastrand::Rng;
use kvmsr::internals::{self, BareRun, Ended, Tiles};
use kvmsr_hdl::MachineConfig;
use kvmsr_hdl::network::Shape;
use kvmsr_toolchain::Firmware;
use kvmsr_verilated::{Kind, Model};
use rayon::prelude::*;

/// Where each is among [`Tiles`].
const HOST_PORT: usize = 0;
const LANE: usize = 1;
const ROUTER: usize = 2;
const CONTROLLER: usize = 3;
const REPEATER: usize = 4;

/// Room for the host to start a run, and to ask about threads and counters after it.
const HOST_CYCLES: u64 = 2_000_000;

/// A configuration, and the tiles that stand for it.
#[derive(Clone)]
pub struct Machine {
    pub config: MachineConfig,
    pub tiles: Tiles,
}

impl Machine {
    /// With the tiles that `kvmsr` would use, and their assertions.
    pub fn new(config: MachineConfig) -> Result<Self> {
        let kinds: Vec<_> =
            kvmsr_hdl::tiles(&config)?.par_iter().map(Kind::load_with_assertions).collect::<Result<_>>()?;
        Ok(Self { tiles: std::array::from_fn(|index| kinds[index].clone()), config })
    }

    pub fn lane(&self) -> &Kind {
        &self.tiles[LANE]
    }

    pub fn router(&self) -> &Kind {
        &self.tiles[ROUTER]
    }

    pub fn controller(&self) -> &Kind {
        &self.tiles[CONTROLLER]
    }

    pub fn host_port(&self) -> &Kind {
        &self.tiles[HOST_PORT]
    }

    pub fn repeater(&self) -> &Kind {
        &self.tiles[REPEATER]
    }

    pub fn with_lane(&self, lane: Kind) -> Self {
        let mut machine = self.clone();
        machine.tiles[LANE] = lane;
        machine
    }

    /// The same tiles, in stacks of four lanes and nodes of eight, so that even a few lanes are several groups.
    pub fn in_small_groups(&self) -> Self {
        let mut machine = self.clone();
        (machine.config.lanes_per_accelerator, machine.config.accelerators_per_node) = (1, 8);
        machine.config.node_link_latency_cycles = 48;
        machine
    }

    /// The flags that make a command run this machine, on the calling thread.
    pub fn flags(&self, lanes: u64, max_cycles: u64) -> String {
        let keys = self.config.entries().into_iter();
        let keys = keys.map(|(key, value)| format!(" --set {}={}", key.name, key.text(value)));
        format!("--lanes {lanes} --threads 1 --max-cycles {max_cycles}{}", keys.collect::<String>())
    }

    /// A run with no global memory yet, on links and DRAM of random speed.
    pub(crate) fn with_random_delays(&self, lanes: u64, max_cycles: u64, rng: &mut Rng) -> BareRun {
        let mut config = self.config.clone();
        // Beyond half a link's buffers, senders run out of credits.
        config.link_latency_cycles = [1, 5, 12, 12, 24, 64][rng.usize(..6)];
        config.dram_latency_cycles = config.link_latency_cycles + rng.u64(..100);
        config.dram_bytes_per_cycle = [2 * lanes.max(4), 550, 4096][rng.usize(..3)];
        let jitter = (rng.u8(..3) == 0).then(|| rng.u64(..));
        BareRun { config, lanes, max_cycles, jitter, spill_limits: None, memory: Vec::new(), spare_words: 0 }
    }

    pub(crate) fn run(&self, run: &BareRun, firmware: &Firmware) -> Result<Ended> {
        let words = (firmware.code().len() + firmware.statics().len()) as u64;
        self.standing_in(run.max_cycles + loading_cycles(&run.config, run.lanes, words)?, || {
            run.run(firmware)
        })
    }

    /// Runs `work` on these tiles. A faulty machine may never answer the host, so a tile that runs
    /// well beyond `max_cycles` ends it, and a panic is only an error.
    pub fn standing_in<T>(&self, max_cycles: u64, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let watchdog = move || {
            let mut ticks_left = max_cycles + HOST_CYCLES;
            move |_: &mut Model| match ticks_left.checked_sub(1) {
                Some(left) => ticks_left = left,
                None => abandon("the machine neither answers the host nor comes to rest".into()),
            }
        };
        let tiles = self.tiles.clone().map(|kind| kind.watched(watchdog));
        catch_unwind(AssertUnwindSafe(|| internals::with_tiles(&tiles, work))).unwrap_or_else(|panic| {
            let text = panic
                .downcast_ref::<String>()
                .cloned()
                .or(panic.downcast_ref::<&str>().map(|&text| text.into()));
            Err(anyhow!(text.unwrap_or_default()))
        })
    }
}

/// To load so many words into each lane, at worst. With few buffers on a long link, the host waits for their credits to come back.
pub(crate) fn loading_cycles(config: &MachineConfig, lanes: u64, words: u64) -> Result<u64> {
    let latency = Shape::new(config, lanes)?.longest_link() * config.link_latency_cycles;
    let buffers = config.router_buffer_depth.min(config.node_link_buffer_depth);
    Ok(lanes * words * (2 * latency + 4).div_ceil(buffers))
}

/// Ends the run from within a watcher, without a panic's noise.
pub(crate) fn abandon(reason: String) -> ! {
    resume_unwind(Box::new(reason))
}
