//! Finds waits in the code that must have none, such as a combiner.
//!
//! The firmware library calls such code through the functions of its `event/no_wait.rs`. They are always
//! inlined, so the debug information says which instructions lie within one.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};

use super::flow::Flow;
use crate::source_line::Elf;
use crate::{Firmware, is_library, source_line};

/// Each of those functions, and what it calls.
const PLACES: [(&str, &str); 6] = [
    ("no_wait_in_combiner", "a combiner"),
    ("no_wait_in_update", "the closure of `update`"),
    ("no_wait_in_total", "`Total::merge`"),
    ("no_wait_in_placement", "the placement of `get_reduce_loc`"),
    ("no_wait_in_get_next", "`KVSet::get_next`"),
    ("no_wait_in_split", "`KVSet::split`"),
];

fn code_called_by(function: &str) -> Option<&'static str> {
    PLACES.iter().find(|(name, _)| *name == function).map(|&(_, code)| code)
}

/// Whether such code has a path to a wait. It is an error if it is seen to have no other path.
///
/// That is seen only where the code is a function of its own, as it always is in a build with guards.
pub fn may_wait_where_forbidden(firmware: &Firmware, flow: &Flow) -> Result<bool> {
    let elf = Elf::parse(firmware.elf())?;
    let context = source_line::context(&elf).context("the program's debug information is damaged")?;
    let (mut waits, mut is_found) = (Waits { flow, functions: HashMap::new() }, false);
    for (&pc, step) in &flow.0 {
        if !waits.may_wait(pc) {
            continue;
        }
        let functions = source_line::functions(&context, pc);
        is_found |= functions.iter().any(|function| code_called_by(function).is_some());
        if let Some(code) = functions.first().and_then(|innermost| code_called_by(innermost))
            && step.callee.is_some_and(|callee| waits.of(callee).is_certain)
        {
            let frames =
                waits.calls_from(pc).into_iter().rev().flat_map(|pc| source_line::frames(&context, pc));
            let mut lines = Vec::from_iter(frames.map(|frame| frame.line).filter(|line| !is_library(line)));
            lines.dedup();
            let at = if lines.is_empty() { "" } else { "\n  at " };
            bail!(
                "{code} must not wait, but reads memory or uses a table or queue{at}{}",
                lines.join(", called from ")
            );
        }
    }
    Ok(is_found)
}

/// How a function waits. A call that never returns does not count: a panic parks its thread for good.
#[derive(Clone, Copy)]
struct Waiting {
    /// Its first instruction that is a wait, or a call that may lead to one.
    first: Option<u64>,
    /// Whether it cannot return without a wait.
    is_certain: bool,
}

struct Waits<'a> {
    flow: &'a Flow,
    functions: HashMap<u64, Waiting>,
}

impl Waits<'_> {
    fn may_wait(&mut self, pc: u64) -> bool {
        let step = self.flow.0[&pc];
        step.is_wait || step.callee.is_some_and(|callee| self.of(callee).first.is_some())
    }

    fn must_wait(&mut self, pc: u64) -> bool {
        let step = self.flow.0[&pc];
        step.is_wait || step.callee.is_some_and(|callee| self.of(callee).is_certain)
    }

    fn of(&mut self, function: u64) -> Waiting {
        if let Some(&known) = self.functions.get(&function) {
            return known;
        }
        let flow = self.flow;
        let first = flow.reach(function, |_| false).into_iter().find(|&pc| self.may_wait(pc));
        let before_waits = flow.reach(function, |pc| self.must_wait(pc));
        let is_certain = before_waits.into_iter().all(|pc| !flow.0[&pc].returns || self.must_wait(pc));
        *self.functions.entry(function).or_insert(Waiting { first, is_certain })
    }

    /// The calls that lead from an instruction to a wait, and that wait.
    fn calls_from(&mut self, pc: u64) -> Vec<u64> {
        std::iter::successors(Some(pc), |pc| self.of(self.flow.0[pc].callee?).first).collect()
    }
}
