//! No output replaces an input, another output, or a user's file in a folder.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::assembly::assembled;
use crate::support::Folder;

const GRAPH: &str = "0 1\n1 2\n";
const SAME: &str = "name the same file";
const QUICK: &str = "--lanes 1 --set link_latency_cycles=1";

/// Checks that a command is refused with these texts, and that it leaves the file as it was.
#[track_caller]
pub fn assert_spares(folder: &Folder, file: &str, arguments: &str, texts: &[&str]) {
    let before = fs::read(folder.path(file)).unwrap();
    folder.fail(arguments, 2, texts);
    assert!(fs::read(folder.path(file)).unwrap() == before, "kvmsr {arguments} changed {file}");
}

#[test]
fn no_output_replaces_the_input_by_any_of_its_names() {
    let folder = Folder::with("g.txt", GRAPH);
    symlink("g.txt", folder.path("soft")).unwrap();
    symlink(".", folder.path("here")).unwrap();
    fs::hard_link(folder.path("g.txt"), folder.path("hard")).unwrap();
    for flag in ["--output", "--report", "--html", "--trace", "--waves"] {
        for (input, output) in
            [("g.txt", "g.txt"), ("g.txt", "soft"), ("soft", "here/g.txt"), ("g.txt", "hard")]
        {
            assert_spares(
                &folder,
                output,
                &format!("run bfs {input} {flag} {output}"),
                &[flag, SAME, output],
            );
        }
    }
    let appended = fs::File::options().append(true).open(folder.path("g.txt")).unwrap();
    let ran = folder.command("run bfs g.txt --output -").stdout(appended).output().unwrap();
    assert_eq!((ran.status.code(), folder.read("g.txt")), (Some(2), GRAPH.into()));
}

#[test]
fn no_output_replaces_any_other_file_that_a_command_reads() {
    let folder = assembled("ecall");
    folder.write("g.txt", GRAPH);
    folder.write("m.mtx", "%%MatrixMarket matrix coordinate real general\n1 1 1\n1 1 3\n");
    let energy = "instruction = 1\nevent = 1\nflit_hop = 1\ndram_access = 1\n";
    for (text, arguments) in [
        ("format = 1\n", "run bfs g.txt --config mine --output mine"),
        (energy, "run bfs g.txt --energy mine --report mine"),
        ("2\n", "run spmv m.mtx --vector mine --output mine"),
        ("1\n", "run adjust g.txt --remove mine --output mine"),
        ("1\n2\n3\n", "run gnn g.txt --features mine --html mine"),
        ("library (mine) {}\n", "area --lanes 1 --liberty mine --report mine"),
    ] {
        folder.write("mine", text);
        assert_spares(&folder, "mine", arguments, &[SAME, "mine"]);
    }
    assert_spares(&folder, "p.elf", "exec p.elf --report p.elf", &[SAME]);
    folder.write("part.rs", "// Mine.\n");
    folder.write("program.rs", folder.read("program.rs") + "mod part;");
    assert_spares(&folder, "part.rs", "exec program.rs --report part.rs", &["the firmware", SAME]);

    folder.pass(&format!("verilog {QUICK} --output rtl"));
    for (file, flags) in [
        ("rtl/machine.json", "--report rtl/machine.json"),
        ("rtl/kvmsr_alu.v", "--report rtl/kvmsr_alu.v"),
        ("rtl/kvmsr_alu.v", "--export-test rtl --force"),
    ] {
        assert_spares(
            &folder,
            file,
            &format!("exec p.elf --rtl rtl --engine icarus {flags}"),
            &["--rtl", SAME],
        );
    }
}

#[test]
fn two_outputs_are_two_files() {
    let folder = Folder::with("g.txt", GRAPH);
    symlink("o", folder.path("dangling")).unwrap();
    for flags in [
        "--output o --report ./o",
        "--output o --html dangling",
        "--output - --report /dev/stdout",
        "--export-test t --report t/Makefile",
    ] {
        folder.fail(&format!("run bfs g.txt --lanes 1 {flags}"), 2, &[SAME]);
    }
    assert!(!folder.path("o").exists() && folder.list("t").is_empty());
    folder.write("o", "older");
    fs::hard_link(folder.path("o"), folder.path("hard")).unwrap();
    assert_spares(&folder, "o", "run bfs g.txt --output o --report hard", &["--output", "--report", SAME]);
    folder.pass("run bfs g.txt --lanes 1 --output /dev/null --report /dev/null");
}

#[test]
fn even_a_forced_folder_spares_an_input() {
    let folder = Folder::with("results.csv", GRAPH);
    folder.write("memory.hex", GRAPH);
    folder.write("machine.json", "format = 1\n");
    for (file, arguments) in [
        ("results.csv", "sweep bfs results.csv --lanes 1 --output ."),
        ("memory.hex", "run bfs memory.hex --lanes 1 --export-test ."),
        ("machine.json", "verilog --lanes 1 --config machine.json --output ."),
    ] {
        assert_spares(&folder, file, &format!("{arguments} --force"), &[SAME, file]);
    }
    assert_eq!(folder.list("."), ["machine.json", "memory.hex", "results.csv"]);
}

#[test]
fn an_export_replaces_only_what_kvmsr_wrote_and_nobody_changed() {
    let folder = Folder::with("notes.txt", "mine");
    let export = |threads| format!("verilog {QUICK} --set threads_per_lane={threads} --output .");
    folder.pass(&export(4));
    let top = folder.read("kvmsr_top.v");
    folder.write("kvmsr_top.v", format!("{top}// mine\n"));
    for file in ["kvmsr_top.v", "machine.json"] {
        assert_spares(&folder, file, &export(8), &["kvmsr_top.v,", "--force"]);
    }
    folder.write("kvmsr_top.v", &top);
    folder.pass(&export(8));
    assert_eq!(folder.json("machine.json")["config"]["threads_per_lane"], 8);

    // kvmsr 0.1.0 kept no record.
    fs::remove_file(folder.path(".kvmsr-files")).unwrap();
    assert_spares(&folder, "machine.json", &export(4), &["--force"]);
    folder.pass(&format!("{} --force", export(4)));
    assert!(folder.read("kvmsr_top.v") == top && folder.read("notes.txt") == "mine");
}

#[test]
fn a_test_that_would_replace_a_users_makefile_is_refused_before_the_run() {
    let folder = assembled("li a0, 0; ecall");
    folder.write("Makefile", "mine:\n");
    let export = format!("exec p.elf {QUICK} --export-test .");
    // A run would end with a fault, and status 1.
    assert_spares(&folder, "Makefile", &format!("{export} --max-cycles 1"), &["Makefile", "--force"]);
    assert!(!folder.path("bench.v").exists());
    folder.pass(&format!("{export} --force"));
    folder.pass(&format!("{export} --set dram_latency_cycles=77 --report r.json"));
    assert!(folder.read("run.vh").contains("64'd77;") && folder.read("Makefile").contains("verilator"));
}

#[test]
fn a_private_file_stays_private() {
    let folder = Folder::with("g.txt", GRAPH);
    folder.write("o.tsv", "older");
    fs::set_permissions(folder.path("o.tsv"), Permissions::from_mode(0o600)).unwrap();
    folder.pass("run bfs g.txt --lanes 1 --output o.tsv");
    assert!(folder.read("o.tsv").starts_with("vertex"));
    assert_eq!(fs::metadata(folder.path("o.tsv")).unwrap().permissions().mode() & 0o777, 0o600);
}
