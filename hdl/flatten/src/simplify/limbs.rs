//! Operations on more than a word, as operations on *limbs* of a word each. Verilator would loop over arrays of half words.

use crate::graph::{Graph, Node, NodeId, Operation, WORD_BITS};

/// The bits of a shift's distance that count within a limb.
const NEAR_BITS: usize = WORD_BITS.ilog2() as usize;

impl Graph {
    /// `None` if the node fits a word, or is best left whole.
    pub(super) fn in_limbs(&mut self, Node { operation, operands, width }: &Node) -> Option<NodeId> {
        use Operation::{Binary, Compare, Mux, Not, Pick, Reduce};
        let widest =
            operands.iter().map(|&operand| self.width(operand)).max().filter(|&widest| widest > WORD_BITS)?;
        Some(match (operation, &operands[..]) {
            (Not | Mux | Binary("&" | "|" | "^"), _) => {
                let mut limbs = Vec::new();
                for (low, bits) in limbs_of(widest) {
                    let own = |&whole: &NodeId| {
                        if self.width(whole) == 1 { whole } else { self.slice(whole, low, bits) }
                    };
                    let parts = Vec::from_iter(operands.iter().map(own));
                    limbs.push(self.add(operation.clone(), &parts, bits));
                }
                self.concat(&limbs)
            }
            (&Binary(operator @ ("+" | "-")), &[left, right]) => self.carry_through(left, operator, right).0,
            (Compare("<"), &[left, right]) => self.carry_through(left, "-", right).1,
            (Compare("=="), &[left, right]) => {
                let difference = self.binary(left, "^", right);
                let differs = self.any(difference);
                self.not(differs)
            }
            (&Reduce(operator), &[whole]) => {
                let halves =
                    [self.slice(whole, 0, WORD_BITS), self.slice(whole, WORD_BITS, widest - WORD_BITS)];
                let [low, high] = halves.map(|half| self.add(Reduce(operator), &[half], 1));
                self.binary(low, operator, high)
            }
            (&Binary(operator @ ("<<" | ">>")), &[whole, distance]) if self.width(whole) == widest => {
                self.shift(whole, operator, distance)
            }
            (Pick, &[whole, offset]) => {
                let shifted = self.shift(whole, ">>", offset);
                self.slice(shifted, 0, *width)
            }
            _ => return None,
        })
    }

    /// The sum or the difference, and its carry or borrow.
    fn carry_through(&mut self, left: NodeId, operator: &'static str, right: NodeId) -> (NodeId, NodeId) {
        let (mut limbs, mut carry) = (Vec::new(), self.constant(0, 1));
        for (low, bits) in limbs_of(self.width(left)) {
            let [left, right] = [left, right].map(|whole| self.slice(whole, low, bits));
            let (partial, carried) = (self.binary(left, operator, right), self.window(carry, 0, bits));
            let limb = self.binary(partial, operator, carried);
            let wraps = if operator == "+" {
                [(partial, right), (limb, carried)]
            } else {
                [(left, right), (partial, carried)]
            };
            let [first, second] = wraps.map(|(less, more)| {
                if self.value(more) == Some(0) { self.constant(0, 1) } else { self.compare(less, "<", more) }
            });
            carry = self.binary(first, "|", second);
            limbs.push(limb);
        }
        (self.concat(&limbs), carry)
    }

    /// First by whole limbs, and then by the rest of the distance.
    fn shift(&mut self, mut whole: NodeId, operator: &'static str, distance: NodeId) -> NodeId {
        let (width, sign) = (self.width(whole), if operator == ">>" { 1 } else { -1 });
        if let Some(distance) = self.value(distance) {
            return self.window(whole, sign * distance.min(width as u64) as isize, width);
        }
        for bit in NEAR_BITS..self.width(distance) {
            let moved = self.window(whole, sign * (1 << bit.min(width.ilog2() as usize + 1)), width);
            let test = self.slice(distance, bit, 1);
            whole = self.mux(test, moved, whole);
        }
        let near = self.window(distance, 0, NEAR_BITS);
        // The neighbouring limb goes the other way by 64 - near, as 1 and then 63 - near, so that no shift is by 64.
        let (rest, back) = (self.not(near), if operator == ">>" { "<<" } else { ">>" });
        let (one, mut limbs) = (self.constant(1, 1), Vec::new());
        for (low, bits) in limbs_of(width) {
            let [own, neighbour] =
                [0, sign].map(|step| self.window(whole, low as isize + step * WORD_BITS as isize, WORD_BITS));
            let (own, neighbour) = (self.binary(own, operator, near), self.binary(neighbour, back, one));
            let neighbour = self.binary(neighbour, back, rest);
            let limb = self.binary(own, "|", neighbour);
            limbs.push(self.slice(limb, 0, bits));
        }
        self.concat(&limbs)
    }
}

/// The lowest bit and the width of each.
fn limbs_of(width: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..width).step_by(WORD_BITS).map(move |low| (low, WORD_BITS.min(width - low)))
}
