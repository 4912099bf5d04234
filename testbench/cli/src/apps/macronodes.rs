//! The de Bruijn graph of DNA sequences.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "../../../../kvmsr-firmware/programs/macronodes.rs"]
mod program;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use kvmsr_firmware::kvset::Edge;

use self::program::Args;
use super::kmers::{Kmers, MAX_K, letters, reverse_complement};
use super::{compare_sets, sorted};
use crate::{Application, Check, Facts, Memory};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Flags {
    /// A FASTA or FASTQ file, plain or compressed
    input: PathBuf,
    /// The letters in a k-mer, from 2 to 32
    #[arg(short, default_value_t = MAX_K, value_parser = clap::value_parser!(u8).range(2..=i64::from(MAX_K)))]
    k: u8,
    /// Leave out the k-mers that occur less often
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    min_count: u64,
}

impl Flags {
    pub fn open(&self, _output: Option<&Path>) -> Result<Assembly> {
        Ok(Assembly { kmers: Kmers::read(&self.input, self.k)?, min_count: self.min_count })
    }
}

pub struct Assembly {
    kmers: Kmers,
    min_count: u64,
}

/// As the program has it, in order.
pub struct DeBruijn {
    nodes: Vec<u64>,
    links: Vec<(Edge, u64)>,
}

impl Assembly {
    fn segment(&self, node: u64) -> String {
        letters(node, self.kmers.k - 1)
    }

    /// The links as GFA needs them. A walk leaves a segment in the orientation in which it entered, so one
    /// that is its own reverse complement has each of its links in both.
    fn oriented(&self, links: &[(Edge, u64)]) -> impl Iterator<Item = ([u64; 2], u64)> {
        let orientations = move |end: u64| {
            let segment = self.segment(end / 2);
            [end].into_iter().chain((segment == reverse_complement(&segment)).then_some(end ^ 1))
        };
        links.iter().flat_map(move |&(Edge { source, target }, count)| {
            orientations(source).flat_map(move |from| orientations(target).map(move |to| ([from, to], count)))
        })
    }
}

impl Application for Assembly {
    type Args = Args;
    type Answer = ();
    type Output = DeBruijn;

    fn load(&self, memory: &mut Memory) -> Args {
        let (counting, expected) = (self.kmers.load(memory), self.kmers.most_kmers());
        let graph = memory.empty_graph_store(expected, expected);
        Args { text: counting.text, k: counting.k, counts: counting.counts, min_count: self.min_count, graph }
    }

    fn read_back(&self, memory: &Memory, Args { graph, .. }: Args, (): ()) -> DeBruijn {
        let nodes = sorted(memory.read_table(graph.vertices).into_iter().map(|(node, ())| node));
        DeBruijn { nodes, links: sorted(memory.read_table(graph.edges)) }
    }

    /// It compares text: each end as its segment, and whether that is read in reverse.
    fn check(&self, graph: &DeBruijn, check: &mut Check) {
        let end = |forward: &str| {
            let reverse = reverse_complement(forward);
            if *reverse < *forward { (reverse, true) } else { (forward.into(), false) }
        };
        let kmers = self.kmers.reference().into_iter().filter(|&(_, count)| count >= self.min_count);
        let links: Vec<_> =
            kmers.map(|(kmer, count)| ([end(&kmer[..kmer.len() - 1]), end(&kmer[1..])], count)).collect();
        let nodes = links.iter().flat_map(|(ends, _)| ends).map(|(segment, _)| segment.clone());
        let segments: Vec<_> = graph.nodes.iter().map(|&node| self.segment(node)).collect();
        compare_sets(check, &segments, nodes, |segment| format!("the segment {segment}"));

        let spelled = |&(Edge { source, target }, count): &(Edge, u64)| {
            ([source, target].map(|end| (self.segment(end / 2), end % 2 == 1)), count)
        };
        compare_sets(check, &sorted(graph.links.iter().map(spelled)), links, |link| {
            format!("the link {link:?}")
        });
    }

    /// GFA 1. Segments are named from 1 in the order of their letters.
    fn write(&self, DeBruijn { nodes, links }: &DeBruijn, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "H\tVN:Z:1.0")?;
        (1u64..)
            .zip(nodes)
            .try_for_each(|(name, &node)| writeln!(file, "S\t{name}\t{}", self.segment(node)))?;
        for (ends, count) in self.oriented(links) {
            let name = |end: u64| nodes.partition_point(|&node| node < end / 2) + 1;
            let [from, to] = ends.map(|end| format!("{}\t{}", name(end), ['+', '-'][end as usize % 2]));
            writeln!(file, "L\t{from}\t{to}\t{}M\tKC:i:{count}", self.kmers.k - 2)?;
        }
        Ok(())
    }

    fn input_sha256(&self) -> Option<String> {
        self.kmers.input_sha256()
    }

    fn facts(&self, graph: &DeBruijn) -> Facts {
        super::facts(
            &self.kmers.read_as(),
            [("segments", graph.nodes.len()), ("links", self.oriented(&graph.links).count())],
        )
    }
}
