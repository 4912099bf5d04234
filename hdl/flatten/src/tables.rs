//! Turns logic that depends only on a few bits, such as a decoder, into a table.

use crate::design::Design;
use crate::graph::{Graph, NodeId, Operation};

const MOST_INDEX_BITS: usize = 6;
/// Operations that cost more than a lookup.
const LEAST_COST: usize = 4;

/// A node as a function of one narrow node.
#[derive(Clone)]
struct Function {
    index: NodeId,
    entries: Vec<u64>,
    cost: usize,
}

pub fn tabulate(design: &mut Design) {
    gather_unions(design);
    let functions = functions(&design.graph);
    design.rewrite(|graph, id, done| {
        let node = graph.nodes[id].clone();
        match &functions[id] {
            Some(Function { entries, .. }) if entries.iter().all(|&entry| entry == entries[0]) => {
                graph.constant(entries[0], node.width)
            }
            Some(Function { index, entries, cost }) if *cost >= LEAST_COST => {
                lookup(graph, done.of(*index), entries, node.width)
            }
            _ => graph.add(node.operation, &done.all(&node.operands), node.width),
        }
    });
}

/// Regroups `f(a) | (g(a) | b)` as `(f(a) | g(a)) | b`, so that one table serves. Setting a word's bits one by one gives that form.
fn gather_unions(design: &mut Design) {
    let functions = functions(&design.graph);
    let index = |node: NodeId| functions[node].as_ref().map(|function| function.index);
    let mut terms: Vec<Vec<NodeId>> = Vec::new();
    design.rewrite(|graph, id, done| {
        let node = graph.nodes[id].clone();
        let is_union = node.operation == Operation::Binary("|") && node.width > 1 && index(id).is_none();
        let own = if is_union {
            node.operands.iter().flat_map(|&operand| terms[operand].clone()).collect()
        } else {
            vec![id]
        };
        let (alike, others): (Vec<_>, Vec<_>) = own.iter().partition(|&&term| index(term).is_some());
        terms.push(own);
        if alike.len() > 1 && others.len() == 1 && alike.iter().all(|&term| index(term) == index(alike[0])) {
            let union = alike[1..]
                .iter()
                .fold(done.of(alike[0]), |union, &term| graph.binary(union, "|", done.of(term)));
            return graph.binary(union, "|", done.of(others[0]));
        }
        graph.add(node.operation, &done.all(&node.operands), node.width)
    });
}

/// For each node. A narrow one that is a function of no other is one of itself.
fn functions(graph: &Graph) -> Vec<Option<Function>> {
    let mut functions = Vec::new();
    for (id, node) in graph.nodes.iter().enumerate() {
        let identity = || Function { index: id, entries: (0..1 << node.width).collect(), cost: 0 };
        let is_index = node.width <= MOST_INDEX_BITS && graph.value(id).is_none();
        functions.push(function_of(graph, id, &functions).or_else(|| is_index.then(identity)));
    }
    functions
}

fn function_of(graph: &Graph, id: NodeId, functions: &[Option<Function>]) -> Option<Function> {
    let node = &graph.nodes[id];
    let varying = node.operands.iter().filter(|&&operand| graph.value(operand).is_none());
    let parts: Vec<&Function> = varying.map(|&operand| functions[operand].as_ref()).collect::<Option<_>>()?;
    let first = parts.first().filter(|first| parts.iter().all(|part| part.index == first.index))?;
    let entry = |place: usize| {
        let value = |&operand: &NodeId| {
            graph.value(operand).or_else(|| Some(functions[operand].as_ref()?.entries[place]))
        };
        graph.evaluate(node, &node.operands.iter().map(value).collect::<Option<Vec<_>>>()?)
    };
    let own = match node.operation {
        Operation::Mux | Operation::Pick => 2,
        Operation::Not => 0,
        _ => 1,
    };
    let cost = own + parts.iter().map(|part| part.cost.min(LEAST_COST)).sum::<usize>();
    Some(Function {
        index: first.index,
        entries: (0..first.entries.len()).map(entry).collect::<Option<_>>()?,
        cost,
    })
}

/// A table of single bits is a constant to pick from.
fn lookup(graph: &mut Graph, index: NodeId, entries: &[u64], width: usize) -> NodeId {
    if width > 1 {
        return graph.add(Operation::Table(entries.into()), &[index], width);
    }
    let bits = graph.constant(entries.iter().rev().fold(0, |high, entry| high << 1 | entry), entries.len());
    graph.add(Operation::Pick, &[bits, index], 1)
}
