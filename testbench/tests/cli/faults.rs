//! Each fault ends the run at once, and names its cause, lane, thread and source line.

use std::path::Path;

use crate::support::Folder;

#[test]
fn each_names_its_lane_thread_and_source_line() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/firmware/faults.rs");
    let mut elf = kvmsr_toolchain::build_bare(&source).unwrap().elf().to_vec();
    let choice = elf.windows(8).position(|bytes| bytes == b"?choice?").unwrap();
    // The comment on each line at fault is the cause that must be named.
    let text = std::fs::read_to_string(source).unwrap();
    let faults: Vec<_> =
        (1..).zip(text.lines()).filter_map(|(line, text)| Some((line, text.split_once(" // ")?.1))).collect();
    assert_eq!(faults.len(), 10);
    for (number, (line, cause)) in (0..).zip(faults) {
        elf[choice] = number;
        let (folder, place) = (Folder::with("p.elf", &elf), format!("faults.rs:{line}"));
        folder.fail(
            "exec p.elf --lanes 8 --max-cycles 5000 --report r.json",
            1,
            &[cause, "lane 5, thread 1", &place],
        );
        let report = folder.json("r.json");
        let listed = report["fault"]["others"].as_array().into_iter().flatten().chain([&report["fault"]]);
        let mut named = listed.filter(|fault| fault["lane"] == 5 && fault["thread"] == 1);
        assert!(named.any(|fault| fault["source"].as_str().unwrap().ends_with(&place)), "{report}");
        let most = if cause.contains("--max-cycles") { 5000 } else { 500 };
        assert!(report["cycles"].as_u64().unwrap() <= most, "{cause}: {}", report["cycles"]);
    }
}

#[test]
fn an_application_that_runs_out_of_cycles_writes_no_output() {
    let folder = Folder::with_rmat(8);
    let arguments = "run pagerank g.txt --lanes 8 --max-cycles 9000 --output r.tsv --report r.json";
    folder.fail(arguments, 1, &["--max-cycles", "at lane ", ", thread ", "pagerank.rs:"]);
    assert!(!folder.path("r.tsv").exists());
    assert_eq!(folder.json("r.json")["cycles"], 9000);

    // With few threads alive, the search for them takes long. It once counted as time in which the lanes were busy.
    for cycles in [5000, 6000, 7000] {
        folder.fail(&arguments.replace("9000", &cycles.to_string()), 1, &["--max-cycles"]);
        assert!(folder.json("r.json")["busy_lane_cycles"].as_u64().unwrap() <= 8 * cycles);
    }
}
