//! Runs that are too large for the host.

use std::process::{Command, Stdio};

use wait4::Wait4;

use crate::support::Folder;

fn with_memory(folder: &Folder, bytes: u64, arguments: &str) -> Command {
    let mut command = folder.command(arguments);
    command.env("KVMSR_MEMORY_BYTES", bytes.to_string());
    command
}

#[track_caller]
fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && message.contains("would need"), "{message}");
    message
}

/// The peak memory of a command, and its exit status.
fn peak(command: &mut Command) -> (u64, i32) {
    let used = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap().wait4().unwrap();
    (used.rusage.maxrss, used.status.code().unwrap())
}

#[test]
fn the_estimate_of_a_machine_is_near_what_it_takes() {
    let folder = Folder::with_rmat(5);
    let [small, large] = [1, 512].map(|lanes| format!("run bfs g.txt --lanes {lanes} --output {lanes}.tsv"));
    // A compiler's memory must not count.
    folder.pass(&small);
    // With plenty, it would take more than it needs.
    let taken = peak(&mut with_memory(&folder, 300_000_000, &large)).0 - peak(&mut folder.command(&small)).0;
    std::fs::remove_file(folder.path("512.tsv")).unwrap();
    assert!(refusal(&mut with_memory(&folder, taken * 2 / 3, &large)).contains("for the machine"));
    assert_eq!(folder.list("."), ["1.tsv", "g.txt"]);
    assert_eq!(peak(&mut with_memory(&folder, taken * 3 / 2, &format!("{large} --max-cycles 1"))).1, 1);
}

#[test]
fn data_that_does_not_fit_is_counted_but_not_kept() {
    let folder = Folder::with("g.gr", "p sp 4000000 1\na 1 2 1\n");
    let run = "run pagerank g.gr --lanes 1 --max-cycles 1";
    // Each vertex has two words for its list, and two that the machine fills and the host may copy.
    let message = refusal(&mut with_memory(&folder, 1_000_000, run));
    assert!(message.contains("192.00 MB for the data, and 1.00 MB is free"), "{message}");
    let (refused, loaded) = (peak(&mut with_memory(&folder, 1_000_000, run)), peak(&mut folder.command(run)));
    assert!(refused.0 + 20_000_000 < loaded.0 && loaded.1 == 1, "{refused:?} {loaded:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_limit_on_address_space_is_respected() {
    let folder = Folder::with("g.txt", "1 2\n");
    folder.write("large.gr", "p sp 8000000 1\na 1 2 1\n");
    // The second machine fits, and its data must be refused before it has filled the rest.
    for (limit, run) in [(1_000_000, "g.txt --lanes 8192"), (800_000, "large.gr --lanes 2048")] {
        let mut shell = Command::new("sh");
        let script = format!("ulimit -v {limit} && exec \"$0\" run bfs {run}");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_kvmsr")]);
        let message = refusal(shell.current_dir(folder.path(".")).env_remove("KVMSR_MEMORY_BYTES"));
        assert!(message.contains("of host address space"), "{message}");
    }
}
