//! No thread starves while others poll a table or a queue.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "firmware/polls.rs"]
mod polls;

use kvmsr::Finished;

use self::polls::{Args, CHAIN, CHAIN_OF_UPDATES, ONE_KEY, QUEUE, TURNS};
use crate::support::run;

/// The table starts with the first `keys` keys, so that a poll finds its key.
#[track_caller]
fn assert_all_end(way: u64, tasks: u64, keys: u64, lanes: u64) -> Finished<Args, u64> {
    let run = run("polls", &format!("--lanes {lanes}"), |memory| Args {
        way,
        tasks: memory.zeros(tasks),
        table: memory.hash_table_of((0..keys).map(|key| (key, 0))),
        queue: memory.queue(tasks, []),
    });
    let case = format!("way {way}, {tasks} tasks, {keys} keys, {lanes} lanes");
    let run: Finished<_, u64> = run.unwrap_or_else(|error| panic!("{case}: {error:#}"));
    assert_eq!(run.answer, tasks, "{case}");
    run
}

#[test]
fn threads_get_a_keys_lock_in_the_order_in_which_they_ask() {
    let run = assert_all_end(TURNS, 8, 1, 1);
    assert_eq!(run.memory.read_table(run.args.table), [(0, 0x0123_4567)]);
}

#[test]
fn an_insert_gets_its_turn_among_polls_of_its_key() {
    for (tasks, lanes) in [(4, 1), (4, 4), (32, 4)] {
        assert_all_end(ONE_KEY, tasks, 1, lanes);
    }
}

#[test]
fn a_poll_of_an_empty_table_or_queue_lets_the_owners_other_threads_run() {
    for (way, lanes) in [(ONE_KEY, 1), (ONE_KEY, 4), (QUEUE, 1), (QUEUE, 4)] {
        let run = assert_all_end(way, 2, 0, lanes);
        // It does so at once, and not only at the pause that many polls bring.
        assert!(run.report["instructions"].as_u64().unwrap() < 5000, "way {way} on {lanes} lanes");
    }
}

#[test]
fn a_task_starts_though_polls_keep_its_lane_busy() {
    for (way, keys) in [(CHAIN, 0), (CHAIN, 12), (CHAIN_OF_UPDATES, 12), (QUEUE, 0)] {
        assert_all_end(way, 12, keys, 1);
    }
    assert_all_end(QUEUE, 32, 0, 4);
}
