//! PageRank.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "../../../../kvmsr-firmware/programs/pagerank.rs"]
mod program;

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use kvmsr_baseline::Stopwatch;
use kvmsr_formats::{Graph, Lists};
use serde_json::{Map, Value};

use self::program::{Answer, Args, ROUNDING};
use super::graph_input::{self, GraphInput};
use crate::{Application, Check, Memory};

/// A run that has not met its tolerance after this many iterations fails.
const MAX_ITERATIONS: u64 = 1000;

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    graph: GraphInput,
    /// The chance of following an edge
    #[arg(long, default_value_t = 0.85, allow_negative_numbers = true)]
    damping: f64,
    /// Stop when the ranks change by less than this, in sum, or only by rounding
    #[arg(long, default_value_t = 1e-6, allow_negative_numbers = true)]
    tolerance: f64,
    /// Run exactly this many iterations, whatever the change
    #[arg(long, value_name = "N")]
    iterations: Option<u64>,
}

impl Flags {
    pub fn open(&self, _output: Option<&Path>) -> Result<PageRank> {
        let Self { damping, tolerance, iterations, .. } = *self;
        ensure!((0.0..=1.0).contains(&damping), "--damping {damping}: it must be from 0 to 1");
        ensure!(
            tolerance > 0.0 && tolerance.is_finite(),
            "--tolerance {tolerance}: it must be a number above 0"
        );
        Ok(PageRank { graph: self.graph.read()?, damping, tolerance, iterations })
    }
}

pub struct PageRank {
    pub graph: Graph,
    pub damping: f64,
    pub tolerance: f64,
    pub iterations: Option<u64>,
}

pub struct Ranks {
    pub ranks: Vec<f64>,
    pub iterations: u64,
    change: f64,
}

impl PageRank {
    /// One iteration on the host, and how much it changes the ranks.
    fn iterate(&self, ranks: &[f64]) -> (Vec<f64>, f64) {
        let count = ranks.len() as f64;
        let lists = || ranks.iter().enumerate().map(|(vertex, rank)| (self.graph.neighbours(vertex), rank));
        let at_dead_ends: f64 = lists().filter(|(list, _)| list.is_empty()).map(|(_, rank)| rank).sum();
        let mut next = vec![(1.0 - self.damping) / count + self.damping * at_dead_ends / count; ranks.len()];
        for (list, rank) in lists() {
            list.iter().for_each(|&target| next[target as usize] += self.damping * rank / list.len() as f64);
        }
        let change = next.iter().zip(ranks).map(|(new, old)| (new - old).abs()).sum();
        (next, change)
    }
}

impl Application for PageRank {
    type Args = Args;
    type Answer = Answer;
    type Output = Ranks;

    fn load(&self, memory: &mut Memory) -> Args {
        let graph = memory.graph(&self.graph);
        Args {
            graph,
            ranks: memory.zeros(graph.len()),
            sums: memory.zeros(graph.len()),
            damping: self.damping,
            tolerance: if self.iterations.is_some() { 0.0 } else { self.tolerance },
            max_iterations: self.iterations.unwrap_or(MAX_ITERATIONS),
        }
    }

    fn read_back(&self, memory: &Memory, args: Args, Answer { iterations, change }: Answer) -> Ranks {
        Ranks { ranks: memory.read(args.ranks), iterations, change }
    }

    fn check(&self, output: &Ranks, check: &mut Check) {
        // The order of a sum can move a change this far, and so across the tolerance.
        let (slack, by_tolerance) = (1e-13, self.iterations.is_none());
        let count = self.graph.vertex_count();
        let (mut ranks, mut change) = (vec![1.0 / count as f64; count], f64::INFINITY);
        for done in 0..self.iterations.unwrap_or(output.iterations.min(MAX_ITERATIONS)) {
            if by_tolerance && change < self.tolerance - slack {
                return check.equal("iterations", output.iterations, done);
            }
            (ranks, change) = self.iterate(&ranks);
        }
        let is_met = change <= self.tolerance + slack && output.change < self.tolerance;
        let change = change.max(output.change);
        let is_only_rounding = output.iterations < MAX_ITERATIONS && change < ROUNDING + slack;
        if by_tolerance && !is_met && !is_only_rounding {
            let (iterations, tolerance) = (output.iterations, self.tolerance);
            check.fail(format_args!("after {iterations} iterations the ranks still change by {change:e}, not less than --tolerance {tolerance:e}"));
        }
        for ((id, &machine), host) in self.graph.names().zip(&output.ranks).zip(ranks) {
            check.close(format_args!("rank of vertex {id}"), machine, host, host);
        }
    }

    fn write(&self, output: &Ranks, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "vertex\trank")?;
        Ok(self
            .graph
            .names()
            .zip(&output.ranks)
            .try_for_each(|(id, rank)| writeln!(file, "{id}\t{rank:?}"))?)
    }

    fn input_sha256(&self) -> Option<String> {
        self.graph.sha256().map(Into::into)
    }

    fn facts(&self, output: &Ranks) -> Map<String, Value> {
        graph_input::facts(&self.graph, [("iterations", output.iterations)])
    }

    fn traversed_edges(&self, output: &Ranks) -> Option<u64> {
        Some(self.graph.edge_count() as u64 * output.iterations)
    }

    fn baseline(&self, stopwatch: &mut Stopwatch) -> Option<Ranks> {
        let sources = Lists::sources_of(&self.graph);
        Some(stopwatch.time(|| {
            let mut host = kvmsr_baseline::PageRank::new(&self.graph, &sources, self.damping);
            let (mut iterations, mut change, mut has_settled) = (0, f64::INFINITY, false);
            while iterations < self.iterations.unwrap_or(MAX_ITERATIONS) && !has_settled {
                let before = std::mem::replace(&mut change, host.iterate());
                iterations += 1;
                has_settled = self.iterations.is_none()
                    && (change < self.tolerance || (before..ROUNDING).contains(&change));
            }
            Ranks { ranks: host.ranks, iterations, change }
        }))
    }
}
