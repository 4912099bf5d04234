//! The page, the trace and the waves, and the commands that explain a run.

use std::collections::HashMap;
use std::process::{Command, Stdio};

use fst_reader::{FstFilter, FstHierarchyEntry, FstReader, FstSignalValue};
use serde_json::Value;

use crate::assembly::assembled;
use crate::skip::skip;
use crate::support::Folder;

const PAGERANK: &str = "run pagerank g.txt --iterations 1 --lanes 8";

fn star() -> Folder {
    Folder::with("g.txt", (1..3000).map(|leaf| format!("{leaf} 0\n")).collect::<String>())
}

fn profiled(folder: &Folder, command: &str) -> Value {
    folder.pass(&format!("{command} --html p.html --report r.json"));
    folder.json("r.json")
}

#[test]
fn the_page_names_the_bottleneck_and_its_totals_are_in_the_report() {
    let folder = Folder::with(
        "g.txt",
        (0..12_000).map(|edge| format!("{} {}\n", edge / 2, edge % 2)).collect::<String>(),
    );
    let report = profiled(
        &folder,
        "run pagerank g.txt --iterations 1 --lanes 32 --binding key --set merge_unit=false",
    );
    let lanes = report["per_lane"].as_array().unwrap();
    let busiest = &lanes.iter().max_by_key(|lane| lane["busy_cycles"].as_u64()).unwrap()["lane"];
    let heading = format!("<h1>The bottleneck is a hot key, and so load imbalance: lane {busiest} ");
    assert!(folder.read("p.html").contains(&heading), "{}", report["profile"]["bottleneck"]);
    let spent = report["profile"]["lane_cycles"].as_object().unwrap();
    assert_eq!(spent["running"], report["instructions"]);
    assert_eq!(
        spent.values().filter_map(Value::as_u64).sum::<u64>(),
        32 * report["cycles"].as_u64().unwrap()
    );
    for class in ["task", "reduce"] {
        let threads: u64 = report["profile"]["thread_sizes"][class]
            .as_object()
            .unwrap()
            .values()
            .filter_map(Value::as_u64)
            .sum();
        assert_eq!(threads, report["counters"][format!("{class}s")]);
    }
    assert!(
        report["profile"]["handlers"].to_string().contains("arrive (shuffle.rs:"),
        "{}",
        report["profile"]
    );
    assert!(report["profile"]["lines"].to_string().contains("\"pagerank.rs:"), "{}", report["profile"]);

    let slow = profiled(&Folder::with_rmat(6), &format!("{PAGERANK} --set dram_latency_cycles=3000"));
    assert!(slow["profile"]["bottleneck"].as_str().unwrap().contains("the latency of memory"));
    assert!(
        (3000..3300).contains(&slow["profile"]["mean_memory_cycles"].as_u64().unwrap()),
        "{}",
        slow["profile"]
    );
}

#[test]
fn a_browser_shows_a_hostile_file_name_as_text_and_needs_no_other_file() {
    let (name, folder) = ("<img src=x onerror=document.write(6*7)>&amp;.txt", Folder::new());
    folder.write(name, "1 2\n");
    assert!(folder.command("run bfs --lanes 2 --html p.html").arg(name).output().unwrap().status.success());
    let escaped = "&lt;img src=x onerror=document.write(6*7)&gt;&amp;amp;.txt</code>";
    let page = folder.read("p.html");
    assert!(page.contains(escaped) && !page.contains("://") && !page.contains("<script"));

    let mut browser = Command::new("chromium");
    browser.args(
        "--headless --disable-gpu --disable-background-networking --no-first-run --dump-dom".split(' '),
    );
    browser.args(["--disable-quic", "--disable-component-update", "--disable-sync"]);
    // SAFETY: it only reads the process's user.
    browser.args((unsafe { libc::geteuid() } == 0).then_some("--no-sandbox"));
    let Ok(shown) = browser
        .arg(format!("--user-data-dir={}", folder.path("user").display()))
        .arg(folder.path("p.html"))
        .output()
    else {
        return skip("chromium is absent");
    };
    let shown = String::from_utf8(shown.stdout).unwrap();
    assert!(shown.contains(escaped), "{shown}");
    assert_eq!((shown.matches("<img ").count(), shown.matches("<section").count()), (1, 9));
}

