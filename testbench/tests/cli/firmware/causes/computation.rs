//! Each task only computes.

use kvmsr_firmware::prelude::*;

pub fn main(graph: Graph) -> u64 {
    kv_map(graph, |_, vertex, _| Sum((0..40).fold(vertex, kvmsr_firmware::random::draw))).run().0
}
