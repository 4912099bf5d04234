//! Lanes emit as fast as they can, and hardware merges the pairs.

use kvmsr_firmware::prelude::*;

pub fn main(graph: Graph) {
    let scatter = kv_map(graph, move |map, _, _| {
        for first in (0..1024).step_by(16).map(|first| first % 256) {
            (0..16).for_each(|next| map.kv_map_emit(first + next, 1));
        }
    });
    kv_map_shuffle_reduce(scatter, kv_reduce(graph, |_, _, _: u64| {}).combine_with(op::Add));
}
