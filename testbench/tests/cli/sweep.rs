//! `kvmsr sweep`.

use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::Folder;

const KEPT: &str = "kept from an earlier sweep";

pub fn rows(folder: &Folder) -> Vec<HashMap<String, String>> {
    csv::Reader::from_path(folder.path("s/results.csv")).unwrap().deserialize().map(Result::unwrap).collect()
}

pub fn column(folder: &Folder, name: &str) -> Vec<String> {
    rows(folder).iter().map(|row| row[name].clone()).collect()
}

/// The texts of a plot, which must be well-formed, and the places of its round marks.
pub fn plot(folder: &Folder, name: &str) -> (Vec<String>, Vec<[i32; 2]>) {
    let svg = folder.read(&format!("s/{name}.svg"));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let tagged = |tag| document.descendants().filter(move |node| node.has_tag_name(tag));
    (
        tagged("text").map(|node| node.text().unwrap().trim().to_owned()).collect(),
        tagged("circle")
            .map(|node| ["cx", "cy"].map(|key| node.attribute(key).unwrap().parse().unwrap()))
            .collect(),
    )
}

#[test]
fn each_combination_has_a_row_that_agrees_with_a_run_of_its_own() {
    let folder = Folder::with_rmat(4);
    folder.pass(
        "sweep pagerank g.txt --iterations 1 --lanes 1,4,1 --binding key,DATA --set link_latency_cycles=8 \
         --vary dram_latency_cycles=40,0x200 --output s",
    );
    assert_eq!(column(&folder, "lanes").join(" "), "1 1 1 1 4 4 4 4");
    assert_eq!(column(&folder, "binding").join(" "), "key key data data key key data data");
    assert_eq!(column(&folder, "dram_latency_cycles").join(" "), "40 512 40 512 40 512 40 512");
    let rows = rows(&folder);
    for row in &rows {
        folder.pass(&format!(
            "run pagerank g.txt --iterations 1 --lanes {} --binding {} --set link_latency_cycles=8 \
             --set dram_latency_cycles={} --report r.json",
            row["lanes"], row["binding"], row["dram_latency_cycles"]
        ));
        let (alone, kept) = (folder.json("r.json"), folder.json(&format!("s/{}", row["report"])));
        for key in
            ["format", "check", "cycles", "messages", "busy_lane_cycles", "verilog_sha256", "input_sha256"]
        {
            assert_eq!(row[key], alone[key].to_string().trim_matches('"'), "{key}");
        }
        assert_eq!(row["map_cycles"], alone["phases"][2]["cycles"].to_string());
        assert_eq!(kept["per_lane"], alone["per_lane"]);
    }

    let (texts, marks) = plot(&folder, "cycles-by-lanes");
    assert!(texts.contains(&"data, dram_latency_cycles=512".into()), "{texts:?}");
    // Each of the four lines has its marks at 1 and 4 lanes, and more cycles lie higher.
    let cycles = |mark: usize| rows[mark / 2 + mark % 2 * 4]["cycles"].parse::<u64>().unwrap();
    let mut order: Vec<usize> = (0..8).collect();
    order.sort_by_key(|&mark| cycles(mark));
    assert!(order.is_sorted_by_key(|&mark| -marks[mark][1]) && marks[0][0] < marks[1][0], "{marks:?}");
    assert!(plot(&folder, "speedup-by-lanes").0.contains(&"ideal".into()));
    assert!(plot(&folder, "busy-by-dram_latency_cycles").0.contains(&"key, lanes=4".into()));
}

#[test]
fn a_point_that_fails_stops_no_other_and_is_tried_again() {
    let folder = Folder::with_rmat(4);
    let sweep = "sweep bfs g.txt --lanes 2 --vary dram_latency_cycles=1,20000,48 --output s";
    folder.fail(&format!("{sweep} --max-cycles 40000"), 1, &["2 of 3 points failed"]);
    assert_eq!(column(&folder, "check"), ["fail", "fail", "pass"]);
    assert_eq!(column(&folder, "cycles")[..2], ["", ""]);
    let problems = column(&folder, "problem");
    assert!(problems[0].starts_with("not run: dram_latency_cycles = 1"), "{problems:?}");
    assert!(problems[1].starts_with("fault: ") && problems[2].is_empty(), "{problems:?}");

    assert_eq!(folder.run(sweep).stdout.matches(KEPT).count(), 1);
    assert_eq!(column(&folder, "check"), ["fail", "pass", "pass"]);
    folder.fail(&format!("{sweep} --max-cycles 10"), 1, &["3 of 3 points failed"]);
    // The runs that ended keep their rows and their reports.
    assert_eq!(column(&folder, "check"), ["fail", "pass", "pass", "fail", "fail"]);
    assert_eq!(folder.run(sweep).stdout.matches(KEPT).count(), 2);
    assert_eq!(column(&folder, "check"), ["fail", "pass", "pass"]);
}

