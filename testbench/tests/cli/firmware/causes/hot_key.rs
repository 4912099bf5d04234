//! Every vertex sends a pair to vertex 5, and none merge.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        pub graph: Graph,
        pub counts: Array<u64>,
    }
}

pub fn main(Args { graph, counts }: Args) {
    let scatter = kv_map(graph, |map, _, _| map.kv_map_emit(5, 1));
    let gather =
        kv_reduce(counts, move |reduce, key, one: u64| reduce.kv_reduce_emit(key, counts.get(key) + one));
    kv_map_shuffle_reduce(scatter, gather);
}
