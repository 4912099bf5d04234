//! The model's rules, under every binding.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "firmware/tally.rs"]
mod tally;
#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "firmware/together.rs"]
mod together;
#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "firmware/walks.rs"]
mod walks;

use std::collections::BTreeMap;

use kvmsr::Memory;
use kvmsr_isa::binding::Binding;

use self::tally::Item;
use crate::support::{SMALL, run};

/// Mostly short lists and a few long ones, in which one key is hot.
fn random_lists(random: &mut fastrand::Rng, keys: u64) -> Vec<Vec<Item>> {
    let mut ids = 0..;
    let lengths: Vec<_> = (0..random.usize(1..60))
        .map(|_| if random.u8(..10) == 0 { random.usize(..300) } else { random.usize(..6) })
        .collect();
    let mut item = || {
        let key = if random.bool() { keys / 2 } else { random.u64(..keys) };
        Item { key, id: ids.next().unwrap(), weight: random.i64(-3..=3) }
    };
    lengths.into_iter().map(|length| (0..length).map(|_| item()).collect()).collect()
}

fn place<T>(memory: &mut Memory, is_local: bool, place: impl FnOnce(&mut Memory) -> T) -> T {
    if is_local { memory.near(memory.lanes() - 1, place) } else { place(memory) }
}

#[test]
fn each_emitted_pair_is_reduced_exactly_once() {
    let mut detours = 0;
    for seed in 0..16 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (binding, lanes) = (Binding::ALL[seed as usize % 4], [1, 8, 64, 16][seed as usize / 4]);
        let first = if seed < 12 { 0 } else { random.u64(1..8) };
        let end = if seed < 12 { lanes } else { random.u64(first + 1..=lanes) };
        let flags = format!("--lanes {lanes} --binding {} --jitter {seed}", binding.name());
        let keys = random.u64(1..200);
        let lists = random_lists(&mut random, keys);
        let items = lists.concat();
        let run = run::<_, tally::Answer>("tally", &flags, |memory| {
            place(memory, random.bool(), |memory| tally::Args {
                lists: memory.lists(lists.clone()),
                reduced: memory.zeros(items.len() as u64),
                sums: memory.zeros(keys),
                wide: memory.hash_table(10, None),
                lanes: [first, end],
                max_threads: seed % 5,
            })
        });
        let run = run.expect(&flags);
        detours += run.report["counters"]["detours"].as_u64().unwrap();

        let (mut owners, mut sums, mut wide) = (BTreeMap::new(), vec![0; keys as usize], BTreeMap::new());
        for (item, [times, lane]) in items.iter().zip(run.memory.read(run.args.reduced)) {
            assert_eq!(
                (times, lane),
                (1, *owners.entry(item.key).or_insert(lane)),
                "{flags}: item {}",
                item.id
            );
            assert!((first..end).contains(&lane), "{flags}");
            sums[item.key as usize] += item.weight;
            let [count, sum] = wide.entry([item.key, item.key % 10]).or_insert([0; 2]);
            (*count, *sum) = (*count + 1, *sum + item.weight);
        }
        assert_eq!(run.memory.read(run.args.sums), sums, "{flags}");
        assert_eq!(BTreeMap::from_iter(run.memory.read_table(run.args.wide)), wide, "{flags}");
        let (answer, sums) = (run.answer, || wide.values().map(|[_, sum]| *sum));
        assert_eq!(
            (answer.items, answer.lightest, answer.heaviest, answer.any_zero == 1),
            (
                items.len() as i64,
                sums().min().unwrap_or(i64::MAX),
                sums().max().unwrap_or(i64::MIN),
                sums().any(|sum| sum == 0)
            ),
            "{flags}"
        );
    }
    assert!(detours > 0, "the hot key takes detours");
}

#[test]
fn arrays_are_walked_whole_whether_striped_or_local() {
    let cells = |rows, columns, turn: bool| {
        (0..rows).flat_map(move |a| (0..columns).map(move |b| if turn { [b, a, 7] } else { [a, b, 7] }))
    };
    for (flags, is_local) in [
        ("--lanes 8", false),
        ("--lanes 8", true),
        ("--lanes 4 --binding key", false),
        (&format!("--lanes 4 {SMALL}"), false),
    ] {
        let run = run::<_, u64>("walks", flags, |memory| {
            place(memory, is_local, |memory| walks::Args {
                grid: memory.array2(37, 5, cells(37, 5, false)),
                turned: memory.zeros2(5, 37),
                long: memory.array(0..1000),
                sum: memory.zeros(1),
            })
        });
        let run = run.expect(flags);
        assert_eq!(run.memory.read2(run.args.turned), Vec::from_iter(cells(5, 37, true)), "{flags}");
        assert_eq!(run.memory.read(run.args.sum), [run.answer], "{flags}");
        assert_eq!(run.answer, (3..1000).sum::<u64>(), "{flags}");
    }
}

fn push_and_pop(
    flags: &str,
    capacity: u64,
    attempts: u64,
    cut: [u64; 2],
) -> kvmsr::anyhow::Result<kvmsr::Finished<together::Args, together::Answer>> {
    run("together", flags, |memory| together::Args {
        numbers: memory.array(1..=300),
        queue: memory.queue(capacity, [[301, 0, 0]]),
        popped: memory.zeros(attempts),
        cut,
    })
}

#[test]
fn two_jobs_run_at_once_and_share_a_queue() {
    // The first ring is too small for all the numbers, unless the other job pops meanwhile.
    for (flags, capacity) in [("--lanes 8", 256), (&format!("--lanes 8 {SMALL}"), 512)] {
        let run = push_and_pop(flags, capacity, 280, [3, 3]).expect(flags);
        assert_eq!((run.answer.last_pusher, run.answer.first_popper), (2, 3));
        let mut numbers: Vec<_> = run
            .memory
            .read(run.args.popped)
            .iter()
            .map(|record| record[0])
            .filter(|&number| number > 0)
            .collect();
        assert_eq!(numbers.len() as u64, run.answer.pops);
        numbers.extend(run.memory.read_queue(run.args.queue).iter().map(|record| record[0]));
        numbers.sort_unstable();
        assert_eq!(numbers, Vec::from_iter(1..=301), "{flags}");
    }
}

#[test]
fn a_queue_gives_its_oldest_record_first() {
    let run = push_and_pop("--lanes 2", 512, 1, [1, 1]).unwrap();
    assert_eq!(run.memory.read(run.args.popped), [[301, 0, 0]]);
    assert_eq!(run.memory.read_queue(run.args.queue).len(), 300);
}

#[test]
fn a_full_queue_and_overlapping_jobs_are_named() {
    let fault = |capacity, cut| push_and_pop("--lanes 8", capacity, 1, cut).err().unwrap().to_string();
    assert!(fault(64, [3, 3]).contains("a queue is full"));
    assert!(fault(512, [4, 3]).contains("need different lanes, but have 0..4 and 3..8"));
}
