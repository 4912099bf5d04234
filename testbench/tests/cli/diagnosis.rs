//! The page's first sentence, for a small program with each cause.

use crate::support::Folder;

#[track_caller]
fn assert_named(cause: &str, flags: &str, finding: &str, remedy: &str) {
    let folder = Folder::with_rmat(9).and(&[&format!("testbench/tests/cli/firmware/causes/{cause}.rs")]);
    let profile = folder.report(&format!("{cause}.rs g.txt --html p.html {flags}"))["profile"].take();
    assert_eq!(profile["cause"], cause, "{}", profile["bottleneck"]);
    let page = folder.read("p.html");
    let (heading, rest) = page.split_once("<h1>").unwrap().1.split_once("</h1><p>").unwrap();
    assert!(heading.contains(finding) && rest.split_once("<p>").unwrap().0.contains(remedy), "{heading}");
}

#[test]
fn a_hot_key() {
    assert_named("hot_key", "", "have the key 5", "combiner");
    assert_named("hot_key", "--lanes 4", "a hot key", "combiner");
}

#[test]
fn the_tutorials_program_waits_for_a_hot_key_until_it_has_a_combiner() {
    let mut blocks = include_str!("../../../docs/tutorial.md").split("```rust\n").skip(1);
    let [program, change] = [(); 2].map(|()| blocks.next().unwrap().split_once("```").unwrap().0);
    let folder = Folder::with_rmat(11);
    let run = |source: &str| {
        folder.write("friends.rs", source);
        let report = folder.report("friends.rs g.txt --undirected --output sums.tsv --html why.html");
        (report["profile"]["cause"] == "hot_key", report["cycles"].as_u64().unwrap(), folder.read("sums.tsv"))
    };
    let [plain, combined] =
        [program, &program.replace("    kv_map_shuffle_reduce(tell, add);\n", change)].map(run);
    assert!(plain.0 && !combined.0 && plain.1 > 5 * combined.1 && plain.2 == combined.2);
}

#[test]
fn a_long_serial_task() {
    assert_named("serial_task", "", "a long serial task", "`for_each`");
    assert_named("serial_task", "--lanes 2", "a long serial task", "`for_each`");
}

#[test]
fn too_few_threads() {
    assert_named("few_threads", "", "too few threads", "`set_max_thread`");
    assert_named("few_threads", "--lanes 1", "1.0 tasks alive", "`set_max_thread`");
}

#[test]
fn the_cost_of_many_jobs() {
    assert_named("many_jobs", "", "many jobs: 100 short ones", "`kv_reduce_async`");
    assert_named("many_jobs", "--lanes 4", "many jobs", "`kv_reduce_async`");
}

#[test]
fn links() {
    assert_named(
        "links",
        "--lanes 512 --set merge_near_sender=off",
        "the network's links",
        "fewer and shorter messages",
    );
}

#[test]
fn spills() {
    assert_named("spills", "", "spill to memory", "fewer and shorter messages");
}

#[test]
fn dram() {
    assert_named("dram", "--set dram_bytes_per_cycle=8", "the bandwidth of memory", "fewer accesses");
}

#[test]
fn main_itself() {
    assert_named("main", "", "`main` itself", "into jobs");
}

#[test]
fn computation() {
    assert_named("computation", "--lanes 16", "computation", "more lanes");
}
