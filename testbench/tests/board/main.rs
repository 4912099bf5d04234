//! `kvmsr run --board`, against `kvmsr board`.

#[path = "../cli/assembly.rs"]
mod assembly;
mod cable;
mod link;
mod programs;
#[path = "../cli/skip.rs"]
mod skip;
#[allow(dead_code, reason = "it is shared with the other tests of the command")]
#[path = "../cli/support.rs"]
mod support;

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use support::Folder;

/// The board that the quick tests share a build of: the least on which lanes compete, with a fast link.
const QUICK: &str = "--lanes 2 --divisor 4";

struct Board {
    process: Child,
    port: String,
}

impl Board {
    fn start(flags: &str) -> Self {
        let folder = Folder::new();
        let mut command = folder.command(&format!("board {flags}"));
        let mut process = command.env("KVMSR_ASSERTIONS", "1").stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next();
        Self { process, port: line.expect("the board has not started").unwrap() }
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// A graph of ten vertices, with a hub, a dead end and a part that is not reached.
fn ten_vertices() -> Folder {
    Folder::with("g.txt", "0 1\n0 2\n0 3\n0 4\n1 2\n2 5\n3 5\n4 0\n5 6\n6 7\n8 9\n9 8\n9 0\n")
}

/// The output, cycles and counters of a run that passes.
fn outcome(folder: &Folder, app: &str, port: &str) -> (String, serde_json::Value) {
    let output = folder.pass(&format!("run {app} --board {port} --output - --report r.json"));
    let report = folder.json("r.json");
    assert_eq!((&report["check"], &report["engine"]), (&"pass".into(), &"board".into()));
    assert_eq!(report["clock_mhz"], 50);
    (output, ["cycles", "phases", "counters", "per_lane"].map(|key| report[key].clone()).into())
}
