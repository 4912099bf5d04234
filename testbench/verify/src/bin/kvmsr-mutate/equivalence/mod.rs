//! Proves that a fault changes nothing that a design's surroundings can see, for any input and for all time.
//!
//! The sound design and the faulty one are compared side by side. At first they share every register, and ABC must show
//! that they give each the same next value. A register in which they can differ is *split* into two, and the proof
//! starts again. It fails when an output can differ. Each proof looks only at the logic near the differences.

mod circuit;
mod graph;
mod modules;
mod observed;

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

pub use self::circuit::Circuit;
use self::circuit::Special;
use self::graph::{Graph, Literal, Node};

/// How many registers back from a difference each try looks. A fault may be harmless only in the states that can be reached.
const REACHES: [usize; 3] = [0, 2, 5];
/// A difference that has spread this far will not die out.
const MOST_ROUNDS: usize = 8;
const MOST_SPLIT_BITS: usize = 2000;
/// For one run of ABC, and for all that one fault gets. Most proofs take a fraction of a second.
const SECONDS: u32 = 2;
const PATIENCE: Duration = Duration::from_secs(10);

/// The sound design, and beside it the faulty one.
struct Miter {
    graph: Graph,
    /// Each is raised if the sides differ: in these shared latches' next values or, with none, in an output.
    differences: Vec<(Literal, Vec<usize>)>,
    /// Both latches of each split one.
    twins: BTreeSet<usize>,
}

/// `fault` is its place in the list that the circuit was made with.
pub fn is_proved(circuit: &Circuit, fault: usize) -> Result<bool> {
    let started = Instant::now();
    for reach in REACHES {
        let mut split = BTreeSet::new();
        for _ in (0..MOST_ROUNDS).take_while(|_| started.elapsed() < PATIENCE) {
            let miter = Miter::new(circuit, fault, &split);
            let Some(raised) = miter.raised(reach)? else { break };
            if raised.is_empty() {
                return Ok(true);
            }
            let latches = || raised.iter().map(|&index| &miter.differences[index].1);
            split.extend(latches().flatten());
            if latches().any(Vec::is_empty) || split.len() > MOST_SPLIT_BITS {
                break;
            }
        }
    }
    Ok(false)
}

impl Miter {
    fn new(circuit: &Circuit, fault: usize, split: &BTreeSet<usize>) -> Self {
        let (mut graph, mut twins) = (Graph::new(), BTreeSet::new());
        let mut sides: Vec<[Literal; 2]> = Vec::with_capacity(circuit.graph.nodes.len());
        let both = |sides: &[[Literal; 2]], literal: Literal| {
            sides[literal.node()].map(|side| literal.through(side))
        };
        for (index, &node) in circuit.graph.nodes.iter().enumerate() {
            let pair = match node {
                Node::False => [Literal::FALSE; 2],
                Node::And(a, b) => match (both(&sides, a), both(&sides, b)) {
                    (a, b) if a[0] == a[1] && b[0] == b[1] => [graph.and(a[0], b[0]); 2],
                    (a, b) => [0, 1].map(|side| graph.and(a[side], b[side])),
                },
                Node::Latch(_) if split.contains(&index) => [graph.add(node), graph.add(node)],
                Node::Latch(_) => [graph.add(node); 2],
                Node::Input => match circuit.specials.get(&index) {
                    None => [graph.add(node); 2],
                    Some(&Special::Switch(switched)) => [Literal::FALSE, Literal((switched == fault).into())],
                    Some(&Special::Differs(literal)) => {
                        let [sound, faulty] = both(&sides, literal);
                        [Literal::FALSE, graph.xor(sound, faulty)]
                    }
                },
            };
            sides.push(pair);
        }

        let mut by_register = BTreeMap::<Option<usize>, (Literal, Vec<usize>)>::new();
        let mut compare = |graph: &mut Graph, [sound, faulty]: [Literal; 2], latch: Option<usize>| {
            if sound != faulty {
                let (any, latches) =
                    by_register.entry(latch.map(|latch| circuit.registers[&latch])).or_default();
                let differs = graph.xor(sound, faulty);
                *any = graph.or(*any, differs);
                latches.extend(latch);
            }
        };
        for (index, &node) in circuit.graph.nodes.iter().enumerate() {
            let Node::Latch(next) = node else { continue };
            let (next, [sound, faulty]) = (both(&sides, next), sides[index].map(Literal::node));
            graph.nodes[faulty] = Node::Latch(next[1]);
            graph.nodes[sound] = Node::Latch(next[0]);
            if sound == faulty {
                compare(&mut graph, next, Some(index))
            } else {
                twins.extend([sound, faulty])
            }
        }
        circuit.observed.iter().for_each(|&output| compare(&mut graph, both(&sides, output), None));

        // ABC's methods need a latch, so each difference passes through one.
        let delayed = |(differs, latches)| (graph.add(Node::Latch(differs)), latches);
        let differences = Vec::from_iter(by_register.into_values().map(delayed));
        twins.extend(differences.iter().map(|(latch, _)| latch.node()));
        Self { graph, differences, twins }
    }

    /// Some differences that can be raised, or none if ABC proves that none can. `None` if it gives up.
    fn raised(&self, reach: usize) -> Result<Option<Vec<usize>>> {
        if self.differences.is_empty() {
            return Ok(Some(Vec::new()));
        }
        let (file, outputs) = (
            tempfile::NamedTempFile::with_suffix(".aig")?,
            Vec::from_iter(self.differences.iter().map(|pair| pair.0)),
        );
        std::fs::write(&file, self.graph.file(&outputs, reach, |latch| self.twins.contains(&latch)))?;
        let search = format!("bmc3 -a -F {} -C 2000 -T {SECONDS}", reach + MOST_ROUNDS);
        for commands in [search, format!("pdr -T {SECONDS}")] {
            let script = format!("read {}; {commands}", file.path().display());
            let ran = Command::new("yosys-abc").args(["-c", &script]).output();
            let log = ran.context("cannot run `yosys-abc`; `make mutate` installs it")?.stdout;
            let log = String::from_utf8_lossy(&log);
            let raised = log.lines().filter(|line| line.contains("asserted in frame"));
            let raised: Vec<usize> = Vec::from_iter(
                raised
                    .filter_map(|line| line.strip_prefix("Output")?.split_whitespace().next()?.parse().ok()),
            );
            if !raised.is_empty() || log.contains("Property proved") {
                return Ok(Some(raised));
            }
        }
        Ok(None)
    }
}
