//! Each lane has one task, which mostly waits.

use kvmsr_firmware::prelude::*;

pub fn main(graph: Graph) -> u64 {
    let walk = move |_, _, _| Sum((0..8).map(|other| graph.get(other).len()).sum());
    kv_map(graph, walk).set_max_thread(1).run().0
}
