//! Prefix sums, by a tree of blocks: their totals go up it, and the sums before each come down.

use super::workspace::{Mark, allocate};
use crate::Record;
use crate::kvmsr::kv_map;
use crate::kvmsr::op::{Add, Operation};
use crate::kvset::Array;

/// A task reads so many values in about the fixed time of a job.
const BLOCK: u64 = 32;
/// More than any array needs.
const LEVELS: usize = 16;

#[inline(always)]
fn block<T: Record>(values: Array<T>, number: u64) -> Array<T> {
    values.slice(number * BLOCK..values.len().min((number + 1) * BLOCK))
}

/// Replaces each value with the sum of those before it, and returns the sum of all.
///
/// The values are `u64`, `i64` or `f64`, or arrays of them. Floats are added in the same order on any machine.
#[track_caller]
#[inline(never)]
pub fn prefix_sum<T: Record>(values: Array<T>) -> T
where
    Add: Operation<T>,
{
    let _mark = Mark::new();
    let (mut levels, mut top, mut above) = ([Array::at(0, 0); LEVELS], 0, values);
    while above.len() != 1 {
        let below = above;
        let totals = allocate(below.len().div_ceil(BLOCK).max(1));
        let add_up = move |_, number, ()| {
            totals.store(number, block(below, number).iter().fold(T::from_words([]), Add::merge));
        };
        kv_map(totals.keys(), add_up).run();
        (levels[top % LEVELS], top, above) = (below, top + 1, totals);
    }

    let total = above.get(0);
    above.store(0, T::from_words([]));
    for &below in levels.iter().take(top).rev() {
        let hand_down = move |_, number, mut sum| {
            let values = block(below, number);
            for (index, value) in (0..).zip(values) {
                values.store(index, sum);
                sum = Add::merge(sum, value);
            }
        };
        kv_map(above, hand_down).run();
        above = below;
    }
    total
}
