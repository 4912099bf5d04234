//! The messages that a small machine's lanes have sent or asked for, and that have not arrived.

use anyhow::{Context, Result};
use kvmsr_isa::message::{EventWord, HOST_LANE};

/// The order of messages, and the words that memory gives, are for programs to check.
#[derive(Default)]
pub struct Mail(Vec<Vec<Option<u64>>>);

impl Mail {
    /// A word that is `None` may arrive as anything.
    pub fn post(&mut self, words: Vec<Option<u64>>) {
        if receiver(&words) != HOST_LANE {
            self.0.push(words);
        }
    }

    pub fn deliver(&mut self, lane: u64, words: &[u64]) -> Result<()> {
        let is_it = |posted: &Vec<Option<u64>>| {
            let agree = |(posted, word): (&Option<u64>, &u64)| posted.is_none_or(|posted| posted == *word);
            receiver(posted) == lane && posted.len() == words.len() && posted.iter().zip(words).all(agree)
        };
        let index = self
            .0
            .iter()
            .position(is_it)
            .with_context(|| format!("{words:x?} arrived, which nobody sent"))?;
        self.0.remove(index);
        Ok(())
    }

    pub fn words_for(&self, lane: u64) -> u64 {
        self.0.iter().filter(|words| receiver(words) == lane).map(|words| words.len() as u64).sum()
    }
}

fn receiver(words: &[Option<u64>]) -> u64 {
    EventWord::unpack(words[0].unwrap_or_default()).lane
}
