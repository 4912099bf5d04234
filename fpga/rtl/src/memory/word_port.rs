//! Accesses of one word to global memory.

use kvmsr_hdl::prelude::*;

/// Whose an access is.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
pub enum Client {
    Nobody,
    Link,
    Lanes,
    Spiller,
}

/// A read or write of one word. It is held steady until it is taken or, by the link, answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct WordRequest {
    pub valid: Bit,
    pub write: Bit,
    /// Who gets the reply.
    pub client: Client,
    /// In words.
    pub address: Bits<22>,
    pub word: Bits<64>,
}

/// It lasts one cycle. Replies come in the order of their requests.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct WordReply {
    pub client: Client,
    pub word: Bits<64>,
}

impl From<Bits<2>> for Client {
    fn from(code: Bits<2>) -> Self {
        [Self::Nobody, Self::Link, Self::Lanes, Self::Spiller][code.index()]
    }
}