#[test]
fn a_killed_sweep_resumes() {
    let folder = Folder::with_rmat(7);
    let sweep = "sweep pagerank g.txt --iterations 2 --lanes 2,4,8 --output s";
    let mut child = folder.command(sweep).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    let (before, ended) = (rows(&folder), folder.list("s/points").len());
    assert!(!before.is_empty());

    assert_eq!(folder.pass(sweep).matches(KEPT).count(), ended);
    assert_eq!(column(&folder, "check"), ["pass"; 3]);
    assert_eq!(rows(&folder)[..before.len()], before);
}

#[test]
fn a_point_runs_again_only_if_what_it_depends_on_has_changed() {
    let matrix = "%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 3\n2 1 4\n";
    let folder = Folder::with("m.mtx", matrix);
    folder.write("v.txt", "1\n2\n");
    let is_kept = |flags: &str| {
        folder.pass(&format!("sweep spmv m.mtx --vector v.txt --lanes 2 --output s {flags}")).contains(KEPT)
    };
    assert!(!is_kept(""));
    assert!(is_kept("--threads 2 --max-cycles 1000000 --vary dram_latency_cycles=48"));
    for (name, text) in [("v.txt", "1\n5\n"), ("m.mtx", &matrix.replace("1 4", "1 7"))] {
        folder.write(name, text);
        assert!(!is_kept("") && is_kept(""), "{name}");
    }
    fs::write(folder.path(&format!("s/{}", column(&folder, "report")[2])), "{ damaged").unwrap();
    assert!(!is_kept(""));

    let first = &rows(&folder)[0];
    assert!(!is_kept("--jitter 1"));
    for (flags, hash) in [("--debug", "firmware_sha256"), (crate::support::SMALL, "verilog_sha256")] {
        assert!(!is_kept(flags), "{flags}");
        assert_ne!(column(&folder, hash).pop().unwrap(), first[hash]);
    }
}

#[test]
fn the_name_of_an_input_stays_text() {
    let name = "=1+1,\"<b>&amp;\u{1}é.txt";
    let folder = Folder::with(name, "1 2 3\n4 5 6\n7 8 9\n");
    folder.pass(&format!("sweep conv {name} --lanes 1,2 --output s"));
    assert_eq!(column(&folder, "input")[0], format!("./{name}"));
    for plot_name in ["phases", "cycles-by-lanes"] {
        assert_eq!(plot(&folder, plot_name).0[0], "conv on =1+1,\"<b>&amp;\u{fffd}é.txt");
    }
}

#[test]
fn bad_usage_is_refused_before_anything_is_written() {
    let folder = Folder::with("g.txt", "1 2\n");
    for (arguments, text) in [
        ("g.txt", "--output DIR"),
        ("absent.txt --output s", "absent.txt"),
        ("g.txt --output g.txt", "cannot make the folder g.txt"),
        ("g.txt --output s --lanes 4,3", "--lanes 3"),
        ("g.txt --output s --binding key,best", "best"),
        ("g.txt --output s --vary threads_per_lane", "KEY=A,B"),
        ("g.txt --output s --vary threads_per_lane=8,", "--vary threads_per_lane=8,"),
        ("g.txt --output s --vary threads_per_lane=8,9", "a power of two"),
        ("g.txt --output s --vary colour=1,2", "no key `colour`"),
        ("g.txt --output s --vary format=1", "no key `format`"),
        ("g.txt --output s --vary link_latency_cycles=1 --vary link_latency_cycles=2", "varied twice"),
    ] {
        folder.fail(&format!("sweep bfs {arguments}"), 2, &[text]);
    }
    assert_eq!(folder.list("."), ["g.txt"]);
}
