//! What the parts of a cluster tell each other.

use crate::lane::narrow::bus::{LocalLane, SlotPlace};
use crate::prelude::*;

/// A lane, and below it a class: one event queue, and its spill ring.
pub type QueueNumber = Bits<5>;

/// A word of a message that waits in the cluster.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Waiting {
    /// The lane that sent it, or whose request it answers.
    pub from: LocalLane,
    /// It tells that that lane has stopped.
    pub is_stop: Bit,
    /// It tells that lane that a write is done. It is a message too if its event word is live.
    pub acknowledges: Bit,
    pub word: Bits<64>,
}

/// A word on its way to the host.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct ForHost {
    pub valid: Bit,
    pub from: LocalLane,
    pub is_stop: Bit,
    pub place: SlotPlace,
    pub last: Bit,
    pub word: Bits<64>,
}

/// A read or write of one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct WordAccess {
    pub valid: Bit,
    pub writes: Bit,
    /// It is the first of its request, or the last.
    pub first: Bit,
    pub last: Bit,
    /// In words.
    pub address: Bits<45>,
    pub word: Bits<64>,
}

/// The answer to one.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct WordAnswer {
    /// A word that was read.
    pub has_word: Bit,
    /// Its request is done.
    pub ends: Bit,
    pub word: Bits<64>,
}

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
pub enum Topic {
    Counter,
    Thread,
    /// The counters of the memory controller.
    Memory,
}

/// What the host has asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Question {
    pub topic: Topic,
    pub lane: LocalLane,
    pub thread: ThreadNumber,
    pub counter: Bits<5>,
}

/// What a lane has spilled, in flits of three words.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct SpillRecord {
    pub flits: Bits<32>,
    /// The most that one ring has held, in the room of four words that the host gives each flit.
    pub peak: Bits<20>,
}

/// A message has this many words: at most ten.
pub type WordCount = Bits<4>;
