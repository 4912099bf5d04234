//! Bounds a thread's stack by following every path through the machine code.

use std::collections::HashMap;

use anyhow::{Error, Result, anyhow};
use kvmsr_isa::instruction::Kind;

use super::flow::{Flow, Step};
use super::functions::Functions;
use super::registers::{RA, Registers, ZERO};
use super::word::Word;
use crate::Firmware;

/// Paths may share a tail, such as a panic, with frames of different sizes. More than this many
/// sizes at one instruction means that a loop moves `sp`.
const MAX_FRAME_SIZES: usize = 8;

/// Keeps the analysis, which recurses at each call, within the host's stack.
const MAX_CALL_DEPTH: usize = 128;

/// What a caller needs to know of a function.
#[derive(Clone, Copy, Default)]
struct Summary {
    /// The most stack that it and its callees use.
    stack_bytes: u64,
    /// When it never returns, what follows a call to it is unrelated code.
    returns: bool,
}

pub struct CallGraph<'a> {
    firmware: &'a Firmware,
    functions: &'a Functions<'a>,
    summaries: HashMap<u64, Summary>,
    /// The functions being analysed, from the thread's first one inwards.
    chain: Vec<u64>,
    /// All that has been walked.
    pub flow: Flow,
}

impl<'a> CallGraph<'a> {
    pub fn new(firmware: &'a Firmware, functions: &'a Functions) -> Self {
        Self { firmware, functions, summaries: HashMap::new(), chain: Vec::new(), flow: Flow::default() }
    }

    /// The most stack that a thread which starts at this address can use.
    pub fn stack_bytes(&mut self, start: u64) -> Result<u64> {
        Ok(self.summary(start)?.stack_bytes)
    }

    fn summary(&mut self, start: u64) -> Result<Summary> {
        if let Some(&summary) = self.summaries.get(&start) {
            return Ok(summary);
        }
        self.chain.push(start);
        let summary = self.walk(start)?;
        self.chain.pop();
        self.summaries.insert(start, summary);
        Ok(summary)
    }

    /// Visits each instruction of a function until nothing more is learnt about its registers.
    fn walk(&mut self, start: u64) -> Result<Summary> {
        let mut summary = Summary::default();
        let mut visits = HashMap::<u64, Vec<Registers>>::new();
        let mut pending = vec![(start, Registers::at_entry())];
        while let Some((pc, mut registers)) = pending.pop() {
            let earlier = visits.entry(pc).or_default();
            match earlier.iter().position(|known| known.frame_bytes() == registers.frame_bytes()) {
                Some(index) => {
                    registers = registers.common(&earlier[index]);
                    if registers == earlier[index] {
                        continue;
                    }
                    earlier[index] = registers.clone();
                }
                None if earlier.len() < MAX_FRAME_SIZES => earlier.push(registers.clone()),
                None => return Err(self.refusal("a loop that moves `sp`", pc)),
            }
            let step = self.step(pc, &mut registers, &mut summary)?;
            self.flow.0.insert(pc, step);
            for next in step.next.into_iter().flatten() {
                self.ensure_is_code(next, pc)?;
                pending.push((next, registers.clone()));
            }
        }
        Ok(summary)
    }

    /// Applies one instruction.
    fn step(&mut self, pc: u64, registers: &mut Registers, summary: &mut Summary) -> Result<Step> {
        let word = Word(self.firmware.word_at(pc).unwrap_or_default());
        let register_target = registers.target(word);
        registers.execute(word, pc);
        let frame = registers.frame_bytes().ok_or_else(|| self.refusal("an unbounded change of `sp`", pc))?;
        summary.stack_bytes = summary.stack_bytes.max(frame);

        let on_to = |next| Step { next, ..Step::default() };
        let target = match (word.kind(), register_target) {
            (None | Some(Kind::End | Kind::Ecall | Kind::Ebreak), _) => return Ok(Step::default()),
            (Some(Kind::Branch), _) => return Ok(on_to([Some(word.branch_target(pc)), Some(pc + 4)])),
            (Some(Kind::Jal), _) => word.jump_target(pc),
            (Some(Kind::Jalr), Some(target)) => target,
            (Some(Kind::Jalr), None) if (word.rd(), word.rs1(), word.low_immediate()) == (ZERO, RA, 0) => {
                self.note_return(pc, frame, summary)?;
                return Ok(Step { returns: true, ..Step::default() });
            }
            (Some(Kind::Jalr), None) => return Err(self.refusal("an indirect call or jump", pc)),
            (Some(kind), _) => {
                let is_wait = kind == Kind::Wait;
                if is_wait {
                    registers.forget_temporaries();
                }
                return Ok(Step { is_wait, ..on_to([Some(pc + 4), None]) });
            }
        };

        let links = word.rd() != ZERO;
        if !links && (!self.functions.start_at(target) || self.chain.last() == Some(&target)) {
            return Ok(on_to([Some(target), None]));
        }
        let callee = self.call(pc, target)?;
        summary.stack_bytes = summary.stack_bytes.max(frame + callee.stack_bytes);
        let returns = callee.returns && !links;
        if returns {
            self.note_return(pc, frame, summary)?;
        }
        registers.forget_temporaries();
        let next = [(callee.returns && links).then_some(pc + 4), None];
        Ok(Step { callee: callee.returns.then_some(target), returns, ..on_to(next) })
    }

    fn call(&mut self, pc: u64, callee: u64) -> Result<Summary> {
        self.ensure_is_code(callee, pc)?;
        if self.chain.contains(&callee) {
            return Err(self.refusal(&format!("recursion into {}", self.functions.name(callee)), pc));
        }
        if self.chain.len() == MAX_CALL_DEPTH {
            return Err(self.refusal(&format!("calls nested more than {MAX_CALL_DEPTH} deep"), pc));
        }
        self.summary(callee)
    }

    fn note_return(&self, pc: u64, frame: u64, summary: &mut Summary) -> Result<()> {
        if frame != 0 {
            return Err(self.refusal("a return that does not restore `sp`", pc));
        }
        summary.returns = true;
        Ok(())
    }

    fn ensure_is_code(&self, target: u64, pc: u64) -> Result<()> {
        match self.firmware.word_at(target) {
            None | Some(0) => Err(self.refusal(&format!("control leaves the code for {target:#x}"), pc)),
            Some(_) => Ok(()),
        }
    }

    fn refusal(&self, reason: &str, pc: u64) -> Error {
        let chain: Vec<_> = self.chain.iter().map(|&start| self.functions.name(start)).collect();
        let place = self.functions.place(pc);
        anyhow!("cannot bound the stack: {reason}, {place}\nreached through {}", chain.join(" -> "))
    }
}