#[test]
fn each_arrow_of_a_trace_leads_from_a_handler_to_a_later_one_and_no_cycle_changes() {
    trace("", "merged_pairs");
    trace("--set merge_unit=false", "detours");
}

fn trace(flags: &str, counter: &str) {
    let folder = star();
    folder.pass(&format!("{PAGERANK} {flags} --report plain.json"));
    let report = profiled(&folder, &format!("{PAGERANK} {flags} --trace t.json --waves w.fst"));
    assert_eq!(report["counters"], folder.json("plain.json")["counters"]);
    assert_eq!(report["cycles"], folder.json("plain.json")["cycles"]);
    assert!(report["counters"][counter].as_u64().unwrap() > 0);

    let trace = folder.json("t.json");
    let of = |kind: &'static str| {
        trace["traceEvents"].as_array().unwrap().iter().filter(move |event| event["ph"] == kind)
    };
    let cycles = |time: &Value| (1000.0 * time.as_f64().unwrap()).round() as u64;
    let mut slices = HashMap::<_, Vec<_>>::new();
    for slice in of("X") {
        slices
            .entry(&slice["tid"])
            .or_default()
            .push(cycles(&slice["ts"])..cycles(&slice["ts"]) + cycles(&slice["dur"]));
    }
    let dispatches = report["counters"]["stalls"]["dispatch"].as_u64().unwrap() as usize;
    assert_eq!(of("X").count(), dispatches);
    // Only the launch and the alarms have no sender.
    assert!(of("f").count() > dispatches * 95 / 100);
    for (start, finish) in of("s").zip(of("f")) {
        assert!(slices[&start["tid"]].iter().any(|slice| slice.contains(&cycles(&start["ts"]))), "{start}");
        assert!(
            start["id"] == finish["id"] && cycles(&start["ts"]) + 24 < cycles(&finish["ts"]),
            "{start} {finish}"
        );
    }
}

#[test]
fn waves_hold_the_chosen_lanes_and_cycles() {
    let folder = assembled("li t0, 100; 1: addi t0, t0, -1; bnez t0, 1b; li a0, 0; ecall");
    folder.pass("exec p.elf --lanes 4 --waves w.fst --watch-lanes 0,2-3 --watch-cycles 60-119");
    let mut waves =
        FstReader::open(std::io::BufReader::new(std::fs::File::open(folder.path("w.fst")).unwrap())).unwrap();
    let (mut scopes, mut value) = (Vec::new(), None);
    let note = |entry| match entry {
        FstHierarchyEntry::Scope { name, .. } => scopes.push(name),
        FstHierarchyEntry::Var { name, handle, .. } if name == "value" => _ = value.get_or_insert(handle),
        _ => {}
    };
    waves.read_hierarchy(note).unwrap();
    assert_eq!(scopes, ["lane0", "lane2", "lane3"]);
    let mut counts = Vec::new();
    let gather = |cycle, _, bits: FstSignalValue| {
        let FstSignalValue::String(bits) = bits else { panic!("a real number") };
        counts.extend(u64::from_str_radix(str::from_utf8(bits).unwrap(), 2).map(|count| (cycle, count)));
        Ok::<(), ()>(())
    };
    waves.read_signals(&FstFilter::filter_signals(Vec::from_iter(value)), gather).unwrap();
    // The loop takes two cycles.
    assert!(
        counts[0].0 == 60 && counts.len() >= 20 && counts.iter().all(|&(cycle, _)| cycle < 120),
        "{counts:?}"
    );
    assert!(counts[1..].windows(2).all(|pair| pair[1] == (pair[0].0 + 2, pair[0].1 - 1)), "{counts:?}");
}

