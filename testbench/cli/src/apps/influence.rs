//! Influence maximization, under independent cascades.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "../../../../kvmsr-firmware/programs/influence.rs"]
mod program;

use std::cmp::Reverse;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use kvmsr_firmware::random::{draw, scale};
use kvmsr_formats::{Graph, Lists};
use rustc_hash::FxHashSet;

use self::program::{Args, Pick};
use super::graph_input::{self, GraphInput};
use crate::{Application, Check, Facts, Memory};

/// A count shares a word with a vertex.
const MOST_SAMPLES: u64 = 1 << 30;
/// What the tables are first sized for. They grow as needed.
const MEMBERS_OF_A_SAMPLE: u64 = 32;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Flags {
    #[command(flatten)]
    graph: GraphInput,
    /// How many vertices to pick
    #[arg(long, default_value_t = 1, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    /// How many reverse-reachable sets to draw
    #[arg(long, default_value_t = 1000, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_SAMPLES))]
    samples: u64,
    /// The chance that influence crosses an edge
    #[arg(long, default_value_t = 0.1, value_name = "P")]
    probability: f64,
    /// That of the random choices
    #[arg(long, default_value_t = 1, value_name = "S")]
    seed: u64,
}

impl Flags {
    pub fn open(&self, _output: Option<&Path>) -> Result<Influence> {
        let Self { seeds, samples, probability, seed, .. } = *self;
        ensure!((0.0..=1.0).contains(&probability), "--probability {probability}: it must be from 0 to 1");
        let graph = self.graph.read()?;
        let vertices = graph.vertex_count();
        ensure!(seeds <= vertices as u64, "--seeds {seeds}: the graph has only {vertices} vertices");
        let sources = Lists::sources_of(&graph);
        let failure = ((1.0 - probability) * 2f64.powi(64)) as u64;
        // Near seeds would otherwise start near sequences.
        Ok(Influence { graph, sources, seeds, samples, failure, seed: draw(seed, 0) })
    }
}

pub struct Influence {
    graph: Graph,
    sources: Lists,
    seeds: u64,
    samples: u64,
    failure: u64,
    seed: u64,
}

impl Influence {
    /// One sample alone, depth first. Only its random choices are the firmware's.
    fn reverse_reachable(&self, sample: u64) -> FxHashSet<u32> {
        let root = scale(self.graph.vertex_count() as u64, draw(self.seed, sample)) as u32;
        let (mut set, mut stack) = (FxHashSet::from_iter([root]), vec![root]);
        while let Some(vertex) = stack.pop() {
            let (seed, sources) =
                (draw(draw(self.seed, sample), vertex.into()), self.sources.get(vertex as usize));
            let mut place = 0;
            loop {
                let luck = draw(seed, place as u64);
                let all_fail =
                    std::iter::successors(Some(u64::MAX), |&chance| Some(scale(chance, self.failure)));
                let Some(gap) =
                    all_fail.skip(1).take(sources.len() - place).position(|chance| chance <= luck)
                else {
                    break;
                };
                stack.extend(set.insert(sources[place + gap]).then_some(sources[place + gap]));
                place += gap + 1;
            }
        }
        set
    }

    fn reference(&self) -> Vec<(u64, u64)> {
        let mut sets: Vec<_> = (0..self.samples).map(|sample| self.reverse_reachable(sample)).collect();
        let mut counts = vec![0i64; self.graph.vertex_count()];
        sets.iter().flatten().for_each(|&vertex| counts[vertex as usize] += 1);
        let pick = |_| {
            let best = (0..counts.len()).min_by_key(|&vertex| Reverse(counts[vertex])).unwrap_or(0);
            let covered = std::mem::replace(&mut counts[best], -1);
            for set in sets.extract_if(.., |set| set.contains(&(best as u32))) {
                set.iter().for_each(|&vertex| counts[vertex as usize] -= 1);
            }
            (best as u64, covered as u64)
        };
        (0..self.seeds).map(pick).collect()
    }
}

impl Application for Influence {
    type Args = Args;
    type Answer = ();
    /// Each pick's vertex, and the samples that it was the first to cover.
    type Output = Vec<(u64, u64)>;

    fn load(&self, memory: &mut Memory) -> Args {
        let sources = graph_input::place_sources(&self.sources, memory);
        let blocks = self.samples.div_ceil(u64::BITS.into());
        let expected = (blocks * sources.len()).min(MEMBERS_OF_A_SAMPLE * self.samples);
        Args {
            sources,
            seed: self.seed,
            failure: self.failure,
            samples: self.samples,
            members: memory.hash_table(expected, None),
            frontiers: [(); 2].map(|()| memory.hash_table(expected, None)),
            covered: memory.zeros(blocks),
            counts: memory.zeros(sources.len()),
            picks: memory.zeros(self.seeds),
        }
    }

    fn read_back(&self, memory: &Memory, args: Args, (): ()) -> Self::Output {
        memory.read(args.picks).into_iter().map(|Pick { vertex, covered }| (vertex, covered)).collect()
    }

    fn check(&self, picks: &Self::Output, check: &mut Check) {
        for (number, (&machine, host)) in (1..).zip(picks.iter().zip(self.reference())) {
            let named = |(vertex, covered)| (graph_input::name(&self.graph, vertex).text(), covered);
            check.equal(format_args!("vertex and samples of pick {number}"), named(machine), named(host));
        }
    }

    fn write(&self, picks: &Self::Output, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "vertex\tcovered")?;
        Ok(picks.iter().try_for_each(|&(vertex, covered)| {
            writeln!(file, "{}\t{covered}", graph_input::name(&self.graph, vertex))
        })?)
    }

    fn input_sha256(&self) -> Option<String> {
        self.graph.sha256().map(Into::into)
    }

    fn facts(&self, picks: &Self::Output) -> Facts {
        graph_input::facts(
            &self.graph,
            [("samples", self.samples), ("covered", picks.iter().map(|pick| pick.1).sum())],
        )
    }
}
