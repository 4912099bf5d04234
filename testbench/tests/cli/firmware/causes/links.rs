//! Lanes emit as fast as they can, and hardware merges the pairs.

use kvmsr_firmware::prelude::*;

pub fn main(graph: Graph) {
    let scatter =
        kv_map(graph, move |map, _, _| (0..graph.len().min(256)).for_each(|key| map.kv_map_emit(key, 1)));
    kv_map_shuffle_reduce(scatter, kv_reduce(graph, |_, _, _: u64| {}).combine_with(op::Add));
}
