//! What the host gives each argument of a firmware file that runs alone.

use anyhow::{Result, bail, ensure};
use kvmsr_firmware::Record;
use kvmsr_firmware::kvset::{Array, MOST_STRUCTURES};
use kvmsr_formats::Graph;

use super::shape::{Kind, Leaf, Number, Shape};
use crate::Memory;

/// Each of the sets has the words of its record, or of its key and value together.
pub enum Argument {
    Number {
        number: Number,
        word: u64,
    },
    Graph,
    WeightedGraph,
    /// It has a record for each vertex, whose numbers are columns of the output.
    Array {
        words: usize,
        columns: Vec<(String, usize, Number)>,
    },
    Table(usize),
    Queue(usize),
    Frontier(usize),
    List,
}

/// Evaluates an expression with a constant of this value, which is at most 7. A set's layout depends only on how many words its records have.
macro_rules! with_constant {
    ($name:ident = $value:expr, $body:expr) => { with_constant!($name = $value, $body, 0 1 2 3 4 5 6 7) };
    ($name:ident = $value:expr, $body:expr, $($case:literal)*) => {
        match $value {
            $($case => { const $name: usize = $case; $body })*
            _ => unreachable!("a record is at most eight words"),
        }
    };
}

impl Argument {
    pub fn new(leaf: &Leaf) -> Result<Self> {
        let (name, parameters) = match leaf.kind {
            Kind::Number(number) => return Ok(Self::Number { number, word: 0 }),
            Kind::Handle(name, parameters) => (name, parameters),
        };
        let (path, words) = (leaf.name(), parameters.iter().map(Shape::words).sum());
        ensure!((1..=8).contains(&words), "`{path}` has records of {words} words, and a set's have 1 to 8");
        Ok(match (name, parameters) {
            ("Array", [record]) => {
                graph_of(record).unwrap_or(Self::Array { words, columns: record.numbers(path) })
            }
            ("HashTable", _) => Self::Table(words),
            ("Queue", _) => Self::Queue(words),
            ("Frontier", _) => Self::Frontier(words),
            ("List", _) => Self::List,
            _ => bail!(
                "`{path}` is an `{name}`, whose size only a host's half can give; `kvmsr new` makes a project with one"
            ),
        })
    }

    /// Refuses more sets than a run can have.
    pub fn check_counts<'a>(all: impl Iterator<Item = &'a Self> + Clone) -> Result<()> {
        let structures =
            all.clone().filter(|one| matches!(one, Self::Table(_) | Self::Queue(_) | Self::List)).count();
        ensure!(
            structures <= MOST_STRUCTURES,
            "they have {structures} tables, queues and lists, and a run at most {MOST_STRUCTURES}"
        );
        ensure!(
            all.filter(|one| matches!(one, Self::Frontier(_))).count() <= 1,
            "a run has at most one frontier"
        );
        Ok(())
    }

    /// Places it, and gives its words.
    pub fn load(&self, memory: &mut Memory, graph: &Graph) -> Vec<u64> {
        let (vertices, room) =
            (graph.vertex_count() as u64, graph.edge_count().max(graph.vertex_count()) as u64);
        match *self {
            Self::Number { word, .. } => vec![word],
            Self::Graph => memory.graph(graph).words().into(),
            Self::WeightedGraph => memory.weighted_graph(graph).words().into(),
            Self::Array { words, .. } => {
                with_constant!(MORE = words - 1, memory.zeros::<[u64; MORE + 1]>(vertices).words().into())
            }
            Self::Table(words) => with_constant!(
                MORE = words - 1,
                memory.hash_table::<u64, [u64; MORE]>(room, None).words().into()
            ),
            Self::Queue(words) => {
                with_constant!(MORE = words - 1, memory.queue::<[u64; MORE + 1]>(room, []).words().into())
            }
            Self::Frontier(words) => {
                with_constant!(MORE = words - 1, memory.frontier::<u64, [u64; MORE]>(room + 1).words().into())
            }
            Self::List => memory.list::<u64>().words().into(),
        }
    }

    /// The name, the type and the words of each of its columns. `handle` starts with the words that `load` gave.
    pub fn read_columns(&self, memory: &Memory, handle: &[u64]) -> Vec<(String, Number, Vec<u64>)> {
        let Self::Array { words, ref columns } = *self else { return Vec::new() };
        let records: Vec<u64> = with_constant!(
            MORE = words - 1,
            memory.read(Array::<[u64; MORE + 1]>::from_words(handle.iter().copied())).into_flattened()
        );
        let column = |place: usize| records.chunks(words).map(|record| record[place]).collect();
        columns.iter().map(|(name, place, number)| (name.clone(), *number, column(*place))).collect()
    }
}

/// An array of lists of vertices, or of vertices with weights, is the input.
fn graph_of(record: &Shape) -> Option<Argument> {
    let Shape::Struct { name, parameters, .. } = record else { return None };
    let edge = parameters.first().filter(|_| name == "Array")?;
    match (edge.words(), &Vec::from_iter(edge.numbers("").into_iter().map(|(.., number)| number))[..]) {
        (1, [Number::U64]) => Some(Argument::Graph),
        (2, [Number::U64, Number::F64]) => Some(Argument::WeightedGraph),
        _ => None,
    }
}
