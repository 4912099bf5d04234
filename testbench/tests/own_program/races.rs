//! The search for races under `--debug`.

use crate::support::run_text;

/// `body` starts on line 3.
fn warnings(body: &str) -> Vec<String> {
    let source =
        format!("use kvmsr_firmware::prelude::*;\npub fn main(words: Array<[u64; 4]>) {{\n{body}\n}}");
    let run = run_text::<_, ()>(&source, "--lanes 2 --debug", |memory| memory.zeros::<[u64; 4]>(40)).unwrap();
    serde_json::from_value::<Option<_>>(run.report["warnings"].clone()).unwrap().unwrap_or_default()
}

#[test]
fn two_tasks_or_two_keys_that_write_one_word_are_named_with_both_lines() {
    let found = warnings(
        "kv_map(words, move |_, key, _| if key == 3 { words.set(0, [1, 1, 1, 4]) }
            else if key == 5 { words.set(0, [1, 1, 1, 5]) }).named(\"maps\").run();
        let gather = kv_reduce(words, |reduce, key, value: u64| reduce.kv_reduce_emit(key / 2, [value; 4]));
        kv_map_shuffle_reduce(kv_map(words, |map, key, _| map.kv_map_emit(key, key)), gather);",
    );
    let [maps, reduces] = &found[..] else { panic!("{found:?}") };
    assert!(
        ["job maps", "4 at program.rs:3", "5 at program.rs:4"].iter().all(|text| maps.contains(text)),
        "{maps}"
    );
    assert!(
        reduces.contains("job program.rs:6") && reduces.matches("at program.rs:5").count() == 2,
        "{reduces}"
    );
}

#[test]
fn equal_values_one_task_one_key_and_two_jobs_are_no_race() {
    let found = warnings(
        "for round in 0..2 {
            words.set(0, [9; 4]);
            kv_map(words, move |_, _, _| words.set(0, [round; 4])).run();
            kv_map(words, move |_, key, _| (0..3).for_each(|turn| words.set(key, [turn; 4]))).run();
        }
        let gather = kv_reduce(words, |reduce, key, value: u64| reduce.kv_reduce_emit(key, [value; 4]));
        kv_map_shuffle_reduce(kv_map(words, |map, key, _| map.kv_map_emit(key % 3, key)), gather);",
    );
    assert_eq!(found, [""; 0]);
}
