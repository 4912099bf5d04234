//! Accesses of one word to global memory.

use kvmsr_hdl::prelude::*;

/// A read or write of one word. It is held steady through the cycle of its reply.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct WordRequest {
    pub valid: Bit,
    pub write: Bit,
    /// In words.
    pub address: Bits<22>,
    pub word: Bits<64>,
}

/// It is valid for one cycle.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct WordReply {
    pub valid: Bit,
    pub word: Bits<64>,
}
