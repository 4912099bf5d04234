//! Lane 1 makes many writes of one word, and `main` reads it as soon as the job is over.

use kvmsr_firmware::prelude::*;

pub fn main([bursts, counts]: [Array<u64>; 2]) -> u64 {
    let write = kv_map(bursts, move |_, _, writes| (1..=writes).for_each(|count| counts.set(0, count)));
    write.get_map_loc(|_| 1).run();
    counts.get(0)
}
