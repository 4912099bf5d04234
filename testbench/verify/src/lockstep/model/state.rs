//! The parts of a lane's state: control registers, messages and threads.

use kvmsr_isa::message::{Class, MAX_OPERANDS};
use kvmsr_toolchain::word::THREAD_REGISTERS;

use super::Value;

/// A register that the scheduler reads. It chooses a handler at some time while the one before runs,
/// so it may have seen any value since that began.
pub struct History(pub(super) Vec<u64>);

impl History {
    pub fn now(&self) -> u64 {
        *self.0.last().expect("it keeps its newest value")
    }

    pub fn highest(&self) -> u64 {
        self.0.iter().copied().max().unwrap_or(0)
    }

    /// Disarms the oldest arming with this word, if there is one.
    pub fn fire(&mut self, word: u64) -> bool {
        self.0.iter_mut().find(|armed| **armed == word).map(std::mem::take).is_some()
    }

    pub fn forget(&mut self) {
        self.0.drain(..self.0.len() - 1);
    }
}

pub struct Csrs {
    pub flags: Value,
    pub rounding: u64,
    pub retired: u64,
    pub opened: u64,
    pub closed: u64,
    pub unacknowledged: u64,
    pub task_limit: History,
    pub reduce_limit: History,
    /// The event word that the alarm's handler will see, or 0.
    pub on_quiet: History,
    pub on_backlog: History,
}

impl Csrs {
    pub fn new() -> Self {
        let zero = || History(vec![0]);
        Self {
            flags: Some(0),
            rounding: 0,
            retired: 0,
            opened: 0,
            closed: 0,
            unacknowledged: 0,
            task_limit: zero(),
            reduce_limit: zero(),
            on_quiet: zero(),
            on_backlog: zero(),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Message {
    pub event_word: u64,
    pub continuation: u64,
    pub operands: [Value; MAX_OPERANDS],
}

#[derive(Clone, Copy, Default)]
pub struct Thread {
    pub(super) generation: u64,
    /// The class that started it, while it is alive.
    pub(super) class: Option<Class>,
    /// Where it goes on, while it waits.
    pub(super) resumes_at: Option<u64>,
    /// Its last `wait` or `end`.
    pub(super) left_at: Option<u64>,
    pub(super) kept: [Value; THREAD_REGISTERS.len()],
}

/// The handler that holds the lane.
pub struct Running {
    pub thread: u64,
    pub pc: u64,
    /// Where it may be instead, after a branch on an undefined value.
    pub other_pc: Option<u64>,
    pub(super) event_word: u64,
    pub(super) continuation: u64,
}

/// What the hardware did as an instruction retired.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub cycle: u64,
    /// What it wrote, if its result is short.
    pub value: u64,
}
