//! Splitting the vertices of high degree.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "../../../../kvmsr-firmware/programs/split.rs"]
mod program;

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use kvmsr_formats::Graph;

use self::program::{Args, Part};
use super::graph_input::{self, GraphInput};
use crate::{Application, Check, Facts, Memory};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Store {
    Array,
    Hash,
}

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    graph: GraphInput,
    /// The most out-edges that a part may have
    #[arg(long, value_name = "D", allow_negative_numbers = true, value_parser = clap::value_parser!(u64).range(1..))]
    max_degree: u64,
    /// What holds the vertices, before and after
    #[arg(long, value_enum, default_value_t = Store::Array, ignore_case = true)]
    store: Store,
}

impl Flags {
    pub fn open(&self, _output: Option<&Path>) -> Result<Splitting> {
        let graph = self.graph.read()?;
        graph_input::check_room_for_tables(graph.vertex_count())?;
        Ok(Splitting { graph, max_degree: self.max_degree, store: self.store })
    }
}

pub struct Splitting {
    graph: Graph,
    max_degree: u64,
    store: Store,
}

impl Splitting {
    fn row(&self, &[source, part, target]: &[u64; 3]) -> String {
        let [source, target] = [source, target].map(|vertex| graph_input::name(&self.graph, vertex));
        format!("{source}\t{part}\t{target}")
    }
}

impl Application for Splitting {
    type Args = Args;
    type Answer = ();
    /// Each edge's source, part and target.
    type Output = Vec<[u64; 3]>;

    fn load(&self, memory: &mut Memory) -> Args {
        let lists = memory.graph(&self.graph);
        let vertices = if self.store == Store::Hash { memory.read(lists) } else { Vec::new() };
        let ids = lists.len() + self.graph.edge_count() as u64 / self.max_degree;
        let [array_ids, store_ids] =
            [Store::Array, Store::Hash].map(|store| if store == self.store { ids } else { 0 });
        Args {
            max_degree: self.max_degree,
            uses_stores: (self.store == Store::Hash).into(),
            later_ids: memory.zeros(lists.len()),
            vertex_array: lists,
            part_array: memory.zeros(array_ids),
            vertex_store: memory.hash_table_of((0..).zip(vertices)),
            part_store: memory.hash_table(store_ids, None),
        }
    }

    fn read_back(&self, memory: &Memory, args: Args, (): ()) -> Self::Output {
        let stored = memory.read_table(args.part_store).into_iter().map(|(_, part)| part);
        let rows = |Part { source, number, targets }| {
            memory.read(targets).into_iter().map(move |target| [source, number, target])
        };
        super::sorted(memory.read(args.part_array).into_iter().chain(stored).flat_map(rows))
    }

    fn check(&self, rows: &Self::Output, check: &mut Check) {
        let rows_of = |source: usize| {
            let targets = (0..).zip(self.graph.neighbours(source));
            targets.map(move |(place, &target): (u64, _)| {
                [source as u64, place / self.max_degree, u64::from(target)]
            })
        };
        let host = (0..self.graph.vertex_count()).flat_map(rows_of);
        super::compare_sets(check, rows, host, |row| format!("the row {}", self.row(row).replace('\t', " ")));
    }

    fn write(&self, rows: &Self::Output, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "source\tpart\ttarget")?;
        Ok(rows.iter().try_for_each(|row| writeln!(file, "{}", self.row(row)))?)
    }

    fn input_sha256(&self) -> Option<String> {
        self.graph.sha256().map(Into::into)
    }

    fn facts(&self, rows: &Self::Output) -> Facts {
        graph_input::facts(&self.graph, [("parts", rows.chunk_by(|a, b| a[..2] == b[..2]).count() as u64)])
    }
}
