//! What a lane takes from its link. It returns a credit for each flit, which shows the order.

use std::collections::VecDeque;

use anyhow::{Context, Result};
use kvmsr_isa::message::EventWord;
use kvmsr_sim::probe::pins::{Flit, Sample};

use super::model::Message;

#[derive(Default)]
pub struct Arrivals {
    /// For each virtual network.
    buffers: [VecDeque<Flit>; 4],
    /// The flits taken so far of a message, and what they held.
    parts: usize,
    message: Message,
}

impl Arrivals {
    /// The flit that the lane took in the cycle before this one.
    pub fn taken(&mut self, Sample { rx, tx, .. }: &Sample) -> Result<Option<Flit>> {
        let buffer = &mut self.buffers[tx.header.credit_net as usize];
        let taken = tx.header.credit.then(|| buffer.pop_front().context("it gave a credit for no flit"));
        if rx.header.valid {
            self.buffers[rx.header.net as usize].push_back(*rx);
        }
        taken.transpose()
    }

    /// Adds a flit to the message that is arriving, and returns that when it is whole.
    pub fn assemble(&mut self, Flit { header, words }: Flit) -> Option<Message> {
        match self.parts {
            0 => self.message = Message { event_word: words[0], ..Message::default() },
            1 if EventWord::unpack(self.message.event_word).linked => self.message.continuation = words[0],
            _ => {}
        }
        self.message.operands[2 * self.parts..][..2].copy_from_slice(&words.map(Some)[1..]);
        self.parts = if header.last { 0 } else { self.parts + 1 };
        header.last.then_some(self.message)
    }

    pub fn is_empty(&self) -> bool {
        self.parts == 0 && self.buffers.iter().all(VecDeque::is_empty)
    }
}