#[test]
fn what_cannot_be_recorded_is_refused_before_the_run() {
    let folder = star();
    for (flags, text) in [
        ("--html absent/p.html", "absent/p.html"),
        ("--trace t --waves t", "--trace and --waves name the same file"),
        ("--waves w --watch-lanes 2-8", "no lane 8"),
        ("--waves w --watch-cycles 9-3", "two in order"),
        ("--watch-lanes 1", "need --trace or --waves"),
    ] {
        folder.fail(&format!("{PAGERANK} {flags}"), 2, &[text]);
    }
    assert_eq!(folder.list(""), ["g.txt"]);
}

#[test]
fn compare_sets_figures_side_by_side() {
    let folder = Folder::with("g.txt", "1 2\n");
    folder.pass("run bfs g.txt --lanes 2 --report a.json");
    folder.pass("run bfs g.txt --lanes 8 --set dram_latency_cycles=96 --report b.json");
    let table = folder.pass("compare a.json b.json");
    let row = |name: &str| {
        table.lines().map(|line| Vec::from_iter(line.split_whitespace())).find(|row| row[0] == name)
    };
    assert_eq!(row("lanes").unwrap(), ["lanes", "2", "8", "4.00"]);
    assert_eq!(row("config.dram_latency_cycles").unwrap()[1..], ["48", "96", "2.00"]);
    assert_eq!(row("cycles").unwrap()[2].replace(',', ""), folder.json("b.json")["cycles"].to_string());
    assert!(row("phases.map").is_some() && row("config.threads_per_lane").is_none());
    folder.write("c.json", "{}");
    folder.fail("compare a.json c.json", 2, &["c.json is not a report"]);
    folder.fail("compare g.txt a.json", 2, &["g.txt is not JSON", "line 1"]);
}

#[test]
fn disasm_names_the_event_instructions() {
    let folder = assembled("label t0, 1f; event t0, t0, t1, 2; send 2, t0, a0, a1; wait; 1: end");
    let listing = folder.pass("disasm p.elf");
    for text in
        ["label t0, 0x100010", "event t0, t0, t1, Reduce", "send2 t0, a0, a1", "  wait\n", "0x100010:\n"]
    {
        assert!(listing.contains(text), "{text} in {listing}");
    }
    assert!(folder.pass("disasm conv --binding key").contains("# conv.rs:"));
    folder.fail("disasm absent", 2, &["no file absent"]);
}

#[test]
fn doctor_says_how_to_get_what_is_missing() {
    let folder = Folder::new();
    assert!(folder.pass("doctor").contains("found    Verilator"));
    let bare = folder
        .command("doctor")
        .env("PATH", "")
        .env("KVMSR_CACHE", folder.path(""))
        .env_remove("RUSTC")
        .output()
        .unwrap();
    let text = String::from_utf8(bare.stdout).unwrap();
    assert!(
        bare.status.success() && !text.contains("found") && text.contains("apt-get install verilator"),
        "{text}"
    );
}

#[test]
fn long_listings_end_quietly_at_a_closed_pipe() {
    let folder = Folder::new();
    assert!(folder.pass("completions bash").contains("--watch-lanes"));
    for command in ["completions zsh", "disasm influence"] {
        let mut child =
            folder.command(command).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
    }
}

#[test]
fn the_fast_text_and_the_exported_verilog_give_the_same_trace() {
    let folder = Folder::with_rmat(5);
    let [fast, exported] = ["0", "1"].map(|assertions| {
        let mut run = folder.command(&format!("{PAGERANK} --trace t.json"));
        assert!(run.env("KVMSR_ASSERTIONS", assertions).output().unwrap().status.success());
        folder.read("t.json")
    });
    assert!(fast == exported && fast.len() > 1000);
}
