//! Finds the condition under which each node's value is used, so that it is computed only then.
//!
//! A use lies under the tests on the way to a write, and under those of the multiplexers that it passes. A node's *guard* is the
//! tests that all its uses share. If those are fewer than each use has, a node with few uses is written out in each of them.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::design::{Design, Literal};
use crate::graph::{Graph, NodeId, Operation, WORD_BITS};

/// A node with more uses is computed once.
const MOST_COPIES: usize = 8;

/// Tests that must all hold. Each is made only if those before it hold.
pub type Guard = Vec<Literal>;

/// `None` if the guard rules the literal out.
fn narrowed(graph: &Graph, guard: &[Literal], (test, holds): Literal) -> Option<Guard> {
    let node = &graph.nodes[test];
    match (&node.operation, &node.operands[..]) {
        _ if guard.contains(&(test, holds)) => Some(guard.into()),
        _ if guard.contains(&(test, !holds)) => None,
        (Operation::Not, &[inner]) => narrowed(graph, guard, (inner, !holds)),
        _ => Some([guard, &[(test, holds)]].concat()),
    }
}

/// The guard of a write.
pub fn of_path(graph: &Graph, path: &[Literal]) -> Option<Guard> {
    path.iter().try_fold(Vec::new(), |guard, &literal| narrowed(graph, &guard, literal))
}

/// The nodes that get a variable, each with its guard. Any other is written out where it is used.
pub fn named_nodes(design: &Design) -> FxHashMap<NodeId, Guard> {
    let graph = &design.graph;
    let mut uses = Uses { of_node: vec![Vec::new(); graph.nodes.len()], tests: FxHashSet::default() };
    for write in &design.writes {
        if let Some(guard) = of_path(graph, &write.path) {
            write.index.into_iter().chain([write.value]).for_each(|node| uses.add(node, &guard));
        }
    }
    let (mut named, mut selected) = (FxHashMap::default(), FxHashSet::default());
    for (id, node) in graph.nodes.iter().enumerate().rev() {
        let mut own = std::mem::take(&mut uses.of_node[id]);
        let Some(mut shared) = own.first().cloned() else { continue };
        shared.retain(|literal| own.iter().all(|guard| guard.contains(literal)));
        let is_worth_copies = own.len() <= MOST_COPIES
            && own.iter().all(|guard| guard.len() > shared.len())
            && !covers(&own, &shared);
        let is_written_out = match node.operation {
            Operation::Variable(_) => true,
            _ if selected.contains(&id) => false,
            Operation::Constant(_) | Operation::Slice(_) => true,
            Operation::Mux => false,
            _ => own.len() == 1 || is_worth_copies,
        };
        if !is_written_out {
            own = vec![shared.clone()];
            named.insert(id, shared);
        }
        // Verilog selects bits only from a variable. A shift stands in, but is slow beyond a word.
        if node.operation == Operation::Pick
            || (matches!(node.operation, Operation::Slice(_)) && graph.width(node.operands[0]) > WORD_BITS)
        {
            selected.insert(node.operands[0]);
        }
        for guard in own {
            match node.operation {
                Operation::Mux => arms(graph, id, &guard).for_each(|(arm, guard)| uses.add(arm, &guard)),
                _ => node.operands.iter().for_each(|&operand| uses.add(operand, &guard)),
            }
        }
    }
    named
}

/// Whether one of the uses is sure to happen, since two differ only in how one test falls.
fn covers(uses: &[Guard], shared: &[Literal]) -> bool {
    let nearest = uses.iter().filter(|guard| guard.len() == shared.len() + 1);
    let added = Vec::from_iter(nearest.flatten().filter(|literal| !shared.contains(literal)));
    added.iter().any(|&&(test, holds)| added.contains(&&(test, !holds)))
}

/// The values that a multiplexer can choose under a guard, each with the guard under which it does.
pub fn arms(graph: &Graph, mux: NodeId, guard: &[Literal]) -> impl Iterator<Item = (NodeId, Guard)> {
    let operands = &graph.nodes[mux].operands;
    [(1, true), (2, false)]
        .into_iter()
        .filter_map(|(arm, holds)| Some((operands[arm], narrowed(graph, guard, (operands[0], holds))?)))
}

struct Uses {
    of_node: Vec<Vec<Guard>>,
    /// Each is one use of its node, however much lies under it.
    tests: FxHashSet<(Guard, NodeId)>,
}

impl Uses {
    fn add(&mut self, node: NodeId, guard: &[Literal]) {
        self.of_node[node].push(guard.into());
        for (depth, &(test, _)) in guard.iter().enumerate().rev() {
            if !self.tests.insert((guard[..depth].into(), test)) {
                break;
            }
            self.of_node[test].push(guard[..depth].into());
        }
    }
}
