//! DRAM with banks, rows and refresh.

use serde_json::Value;

use crate::support::Folder;

const HBM2: &str = include_str!("../../dram/src/hbm2.ini");
const PAGERANK: &str = "pagerank g.txt --undirected --iterations 1";
/// Two stacks.
const MACHINE: &str = "--lanes 32 --set lanes_per_accelerator=4";

fn figure(report: &Value, key: &str) -> f64 {
    report["dram"][key].as_f64().unwrap()
}

#[test]
fn a_run_repeats_on_any_number_of_threads_and_reports_its_dram() {
    let folder = Folder::with_rmat(9);
    let run = |flags| folder.report(&format!("{PAGERANK} {MACHINE} {flags}"));
    let (fixed, one, four) =
        (run(""), run("--set dram_model=hbm2 --threads 1"), run("--set dram_model=hbm2 --threads 4"));
    assert!(fixed.get("dram").is_none() && fixed["cycles"] != one["cycles"]);
    assert!(["cycles", "per_lane", "dram"].iter().all(|key| one[key] == four[key]));

    // The controllers count accesses of 32 bytes, and a burst is 64.
    let (bursts, accesses) =
        (figure(&one, "reads") + figure(&one, "writes"), one["counters"]["dram_accesses"].as_f64().unwrap());
    assert!((accesses / 4.0..accesses).contains(&bursts), "{bursts} of {accesses}");
    let nanoseconds = one["simulated_seconds"].as_f64().unwrap() * 1e9;
    assert!((figure(&one, "gigabytes_per_second") * nanoseconds / 64.0 - bursts).abs() < 1e-6);
    assert_eq!(figure(&one, "peak_gigabytes_per_second"), 512.0);
    assert!((0.3..1.0).contains(&figure(&one, "row_hit_rate")) && figure(&one, "mean_read_ns") > 17.0);
    // A channel takes 64 pJ a nanosecond at rest and 82 with a row open. A burst takes 804 to 1,068, and a row 828.
    let beyond_rest = figure(&one, "energy_pj") - 16.0 * 63.6 * nanoseconds;
    assert!((804.0 * bursts..1900.0 * bursts + 16.0 * 18.0 * (nanoseconds + 3900.0)).contains(&beyond_rest));
    assert!(folder.pass(&format!("run {PAGERANK} --lanes 2 --set dram_model=hbm2")).contains("% row hits"));
}

#[test]
fn a_file_is_the_dram_that_runs() {
    let folder = Folder::with_rmat(6);
    folder.write("same.ini", HBM2);
    folder.write("slow.ini", HBM2.replace("tCK = 1 ", "tCK = 100 "));
    let run = |flags| folder.report(&format!("{PAGERANK} --lanes 4 {flags}"));
    let (built_in, same, slow) =
        (run("--set dram_model=hbm2"), run("--dram same.ini"), run("--dram slow.ini"));
    assert!(
        same["config"]["dram_model"] == "file"
            && ["cycles", "dram"].iter().all(|key| same[key] == built_in[key])
    );
    assert!(slow["cycles"].as_u64() > same["cycles"].as_u64().map(|cycles| 2 * cycles));

    // DRAMsim3 would print a warning for it, into the report.
    folder.write("small.ini", HBM2.replace("channel_size = 1024", "channel_size = 1"));
    assert_eq!(run("--dram small.ini")["dram"], same["dram"]);

    // A sweep keeps the two files' rows apart.
    for file in ["same", "slow"] {
        folder.pass(&format!("sweep {PAGERANK} --lanes 4 --dram {file}.ini --output s"));
    }
    let table = folder.read("s/results.csv");
    assert!(
        [same, slow].iter().all(|report| table.contains(&format!(",pass,{},", report["cycles"]))),
        "{table}"
    );
}

#[test]
fn the_page_names_banks_that_have_queues() {
    let folder = Folder::with_rmat(9);
    folder.write("one.ini", HBM2.replace("tCK = 1 ", "tCK = 10 ").replace("channels = 8", "channels = 1"));
    let report = folder.report(&format!("{PAGERANK} --lanes 16 --dram one.ini --html page.html"));
    assert!(
        report["profile"]["bottleneck"].as_str().unwrap().contains("the DRAM's banks"),
        "{}",
        report["profile"]["bottleneck"]
    );
}

#[test]
fn a_bad_file_or_flag_is_refused() {
    let folder = Folder::with_rmat(4);
    folder.write("good.ini", HBM2);
    folder.write("bad.ini", HBM2.replace("channels = 8", "channels = 0"));
    folder.write("empty.ini", "");
    for (flags, text) in [
        ("--dram bad.ini", "bad.ini:5: channels = 0"),
        ("--dram empty.ini", "empty.ini: it lacks `protocol`"),
        ("--dram absent.ini", "cannot read absent.ini"),
        ("--dram g.txt", "g.txt:"),
        ("--dram /dev/zero", "at most"),
        ("--set dram_model=file", "needs --dram"),
        ("--set dram_model=ddr4 --dram good.ini", "give only one"),
        ("--dram good.ini --export-test t", "--export-test needs dram_model = fixed"),
        ("--dram good.ini --output good.ini", "--dram"),
    ] {
        folder.fail(&format!("run {PAGERANK} --lanes 1 {flags}"), 2, &[text]);
    }
}

#[test]
fn an_access_that_dramsim3_loses_ends_the_run() {
    // With several ranks of HBM, a read can be ready in the tick of a write, and DRAMsim3 then drops it.
    let folder = Folder::with_rmat(12);
    let ranks = HBM2.replace("channel_size = 1024", "channel_size = 4096");
    folder.write("ranks.ini", ranks.replace("channels = 8", "channels = 1"));
    folder.fail(&format!("run {PAGERANK} --lanes 16 --dram ranks.ini"), 2, &["never answers"]);
}
