//! All that it takes to repeat a run elsewhere, and to check it.

use super::{MemoryMap, Script};
use crate::Setup;
use crate::memory::{PAGE_WORDS, Pages};

/// A byte's offset in memory, and the word there.
type Word = [u64; 2];

pub struct Replay {
    pub setup: Setup,
    pub script: Script,
    pub input: Vec<Word>,
    /// The words that the run changed.
    pub expected: Vec<Word>,
    pub pages: u64,
    /// The program's part of the memory.
    pub data_bytes: u64,
    /// All the memory that the run may touch.
    pub bytes: u64,
}

fn words(pages: &Pages) -> impl Iterator<Item = Word> {
    let of_page = |(number, words): (u64, &[u64; PAGE_WORDS])| {
        (8 * PAGE_WORDS as u64 * number..).step_by(8).zip(*words).map(Word::from)
    };
    pages.in_order().flat_map(of_page)
}

impl Replay {
    /// The spill areas are no part of a result.
    pub(crate) fn new(setup: Setup, script: Script, [before, after]: [&Pages; 2], map: &MemoryMap) -> Self {
        let is_changed = |&[offset, word]: &Word| offset < map.program_end && before.word(offset) != word;
        Self {
            setup,
            script,
            input: words(before).filter(|&[_, word]| word != 0).collect(),
            expected: words(after).filter(is_changed).collect(),
            pages: after.bytes() / (8 * PAGE_WORDS as u64),
            data_bytes: map.program_end,
            bytes: map.bytes(),
        }
    }

    /// For a program whose other lanes may still run when it ends.
    pub(crate) fn expect_only_the_answer(&mut self) {
        self.expected.clear();
    }
}
