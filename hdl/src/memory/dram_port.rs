//! What passes between a controller and its DRAM.

use crate::prelude::*;

/// A request to the DRAM. It takes one in any cycle.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct DramRequest {
    pub valid: Bit,
    /// A packed [`Beat`].
    pub beat: Bits<64>,
    pub word1: Bits<64>,
    pub word2: Bits<64>,
}

/// The DRAM's answer to the oldest unanswered beat. Words that were not asked for are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct DramAnswer {
    pub valid: Bit,
    pub system: Bit,
    pub word1: Bits<64>,
    pub word2: Bits<64>,
}
