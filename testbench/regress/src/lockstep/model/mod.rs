//! One lane, as `docs/isa.md` describes it.
//!
//! It is only a checker. Where the manual leaves a choice, such as which handler runs next or what an
//! undefined register holds, it takes the hardware's, if the manual allows that one.

mod csrs;
mod execute;
mod integer;
mod merge;
mod scratchpad;
mod sends;
mod sharing;
mod threads;

use kvmsr_hdl::MachineConfig;
use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::host::{Cause, Command, Setting, Verb};
use kvmsr_isa::instruction::{Instruction, decode};

use self::csrs::Csrs;
pub use self::execute::{Effect, Seen, is_short, write_cycle};
use self::merge::Merge;
pub use self::merge::MergeRule;
use self::scratchpad::Scratchpad;
pub use self::sends::Packet;
pub use self::sharing::DetourRule;
use self::sharing::Sharing;
use self::threads::Thread;
pub use self::threads::{Message, Running};
use kvmsr_toolchain::word::Word;

/// A word, or `None` where the manual calls it undefined.
pub type Value = Option<u64>;

/// Why an instruction has no effect to compare.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    /// The lane must stop for this cause, with this value at fault.
    Stop(Cause, Value),
    /// The program is wrong: this is undefined.
    Undefined(&'static str),
}

fn fault<T>(cause: Cause, value: u64) -> Result<T, Halt> {
    Err(Halt::Stop(cause, Some(value)))
}

pub struct Lane {
    pub number: u64,
    lanes: u64,
    settings: Vec<u64>,
    code: Vec<(Word, Option<&'static Instruction>)>,
    scratchpad: Scratchpad,
    registers: [Value; 32],
    csrs: Csrs,
    pub sharing: Sharing,
    pub merge: Merge,
    threads: Vec<Thread>,
    /// The threads alive, by the class that started them.
    alive: [u64; 4],
    queues: [std::collections::VecDeque<Message>; 4],
    pub running: Option<Running>,
}

impl Lane {
    pub fn new(config: &MachineConfig, number: u64, lanes: u64) -> Self {
        Self {
            number,
            lanes,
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

    fn fetch(&self, pc: u64) -> Option<(Word, Option<&'static Instruction>)> {
        let offset = pc.checked_sub(CODE_BASE).filter(|offset| offset.is_multiple_of(4))?;
        self.code.get(usize::try_from(offset / 4).ok()?).copied()
    }

    fn setting(&self, setting: Setting) -> u64 {
        self.settings[setting as usize]
    }
}
