//! A tile's logic as a graph of pure operations. Equal nodes are one.

use rustc_hash::FxHashMap;

/// A node's operands have lower numbers than the node.
pub type NodeId = usize;
/// An input, a register, or the data of a RAM's read port.
pub type VariableId = usize;
pub type RamId = usize;

/// The widest value that a host computes in one instruction.
pub const WORD_BITS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// Of at most a word.
    Constant(u64),
    Variable(VariableId),
    /// The bits from this one up.
    Slice(usize),
    /// The first operand's bits, from the offset that the second gives.
    Pick,
    /// Lowest part first.
    Concat,
    Repeat,
    Not,
    Reduce(&'static str),
    Binary(&'static str),
    Compare(&'static str),
    /// A test, the value if it holds, and the value if it does not.
    Mux,
    /// The entry at an index.
    Table(Vec<u64>),
    /// The word at an index.
    Read(RamId),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub operation: Operation,
    pub operands: Vec<NodeId>,
    pub width: usize,
}

#[derive(Clone, Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    /// For each node, the bits of its lowest word that may be set.
    possible: Vec<u64>,
    numbers: FxHashMap<Node, NodeId>,
}

/// The low bits of a word.
pub fn ones(width: usize) -> u64 {
    !u64::MAX.unbounded_shl(width as u32)
}

impl Graph {
    pub fn width(&self, node: NodeId) -> usize {
        self.nodes[node].width
    }

    pub fn value(&self, node: NodeId) -> Option<u64> {
        if let Operation::Constant(value) = self.nodes[node].operation { Some(value) } else { None }
    }

    /// Adds the node as it is.
    pub fn intern(&mut self, node: Node) -> NodeId {
        if let Some(&number) = self.numbers.get(&node) {
            return number;
        }
        let possible = Vec::from_iter(node.operands.iter().map(|&operand| self.possible[operand]));
        let known = match node.operation {
            Operation::Constant(_)
            | Operation::Slice(_)
            | Operation::Concat
            | Operation::Binary("&" | "|") => self.evaluate(&node, &possible),
            Operation::Mux => Some(possible[1] | possible[2]),
            _ => None,
        };
        self.possible.push(known.unwrap_or(ones(node.width)));
        self.numbers.insert(node.clone(), self.nodes.len());
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Whether the mask is a constant that clears no bit that the node may have.
    pub fn keeps_all(&self, mask: NodeId, node: NodeId) -> bool {
        self.value(mask).is_some_and(|mask| self.possible[node] & !mask == 0)
    }

    /// What a node gives for these values of its operands. `None` if it reads state, or does not fit a word.
    pub fn evaluate(&self, node: &Node, values: &[u64]) -> Option<u64> {
        let widths = || node.operands.iter().map(|&operand| self.width(operand));
        if widths().chain([node.width]).any(|width| width > WORD_BITS) {
            return None;
        }
        let distance = |value: u64| value.min(WORD_BITS as u64) as u32;
        let value = match (&node.operation, values) {
            (&Operation::Constant(value), _) => value,
            (Operation::Slice(low), &[whole]) => whole >> low,
            (Operation::Pick | Operation::Binary(">>"), &[left, right]) => {
                left.unbounded_shr(distance(right))
            }
            (Operation::Concat, parts) => {
                let append =
                    |high: u64, (part, width): (&u64, usize)| high.unbounded_shl(width as u32) | part;
                parts.iter().zip(widths()).rev().fold(0, append)
            }
            (Operation::Repeat, &[bit]) => bit.wrapping_neg(),
            (Operation::Not, &[value]) => !value,
            (Operation::Reduce("|"), &[value]) => (value != 0).into(),
            (Operation::Reduce("&"), &[value]) => (value == ones(widths().sum())).into(),
            (Operation::Reduce("^"), &[value]) => value.count_ones().into(),
            (Operation::Binary("&"), &[left, right]) => left & right,
            (Operation::Binary("|"), &[left, right]) => left | right,
            (Operation::Binary("^"), &[left, right]) => left ^ right,
            (Operation::Binary("+"), &[left, right]) => left.wrapping_add(right),
            (Operation::Binary("-"), &[left, right]) => left.wrapping_sub(right),
            (Operation::Binary("*"), &[left, right]) => left.wrapping_mul(right),
            (Operation::Binary("<<"), &[left, right]) => left.unbounded_shl(distance(right)),
            (Operation::Compare("=="), &[left, right]) => (left == right).into(),
            (Operation::Compare("<"), &[left, right]) => (left < right).into(),
            (Operation::Mux, &[test, then, otherwise]) => [otherwise, then][test as usize],
            (Operation::Table(entries), &[index]) => entries[index as usize],
            _ => return None,
        };
        Some(value & ones(node.width))
    }
}
