//! A program in a form from which parts can be cut.

use std::collections::{HashMap, HashSet};

use kvmsr_isa::address::{CODE_BASE, SCRATCHPAD_START};
use kvmsr_toolchain::Firmware;
use kvmsr_toolchain::word::Word;

/// The group of the lines that cannot be cut. A listing leaves them out.
pub const FRAME: u32 = 0;

/// A place in the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark(pub u32);

#[derive(Clone, Copy, Debug)]
pub enum Line {
    Plain(Word),
    /// Its immediate is the distance to the mark.
    To(Word, Mark),
    /// Its immediate is the distance from one mark to another, plus a little.
    Between(Word, [Mark; 2], i64),
    Here(Mark),
}

#[derive(Clone, Default)]
pub struct Program {
    /// Each with its group. The lines of a group make sense only together.
    pub lines: Vec<(u32, Line)>,
    pub statics: Vec<u64>,
}

impl Program {
    pub fn firmware(&self) -> Firmware {
        let code: Vec<u8> = self.assemble().iter().flat_map(|(_, word)| word.0.to_le_bytes()).collect();
        let statics: Vec<u8> = self.statics.iter().flat_map(|word| word.to_le_bytes()).collect();
        Firmware::from_elf(elf(&statics, &code)).expect("the ELF file is whole")
    }

    pub fn listing(&self) -> Vec<String> {
        let lines = (CODE_BASE..).step_by(4).zip(self.assemble()).filter(|(_, (group, _))| *group != FRAME);
        lines.map(|(pc, (_, word))| format!("  {pc:#x}  {:08x}  {}", word.0, word.text(pc))).collect()
    }

    /// Cuts groups, in ever smaller runs, for as long as what is left `still_fails`.
    pub fn shrink(mut self, mut still_fails: impl FnMut(&Self) -> bool) -> Self {
        let mut run = self.groups().len();
        loop {
            run = run.div_ceil(2).max(1);
            let before = self.groups();
            for cut in before.chunks(run).rev() {
                let mut shorter = self.clone();
                shorter.lines.retain(|(group, line)| matches!(line, Line::Here(_)) || !cut.contains(group));
                if !shorter.assemble().is_empty() && still_fails(&shorter) {
                    self = shorter;
                }
            }
            if run == 1 && self.groups().len() == before.len() {
                return self;
            }
        }
    }

    fn groups(&self) -> Vec<u32> {
        let mut seen = HashSet::from([FRAME]);
        self.assemble().into_iter().map(|(group, _)| group).filter(|&group| seen.insert(group)).collect()
    }

    fn assemble(&self) -> Vec<(u32, Word)> {
        let (mut places, mut instructions) = (HashMap::new(), Vec::new());
        for &(group, line) in &self.lines {
            match line {
                Line::Here(mark) => drop(places.insert(mark, 4 * instructions.len() as i64)),
                _ => instructions.push((group, line)),
            }
        }
        let resolve = |(offset, (group, line))| match line {
            Line::Plain(word) => (group, word),
            Line::To(word, mark) => (group, word.with_immediate(places[&mark] - offset)),
            Line::Between(word, [from, to], more) => {
                (group, word.with_immediate(places[&to] - places[&from] + more))
            }
            Line::Here(_) => unreachable!("marks take no room"),
        };
        (0..).step_by(4).zip(instructions).map(resolve).collect()
    }
}

/// An executable that both a lane and Linux can load.
fn elf(statics: &[u8], code: &[u8]) -> Vec<u8> {
    const PAGE: u64 = 4096;
    let (statics_at, code_at) =
        (PAGE + SCRATCHPAD_START, (2 * PAGE + statics.len() as u64).next_multiple_of(PAGE));
    let mut file = b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0".to_vec();
    let mut put = |bytes: usize, values: &[u64]| {
        values.iter().for_each(|value| file.extend(&value.to_le_bytes()[..bytes]))
    };
    // An executable for RISC-V, of version 1. Its two program headers follow, and it has no sections.
    put(2, &[2, 243]);
    put(4, &[1]);
    put(8, &[CODE_BASE, 64, 0]);
    put(4, &[0]);
    put(2, &[64, 56, 2, 64, 0, 0]);
    for (permissions, offset, address, content) in
        [(6, statics_at, SCRATCHPAD_START, statics), (5, code_at, CODE_BASE, code)]
    {
        put(4, &[1, permissions]);
        put(8, &[offset, address, address, content.len() as u64, content.len() as u64, PAGE]);
    }
    for (offset, content) in [(statics_at, statics), (code_at, code)] {
        file.resize(offset as usize, 0);
        file.extend(content);
    }
    file
}
