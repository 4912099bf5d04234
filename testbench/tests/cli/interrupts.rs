//! Ctrl-C. Only Linux tells how far another process has come.
#![cfg(target_os = "linux")]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use crate::support::Folder;

const ENDLESS: &str = "pagerank g.txt --iterations 1000000000";

/// Runs a command until `is_time` accepts its process id, and then presses Ctrl-C.
fn interrupt(folder: &Folder, arguments: &str, is_time: impl Fn(u32) -> bool) -> ExitStatus {
    let mut command = folder.command(arguments);
    // SAFETY: `signal` may be called after a fork. Tests that run in the background have Ctrl-C ignored.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        })
    };
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    while !is_time(child.id()) {
        if let Some(status) = child.try_wait().unwrap() {
            return status;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    // SAFETY: the child has not been waited for, so the id is still its own.
    unsafe { libc::kill(child.id() as i32, libc::SIGINT) };
    child.wait().unwrap()
}

/// Whether a process has had a quarter of a second of CPU.
fn is_at_work(process: u32) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let user_ticks = status.rsplit_once(") ").unwrap().1.split(' ').nth(11).unwrap();
    user_ticks.parse::<u64>().unwrap() >= 25
}

#[test]
fn run_and_gen_end_and_leave_the_folder_as_it_was() {
    let folder = Folder::with_rmat(6);
    folder.write("older.tsv", "older");
    for arguments in [
        &format!("run {ENDLESS} --threads 2 --output older.tsv --report new.json"),
        "gen rmat --scale 22 --output new.txt",
        "gen rmat --scale 22 --output older.tsv",
    ] {
        assert_eq!(interrupt(&folder, arguments, is_at_work).signal(), Some(libc::SIGINT), "{arguments}");
        assert_eq!(folder.list("."), ["g.txt", "older.tsv"], "{arguments}");
        assert_eq!(folder.read("older.tsv"), "older");
    }
}

#[test]
fn a_sweep_ends_without_going_on_to_its_next_point() {
    let folder = Folder::with_rmat(6);
    let arguments = format!("sweep {ENDLESS} --binding key,data --output s");
    let status = interrupt(&folder, &arguments, |id| folder.path("s/phases.svg").exists() && is_at_work(id));
    assert_eq!(status.signal(), Some(libc::SIGINT));
    assert_eq!(folder.list("s"), [".kvmsr-files", "phases.svg", "points", "results.csv"]);
    assert_eq!((folder.list("s/points").len(), folder.read("s/results.csv").lines().count()), (0, 1));
}

#[test]
fn an_export_that_has_begun_to_appear_is_finished() {
    let folder = Folder::new();
    interrupt(&folder, "verilog --lanes 1 --output v", |_| !folder.list("v").is_empty());
    folder.pass("verilog --lanes 1 --output whole");
    let files = |export| {
        Vec::from_iter(
            folder.list(export).into_iter().map(|name| (folder.read(&format!("{export}/{name}")), name)),
        )
    };
    assert!(files("v") == files("whole"));
}
