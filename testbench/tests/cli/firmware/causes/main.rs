//! `main` walks the graph itself, after a job.

use kvmsr_firmware::prelude::*;

pub fn main(graph: Graph) -> u64 {
    kv_map(graph, |_, _, edges| Sum(edges.len())).run().0 + graph.iter().map(Array::len).sum::<u64>()
}
