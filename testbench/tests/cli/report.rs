use serde_json::Value;

use crate::support::Folder;

fn sum(list: &Value, key: &str) -> u64 {
    list.as_array().unwrap().iter().map(|item| item[key].as_u64().unwrap()).sum()
}

#[test]
fn the_report_has_every_key_and_adds_up() {
    let folder = Folder::with_rmat(8);
    let summary = folder.pass("run pagerank g.txt --iterations 1 --lanes 16 --binding key --report r.json");
    assert!(summary.starts_with("pagerank on 16 lanes, key binding: check pass\n"), "{summary}");
    let report = folder.json("r.json");
    let keys = "format version args app binding lanes engine config verilog_sha256 firmware_sha256 input_sha256 cycles \
        instructions messages busy_lane_cycles phases counters per_lane check host_cpu_seconds host_wall_seconds";
    keys.split(' ').for_each(|key| assert!(!report[key].is_null(), "{key}"));
    assert_eq!(report["input_sha256"], kvmsr_toolchain::cache::sha256(folder.read("g.txt")));
    assert_eq!(report["cycles"], sum(&report["phases"], "cycles"));
    assert_eq!(report["busy_lane_cycles"], sum(&report["per_lane"], "busy_cycles"));
    assert_eq!(report["instructions"], sum(&report["per_lane"], "instructions"));
    let [reduces, merged] = ["reduces", "merged_pairs"].map(|key| report["counters"][key].as_u64().unwrap());
    assert_eq!(reduces + merged, report["facts"]["edges"], "each edge's pair is merged or reduced");
}

#[test]
fn host_threads_change_nothing() {
    let folder = Folder::with_rmat(9);
    let run = |threads: u32| {
        let output = folder.pass(&format!(
            "run pagerank g.txt --iterations 2 --threads {threads} --output - --report r.json"
        ));
        let report = folder.json("r.json");
        (output, ["cycles", "counters", "per_lane", "phases"].map(|key| report[key].clone()))
    };
    let alone = run(1);
    assert_eq!(run(2), alone);
    assert_eq!(run(5), alone);
}

#[test]
fn a_fault_writes_a_report_and_no_output() {
    let folder = Folder::with_rmat(8);
    folder.fail(
        "run bfs g.txt --max-cycles 5000 --output out.tsv --report r.json",
        1,
        &["5000 cycles", "lane", ".rs:"],
    );
    assert!(!folder.path("out.tsv").exists());
    let report = folder.json("r.json");
    assert_eq!((&report["check"], &report["cycles"]), (&"fail".into(), &5000.into()));
    assert!(report["fault"]["cause"].is_string());
}

#[test]
fn a_seed_gives_one_graph() {
    let graph = |flags: &str| {
        Folder::new()
            .pass(&format!("gen rmat --scale 6 --output - {flags}"))
            .split_once('\n')
            .unwrap()
            .1
            .to_owned()
    };
    assert_eq!(graph(""), graph("--seed 1 --degree 16"));
    assert_ne!(graph(""), graph("--seed 2"));
}
