//! Prefix sums, lists, sorting and grouping.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "firmware/filters.rs"]
mod filters;
#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "firmware/groups.rs"]
mod groups;

use std::collections::BTreeMap;

use crate::support::{SMALL, run};

/// Each machine with a size: none, one, some on either side of a block or a run, and many.
fn cases(largest: u64) -> impl Iterator<Item = (String, u64, fastrand::Rng)> {
    let small = format!("--lanes 4 {SMALL}");
    let sizes = [0, 1, 16, 17, 32, 33].map(|size| ("--lanes 2", size));
    let all = sizes.into_iter().chain([
        ("--lanes 1", 300),
        (&small, 700),
        ("--lanes 16", largest),
        ("--lanes 512", 100),
    ]);
    let case = |(seed, (machine, size))| {
        (format!("{machine} --jitter {seed}"), size, fastrand::Rng::with_seed(seed))
    };
    Vec::from_iter((0..).zip(all).map(case)).into_iter()
}

/// A third are one key.
fn skewed_pairs(count: u64, random: &mut fastrand::Rng) -> Vec<[u64; 2]> {
    let mut pair = |_| [[7, random.u64(..50), random.u64(..)][random.usize(..3)], random.u64(..1000)];
    (0..count).map(&mut pair).collect()
}

#[test]
fn a_sort_orders_by_key_and_keeps_the_order_of_equal_keys() {
    for (flags, count, mut random) in cases(5000) {
        let mut pairs = skewed_pairs(count, &mut random);
        let run = run::<_, ()>("sorts", &flags, |memory| memory.array(pairs.clone())).expect(&flags);
        pairs.sort_by_key(|&[key, _]| key);
        assert_eq!(run.memory.read(run.args), pairs, "{flags}");
    }
}

#[test]
fn a_prefix_sum_is_exclusive_and_a_list_collects_what_was_pushed() {
    for (flags, count, mut random) in cases(5000) {
        let numbers = Vec::from_iter((0..count).map(|_| random.u64(..1000)));
        let load = |memory: &mut kvmsr::Memory| filters::Args {
            numbers: memory.array(numbers.clone()),
            list: memory.list(),
        };
        let run = run::<_, filters::Answer>("filters", &flags, load).expect(&flags);
        let sums =
            Vec::from_iter(numbers.iter().scan(0, |sum, number| Some(std::mem::replace(sum, *sum + number))));
        assert_eq!(
            (&run.memory.read(run.args.numbers), run.answer.total),
            (&sums, numbers.iter().sum()),
            "{flags}"
        );
        let mut odd = run.memory.read(run.answer.odd);
        odd.sort_unstable();
        assert_eq!(
            odd,
            Vec::from_iter((0..).zip(sums).filter(|(_, sum)| sum % 2 == 1).map(<[u64; 2]>::from)),
            "{flags}"
        );
        assert!(run.memory.read_list(run.args.list).is_empty());
    }
}

#[test]
fn a_group_has_all_its_keys_values_in_order() {
    // The program is too large for the smallest machine's code memory.
    for (flags, count, mut random) in cases(2000).filter(|(flags, ..)| !flags.contains(SMALL)) {
        let (pairs, mut expected) = (skewed_pairs(count, &mut random), BTreeMap::<_, Vec<_>>::new());
        pairs.iter().for_each(|&[key, value]| expected.entry(key).or_default().push(value));
        let load = |memory: &mut kvmsr::Memory| groups::Args {
            pairs: memory.array(pairs),
            medians: memory.hash_table(count, None),
        };
        let run = run::<_, [u64; 2]>("groups", &flags, load).expect(&flags);
        assert_eq!(run.answer, [expected.len() as u64, 1], "{flags}");
        let median = |(key, mut values): (u64, Vec<u64>)| {
            values.sort_unstable();
            (key, [values.len() as u64, values[values.len() / 2]])
        };
        assert_eq!(
            BTreeMap::from_iter(run.memory.read_table(run.args.medians)),
            expected.into_iter().map(median).collect()
        );
    }
}
