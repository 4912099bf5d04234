//! Simulates `kvmsr_top` whole, a cycle at a time, through its own ports and its reset.
//!
//! It is slow, and is there to check the tiled engine and the Verilog that users take away. It looks
//! up at the same window boundaries as the tiled engine, so the host acts in the same cycles.

mod icarus;
mod ports;
mod verilator;

use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use kvmsr_dram::Activity;
use kvmsr_hdl::BuildLimits;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_verilated::Kind;

use self::icarus::Icarus;
use self::ports::{DramPins, HostPins, Ports, Top};
use self::verilator::Verilated;
use super::dram::Dram;
use crate::machine::{Flit, Machine};
use crate::memory::Memory;
use crate::{Engine, Setup};

/// Compiling takes time and memory in proportion to the lanes.
const MOST_LANES: u64 = 64;

/// Beyond its latencies, no sound machine takes this long to answer the host or come to rest.
const PATIENCE_CYCLES: u64 = 20_000;

pub struct FlatEngine {
    pub verilog_sha256: String,
    top: Box<dyn Top>,
    ports: Ports,
    quiet: usize,
    host: HostPins,
    controllers: Vec<DramPins>,
    dram: Dram,
    now: u64,
    latency: u64,
    longest_link: u64,
    /// The windows in a row in which nothing has happened.
    still_windows: u64,
    patience: u64,
    limits: Option<BuildLimits>,
    failure: Option<anyhow::Error>,
}

impl FlatEngine {
    pub fn new(setup: &Setup, given: Option<&(Arc<Verilog>, Kind)>) -> Result<Self> {
        let Setup { ref config, lanes, engine, power_up_seed, .. } = *setup;
        ensure!(
            lanes <= MOST_LANES,
            "--lanes {lanes}: --engine {} and --rtl simulate at most {MOST_LANES} lanes; use --engine tiled",
            engine.name()
        );
        let shape = setup.shape()?;
        let verilog =
            given.map_or_else(|| setup.verilog().map(Arc::new), |(verilog, _)| Ok(Arc::clone(verilog)))?;
        let mut top: Box<dyn Top> = match (engine, given) {
            (Engine::Icarus, _) => Box::new(Icarus::start(&verilog)?),
            (_, Some((_, kind))) => Box::new(Verilated::start(&verilog, kind, power_up_seed)),
            _ => Box::new(Verilated::start(&verilog, &Kind::load_with_reset(&verilog)?, power_up_seed)),
        };
        let mut ports = Ports::new(&verilog);
        top.cycle(true, &ports.inputs, &mut ports.outputs)?;
        Ok(Self {
            top,
            quiet: ports.output("quiet"),
            host: HostPins::new(&mut ports),
            controllers: DramPins::all(&ports),
            ports,
            dram: Dram::new(setup)?,
            now: 0,
            latency: config.link_latency_cycles,
            longest_link: shape.longest_link(),
            still_windows: 0,
            patience: PATIENCE_CYCLES
                + 8 * (config.dram_latency_cycles + shape.longest_link() * config.link_latency_cycles),
            failure: None,
            limits: setup.profile.limits(lanes)?,
            verilog_sha256: kvmsr_verilated::sha256(std::slice::from_ref(&verilog)),
        })
    }

    /// Runs one window, and says whether anything is still to happen.
    fn step(&mut self) -> Result<bool> {
        let mut worked = false;
        for now in self.now..self.now + self.latency {
            worked |= self.ports.outputs[self.quiet] == 0;
            worked |= self.host.drive(&mut self.ports);
            for controller in &mut self.controllers {
                worked |= controller.drive(&mut self.ports, now);
            }
            self.top.cycle(false, &self.ports.inputs, &mut self.ports.outputs)?;
            self.host.sample(&self.ports, now);
            self.controllers.iter_mut().for_each(|controller| controller.sample(&self.ports, now));
        }
        self.now += self.latency;
        let all: Vec<usize> = (0..self.controllers.len()).collect();
        self.dram.serve(&mut self.controllers, &all, self.now);
        self.dram.failure.take().map_or(Ok(()), |failure| Err(anyhow!(failure)))?;
        worked |= self.dram.next_answer().is_some();
        self.still_windows = if worked { 0 } else { self.still_windows + 1 };
        Ok(self.still_windows < self.longest_link)
    }
}

impl Machine for FlatEngine {
    fn now(&self) -> u64 {
        self.now
    }

    fn limits(&self) -> Option<BuildLimits> {
        self.limits
    }

    fn send(&mut self, flit: Flit) {
        self.host.to_machine.push_back(flit);
    }

    fn receive(&mut self) -> Option<(u64, Flit)> {
        self.host.from_machine.pop_front()
    }

    fn advance(&mut self, until: u64) -> bool {
        let (mut unsent, mut since) = (self.host.to_machine.len(), self.now);
        while self.now < until && self.failure.is_none() {
            match self.step() {
                Ok(false) => return false,
                Ok(true) if !self.host.from_machine.is_empty() => break,
                Ok(true) if self.host.to_machine.len() < unsent => {
                    (unsent, since) = (self.host.to_machine.len(), self.now);
                }
                Ok(true) if self.now - since > self.patience => {
                    self.failure = Some(anyhow!("the machine neither answers the host nor comes to rest"));
                }
                Ok(true) => {}
                Err(error) => self.failure = Some(error),
            }
        }
        self.failure.is_none()
    }

    fn failure(&self) -> Option<String> {
        self.failure.as_ref().map(|error| format!("{error:#}"))
    }

    fn finish_dram(&mut self, seconds: f64) -> Result<Activity> {
        self.dram.finish(seconds)
    }

    fn memory(&mut self) -> &mut Memory {
        &mut self.dram.memory
    }
}
