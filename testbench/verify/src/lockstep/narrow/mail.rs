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
        // A message may look like a reply from memory, whose words may be anything. It must not take that one's place.
        let unknown_words = |&index: &usize| self.0[index].iter().filter(|word| word.is_none()).count();
        let index = (0..self.0.len())
            .filter(|&index| is_it(&self.0[index]))
            .min_by_key(unknown_words)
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

#[test]
fn a_message_may_overtake_a_reply_that_looks_like_it() {
    let mut mail = Mail::default();
    mail.post(vec![Some(0), Some(8), None]);
    mail.post(vec![Some(0), Some(8), Some(1)]);
    assert!(mail.deliver(0, &[0, 8, 1]).is_ok() && mail.deliver(0, &[0, 8, 2]).is_ok());
    assert!(mail.deliver(0, &[0, 8, 1]).is_err());
}
