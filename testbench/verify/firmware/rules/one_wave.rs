//! A map without a reduce hands a long array round the lanes, and then a map with one does.

use kvmsr_firmware::prelude::*;

pub fn main([keys, counts]: [Array<u64>; 2]) {
    let first = keys.slice(0..1).keys();
    kv_map(first, move |map, _, ()| map.for_each(keys, move |key| counts.set(key, 0))).run();
    let scatter = kv_map(first, move |map, _, ()| map.for_each(keys, move |key| map.kv_map_emit(key, 1)));
    let gather =
        kv_reduce(counts, move |reduce, key, more: u64| reduce.kv_reduce_emit(key, counts.get(key) + more));
    kv_map_shuffle_reduce(scatter, gather.combine_with(op::Add));
}
