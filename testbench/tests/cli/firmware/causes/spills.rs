//! Each vertex sends many long pairs, whose reduces do nothing.

use kvmsr_firmware::prelude::*;

pub fn main(graph: Graph) {
    let scatter =
        kv_map(graph, |map, vertex, _| (0..40).for_each(|turn| map.kv_map_emit(vertex + turn, [turn; 7])));
    kv_map_shuffle_reduce(scatter, kv_reduce(graph, |_, _, _: [u64; 7]| {}));
}
