//! What the link tells the machine, and what it sees of it.

use kvmsr_hdl::prelude::*;

/// What the link tells the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Control {
    pub restart: Bit,
    /// The word of the log to show.
    pub log_position: Bits<16>,
    /// The host has all the words before it.
    pub frees_log: Bit,
}

/// What the link sees of the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Outlook {
    /// The flit on offer is taken.
    pub takes_flit: Bit,
    pub now: Bits<32>,
    pub at_rest: Bit,
    pub logged: Bits<16>,
    pub held_up: Bit,
    /// A cycle after its position.
    pub log_word: Bits<64>,
}
