//! A lane's state. The other files give it its behaviour.

use kvmsr_hdl::{BuildLimits, MachineConfig};
use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::host::{Command, Setting, Verb};
use kvmsr_isa::instruction::{Instruction, decode};
use kvmsr_toolchain::word::Word;

use super::merge::Merge;
use super::scratchpad::Scratchpad;
use super::sharing::Sharing;
use super::state::{Csrs, Message, Running, Thread};
use super::value::Value;

pub struct Lane {
    pub number: u64,
    pub(super) lanes: u64,
    /// Those of the small machine, if it is a narrow lane.
    pub limits: Option<BuildLimits>,
    pub(super) settings: Vec<u64>,
    pub(super) code: Vec<(Word, Option<&'static Instruction>)>,
    pub(super) scratchpad: Scratchpad,
    pub(super) registers: [Value; 32],
    pub(super) csrs: Csrs,
    pub sharing: Sharing,
    pub merge: Merge,
    pub(super) threads: Vec<Thread>,
    /// The threads alive, by the class that started them.
    pub(super) alive: [u64; 4],
    pub(super) queues: [std::collections::VecDeque<Message>; 4],
    pub running: Option<Running>,
}

impl Lane {
    pub fn new(config: &MachineConfig, number: u64, lanes: u64) -> Self {
        Self {
            number,
            lanes,
            limits: None,
            settings: vec![0; Setting::ALL.len()],
            code: vec![(Word(0), None); config.instruction_bytes as usize / 4],
            scratchpad: Scratchpad::new(config.scratchpad_bytes),
            registers: std::array::from_fn(|register| (register == 0).then_some(0)),
            csrs: Csrs::new(),
            sharing: Sharing::new(number, lanes),
            merge: Merge::default(),
            threads: vec![Thread::default(); config.threads_per_lane as usize],
            alive: [0; 4],
            queues: Default::default(),
            running: None,
        }
    }

    /// Takes a word of the program, or a setting, from the host.
    pub fn obey(&mut self, command: Command, value: u64) {
        match command.verb {
            Verb::WriteCode => {
                self.code[command.address as usize / 4] = (Word(value as u32), decode(value as u32))
            }
            Verb::WriteData => self.scratchpad.set_word(command.address, value),
            Verb::WriteSetting => self.settings[command.index as usize] = value,
            _ => {}
        }
    }

    pub fn word_at(&self, pc: u64) -> Word {
        self.fetch(pc).map_or(Word(0), |(word, _)| word)
    }

    pub fn register(&self, number: usize) -> Value {
        self.registers[number]
    }

    pub(super) fn fetch(&self, pc: u64) -> Option<(Word, Option<&'static Instruction>)> {
        let offset = pc.checked_sub(CODE_BASE).filter(|offset| offset.is_multiple_of(4))?;
        self.code.get(usize::try_from(offset / 4).ok()?).copied()
    }

    pub fn setting(&self, setting: Setting) -> u64 {
        self.settings[setting as usize]
    }
}
