//! A job for each of a hundred vertices.

use kvmsr_firmware::prelude::*;

pub fn main(graph: Graph) -> u64 {
    (0..100)
        .map(|vertex| kv_map(graph.slice(vertex..vertex + 1), |_, _, edges| Sum(edges.len())).run().0)
        .sum()
}
