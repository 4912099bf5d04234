//! Moves logic under the tests that usually decide it.
//!
//! If `valid` is seldom set, `valid & costly` becomes `valid ? costly : 0`. And `f(test ? a : 0)` becomes
//! `test ? f(a) : f(0)` if `f(0)` folds. So one branch passes over a whole chain of logic, and the writes that it enables.

use rustc_hash::FxHashMap;

use crate::design::{Design, Literal, Write};
use crate::graph::{Graph, NodeId, Operation};
use crate::odds::{Odds, Set};

// Costs count operations. They were found by timing, and the speed changes little near them.
const BRANCH_COST: f32 = 2.0;
/// More, for each cycle in which the branch goes the less likely way.
const MISS_COST: f32 = 12.0;
/// To carry a value out of both sides of a branch.
const JOIN_COST: f32 = 2.0;
/// What a node that is a multiplexer already gives towards moving its users under its test.
const OWN_GAIN: f32 = JOIN_COST + 1.5;
/// The gain for which a write's test is split in two.
const SPLIT_GAIN: f32 = 3.0;
/// A node that fewer samples need is too rare to matter, and its odds are unknown.
const FEWEST_SAMPLES: f32 = 12.0;
/// The side on which a node folds must be at least this likely.
const LEAST_CHANCE: f32 = 0.4;

/// A node's two forms, for where a test fails and where it holds. Both are in the new graph.
#[derive(Clone, Copy)]
struct Cases {
    /// In the old graph.
    test: NodeId,
    forms: [NodeId; 2],
    /// The operations that the branch saves in a cycle that needs the node, on average.
    gain: f32,
}

struct Pass {
    odds: Odds,
    uses: Vec<f32>,
    /// For each node, the operations that are done for it alone.
    weights: Vec<f32>,
    /// For each test that a multiplexer or a write already has, how many have it.
    branches: FxHashMap<NodeId, f32>,
    new: Vec<NodeId>,
    cases: Vec<Option<Cases>>,
}

pub fn defer(design: &mut Design) {
    let mut pass = Pass::new(design);
    for id in 0..design.graph.nodes.len() {
        pass.visit(&mut design.graph, id);
    }
    let writes = Vec::from_iter(design.writes.iter().map(|write| pass.write(&design.graph, write)));
    *design = design.rebuilt(&writes);
}

impl Pass {
    fn new(design: &Design) -> Self {
        let (nodes, mut branches) = (&design.graph.nodes, FxHashMap::default());
        let mut tests =
            Vec::from_iter(design.writes.iter().flat_map(|write| &write.path).map(|literal| literal.0));
        tests.extend(
            nodes.iter().filter(|node| node.operation == Operation::Mux).map(|node| node.operands[0]),
        );
        tests.into_iter().for_each(|test| *branches.entry(test).or_default() += 1.0);
        let operands =
            nodes.iter().flat_map(|node| &node.operands[usize::from(node.operation == Operation::Mux)..]);
        let written = design.writes.iter().flat_map(|write| write.index.iter().chain([&write.value]));
        let mut uses = vec![0.0; nodes.len()];
        operands.chain(written).chain(branches.keys()).for_each(|&node| uses[node] += 1.0);
        Self {
            odds: Odds::of(design),
            uses,
            branches,
            weights: Vec::new(),
            new: Vec::new(),
            cases: Vec::new(),
        }
    }

    /// Less than an even share, since the node is saved only if all its users do without it.
    fn share_of_weight(&self, node: NodeId) -> f32 {
        self.weights[node] / self.uses[node].powf(1.5)
    }

