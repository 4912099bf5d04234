//! Counts pairs in memory, with a reduce that waits between its read and its write.

use kvmsr_firmware::prelude::*;

pub fn main([input, counts]: [Array<u64>; 2]) {
    let scatter = kv_map(input.keys(), move |map, index, ()| map.kv_map_emit(index % counts.len(), 1));
    let gather =
        kv_reduce(counts, move |reduce, key, one: u64| reduce.kv_reduce_emit(key, counts.get(key) + one));
    kv_map_shuffle_reduce(scatter, gather);
}
