//! Finds each vertex's hops from a source. It runs alone: `kvmsr run reach.rs graph.txt --arg source=@7`.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        pub graph: Graph,
        pub hops: Array<f64>,
        pub source: u64,
    }
}

/// Returns how many vertices it has reached.
pub fn main(Args { graph, hops, source }: Args) -> u64 {
    kv_map(graph.keys(), move |_, vertex, ()| hops.set(vertex, f64::INFINITY)).run();

    let start = kv_map(indices(1), move |map, _, ()| map.kv_map_emit(source, 0.0));
    let arrive = kv_reduce_async(hops, move |reduce, map, vertex, count: f64| {
        let before = hops.get(vertex);
        if count < before {
            reduce.kv_reduce_emit(vertex, count);
            map.emit_to_each(graph.get(vertex), count + 1.0);
        }
        Sum(u64::from(before == f64::INFINITY))
    });
    let ((), Sum(reached)) = kv_map_shuffle_reduce(start, arrive.combine_with(op::Min));
    reached
}