    fn visit(&mut self, graph: &mut Graph, id: NodeId) {
        let (node, needed) = (graph.nodes[id].clone(), self.odds.needed[id]);
        let is_mux = node.operation == Operation::Mux;
        let how_often =
            |operand: NodeId| (self.odds.needed[operand].count() / needed.count().max(1.0)).min(1.0);
        let below: f32 =
            node.operands.iter().map(|&operand| how_often(operand) * self.share_of_weight(operand)).sum();
        self.weights.push(below + if is_mux { 2.0 } else { graph.value(id).is_none().into() });

        let inherited = node.operands.iter().filter_map(|&operand| Some(self.cases[operand]?.test));
        let own = node
            .operands
            .iter()
            .copied()
            .filter(|&operand| graph.width(operand) == 1 && graph.value(operand).is_none());
        let tests = Vec::from_iter(inherited.chain(own).filter(|_| needed.count() >= FEWEST_SAMPLES));
        let best = tests
            .into_iter()
            .filter_map(|test| self.split(graph, id, test))
            .max_by(|a, b| self.profit(a, needed).total_cmp(&self.profit(b, needed)));
        let new = match best {
            Some(cases) if self.profit(&cases, needed) > 0.0 => {
                graph.mux(self.new[cases.test], cases.forms[1], cases.forms[0])
            }
            _ => graph.add(
                node.operation,
                &Vec::from_iter(node.operands.iter().map(|&operand| self.new[operand])),
                node.width,
            ),
        };
        self.new.push(new);
        self.cases.push(best);
    }

    /// The gain, less the cost of joining the two forms and a share of the branch's.
    fn profit(&self, cases: &Cases, needed: Set) -> f32 {
        let chance = self.odds.chance(needed, (cases.test, true));
        let branch = BRANCH_COST + MISS_COST * chance.min(1.0 - chance);
        cases.gain - JOIN_COST - branch / (1.0 + self.branches.get(&cases.test).unwrap_or(&0.0)).sqrt()
    }

    /// `None` if the test makes the node no simpler.
    fn split(&self, graph: &mut Graph, id: NodeId, test: NodeId) -> Option<Cases> {
        let node = graph.nodes[id].clone();
        let cases_of = |operand: NodeId| self.cases[operand].filter(|cases| cases.test == test);
        let split = Vec::from_iter(
            node.operands.iter().filter_map(|&operand| Some(cases_of(operand)?.gain / self.uses[operand])),
        );
        let (mut gain, mut is_simpler) =
            (split.iter().sum::<f32>(), split.len() > 1 && node.operation != Operation::Mux);
        let is_own_test = node.operation == Operation::Mux && node.operands[0] == test;
        let forms = [false, true].map(|holds| {
            let known = graph.constant(holds.into(), 1);
            let form = |&operand: &NodeId| match cases_of(operand) {
                _ if operand == test => known,
                Some(cases) => cases.forms[usize::from(holds)],
                None => self.new[operand],
            };
            let operands = Vec::from_iter(node.operands.iter().map(form));
            let form = graph.add(node.operation.clone(), &operands, node.width);
            let chance = self.odds.chance(self.odds.needed[id], (test, holds));
            if (graph.value(form).is_some() || operands.contains(&form)) && !is_own_test {
                let unused = node.operands.iter().filter(|&&operand| {
                    operand != test && cases_of(operand).is_none() && self.new[operand] != form
                });
                let is_arm =
                    |operand: NodeId| node.operation == Operation::Mux && operand != node.operands[0];
                let saved: f32 = unused
                    .filter(|&&operand| !is_arm(operand))
                    .map(|&operand| self.share_of_weight(operand))
                    .sum();
                gain += chance * (1.0 + saved);
                is_simpler |= chance > LEAST_CHANCE;
            }
            form
        });
        if is_own_test {
            gain += OWN_GAIN;
        }
        (is_simpler || is_own_test).then_some(Cases { test, forms, gain })
    }

    /// A test that another one decides becomes two, one inside the other.
    fn write(&self, graph: &Graph, write: &Write) -> Write {
        let mut path: Vec<Literal> = Vec::new();
        for &(test, holds) in &write.path {
            let fails = |form: NodeId| graph.value(form) == Some((!holds).into());
            match self.cases[test].filter(|cases| cases.gain >= SPLIT_GAIN) {
                Some(Cases { test, forms, .. }) if forms.into_iter().any(fails) => {
                    let side = fails(forms[0]);
                    path.extend([(self.new[test], side), (forms[usize::from(side)], holds)]);
                }
                _ => path.push((self.new[test], holds)),
            }
        }
        Write {
            path,
            storage: write.storage,
            index: write.index.map(|index| self.new[index]),
            value: self.new[write.value],
        }
    }
}
