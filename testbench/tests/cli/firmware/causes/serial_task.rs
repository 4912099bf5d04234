//! One task walks the whole graph.

use kvmsr_firmware::prelude::*;

pub fn main(graph: Graph) -> u64 {
    let walk = move |_, vertex, _| Sum(if vertex == 9 { graph.iter().map(Array::len).sum() } else { 0 });
    kv_map(graph, walk).run().0
}
