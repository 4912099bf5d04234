//! Makes nodes in their simplest form: constants are folded, and an operation wider than a word is cut into *limbs*.

use crate::graph::{Graph, Node, NodeId, Operation, WORD_BITS, ones};

mod limbs;

impl Graph {
    pub fn add(&mut self, operation: Operation, operands: &[NodeId], width: usize) -> NodeId {
        let mut node = Node { operation, operands: operands.into(), width };
        if matches!(node.operation, Operation::Binary("&" | "|" | "^" | "+" | "*") | Operation::Compare("=="))
        {
            // One order makes equal nodes one. A constant goes last.
            node.operands.sort_by_key(|&operand| (self.value(operand).is_some(), operand));
        }
        let values: Option<Vec<u64>> = node.operands.iter().map(|&operand| self.value(operand)).collect();
        if let Some(value) = values.and_then(|values| self.evaluate(&node, &values)) {
            return self.constant(value, width);
        }
        self.in_limbs(&node).or_else(|| self.simplify(&node)).unwrap_or_else(|| self.intern(node))
    }

    /// Beyond a word it has zeros.
    pub fn constant(&mut self, value: u64, width: usize) -> NodeId {
        if width > WORD_BITS {
            let parts = [self.constant(value, WORD_BITS), self.constant(0, width - WORD_BITS)];
            return self.concat(&parts);
        }
        self.intern(Node { operation: Operation::Constant(value & ones(width)), operands: Vec::new(), width })
    }

    pub fn slice(&mut self, whole: NodeId, low: usize, width: usize) -> NodeId {
        self.add(Operation::Slice(low), &[whole], width)
    }

    pub fn concat(&mut self, parts: &[NodeId]) -> NodeId {
        self.add(Operation::Concat, parts, parts.iter().map(|&part| self.width(part)).sum())
    }

    /// Its bits from `low` up, with zeros for any that lie outside it.
    pub fn window(&mut self, whole: NodeId, low: isize, width: usize) -> NodeId {
        let inside = |bit: isize| bit.clamp(0, self.width(whole) as isize) as usize;
        let (from, to) = (inside(low), inside(low + width as isize));
        let below = (-low).clamp(0, width as isize) as usize;
        let above = width - below - (to - from);
        let parts = [
            (below > 0).then(|| self.constant(0, below)),
            (from < to).then(|| self.slice(whole, from, to - from)),
            (above > 0).then(|| self.constant(0, above)),
        ];
        self.concat(&Vec::from_iter(parts.into_iter().flatten()))
    }

    pub fn binary(&mut self, left: NodeId, operator: &'static str, right: NodeId) -> NodeId {
        self.add(Operation::Binary(operator), &[left, right], self.width(left))
    }

    pub fn not(&mut self, node: NodeId) -> NodeId {
        self.add(Operation::Not, &[node], self.width(node))
    }

    pub fn any(&mut self, node: NodeId) -> NodeId {
        self.add(Operation::Reduce("|"), &[node], 1)
    }

    /// Whether any bit of any of them is set.
    pub fn any_of(&mut self, nodes: &[NodeId]) -> NodeId {
        let width = nodes.iter().map(|&node| self.width(node)).max().unwrap_or(1);
        let mut union = self.constant(0, width);
        for &node in nodes {
            let widened = self.window(node, 0, width);
            union = self.binary(union, "|", widened);
        }
        self.any(union)
    }

    pub fn mux(&mut self, test: NodeId, then: NodeId, otherwise: NodeId) -> NodeId {
        self.add(Operation::Mux, &[test, then, otherwise], self.width(then))
    }

    /// Any comparison of unsigned numbers, by way of `==` and `<`.
    pub fn compare(&mut self, left: NodeId, operator: &'static str, right: NodeId) -> NodeId {
        let opposite = match operator {
            ">" => return self.compare(right, "<", left),
            "!=" => "==",
            ">=" => "<",
            "<=" => ">",
            _ => return self.add(Operation::Compare(operator), &[left, right], 1),
        };
        let fails = self.compare(left, opposite, right);
        self.not(fails)
    }

