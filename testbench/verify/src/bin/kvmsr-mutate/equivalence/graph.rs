//! And-inverter graphs, and their AIGER files.

use std::ops::Not;

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;

/// A node, or its inverse, numbered as in AIGER.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal(pub u32);

impl Literal {
    pub const FALSE: Self = Self(0);

    pub fn of(node: usize) -> Self {
        Self(2 * node as u32)
    }

    pub fn node(self) -> usize {
        self.0 as usize / 2
    }

    /// What it becomes when its node becomes `other`.
    pub fn through(self, other: Self) -> Self {
        Self(other.0 ^ self.0 & 1)
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
pub enum Node {
    False,
    Input,
    /// It starts at zero, and then has this literal's last value.
    Latch(Literal),
    And(Literal, Literal),
}

/// A gate comes after its operands. Equal gates are one.
#[derive(Clone)]
pub struct Graph {
    pub nodes: Vec<Node>,
    gates: FxHashMap<(Literal, Literal), Literal>,
}

impl Graph {
    pub fn new() -> Self {
        Self { nodes: vec![Node::False], gates: FxHashMap::default() }
    }

    pub fn add(&mut self, node: Node) -> Literal {
        self.nodes.push(node);
        Literal::of(self.nodes.len() - 1)
    }

    pub fn and(&mut self, a: Literal, b: Literal) -> Literal {
        let (a, b) = (a.min(b), a.max(b));
        if a == Literal::FALSE || a == !b {
            return Literal::FALSE;
        } else if a == !Literal::FALSE || a == b {
            return b;
        }
        *self.gates.entry((a, b)).or_insert_with(|| {
            self.nodes.push(Node::And(a, b));
            Literal::of(self.nodes.len() - 1)
        })
    }

    pub fn or(&mut self, a: Literal, b: Literal) -> Literal {
        !self.and(!a, !b)
    }

    pub fn any(&mut self, all: impl IntoIterator<Item = Literal>) -> Literal {
        all.into_iter().fold(Literal::FALSE, |any, one| self.or(any, one))
    }

    pub fn choose(&mut self, test: Literal, then: Literal, otherwise: Literal) -> Literal {
        let [then, otherwise] = [self.and(test, then), self.and(!test, otherwise)];
        self.or(then, otherwise)
    }

    pub fn xor(&mut self, a: Literal, b: Literal) -> Literal {
        self.choose(a, !b, b)
    }

    /// A binary AIGER file of what the outputs depend on. It follows each of the latches that `is_free`, and
    /// `reach` others on any path. Beyond those a latch becomes an input, which can only let more happen.
    pub fn file(&self, outputs: &[Literal], reach: usize, is_free: impl Fn(usize) -> bool) -> Vec<u8> {
        let (mut is_seen, mut inputs, mut latches, mut gates) =
            (vec![false; self.nodes.len()], vec![], vec![], vec![]);
        let mut pending = outputs.to_vec();
        for distance in 0..=reach {
            let mut further = Vec::new();
            while let Some(node) = pending.pop().map(Literal::node) {
                match self.nodes[node] {
                    _ if std::mem::replace(&mut is_seen[node], true) => {}
                    Node::False => {}
                    Node::And(a, b) => {
                        gates.push(node);
                        pending.extend([a, b]);
                    }
                    Node::Latch(next) if is_free(node) || distance < reach => {
                        latches.push(node);
                        if is_free(node) { &mut pending } else { &mut further }.push(next);
                    }
                    Node::Input | Node::Latch(_) => inputs.push(node),
                }
            }
            pending = further;
        }
        gates.sort_unstable();
        let mut renamed = vec![Literal::FALSE; self.nodes.len()];
        (1..)
            .zip([&inputs, &latches, &gates].into_iter().flatten())
            .for_each(|(new, &old)| renamed[old] = Literal::of(new));
        let number = |literal: Literal| literal.through(renamed[literal.node()]).0;

        let counts = [
            inputs.len() + latches.len() + gates.len(),
            inputs.len(),
            latches.len(),
            outputs.len(),
            gates.len(),
        ];
        let nexts = latches
            .iter()
            .filter_map(|&node| if let Node::Latch(next) = self.nodes[node] { Some(next) } else { None });
        let lines = String::from_iter(
            nexts.chain(outputs.iter().copied()).map(|literal| format!("{}\n", number(literal))),
        );
        let mut file =
            format!("aig {}\n{lines}", counts.map(|count| count.to_string()).join(" ")).into_bytes();
        for node in gates {
            let Node::And(a, b) = self.nodes[node] else { unreachable!("it was listed as a gate") };
            let (own, high, low) = (renamed[node].0, number(a).max(number(b)), number(a).min(number(b)));
            for mut difference in [own - high, high - low] {
                while difference >= 0x80 {
                    file.push(difference as u8 | 0x80);
                    difference >>= 7;
                }
                file.push(difference as u8);
            }
        }
        file
    }
}

/// A module's own logic, from an ASCII AIGER file with symbols. A bit's name is its wire's, and its index.
pub struct Gates {
    pub nodes: Vec<Node>,
    /// Of each input, and of each latch that has one.
    pub names: FxHashMap<usize, (String, usize)>,
    pub outputs: FxHashMap<(String, usize), Literal>,
}

impl Gates {
    pub fn parse(text: &str) -> Result<Self> {
        let mut lines = text.lines();
        let numbers =
            |line: &str| Vec::from_iter(line.split(' ').filter_map(|word| word.parse().ok().map(Literal)));
        let counts = numbers(lines.next().unwrap_or_default());
        let [highest, counts @ ..]: [Literal; 5] = counts.try_into().ok().context("no AIGER heading")?;
        let [inputs, latches, outputs, gates] =
            counts.map(|count| Vec::from_iter(lines.by_ref().take(count.0 as usize).map(numbers)));
        let mut parsed = Self {
            nodes: vec![Node::False; highest.0 as usize + 1],
            names: FxHashMap::default(),
            outputs: FxHashMap::default(),
        };
        inputs.iter().for_each(|line| parsed.nodes[line[0].node()] = Node::Input);
        latches.iter().for_each(|line| parsed.nodes[line[0].node()] = Node::Latch(line[1]));
        gates.iter().for_each(|line| parsed.nodes[line[0].node()] = Node::And(line[1], line[2]));
        for (symbol, names) in lines.take_while(|&line| line != "c").filter_map(|line| line.split_once(' ')) {
            let (sort, index) = (&symbol[..1], symbol[1..].parse::<usize>()?);
            for name in names.split(' ') {
                let (wire, bit) =
                    name.strip_suffix(']').and_then(|name| name.rsplit_once('[')).unwrap_or((name, "0"));
                let name = (wire.to_string(), bit.parse()?);
                match sort {
                    "o" => drop(parsed.outputs.insert(name, outputs[index][0])),
                    "i" => drop(parsed.names.insert(inputs[index][0].node(), name)),
                    _ => drop(parsed.names.insert(latches[index][0].node(), name)),
                }
            }
        }
        Ok(parsed)
    }
}
