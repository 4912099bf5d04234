//! Many reads, on a machine whose DRAM is narrow.

use kvmsr_firmware::prelude::*;

pub fn main(graph: Graph) -> u64 {
    kv_map(graph, move |_, _, edges| Sum(edges.iter().take(8).map(|other| graph.get(other).len()).sum()))
        .run()
        .0
}
