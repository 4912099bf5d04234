//! Counts pairs by key with the merge unit, twice over, and then gives each key the least of some ones. Returns the largest of those.

use kvmsr_firmware::prelude::*;

pub fn main([keys, counts]: [Array<u64>; 2]) -> u64 {
    // One task has all the keys, so that its parts go to other lanes as soon as they can.
    let first = keys.slice(0..1).keys();
    for _ in 0..2 {
        let scatter = kv_map(first, move |map, _, ()| map.emit_to_each(keys, 1));
        let gather = kv_reduce(counts, move |reduce, key, more: u64| {
            reduce.kv_reduce_emit(key, counts.get(key) + more)
        });
        kv_map_shuffle_reduce(scatter, gather.combine_with(op::Add));
    }
    let scatter = kv_map(first, move |map, _, ()| map.emit_to_each(keys, 1));
    let largest = kv_reduce(counts, |_, _, value: u64| Max(value));
    kv_map_shuffle_reduce(scatter, largest.combine_with(op::Min)).1.0
}
