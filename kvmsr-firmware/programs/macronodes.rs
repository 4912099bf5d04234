//! Builds a de Bruijn graph: counts k-mers, and makes each an edge from its first k - 1 letters to its last.

#[allow(clippy::duplicate_mod, reason = "each program is a crate of its own on a lane")]
#[path = "kmers.rs"]
mod kmers;

use kvmsr_firmware::kvset::{Edge, GraphStore};
use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        /// These three are as for `kmers`.
        pub text: Array<u64>,
        pub k: u64,
        pub counts: HashTable<u64, u64>,
        pub min_count: u64,
        /// A vertex is a canonical (k - 1)-mer. An edge has its k-mer's count, and each of its ends is
        /// twice a vertex, plus one if the edge reads that in reverse.
        pub graph: GraphStore<(), u64>,
    }
}

fn reverse_complement(kmer: u64, k: u64) -> u64 {
    let swap = |word: u64, mask: u64, bits: u32| (word & mask) << bits | word >> bits & mask;
    let reversed = swap(swap(kmer.swap_bytes(), 0x0f0f_0f0f_0f0f_0f0f, 4), 0x3333_3333_3333_3333, 2);
    !reversed >> (64 - 2 * k)
}

pub fn main(Args { text, k, counts, min_count, graph }: Args) {
    kmers::main(kmers::Args { text, k, counts });

    let link = kv_map(counts, move |map, kmer, count| {
        if count < min_count {
            return;
        }
        let (reverse, shorter) = (reverse_complement(kmer, k), u64::MAX >> (66 - 2 * k));
        let end = |forward: u64, reverse: u64| {
            map.kv_map_emit(forward.min(reverse), ());
            forward.min(reverse) << 1 | u64::from(reverse < forward)
        };
        let edge =
            Edge { source: end(kmer >> 2, reverse & shorter), target: end(kmer & shorter, reverse >> 2) };
        graph.edges.insert(edge, count);
    });
    let add_node = kv_reduce(graph.vertices, |reduce, node, ()| reduce.kv_reduce_emit(node, ()));
    kv_map_shuffle_reduce(link, add_node.combine_with(op::First));
}
