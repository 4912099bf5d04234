//! A program's control flow, as the bound on its stacks finds it.

use std::collections::{BTreeMap, BTreeSet};

/// What one instruction does to the flow of control.
#[derive(Clone, Copy, Default)]
pub struct Step {
    /// The instructions of the same function that can follow it.
    pub next: [Option<u64>; 2],
    /// The function that it calls or jumps to, if that returns.
    pub callee: Option<u64>,
    /// Whether its function returns here, or when the callee does.
    pub returns: bool,
    pub is_wait: bool,
}

/// Each instruction that a thread can reach, by its address. No function reaches itself.
#[derive(Default)]
pub struct Flow(pub BTreeMap<u64, Step>);

impl Flow {
    /// The instructions that a function can reach without passing one that `stops` it. Those are among them.
    pub fn reach(&self, start: u64, mut stops: impl FnMut(u64) -> bool) -> BTreeSet<u64> {
        let (mut reached, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(pc) = pending.pop() {
            if reached.insert(pc) && !stops(pc) {
                pending.extend(self.0[&pc].next.into_iter().flatten());
            }
        }
        reached
    }
}
