//! The speed of one lane's Verilated model, with no engine and no network around it.

use std::path::Path;

use anyhow::{Result, ensure};
use cpu_time::ProcessTime;
use kvmsr_hdl::{LaneTile, MachineConfig};
use kvmsr_isa::address::{CODE_BASE, SCRATCHPAD_START};
use kvmsr_isa::host::{Command, Setting, Verb};
use kvmsr_isa::message::{Cargo, Class, EventWord, Header, Net};
use kvmsr_verilated::{Kind, Model};

const CYCLES: u64 = 10_000_000;

pub struct LaneAlone {
    kind: Kind,
    model: Model,
}

impl LaneAlone {
    pub fn new() -> Result<Self> {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("firmware/busy_loop.rs");
        let program = kvmsr_toolchain::build_bare(&source)?;
        let kind = kvmsr_sim::Models::load_fastest(&kvmsr_hdl::verilog::export(LaneTile::new(
            &MachineConfig::default(),
        ))?)?;
        let mut lane = Self { model: kind.instantiate(), kind };
        for (address, &word) in (0..).step_by(4).zip(program.code()) {
            lane.command(Command { verb: Verb::WriteCode, address, ..Command::default() }, word.into());
        }
        for (address, &word) in (SCRATCHPAD_START..).step_by(8).zip(program.statics()) {
            lane.command(Command { verb: Verb::WriteData, address, ..Command::default() }, word);
        }
        lane.command(
            Command { verb: Verb::WriteSetting, index: Setting::Threads as u64, ..Command::default() },
            1,
        );
        let label = (program.entry() - CODE_BASE) / 4;
        let start = EventWord { label, class: Class::Service, live: true, ..EventWord::default() };
        lane.deliver(Header::default(), start.pack(), 0);
        Ok(lane)
    }

    /// Runs it for a while, and returns its cycles per CPU second.
    pub fn speed(&mut self) -> Result<f64> {
        let started = ProcessTime::try_now()?;
        (0..CYCLES).for_each(|_| self.model.tick());
        let seconds = started.try_elapsed()?.as_secs_f64();
        ensure!(self.model.get(self.kind.pin("idle")) == 0, "the lane has stopped");
        Ok(CYCLES as f64 / seconds)
    }

    fn command(&mut self, command: Command, value: u64) {
        self.deliver(
            Header { net: Net::System, cargo: Cargo::Command, ..Header::default() },
            command.pack(),
            value,
        );
    }

    fn deliver(&mut self, header: Header, word0: u64, word1: u64) {
        let header = Header { valid: true, last: true, ..header }.pack();
        for (name, word) in [("rx_header", header), ("rx_word0", word0), ("rx_word1", word1)] {
            self.model.set(self.kind.pin(name), word);
        }
        self.model.tick();
        self.model.set(self.kind.pin("rx_header"), 0);
        (0..8).for_each(|_| self.model.tick());
    }
}
