//! Following a chain of relations through a knowledge graph.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "../../../../kvmsr-firmware/programs/multihop.rs"]
mod program;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use kvmsr_firmware::kvset::Edge;
use kvmsr_formats::{TableOptions, Triples, read_triples_with};

use self::program::{Args, Fact, Paths};
use super::compare_sets;
use crate::{Application, Check, Facts, Memory};

/// The most relations that an error lists.
const RELATIONS_SHOWN: usize = 12;

#[derive(clap::Args)]
#[command(mut_arg("columns", |arg| arg.value_name("H,R,T").help("The columns of the head, relation and tail, by header or by number from 1")))]
pub struct Flags {
    /// N-Triples, or rows of `head relation tail`, plain or compressed
    input: PathBuf,
    /// The relations to follow, in order
    #[arg(long, required = true, value_delimiter = ',', value_name = "R1,R2")]
    relations: Vec<String>,
    #[command(flatten)]
    options: TableOptions,
}

impl Flags {
    pub fn open(&self, _output: Option<&Path>) -> Result<Chain> {
        let triples = read_triples_with(&self.input, &self.options)?;
        let known = &triples.relations;
        let number = |name: &String| {
            known
                .binary_search_by(|other| other.as_str().cmp(name.trim()))
                .map(|number| number as u32)
                .map_err(|_| {
                    let more = if known.len() > RELATIONS_SHOWN { " and more" } else { "" };
                    let shown = &known[..known.len().min(RELATIONS_SHOWN)];
                    anyhow!(
                        "--relations: {} has no relation {name:?}, only {shown:?}{more}",
                        self.input.display()
                    )
                })
        };
        Ok(Chain { relations: self.relations.iter().map(number).collect::<Result<_>>()?, triples })
    }
}

pub struct Chain {
    triples: Triples,
    relations: Vec<u32>,
}

impl Chain {
    /// The facts that start with these numbers.
    fn facts_from(&self, start: &[u32]) -> &[[u32; 3]] {
        let rest =
            &self.triples.facts[self.triples.facts.partition_point(|fact| fact[..start.len()] < *start)..];
        &rest[..rest.partition_point(|fact| fact.starts_with(start))]
    }

    fn reached_from(&self, head: u32) -> BTreeSet<u32> {
        self.relations.iter().fold([head].into(), |reached: BTreeSet<u32>, &relation| {
            reached
                .into_iter()
                .flat_map(|entity| self.facts_from(&[entity, relation]))
                .map(|fact| fact[2])
                .collect()
        })
    }

    fn name(&self, entity: u64) -> &str {
        self.triples.entities.get(entity as usize).map_or("?", String::as_str)
    }
}

impl Application for Chain {
    type Args = Args;
    type Answer = Paths;
    type Output = Vec<Edge>;

    fn load(&self, memory: &mut Memory) -> Args {
        let fact = |&[_, relation, tail]: &[u32; 3]| Fact { relation: relation.into(), tail: tail.into() };
        let heads = 0..self.triples.entities.len() as u32;
        Args {
            facts: memory.lists(heads.map(|head| self.facts_from(&[head]).iter().map(fact))),
            chain: memory.array(self.relations.iter().map(|&relation| u64::from(relation))),
            tables: [(); 2].map(|()| memory.hash_table(4 * self.triples.facts.len() as u64, None)),
        }
    }

    fn read_back(&self, memory: &Memory, _: Args, paths: Paths) -> Vec<Edge> {
        super::sorted(memory.read_table(paths).into_iter().map(|(ends, ())| ends))
    }

    fn check(&self, pairs: &Vec<Edge>, check: &mut Check) {
        let from = |head: u32| {
            self.reached_from(head)
                .into_iter()
                .map(move |tail| Edge { source: head.into(), target: tail.into() })
        };
        let host = (0..self.triples.entities.len() as u32).flat_map(from);
        compare_sets(check, pairs, host, |pair| {
            format!("the pair {} {}", self.name(pair.source), self.name(pair.target))
        });
    }

    fn write(&self, pairs: &Vec<Edge>, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "head\ttail")?;
        Ok(pairs
            .iter()
            .try_for_each(|pair| writeln!(file, "{}\t{}", self.name(pair.source), self.name(pair.target)))?)
    }

    fn input_sha256(&self) -> Option<String> {
        Some(self.triples.sha256.clone())
    }

    fn facts(&self, pairs: &Vec<Edge>) -> Facts {
        let Triples { entities, facts, read_as, .. } = &self.triples;
        super::facts(
            read_as,
            [("entities", entities.len()), ("triples", facts.len()), ("pairs", pairs.len())],
        )
    }
}
