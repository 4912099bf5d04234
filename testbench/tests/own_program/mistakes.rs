//! Mistakes that are caught before the program runs.

use kvmsr::Fault;

/// `body` is that of `main`, and starts on line 3 of `mistake.rs`. Returns the message.
#[track_caller]
fn assert_refused(body: &str, phrases: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mistake.rs");
    let head = "use kvmsr_firmware::prelude::*;\npub fn main(numbers: Array<u64>) {";
    std::fs::write(&path, format!("{head}\n{body}\n}}\n")).unwrap();
    let run = kvmsr::simulate::<_, ()>(path, ["--lanes", "1"], |memory| memory.array(0..4u64));
    let error = run.err().expect("the program is refused");
    let message = format!("{error:#}");
    assert!(!error.is::<Fault>(), "the program was run: {message}");
    phrases.iter().for_each(|phrase| assert!(message.contains(phrase), "no {phrase:?} in: {message}"));
    message
}

#[test]
fn an_instruction_that_the_lane_lacks() {
    assert_refused(
        "numbers.set(0, (numbers.get(1) as f32 * 1.5) as u64);",
        &["a lane has no instruction", "mistake.rs:3", "use `f64`"],
    );
}

#[test]
fn a_stack_too_large() {
    assert_refused(
        "kv_map(numbers, |_, _, number| { core::hint::black_box(&mut [number; 4000]); }).run();",
        &["stacks are too large", "scratchpad_bytes is 65536"],
    );
}

#[test]
fn a_stack_without_a_bound() {
    assert_refused(
        "fn ways(n: u64) -> u64 { if n < 2 { n } else { ways(n - 1) + ways(n - 2) } }
        numbers.set(0, ways(numbers.get(1)));",
        &["recursion into", "ways", "mistake.rs:3"],
    );
}

#[test]
fn a_program_too_large() {
    assert_refused(
        r#"unsafe { core::arch::asm!(".rept 8192", "nop", ".endr") }"#,
        &["the program is too large", "instruction_bytes is 32768"],
    );
}

#[test]
fn statics_too_large() {
    for words in [8200, 1 << 20] {
        assert_refused(
            &format!("static TABLE: [u64; {words}] = [7; {words}]; core::hint::black_box(&TABLE);"),
            &["the program is too large", "statics"],
        );
    }
}

#[test]
fn too_many_operands() {
    let emit = "let scatter = kv_map(numbers, |map, key, number| map.kv_map_emit(key, [number; 8])); \
        kv_map_shuffle_reduce(scatter, kv_reduce(numbers, |_, _, _: [u64; 8]| {}));";
    let capture = "kv_map(numbers, move |map, key, _| { let wide = [key; 7]; \
        map.for_each(numbers, move |_| { core::hint::black_box(wide); }) }).run();";
    let record = "numbers.set(0, Array::<[u64; 9]>::at(numbers.get(0), 1).get(0)[8]);";
    for body in [emit, capture, record] {
        let message = assert_refused(body, &["too many operands", "mistake.rs:3"]);
        assert!(message.lines().count() <= 3, "{message}");
    }
}

#[test]
fn a_job_that_captures_too_much() {
    assert_refused(
        "let wide = [numbers.get(0); 40]; kv_map(numbers, move |_, _, _| { core::hint::black_box(wide); }).run();",
        &["capture at most", "mistake.rs:3"],
    );
}

#[test]
fn a_moved_reduce_without_a_combiner() {
    assert_refused(
        "let gather = kv_reduce(numbers, |_, _, _: u64| {}).get_reduce_loc(|_| get_less_busy_lane());
        kv_map_shuffle_reduce(kv_map(numbers, |map, key, number| map.kv_map_emit(key, number)), gather);",
        &["a moved reduce needs a combiner", "call `.combine(..)` before", "mistake.rs:3"],
    );
}

#[test]
fn a_closure_that_borrows() {
    assert_refused("kv_map(numbers, |_, key, _| numbers.set(key, 0)).run();", &["`move`", "mistake.rs:3"]);
}
