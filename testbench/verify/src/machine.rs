//! A machine under test, whose tiles may be faulty.

use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use fastrand::Rng;
use kvmsr_hdl::network::Shape;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_hdl::{BuildLimits, MachineConfig, Profile};
use kvmsr_sim::{BareRun, Ended, Models, Platform};
use kvmsr_toolchain::{Firmware, Sources};
use kvmsr_verilated::{Kind, Model};

/// Room for the host to start a run, and to ask about threads and counters after it.
const HOST_CYCLES: u64 = 2_000_000;

/// A configuration, and the tiles and firmware library that stand for it.
#[derive(Clone)]
pub struct Machine {
    pub config: MachineConfig,
    pub tiles: Models,
    /// What its programs are built against.
    pub library: Sources,
    /// Programs run on this, if it is given, and not on the tiles.
    pub cluster: Option<SmallMachine>,
}

/// A small machine's `kvmsr_top`, with the ports that lock step follows.
#[derive(Clone)]
pub struct SmallMachine {
    pub limits: BuildLimits,
    pub verilog: Arc<Verilog>,
    pub top: Kind,
}

impl SmallMachine {
    pub fn export(lanes: u64, event_queue_depth: u64) -> Result<(MachineConfig, BuildLimits, Verilog)> {
        let limits = BuildLimits::new(lanes)?;
        let mut config = limits.config();
        config.event_queue_depth = event_queue_depth;
        let verilog = Profile::Fpga.traced(&config, &Shape::new(&config, lanes)?)?;
        Ok((config, limits, verilog))
    }
}

impl Machine {
    /// With the tiles that `kvmsr` would use, and their assertions.
    pub fn new(config: MachineConfig) -> Result<Self> {
        Models::compile(&config, Kind::load_with_assertions).map(Self::of)
    }

    pub fn of(tiles: Models) -> Self {
        Self { config: tiles.config.clone(), tiles, library: Sources::default(), cluster: None }
    }

    /// The small machine of this many lanes, with its assertions. Its queues may be shallower than usual, so that they spill.
    pub fn narrow(&self, lanes: u64, event_queue_depth: u64) -> Result<Self> {
        self.narrow_by(lanes, event_queue_depth, Kind::load_with_reset_and_assertions)
    }

    pub(crate) fn narrow_by(
        &self,
        lanes: u64,
        event_queue_depth: u64,
        load: fn(&Verilog) -> Result<Kind>,
    ) -> Result<Self> {
        let (config, limits, verilog) = SmallMachine::export(lanes, event_queue_depth)?;
        let top = load(&verilog)?;
        Ok(Self {
            config,
            cluster: Some(SmallMachine { limits, verilog: verilog.into(), top }),
            ..self.clone()
        })
    }

    /// A small machine has its own number of lanes.
    pub fn lanes_or(&self, wanted: u64) -> u64 {
        self.cluster.as_ref().map_or(wanted, |cluster| cluster.limits.lanes)
    }

    pub fn with_lane(&self, lane: Kind) -> Self {
        let mut machine = self.clone();
        machine.tiles.lane = lane;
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
        if self.cluster.is_some() {
            let depth = self.config.event_queue_depth;
            return format!(
                "--profile fpga --lanes {lanes} --max-cycles {max_cycles} --set event_queue_depth={depth}"
            );
        }
        let keys: String = self.config.changes().iter().map(|change| format!(" --set {change}")).collect();
        format!("--lanes {lanes} --threads 1 --max-cycles {max_cycles}{keys}")
    }

    /// A run with no global memory yet, on links and DRAM of random speed. Its limit may depend on their speed.
    pub(crate) fn with_random_delays(
        &self,
        lanes: u64,
        max_cycles: impl FnOnce(&MachineConfig) -> u64,
        rng: &mut Rng,
    ) -> BareRun {
        let mut config = self.config.clone();
        // Beyond half a link's buffers, senders run out of credits.
        config.link_latency_cycles = [1, 5, 12, 12, 24, 64][rng.usize(..6)];
        config.dram_latency_cycles = config.link_latency_cycles + rng.u64(..100);
        config.dram_bytes_per_cycle = [2 * lanes.max(4), 550, 4096][rng.usize(..3)];
        let jitter = (rng.u8(..3) == 0).then(|| rng.u64(..));
        let max_cycles = max_cycles(&config);
        BareRun { jitter, ..BareRun::new(config, lanes, max_cycles, Vec::new()) }
    }

    pub(crate) fn run(&self, run: &BareRun, firmware: &Firmware) -> Result<Ended> {
        let mut run = Cow::Borrowed(run);
        if self.cluster.is_some() {
            // Only its memory's timing can vary.
            let mut config = self.config.clone();
            config.dram_latency_cycles = run.config.dram_latency_cycles;
            config.dram_bytes_per_cycle = run.config.dram_bytes_per_cycle;
            let run = run.to_mut();
            (run.profile, run.config) = (Profile::Fpga, config);
        }
        let words = (firmware.code().len() + firmware.statics().len()) as u64;
        self.with_watchdog(run.max_cycles + loading_cycles(&run.config, run.lanes, words)?, |platform| {
            run.run(platform, firmware)
        })
    }

    /// Runs `work` on these tiles. A faulty machine may never answer the host, so a tile that runs
    /// well beyond `max_cycles` ends it, and a panic is only an error.
    pub fn with_watchdog<T>(&self, max_cycles: u64, work: impl FnOnce(&Platform) -> Result<T>) -> Result<T> {
        let watchdog = move || {
            let mut ticks_left = max_cycles + HOST_CYCLES;
            move |_: &mut Model| match ticks_left.checked_sub(1) {
                Some(left) => ticks_left = left,
                None => abandon("the machine neither answers the host nor comes to rest".into()),
            }
        };
        let Models { host, lane, router, controller, repeater, config, verilog_sha256 } = self.tiles.clone();
        let kinds = [host, lane, router, controller, repeater].map(|kind| kind.watched(watchdog));
        let top = self.cluster.clone().map(|cluster| (cluster.verilog, cluster.top.watched(watchdog)));
        let platform =
            Platform { models: Some(Models::new(kinds, config, verilog_sha256)), top, ranks: None };
        catch_unwind(AssertUnwindSafe(|| work(&platform))).unwrap_or_else(|panic| {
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
