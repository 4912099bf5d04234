//! Every task waits for the sum of the whole input.

use kvmsr_firmware::prelude::*;

pub fn main([numbers, sums]: [Array<u64>; 2]) {
    kv_map(sums.keys(), move |map, key, ()| sums.set(key, map.for_each_total(numbers, Sum).0)).run();
}
