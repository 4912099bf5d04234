//! Work that starts more work.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "firmware/cascade.rs"]
mod cascade;
#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "firmware/spawns.rs"]
mod spawns;

use kvmsr_firmware::kvset::Array;

use crate::support::{SMALL, run, run_text};

const CASCADE: &str = include_str!("firmware/cascade.rs");

#[test]
fn an_asynchronous_job_ends_only_when_all_its_work_is_done() {
    let cases = [
        (".combine_with(op::Add)", format!("--lanes 8 {SMALL}")),
        (".combine_with(op::Add)", "--lanes 64".into()),
        (".combine_with(op::Add)", "--lanes 1".into()),
        (".combine_with(op::Add)", "--lanes 512".into()),
        (".combine_with(op::Add).in_batches_of(1)", "--lanes 16 --binding data".into()),
        (".combine(|a, b| a + b)", format!("--lanes 8 {SMALL}")),
        (".combine(|a, b| a + b)", "--lanes 16".into()),
        ("", format!("--lanes 4 --binding key {SMALL}")),
    ];
    for (seed, (combiner, flags)) in (0..).zip(cases) {
        let mut random = fastrand::Rng::with_seed(seed);
        let nodes = 2 * random.usize(100..300) + 1;
        let starts = Vec::from_iter((0..300).map(|_| random.u64(..nodes as u64)).chain([0]));
        let mut expected = vec![0; nodes];
        starts.iter().for_each(|&start| expected[start as usize] += 2);
        (1..nodes).for_each(|node| expected[node] += expected[(node - 1) / 2]);

        let (source, flags) =
            (CASCADE.replace(".combine_with(op::Add)", combiner), format!("{flags} --jitter {seed}"));
        let run = run_text::<_, u64>(&source, &flags, |memory| cascade::Args {
            sums: memory.zeros(nodes as u64),
            starts: memory.array(starts),
        });
        let run = run.unwrap_or_else(|error| panic!("{combiner} {flags}: {error:#}"));
        assert_eq!(run.memory.read(run.args.sums), expected, "{combiner} {flags}");
        assert_eq!(run.answer, expected.iter().sum::<u64>(), "{combiner} {flags}");
        assert_eq!(run.report["jobs"].as_array().unwrap().len(), 2);
    }
}

fn spawn_and_add(flags: &str, nodes: u64, lengths: &[u64], long: u64) -> kvmsr::Finished<spawns::Args, ()> {
    let run = run("spawns", flags, |memory| spawns::Args {
        visited: memory.list(),
        nodes,
        lists: memory.lists(lengths.iter().map(|&length| 1..=length)),
        long: memory.array(0..long),
        totals: memory.zeros(lengths.len() as u64),
    });
    let run = run.unwrap_or_else(|error| panic!("{flags}: {error:#}"));
    let mut visited = run.memory.read_list(run.args.visited);
    visited.sort_unstable();
    assert_eq!(visited, Vec::from_iter(0..nodes), "{flags}");
    let expected = lengths.iter().map(|&length| [(1..=length).sum(), length, (length..long).sum()]);
    assert_eq!(run.memory.read(run.args.totals), Vec::from_iter(expected), "{flags}");
    run
}

#[test]
fn spawned_tasks_all_run_and_waiting_tasks_get_their_totals() {
    let machines = [
        format!("--lanes 4 {SMALL}"),
        "--lanes 1".into(),
        "--lanes 16".into(),
        "--lanes 8 --binding key".into(),
    ];
    for (seed, machine) in (0..).zip(machines) {
        let mut random = fastrand::Rng::with_seed(seed);
        let lengths = Vec::from_iter((0..40).map(|_| random.u64(..400)).chain([0, 64, 65, 600]));
        spawn_and_add(&format!("{machine} --jitter {seed}"), 500, &lengths, 600);
    }
}

#[test]
fn other_lanes_help_with_a_long_total() {
    let cycles = |lanes| {
        spawn_and_add(&format!("--lanes {lanes}"), 0, &[0], 40_000).report["cycles"].as_u64().unwrap()
    };
    let (alone, helped) = (cycles(1), cycles(32));
    assert!(8 * helped < alone, "{helped} against {alone}");
}

#[test]
fn runaway_work_is_a_fault_that_names_its_job() {
    let pairs = "kv_map_shuffle_reduce(kv_map(keys, |map, key, _| map.kv_map_emit(key, 0)), \
        kv_reduce_async(keys, |_, map, key, _: u64| (0..2).for_each(|next| map.kv_map_emit(key ^ next, 0))));";
    let tasks = "kv_map(keys, |map, _, _| again(map)).run();";
    for (body, limit, named) in [(pairs, "", "than 66048 "), (tasks, "allow_work(900);", "than 900 ")] {
        let source = format!(
            "use kvmsr_firmware::prelude::*;\n\
             fn again(map: kvmsr_firmware::kvmsr::Map<NoReduce>) {{ map.spawn(move || again(map)) }}\n\
             pub fn main(keys: Array<u64>) {{ {limit} {body} }}"
        );
        let run = run_text::<Array<u64>, ()>(&source, "--lanes 2", |memory| memory.zeros(2));
        let fault = run.err().unwrap().downcast::<kvmsr::Fault>().unwrap().to_string();
        assert!(
            ["runaway work", "`allow_work`", named, "program.rs:"].iter().all(|text| fault.contains(text)),
            "{fault}"
        );
    }
}
