//! Estimates how often each test holds, from sample states. The estimates choose among forms that give the same results.

use crate::design::{Design, Kind, Literal, SAMPLES, Values};
use crate::graph::{NodeId, Operation};

/// A set of samples.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Set([u64; SAMPLES / 64]);

impl Set {
    pub const ALL: Self = Self([u64::MAX; SAMPLES / 64]);

    pub fn count(self) -> f32 {
        self.0.iter().map(|word| word.count_ones()).sum::<u32>() as f32
    }

    fn combined(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

pub struct Odds {
    /// For each node, where it is not zero.
    set: Vec<Set>,
    /// For each node, where its value is used.
    pub needed: Vec<Set>,
}

/// The names of the variables on which some test depends. No other needs samples.
pub fn deciding_variables(design: &Design) -> Vec<String> {
    let (mut decides, mut names) = (vec![false; design.graph.nodes.len()], Vec::new());
    design.writes.iter().flat_map(|write| &write.path).for_each(|&(test, _)| decides[test] = true);
    for (id, node) in design.graph.nodes.iter().enumerate().rev() {
        let deciding =
            if decides[id] { node.operands.len() } else { (node.operation == Operation::Mux).into() };
        node.operands[..deciding].iter().for_each(|&operand| decides[operand] = true);
        if let Operation::Variable(variable) = node.operation
            && design.variables[variable].kind != Kind::Output
        {
            names.extend((decides[id] || node.width == 1).then(|| design.variables[variable].name.clone()));
        }
    }
    names
}

/// The values of each node.
pub fn values(design: &Design) -> Vec<Values> {
    let (mut values, mut operands): (Vec<Values>, _) = (Vec::new(), Vec::new());
    for node in &design.graph.nodes {
        values.push(match node.operation {
            Operation::Variable(variable) => {
                design.variables[variable].samples.as_deref().copied().unwrap_or([0; SAMPLES])
            }
            _ => std::array::from_fn(|sample| {
                operands.clear();
                operands.extend(node.operands.iter().map(|&operand| values[operand][sample]));
                design.graph.evaluate(node, &operands).unwrap_or(0)
            }),
        });
    }
    values
}

impl Odds {
    pub fn of(design: &Design) -> Self {
        let bits =
            |values: &[u64]| values.iter().rev().fold(0, |high, &value| high << 1 | u64::from(value != 0));
        let set = |values: &Values| Set(std::array::from_fn(|word| bits(&values[64 * word..][..64])));
        let set = Vec::from_iter(values(design).iter().map(set));
        let mut odds = Self { needed: vec![Set::default(); set.len()], set };
        for write in &design.writes {
            let mut reached = Set::ALL;
            for &literal in &write.path {
                odds.need(literal.0, reached);
                reached = odds.among(reached, literal);
            }
            write.index.into_iter().chain([write.value]).for_each(|node| odds.need(node, reached));
        }
        for (id, node) in design.graph.nodes.iter().enumerate().rev() {
            for (place, &operand) in node.operands.iter().enumerate() {
                let (needed, is_arm) = (odds.needed[id], node.operation == Operation::Mux && place > 0);
                odds.need(
                    operand,
                    if is_arm { odds.among(needed, (node.operands[0], place == 1)) } else { needed },
                );
            }
        }
        odds
    }

    fn need(&mut self, node: NodeId, samples: Set) {
        self.needed[node] = self.needed[node].combined(samples, |old, new| old | new);
    }

    /// Those of the samples in which the literal holds.
    pub fn among(&self, samples: Set, (test, holds): Literal) -> Set {
        samples.combined(self.set[test], if holds { |own, set| own & set } else { |own, set| own & !set })
    }

    /// Their share. Few samples say little, so it is then nearer to a half.
    pub fn chance(&self, samples: Set, literal: Literal) -> f32 {
        (self.among(samples, literal).count() + 0.5) / (samples.count() + 1.0)
    }
}
