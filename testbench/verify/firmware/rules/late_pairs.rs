//! A few maps wait for memory and then flood one key, by way of other lanes, which pass it on late.

use kvmsr_firmware::event::LessBusyLane;
use kvmsr_firmware::prelude::*;

pub fn main([bursts, counts]: [Array<u64>; 2]) -> u64 {
    let key = counts.len() - 1;
    let scatter = kv_map(bursts, move |map, _, pairs| (0..pairs).for_each(|_| map.kv_map_emit(key, 1)));
    let gather = kv_reduce(counts, |_, _, sum: u64| Sum(sum));
    let gather =
        gather.combine(|a, b| a + b).get_reduce_loc(|_| LessBusyLane::from(Lanes::all().count() - 1));
    kv_map_shuffle_reduce(scatter, gather).1.0
}
