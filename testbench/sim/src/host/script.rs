//! All that the host sends to start a run.

use kvmsr_hdl::MachineConfig;
use kvmsr_isa::LaneNumber;
use kvmsr_isa::address::SCRATCHPAD_START;
use kvmsr_isa::host::{Command, Verb};
use kvmsr_toolchain::Firmware;

use super::port::{command_flit, start_flit};
use super::{Layout, MemoryMap};
use crate::machine::Flit;
use crate::memory::Memory;
use crate::probe::Plan;

pub struct Script {
    /// The code and the statics. Each flit is for lane 0, and every other lane gets a copy.
    pub program: Vec<Flit>,
    /// What differs from lane to lane: its settings, and the words that it keeps of tables and queues.
    pub settings: Vec<Flit>,
    pub kept_words: Vec<Flit>,
    /// It follows once the machine is at rest.
    pub launch: Flit,
}

impl Script {
    /// The flits that follow the program.
    pub fn commands(&self) -> impl Iterator<Item = Flit> {
        self.settings.iter().chain(&self.kept_words).copied()
    }
}

fn write(lane: LaneNumber, verb: Verb, address: u64, value: u64) -> Flit {
    command_flit(lane, Command { verb, address, ..Command::default() }, value)
}

impl Run<'_> {
    pub fn script(&self, memory: &Memory) -> Script {
        let launch = start_flit(0, self.firmware.entry(), self.argument);
        let (settings, kept_words) = (self.settings(&self.memory_map), self.kept_words(memory));
        Script { program: self.program(memory), settings, kept_words, launch }
    }

    fn program(&self, memory: &Memory) -> Vec<Flit> {
        // An illegal word after the last instruction stops a program that runs off its end.
        let code = self.firmware.code().iter().chain(&[0]).take(self.config.instruction_bytes as usize / 4);
        let code = (0..).step_by(4).zip(code).map(|(at, &word)| write(0, Verb::WriteCode, at, word.into()));
        let statics = (SCRATCHPAD_START..).step_by(8).zip(self.firmware.statics().iter().copied());
        let stacks = self.firmware.symbol("__stacks");
        let stacks = stacks.map(|at| [(at, self.config.scratchpad_bytes), (at + 8, self.layout.stack_bytes)]);
        let mechanisms = self.firmware.symbol(kvmsr_isa::mechanisms_symbol!());
        let mechanisms = mechanisms.map(|at| (at, self.config.mechanisms(self.lanes).pack()));
        let data = statics
            .chain(stacks.into_iter().flatten())
            .chain(mechanisms)
            .chain(memory.provided.iter().copied());
        code.chain(data.map(|(address, word)| write(0, Verb::WriteData, address, word))).collect()
    }

    pub fn settings(&self, memory_map: &MemoryMap) -> Vec<Flit> {
        let mut flits = Vec::new();
        for (lane, of_memory) in (0..).zip(memory_map.settings()) {
            for (setting, value) in self.layout.settings(self.config).into_iter().chain(of_memory) {
                let command =
                    Command { verb: Verb::WriteSetting, index: setting as u64, ..Command::default() };
                flits.push(command_flit(lane, command, value));
            }
        }
        flits
    }

    /// A lane keeps a word of each hash table and queue among its statics.
    fn kept_words(&self, memory: &Memory) -> Vec<Flit> {
        let Some(first) = self.firmware.symbol("__table_lengths") else { return Vec::new() };
        let kept = |[lane, number, word]: [u64; 3]| write(lane, Verb::WriteData, first + 8 * number, word);
        memory.kept_words().into_iter().map(kept).collect()
    }
}

pub struct Run<'a> {
    pub config: &'a MachineConfig,
    pub lanes: u64,
    pub firmware: &'a Firmware,
    pub layout: Layout,
    pub memory_map: MemoryMap,
    /// What the first thread finds in `a0`.
    pub argument: u64,
    pub max_cycles: u64,
    pub shows_progress: bool,
    pub plan: Option<&'a Plan>,
}
