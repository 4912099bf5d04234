//! Firmware in C, and kernels that Rust links.

use crate::support::{Folder, SMALL, assert_close};

fn with(names: &[&str]) -> Folder {
    let paths = Vec::from_iter(names.iter().map(|name| format!("testbench/tests/cli/firmware/c/{name}")));
    Folder::with("g.txt", "1 2 5\n1 3 1\n3 2 2\n").and(&Vec::from_iter(paths.iter().map(String::as_str)))
}

#[test]
fn pagerank_in_c_has_the_same_ranks_in_at_most_1_3_times_the_cycles() {
    let folder = Folder::with_rmat(9).and(&["examples/c/pagerank.c"]);
    let ranks = folder.table("pagerank g.txt --iterations 3").column(1);
    for machine in ["", "--lanes 4 --binding key", &format!("--lanes 8 {SMALL}")] {
        assert_close(
            &folder.table(&format!("pagerank.c g.txt --arg iterations=3 {machine}")).column(1),
            &ranks,
            1e-12,
        );
    }
    let [c, rust] = ["pagerank.c", "pagerank"].map(|program| folder.cycles(&format!("{program} g.txt")));
    assert!(10 * c <= 13 * rust, "{c} against {rust}");
}

#[test]
fn events_threads_memory_jobs_and_printing_work() {
    let folder = with(&["events.c"]);
    let ran = folder.run("run events.c g.txt --arg x=1.5 --lanes 4 --output -");
    assert_eq!(ran.stdout, "vertex\tlightest\tdegree\n1\t0\t7\n2\t-98\t2\n3\t-99\t1\n", "{}", ran.stderr);
    for text in ["3 edges, then 4.5", "lane 3 says 13.5, and 4.482 -3", "answer        1", "events.c:43"] {
        assert!(ran.stderr.contains(text), "{}", ran.stderr);
    }
    folder.fail("run events.c g.txt --arg fail=1 --lanes 1", 1, &["fails", "events.c:27"]);
    folder.fail(
        "run events.c g.txt --arg fail=2 --lanes 1 --debug",
        1,
        &["the index is 1000", "events.c:28"],
    );
    folder.fail("run events.c g.txt --arg fail=3 --lanes 1 --debug", 0, &["a race", "at events.c:28"]);
}

#[test]
fn a_rust_program_links_c_and_c_plus_plus_and_follows_their_changes() {
    let folder = with(&["kernels.rs", "sum.c", "power.cpp"]);
    assert_eq!(folder.table("kernels.rs g.txt --lanes 2").column::<f64>(1), [27.0, 0.0, 1.0]);
    folder.write(
        "sum.c",
        folder
            .read("sum.c")
            .replace("sum = 0", "sum = START")
            .replace("<kvmsr.h>", "<kvmsr.h>\n#include \"start.h\""),
    );
    for start in [1, 2] {
        folder.write("start.h", format!("#define START {start}\n"));
        assert_eq!(folder.table("kernels.rs g.txt --lanes 2").column::<u64>(1)[1], start * start * start);
    }
    crate::outputs::assert_spares(
        &folder,
        "start.h",
        "run kernels.rs g.txt --output start.h",
        &["same file"],
    );
}

#[test]
fn c_gets_the_checks_of_rust_with_its_own_lines() {
    let folder = with(&[]);
    for (body, text) in [
        ("uint64_t kv_main(kv_args *args) { return args->absent; }", "no member named"),
        (
            "int absent(void); uint64_t kv_main(kv_args *args) { return absent(); }",
            "undefined symbol: absent",
        ),
        ("uint64_t kv_main(kv_args *args) { return args->n * 1.5f; }", "a lane has no instruction"),
        (
            "uint64_t f(uint64_t n) { return n < 2 ? n : f(n - 1) ^ f(n / 2) * 3; } uint64_t kv_main(kv_args *a) { return f(a->n); }",
            "recursion",
        ),
        (
            "uint64_t kv_main(kv_args *args) { volatile uint64_t row[args->n]; row[0] = 1; return row[0]; }",
            "cannot bound the stack",
        ),
    ] {
        folder.write("m.c", format!("#include <kvmsr.h>\nKV_ARGUMENTS((uint64_t, n));\n{body}\n"));
        folder.fail("run m.c g.txt", 2, &[text, "m.c:3"]);
    }
    folder.write("m.c", "int main(void) { return 0; }\n");
    folder.fail("run m.c g.txt", 2, &["m.c", "`KV_ARGUMENTS`"]);
    assert!(folder.pass("header").contains("#define KV_BITS_WAIT 0x500b\n"));
}

#[test]
fn the_guides_code_runs() {
    let blocks = include_str!("../../../docs/c.md")
        .split("```c\n")
        .skip(1)
        .map(|rest| rest.split_once("```").unwrap().0);
    let [program, handler] = Vec::from_iter(blocks)[..] else { panic!("the guide has two blocks of C") };
    let folder = with(&[]);
    folder.write(
        "m.c",
        program
            .replace("KV_JOB", &format!("{handler}KV_JOB"))
            .replace("return kv_run", "return ask_last_lane(50) + kv_run"),
    );
    assert_eq!(folder.table("m.c g.txt --lanes 4").column::<u64>(1), [0, 2, 1]);
    assert_eq!(folder.report("m.c g.txt --lanes 4")["facts"]["answer"], 103);
}
