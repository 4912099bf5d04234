//! A cycle as guarded assignments, and what each must follow.
//!
//! Registers change in place, so a write follows every read of its register. A write itself reads only temporaries, which no write
//! changes. So these orders never form a ring.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::design::{Design, Literal, Storage};
use crate::graph::{NodeId, Operation};
use crate::guards::{self, Guard};

pub type StepId = usize;
/// A named node has its own number. Other temporaries have numbers beyond the graph's.
pub type Temporary = usize;

#[derive(Clone, Copy)]
pub enum Operand {
    Constant(NodeId),
    Temporary(Temporary),
}

pub enum Action {
    /// If the temporary is the node's own, this computes the node, and otherwise it copies it.
    Compute(Temporary, NodeId),
    Write {
        storage: Storage,
        index: Option<Operand>,
        value: Operand,
    },
}

pub struct Step {
    pub action: Action,
    pub guard: Guard,
    /// The temporary that holds each of its guard's tests, and the value that it must have.
    pub tests: Vec<(Temporary, bool)>,
    /// Those that its action reads.
    pub inputs: Vec<Temporary>,
    pub follows: BTreeSet<StepId>,
}

pub struct Steps<'a> {
    pub design: &'a Design,
    pub named: FxHashMap<NodeId, Guard>,
    pub list: Vec<Step>,
    tests: FxHashMap<(Guard, NodeId), Temporary>,
    readers: FxHashMap<Storage, Vec<StepId>>,
    next_temporary: Temporary,
}

impl<'a> Steps<'a> {
    pub fn of(design: &'a Design) -> Self {
        let (graph, named) = (&design.graph, guards::named_nodes(design));
        let (list, tests, readers) = Default::default();
        let mut steps = Self { design, named, list, tests, readers, next_temporary: graph.nodes.len() };
        for node in 0..graph.nodes.len() {
            match steps.named.get(&node).cloned() {
                Some(guard) if graph.nodes[node].operation == Operation::Mux => {
                    guards::arms(graph, node, &guard)
                        .for_each(|(arm, guard)| steps.compute(node, arm, &guard));
                }
                Some(guard) => steps.compute(node, node, &guard),
                None => {}
            }
        }
        for write in &design.writes {
            if let Some(guard) = guards::of_path(graph, &write.path) {
                let (index, value) = (
                    write.index.map(|index| steps.operand(index, &guard)),
                    steps.operand(write.value, &guard),
                );
                let inputs = index.into_iter().chain([value]).filter_map(|operand| match operand {
                    Operand::Temporary(temporary) => Some(temporary),
                    Operand::Constant(_) => None,
                });
                steps.add(Action::Write { storage: write.storage, index, value }, &guard, inputs.collect());
            }
        }
        steps.find_orders();
        steps
    }

    fn operand(&mut self, node: NodeId, guard: &[Literal]) -> Operand {
        match self.design.graph.value(node) {
            Some(_) => Operand::Constant(node),
            None => Operand::Temporary(self.temporary(node, guard)),
        }
    }

    fn temporary(&mut self, node: NodeId, guard: &[Literal]) -> Temporary {
        if self.named.contains_key(&node) {
            return node;
        }
        self.next_temporary += 1;
        let temporary = self.next_temporary;
        self.compute(temporary, node, guard);
        temporary
    }

    fn compute(&mut self, temporary: Temporary, value: NodeId, guard: &[Literal]) {
        let (mut pending, mut inputs, mut read) = (vec![value], Vec::new(), Vec::new());
        while let Some(id) = pending.pop() {
            let node = &self.design.graph.nodes[id];
            if id != temporary && self.named.contains_key(&id) {
                inputs.push(id);
                continue;
            }
            pending.extend(&node.operands);
            match node.operation {
                Operation::Variable(variable) => read.push(Storage::Variable(variable)),
                Operation::Read(ram) => read.push(Storage::Ram(ram)),
                _ => {}
            }
        }
        self.add(Action::Compute(temporary, value), guard, inputs);
        read.into_iter()
            .for_each(|storage| self.readers.entry(storage).or_default().push(self.list.len() - 1));
    }

    fn add(&mut self, action: Action, guard: &[Literal], inputs: Vec<Temporary>) {
        let mut tests = Vec::new();
        for (depth, &(test, holds)) in guard.iter().enumerate() {
            let key = (guard[..depth].to_vec(), test);
            let temporary =
                self.tests.get(&key).copied().unwrap_or_else(|| self.temporary(test, &guard[..depth]));
            tests.push((*self.tests.entry(key).or_insert(temporary), holds));
        }
        self.list.push(Step { action, guard: guard.into(), tests, inputs, follows: BTreeSet::new() });
    }

    fn find_orders(&mut self) {
        let mut sources: FxHashMap<Temporary, Vec<StepId>> = FxHashMap::default();
        for (id, step) in self.list.iter().enumerate() {
            if let Action::Compute(temporary, _) = step.action {
                sources.entry(temporary).or_default().push(id);
            }
        }
        for (id, step) in
            self.list.iter().enumerate().map(|(id, step)| (id, step.tests.clone())).collect::<Vec<_>>()
        {
            let temporaries = step.iter().map(|test| &test.0).chain(&self.list[id].inputs);
            let mut earlier = Vec::from_iter(temporaries.flat_map(|temporary| &sources[temporary]).copied());
            if let Action::Write { storage, .. } = self.list[id].action {
                // A later write follows this one as it does the reads.
                let accesses = self.readers.entry(storage).or_default();
                earlier.extend(&*accesses);
                accesses.push(id);
            }
            let excludes = |other: StepId| {
                self.list[other]
                    .guard
                    .iter()
                    .any(|&(test, holds)| self.list[id].guard.contains(&(test, !holds)))
            };
            self.list[id].follows = earlier.into_iter().filter(|&other| !excludes(other)).collect();
        }
    }
}
