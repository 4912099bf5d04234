//! Named combiners, with and without each mechanism.

use std::collections::BTreeMap;

use fastrand::Rng;
use kvmsr_firmware::kvset::Array;

use crate::support::run_text;

const KEYS: u64 = 50;
/// Stacks of four lanes, so that pairs merge on their way too.
const GROUPS: &str = "--lanes 16 --set lanes_per_accelerator=1";

/// Each slot of `merged` has whether its key has come, and its value.
const PROGRAM: &str = "
    use kvmsr_firmware::kvmsr::op::Operation;
    use kvmsr_firmware::prelude::*;

    record! { pub struct Pair { key: u64, value: VALUE } }
    record! { pub struct Args { pairs: Array<Pair>, merged: Array<Pair> } }

    pub fn main(Args { pairs, merged }: Args) {
        let scatter = kv_map(pairs, |map, _, Pair { key, value }| map.kv_map_emit(key, value));
        let gather = kv_reduce(merged, move |reduce, key, value: VALUE| {
            let held = merged.get(key);
            let value = if held.key == 1 { op::NAME::merge(held.value, value) } else { value };
            reduce.kv_reduce_emit(key, Pair { key: 1, value });
        });
        kv_map_shuffle_reduce(scatter, gather.combine_with(op::NAME));
    }";

/// Checks each key's value, and returns how many pairs the merge units merged.
fn merged_by(name: &str, value: &str, draw: fn(&mut Rng) -> u64, merge: fn(u64, u64) -> u64) -> u64 {
    let mut rng = Rng::with_seed(1);
    let pairs = Vec::from_iter((0..1000).map(|_| [rng.u64(..KEYS) * rng.u64(..2), draw(&mut rng)]));
    let source = PROGRAM.replace("NAME", name).replace("VALUE", value);
    let load = |memory: &mut kvmsr::Memory| [memory.array(pairs.clone()), memory.zeros(KEYS)];
    let run = run_text::<[Array<[u64; 2]>; 2], ()>(&source, GROUPS, load).unwrap();
    let mut wanted = BTreeMap::new();
    for &[key, value] in &pairs {
        wanted.entry(key).and_modify(|held| *held = merge(*held, value)).or_insert(value);
    }
    let found = (0..).zip(run.memory.read(run.args[1])).filter(|(_, [has_come, _])| *has_come == 1);
    assert_eq!(BTreeMap::from_iter(found.map(|(key, [_, value])| (key, value))), wanted, "{name} of {value}");
    run.report["counters"]["merged_pairs"].as_u64().unwrap()
}

fn word(rng: &mut Rng) -> u64 {
    rng.u64(..)
}

/// Their sums are exact in any order.
fn quarters(rng: &mut Rng) -> u64 {
    (f64::from(rng.i16(..)) / 4.0).to_bits()
}

fn of_doubles(a: u64, b: u64, merge: fn(f64, f64) -> f64) -> u64 {
    merge(f64::from_bits(a), f64::from_bits(b)).to_bits()
}

#[test]
fn the_merge_units_know_each_operation_of_each_type() {
    let merged = [
        merged_by("Add", "i64", word, u64::wrapping_add),
        merged_by("Add", "f64", quarters, |a, b| of_doubles(a, b, |a, b| a + b)),
        merged_by("Min", "u64", word, u64::min),
        merged_by("Min", "i64", word, |a, b| (a as i64).min(b as i64) as u64),
        merged_by("Min", "f64", quarters, |a, b| of_doubles(a, b, f64::min)),
        merged_by("Max", "u64", word, u64::max),
        merged_by("Max", "i64", word, |a, b| (a as i64).max(b as i64) as u64),
        merged_by("Max", "f64", quarters, |a, b| of_doubles(a, b, f64::max)),
        merged_by("Or", "u64", |rng| 1 << rng.u32(..64), |a, b| a | b),
    ];
    assert!(merged.iter().all(|&merged| merged > 200), "{merged:?}");
}

#[test]
fn first_keeps_the_first_of_one_tasks_values_and_wide_values_merge_in_firmware() {
    let source = "
        use kvmsr_firmware::prelude::*;

        pub fn main([one, sums]: [Array<[u64; 2]>; 2]) -> u64 {
            let count = kv_map(one.keys(), |map, _, ()| (1..=100).for_each(|value| map.kv_map_emit(0, [1, value])));
            let add = kv_reduce(sums, move |reduce, key, [a, b]: [u64; 2]| {
                let [c, d] = sums.get(key);
                reduce.kv_reduce_emit(key, [a + c, b + d])
            });
            kv_map_shuffle_reduce(count, add.combine_with(op::Add));
            let offer = kv_map(one.keys(), |map, _, ()| (7..=100).for_each(|value| map.kv_map_emit(0, value)));
            kv_map_shuffle_reduce(offer, kv_reduce(sums, |_, _, first: u64| Max(first)).combine_with(op::First)).1.0
        }";
    let load = |memory: &mut kvmsr::Memory| [(); 2].map(|()| memory.zeros::<[u64; 2]>(1));
    let run = run_text::<_, u64>(source, "--lanes 1", load).unwrap();
    assert_eq!((run.answer, run.memory.read(run.args[1])), (7, vec![[100, 5050]]));
    assert_eq!(run.report["counters"]["merged_pairs"], 93);
}
