//! What passes between narrow lanes and their cluster.
//!
//! A message moves a word a cycle: its event word, its continuation if it has one, and its operands.

use kvmsr_isa::csr::Csr as CsrName;

use crate::lane::pipeline::register_map::A0;
use crate::prelude::*;
use crate::types::{enumeration, layout};

/// One of a cluster's lanes, and a bit for each.
pub type LocalLane = Bits<3>;
pub type LocalLanes = Bits<8>;

/// Where a word lies in its message's slot. It is the low bits of the number of the register, or of the CSR, that reads it.
pub type SlotPlace = Bits<4>;
pub const SLOT_WORDS: u64 = 16;
pub const FIRST_OPERAND_PLACE: u64 = A0;
pub const EVENT_PLACE: u64 = CsrName::Event as u64 % SLOT_WORDS;
pub const CONTINUATION_PLACE: u64 = CsrName::Continuation as u64 % SLOT_WORDS;
/// A unit's result comes to this place of slot 0.
pub const RESULT_PLACE: u64 = CONTINUATION_PLACE + 1;
const _: () =
    assert!((A0 + 7) % SLOT_WORDS < EVENT_PLACE && EVENT_PLACE < CONTINUATION_PLACE && RESULT_PLACE < A0);

enumeration! {
    /// What a lane sends.
    Traffic {
        /// A message for a lane, or for the host.
        Event,
        /// A [`MemoryHead`], the event word that it names, and the words to write.
        Request,
        /// A [`UnitHead`], and the instruction's operands.
        Unit,
        /// The lane has stopped. The one word is the status of `ecall`.
        Stop,
    }
}

layout! {
    /// The first word of a read or a write.
    MemoryHead {
        address: Bits<58>,
        count: Bits<4>,
        writes: Bit,
        /// The next word is an event word, or 0.
        names_event: Bit,
    }
}

layout! {
    /// The first word of an instruction for a unit. The fields are those of [`UnitRequest`].
    UnitHead {
        kind: Bits<6>,
        funct3: Bits<3>,
        integer_type: Bits<2>,
        spare: Bits<53>,
    }
}

/// A word from a lane. All of it is zero unless it is valid, so an OR joins the lanes.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Upward {
    pub valid: Bit,
    pub traffic: Traffic,
    /// It ends its message.
    pub last: Bit,
    pub from: LocalLane,
    pub word: Bits<64>,
}

/// Where a word for the lanes belongs, and what its `address` is.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
pub enum Errand {
    /// In the event queue, at a [`SlotPlace`].
    Message,
    /// It is a unit's result, with its exception flags.
    UnitResult,
    /// In the code RAM, at a label.
    Code,
    /// In the scratchpad, counted in words.
    Data,
    /// In a [`Setting`].
    Setting,
}

/// A word for some of the lanes, which must take it.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Downward {
    pub lanes: LocalLanes,
    pub errand: Errand,
    pub address: Bits<16>,
    /// Those of a message.
    pub class: Class,
    pub last: Bit,
    pub word: Bits<64>,
}

/// What the cluster tells one lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Advice {
    /// One of its writes is done.
    pub acknowledges: Bit,
    /// Some of its messages are in memory.
    pub has_spilled: Bit,
    pub is_backlogged: Bit,
    /// Its spill area is full.
    pub overflows: Bit,
    /// It is to give its `count`, and the rest of its [`Readout`].
    pub is_counted: Bit,
    pub is_probed: Bit,
}

/// What the cluster tells all lanes.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Bulletin {
    /// The cycle counts.
    pub ticks: Bit,
    /// The token goes round.
    pub circulates: Bit,
    /// A lane with the token may begin a message.
    pub is_open: Bit,
    pub busy_lanes: LocalLanes,
    pub donors: LocalLanes,
    /// The [`Counter`] to give.
    pub counter: Bits<4>,
    /// The probed lane is to tell why it has stopped, or else where this thread is.
    pub asks_stop: Bit,
    pub thread: ThreadNumber,
}

/// What a lane tells the cluster in every cycle.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct LaneStatus {
    /// The classes that have at most one free slot. That is kept for a message that may be on its way.
    pub crowded: Bits<4>,
    pub is_busy: Bit,
    pub offers_work: Bit,
    pub is_active: Bit,
}

/// What a lane tells when it is asked. It is zero otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Readout {
    /// The low bits of a counter.
    pub count: Bits<8>,
    /// The thread runs or waits, at `pc`.
    pub is_alive: Bit,
    pub pc: Label,
    pub thread: ThreadNumber,
    pub cause: Bits<4>,
}

/// What a narrow lane takes and gives in one cycle, for a checker to follow beside its [`Trace`]. Nothing in the machine reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Tap {
    pub cycle: Bits<32>,
    /// The commit stage hands a word to the outbox.
    pub says: Bit,
    pub said_traffic: Bits<2>,
    pub said_last: Bit,
    pub said: Bits<64>,
    /// A word of a message enters the event queue.
    pub hears: Bit,
    pub heard_last: Bit,
    pub heard: Bits<64>,
    pub is_acknowledged: Bit,
    pub busy_lanes: LocalLanes,
    pub donors: LocalLanes,
}

impl std::ops::BitOr for Traffic {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        (self.to_bits() | other.to_bits()).into()
    }
}

/// Lets logic join these bundles with `|`, field by field.
macro_rules! joined_by_or {
    ($($name:ident { $($field:ident),* })*) => {$(
        impl std::ops::BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self { $($field: self.$field | other.$field),* }
            }
        }
    )*};
}

joined_by_or! {
    Upward { valid, traffic, last, from, word }
    Readout { count, is_alive, pc, thread, cause }
}
