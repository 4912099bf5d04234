//! Proves that a lane has every instruction of a program, bounds the program's stacks, and finds forbidden waits.

mod flow;
mod functions;
mod registers;
mod stack;
mod waits;
mod word;

use std::collections::BTreeSet;

use anyhow::{Result, anyhow, bail};
use flow::Flow;
use functions::Functions;
use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::instruction::Kind;
use stack::CallGraph;
use word::Word;

use self::registers::STACK_ALIGNMENT;
use crate::Firmware;

/// The most stack that threads can use, in bytes. Both are multiples of 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stacks {
    /// For the thread that starts at the entry point.
    pub main: u64,
    /// For a thread that starts at any handler, which is any target of a `label` instruction.
    pub handler: u64,
}

impl Firmware {
    /// Checks that a lane has every instruction, and bounds the stacks from the machine code.
    ///
    /// It refuses recursion, indirect calls and jumps, and changes to `sp` of unknown size. It trusts
    /// that functions return to their callers with the `s` registers intact.
    pub fn check(&self) -> Result<Stacks> {
        Ok(self.walk()?.0)
    }

    /// The same check, and whether code that must not wait, such as a combiner, may do so.
    pub(crate) fn needs_wait_guards(&self) -> Result<bool> {
        waits::may_wait_where_forbidden(self, &self.walk()?.1)
    }

    fn walk(&self) -> Result<(Stacks, Flow)> {
        let functions = Functions::of(self)?;
        bound_stacks(self, &functions).map_err(|refusal| match functions.include_formatting() {
            true => anyhow!(
                "{refusal}\nnote: `core::fmt` is linked, and it makes indirect calls; \
                 look for `write!`, `format_args!` or a panic handler that formats its message"
            ),
            false => refusal,
        })
    }
}

fn bound_stacks(firmware: &Firmware, functions: &Functions) -> Result<(Stacks, Flow)> {
    let handlers = scan(firmware, functions)?;
    let mut graph = CallGraph::new(firmware, functions);
    let mut bound = |start| graph.stack_bytes(start).map(|bytes| bytes.next_multiple_of(STACK_ALIGNMENT));
    let mut stacks = Stacks { main: bound(firmware.entry())?, handler: 0 };
    for start in handlers {
        stacks.handler = stacks.handler.max(bound(start)?);
    }
    Ok((stacks, graph.flow))
}

/// Decodes all the code, and returns the addresses of the handlers.
fn scan(firmware: &Firmware, functions: &Functions) -> Result<BTreeSet<u64>> {
    let mut handlers = BTreeSet::new();
    for (pc, word) in (CODE_BASE..).step_by(4).zip(firmware.code().iter().copied().map(Word)) {
        match word.kind() {
            Some(Kind::Label) => {
                let handler = word.jump_target(pc);
                if firmware.word_at(handler).is_none() {
                    bail!("a label names {handler:#x}, outside the code, {}", functions.place(pc));
                }
                handlers.insert(handler);
            }
            Some(_) => {}
            None if word.is_trap() => {}
            // The linker fills the gaps between functions with zeros.
            None if word.0 == 0 && !functions.cover(pc) => {}
            None => {
                let hint = if word.is_single_precision() { "; it is for `f32`, so use `f64`" } else { "" };
                bail!("a lane has no instruction {:#010x}, {}{hint}", word.0, functions.place(pc))
            }
        }
    }
    Ok(handlers)
}
