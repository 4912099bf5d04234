//! The half that runs on the lanes: counts the edges into each vertex.

use kvmsr_firmware::prelude::*;

record! {
    /// The host fills this in.
    pub struct Args {
        pub graph: Graph,
        pub degrees: Array<u64>,
    }
}

/// Returns the largest degree.
pub fn main(Args { graph, degrees }: Args) -> u64 {
    let scatter = kv_map(graph, |map, _vertex, edges| map.emit_to_each(edges, 1));
    let gather = kv_reduce(degrees, move |reduce, vertex, count: u64| {
        let degree = degrees.get(vertex) + count;
        reduce.kv_reduce_emit(vertex, degree);
        Max(degree)
    });
    let gather = gather.combine_with(op::Add);
    let ((), Max(largest)) = kv_map_shuffle_reduce(scatter, gather);
    largest
}
