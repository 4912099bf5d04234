//! A merge sort, in which each task makes a chunk of the output of one merge.
//!
//! A binary search along the *merge path* tells the task where its two inputs begin. So all tasks are of one size,
//! however the keys are skewed, and the last merge is as parallel as the first.

use super::workspace::{Mark, allocate};
use crate::Record;
use crate::event::Lanes;
use crate::kvmsr::kv_map;
use crate::kvset::{Array, bits_below, indices};

/// The first pass sorts so many records on a task's stack.
const FIRST_RUN: u64 = 16;
/// A chunk is long enough to pay for its search, and short enough that each lane has several.
const CHUNKS: (u64, u64) = (64, 1024);
const CHUNKS_A_LANE: u64 = 8;

/// Sorts the records by a key of theirs. Those with equal keys keep their order.
///
/// `key` is called many times for each record. For a float that is not negative, it can give `to_bits()`.
#[track_caller]
#[inline(never)]
pub fn sort_by_key<T: Record, K: Ord>(records: Array<T>, key: impl Fn(T) -> K + Copy + 'static) {
    let (_mark, len) = (Mark::new(), records.len());
    let merges = if len > FIRST_RUN { bits_below(len.div_ceil(FIRST_RUN)) } else { 0 };
    // The passes take turns with two arrays, and the last must fill `records`.
    let (mut sorted, mut other) =
        if merges % 2 == 0 { (records, allocate(len)) } else { (allocate(len), records) };
    let first_runs = move |_, number, ()| {
        let range = number * FIRST_RUN..len.min((number + 1) * FIRST_RUN);
        insertion_sort(records.slice(range.clone()), sorted.slice(range), key);
    };
    kv_map(indices(len.div_ceil(FIRST_RUN)), first_runs).run();

    let even_chunk = len.checked_div(CHUNKS_A_LANE * Lanes::all().count).unwrap_or(0);
    let longest_chunk_bits = bits_below(even_chunk.clamp(CHUNKS.0, CHUNKS.1));
    for run_bits in (FIRST_RUN.ilog2()..).take(merges as usize) {
        let (chunk_bits, run) = (longest_chunk_bits.min(run_bits + 1), 1 << run_bits);
        let merge_chunk = move |_, number: u64, ()| {
            let first = number << chunk_bits;
            let start = first & !(2 * run - 1);
            let [left, right] = [start, start + run].map(|at| sorted.slice(len.min(at)..len.min(at + run)));
            merge(left, right, first - start, other.slice(first..len.min(first + (1 << chunk_bits))), key);
        };
        kv_map(indices(((len - 1) >> chunk_bits) + 1), merge_chunk).run();
        (sorted, other) = (other, sorted);
    }
}

#[inline(always)]
fn insertion_sort<T: Record, K: Ord>(from: Array<T>, to: Array<T>, key: impl Fn(T) -> K) {
    let mut run = [T::from_words([]); FIRST_RUN as usize];
    let at = |index: u64| (index % FIRST_RUN) as usize;
    for (mut place, record) in (0..).zip(from) {
        while place > 0 && key(run[at(place - 1)]) > key(record) {
            run[at(place)] = run[at(place - 1)];
            place -= 1;
        }
        run[at(place)] = record;
    }
    (0..from.len()).for_each(|index| to.store(index, run[at(index)]));
}

/// Fills `chunk` with the records that follow the first `skipped` of the merge.
#[inline(always)]
fn merge<T: Record, K: Ord>(
    left: Array<T>,
    right: Array<T>,
    skipped: u64,
    chunk: Array<T>,
    key: impl Fn(T) -> K,
) {
    // Between these lies the number of skipped records that are from the left.
    let (mut low, mut high) = (skipped.saturating_sub(right.len()), skipped.min(left.len()));
    while low < high {
        let middle = low.midpoint(high);
        if key(left.get(middle)) <= key(right.get(skipped - middle - 1)) {
            low = middle + 1
        } else {
            high = middle
        }
    }
    let (mut left, mut right) =
        (left.slice(low..left.len()).iter(), right.slice(skipped - low..right.len()).iter());
    let (mut a, mut b) = (left.next(), right.next());
    for index in 0..chunk.len() {
        match (a, b) {
            (Some(record), b) if b.is_none_or(|b| key(record) <= key(b)) => {
                chunk.store(index, record);
                a = left.next();
            }
            (_, Some(record)) => {
                chunk.store(index, record);
                b = right.next();
            }
            _ => break,
        }
    }
}
