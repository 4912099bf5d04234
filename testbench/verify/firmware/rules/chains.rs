//! From each number of the input a chain counts down to 0, by pairs and by tasks in turn. Each step adds 1 to its number's count,
//! and sends a 0 aside, which leads nowhere.

use kvmsr_firmware::prelude::*;

pub fn main([starts, counts]: [Array<u64>; 2]) {
    let start = kv_map(indices(1), move |map, _, ()| map.emit_to_each(starts, 1));
    let step = kv_reduce_async(counts, |reduce, map, key, chains: u64| {
        reduce.kv_reduce_emit(key, reduce.output().get(key) + chains);
        if chains == 0 {
            return;
        }
        map.kv_map_emit(key / 2, 0);
        if key % 2 == 1 {
            map.kv_map_emit(key - 1, chains);
        } else if key > 0 {
            map.spawn_on(3 * key, move || map.kv_map_emit(key - 1, chains));
        }
    });
    kv_map_shuffle_reduce(start, step.combine_with(op::Add));
}