    /// A simpler node of the same value.
    fn simplify(&mut self, Node { operation, operands, width }: &Node) -> Option<NodeId> {
        use Operation::{Binary, Compare, Concat, Mux, Not, Pick, Reduce, Repeat, Slice};
        let is_zero = |node| self.value(node) == Some(0);
        let is_ones = |node| self.value(node) == Some(ones(*width));
        let inverse =
            |node: NodeId| (self.nodes[node].operation == Not).then(|| self.nodes[node].operands[0]);
        Some(match (operation, &operands[..]) {
            (Slice(_) | Repeat | Reduce(_) | Concat, &[only]) if self.width(only) == *width => only,
            (&Slice(low), &[whole]) => self.slice_of_parts(whole, low, *width)?,
            (Concat, parts) => self.join_neighbours(parts)?,
            (Not, &[inner]) => inverse(inner)?,
            (Binary("&" | "*"), &[_, right]) if is_zero(right) => right,
            (Binary("|"), &[_, right]) if is_ones(right) => right,
            (Binary("&"), &[left, right]) if self.keeps_all(right, left) => left,
            (Binary("|" | "^" | "+" | "-" | "<<" | ">>"), &[left, right]) if is_zero(right) => left,
            (Binary("&" | "|"), &[left, right]) if left == right => left,
            (Binary("^" | "-") | Compare("<"), &[left, right]) if left == right => self.constant(0, *width),
            (Binary("<<" | ">>") | Pick, &[left, _]) if is_zero(left) => self.constant(0, *width),
            (Binary("<<"), &[left, right]) => {
                self.window(left, -isize::try_from(self.value(right)?).ok()?, *width)
            }
            (Binary(">>") | Pick, &[left, right]) => {
                self.window(left, i32::try_from(self.value(right)?).ok()? as isize, *width)
            }
            (Compare("=="), &[left, right]) if left == right => self.constant(1, 1),
            (Compare("=="), &[left, right]) if is_zero(right) => {
                let any = self.any(left);
                self.not(any)
            }
            (Mux, &[test, _, otherwise]) if is_zero(test) => otherwise,
            (Mux, &[test, then, otherwise]) if then == otherwise || self.value(test).is_some() => then,
            (Mux, &[test, then, otherwise]) if *width == 1 && is_ones(then) && is_zero(otherwise) => test,
            (Mux, &[test, then, otherwise]) if *width == 1 && is_zero(then) && is_ones(otherwise) => {
                self.not(test)
            }
            (Mux, &[test, then, otherwise]) => self.mux(inverse(test)?, otherwise, then),
            _ => return None,
        })
    }

    fn slice_of_parts(&mut self, whole: NodeId, low: usize, width: usize) -> Option<NodeId> {
        let Node { operation, operands, .. } = self.nodes[whole].clone();
        match operation {
            Operation::Slice(base) => Some(self.slice(operands[0], base + low, width)),
            Operation::Repeat => Some(self.add(operation, &operands, width)),
            Operation::Concat => {
                let (mut start, mut chosen) = (0, Vec::new());
                for part in operands {
                    let (from, to) = (low.max(start), (low + width).min(start + self.width(part)));
                    chosen.extend((from < to).then(|| self.slice(part, from - start, to - from)));
                    start += self.width(part);
                }
                Some(self.concat(&chosen))
            }
            _ => None,
        }
    }

    /// Joins two constants, or two slices that lie side by side in one node. So a word that is unpacked and packed again costs nothing.
    fn join_neighbours(&mut self, parts: &[NodeId]) -> Option<NodeId> {
        for (place, &part) in parts.iter().enumerate() {
            let (Node { operation, operands, width }, next) =
                (self.nodes[part].clone(), parts.get(place + 1));
            let next =
                next.map(|&next| self.nodes[next].clone()).filter(|next| width + next.width <= WORD_BITS);
            let (replacement, count) = match (operation, next) {
                (Operation::Concat, _) => (operands, 1),
                (
                    Operation::Constant(low),
                    Some(Node { operation: Operation::Constant(high), width: more, .. }),
                ) => (vec![self.constant(high << width | low, width + more)], 2),
                (Operation::Slice(low), Some(next))
                    if next.operation == Operation::Slice(low + width) && next.operands == operands =>
                {
                    (vec![self.slice(operands[0], low, width + next.width)], 2)
                }
                _ => continue,
            };
            return Some(self.concat(&[&parts[..place], &replacement, &parts[place + count..]].concat()));
        }
        None
    }
}
