//! Sums an array, and then keeps its odd sums, first in a list and then in an array.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        pub numbers: Array<u64>,
        pub list: List<[u64; 2]>,
    }

    pub struct Answer {
        pub total: u64,
        /// The index of each odd sum, and the sum.
        pub odd: Array<[u64; 2]>,
    }
}

pub fn main(Args { numbers, list }: Args) -> Answer {
    let total = prefix_sum(numbers);
    let keep_odd = kv_map(numbers, move |_, index, sum| {
        if sum % 2 == 1 {
            list.push([index, sum]);
        }
    });
    keep_odd.run();
    Answer { total, odd: list.collect() }
}
