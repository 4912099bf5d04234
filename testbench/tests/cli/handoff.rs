//! What an engineer takes into another system: the AXI wrapper, exported tests, and edited Verilog.

use std::process::Command;

use crate::assembly::assembled;
use crate::support::{Folder, SMALL, is_installed, outcome, python_tool};

/// Writes 1 to 40 to memory, reads them back, and ends with their sum less 820.
const ECHO: &str = "li s0, 40; 1: slli t0, s0, 3; li t1, 0x2000; add t0, t0, t1; write 1, t0, s0; addi s0, s0, -1; bnez s0, 1b; \
    li s0, 40; li s1, -820; 2: slli t0, s0, 3; li t1, 0x2000; add t0, t0, t1; li t1, 1; read t0, t1; wait; \
    add s1, s1, a0; addi s0, s0, -1; bnez s0, 2b; mv a0, s1; ecall";
const IMAGE: &str = "1 2 3 4 5\n6 7 8 9 1\n2 3 4 5 6\n7 8 9 1 2\n";
const MATRIX: &str = "%%MatrixMarket matrix coordinate integer general\n3 3 4\n1 2 3\n2 1 4\n2 3 5\n3 3 6\n";
const QUICK: &str = "--lanes 1 --set link_latency_cycles=1 --set dram_latency_cycles=3";

/// Icarus names its scope, and goes on.
const FAILED_ASSERTION: &str = ".check.assert_";

#[track_caller]
fn assert_replay(folder: &Folder, arguments: &str, passes: bool, text: &str) {
    let (passed, said) =
        outcome(Command::new("make").arg("-C").arg(folder.path("t")).args(arguments.split(' ')));
    assert!(passed == passes && said.contains(text), "no {text:?} in:\n{said}");
    assert!(!(passes && said.contains(FAILED_ASSERTION)), "{said}");
}

fn replace(folder: &Folder, file: &str, old: &str, new: &str) {
    let text = folder.read(file);
    assert!(text.contains(old), "{file} has no {old:?}");
    folder.write(file, text.replacen(old, new, 1));
}

fn passes_in(folder: &Folder) -> String {
    format!("in {0} cycles; kvmsr took {0}", folder.json("r.json")["cycles"])
}

#[test]
fn a_bare_program_replays_to_the_cycle_and_fails_when_it_is_wrong_or_late() {
    if !is_installed("iverilog") {
        return;
    }
    let folder = assembled(ECHO);
    folder.pass(&format!("exec p.elf {QUICK} --export-test t --report r.json"));
    assert_replay(&folder, "SIM=icarus", true, &passes_in(&folder));
    let memory = folder.json("t/memory.json");
    assert_eq!((&memory["format"], &memory["bytes"]), (&1.into(), &(0x2160 + (32 << 20)).into()));
    assert_replay(&folder, "SIM=icarus TIMEOUT=50", false, "time-out");
    folder.write("t/expected-answer.hex", "5\n");
    assert_replay(&folder, "SIM=icarus", false, "1 words are wrong");
    folder.write("t/expected-answer.hex", "");
    assert_replay(&folder, "SIM=icarus", false, "no good line 1");
    folder.write("t/expected-answer.hex", "0\n");
    replace(
        &folder,
        "t/run.vh",
        &format!("MEMORY_BYTES = 64'd{}", memory["bytes"]),
        "MEMORY_BYTES = 64'h2100",
    );
    assert_replay(&folder, "SIM=icarus", false, "past the memory");
}

#[test]
#[ignore = "long"]
fn an_application_replays_to_the_cycle_and_fails_on_another_input() {
    let folder = Folder::with_rmat(6);
    let machine = format!("--lanes 2 {SMALL} --set lanes_per_accelerator=1 --set dram_bytes_per_cycle=5");
    // The replay is to include spills, and a merge unit would keep up with these pairs.
    let machine = format!("{machine} --set merge_unit=false");
    folder.pass(&format!("run pagerank g.txt --iterations 2 {machine} --export-test t --report r.json"));
    assert!(folder.json("r.json")["counters"]["spilled_flits"].as_u64() > Some(0));
    assert!(folder.json("t/memory.json")["bytes"].as_u64() <= Some(64 << 20));
    assert_replay(&folder, "SIM=verilator", true, &passes_in(&folder));
    replace(
        &folder,
        "t/memory.hex",
        &format!("{:016x}", 0.85f64.to_bits()),
        &format!("{:016x}", 0.5f64.to_bits()),
    );
    assert_replay(&folder, "SIM=verilator", false, "words are wrong");
}

#[test]
#[ignore = "it builds a bench with Verilator"]
fn a_test_replays_in_a_folder_whose_path_has_a_space() {
    let folder = assembled(ECHO);
    folder.pass(&format!("exec p.elf {QUICK} {SMALL} --export-test t"));
    std::fs::rename(folder.path("t"), folder.path("my test")).unwrap();
    let (passed, said) = outcome(Command::new("make").arg("-C").arg(folder.path("my test")));
    assert!(passed && said.contains("verilator") && said.contains("PASS"), "{said}");
}

#[test]
fn a_run_that_cannot_be_replayed_is_not_exported() {
    let folder = assembled("li a0, 1; ecall");
    folder.fail("exec p.elf --lanes 1 --export-test t", 1, &["no test is exported"]);
    assert!(folder.list("t").is_empty());
    folder.fail("exec p.elf --lanes 4096 --export-test t", 2, &["at most 2048"]);
    folder.fail("exec p.elf --jitter 1 --export-test t", 2, &["--jitter"]);
    folder.fail("exec p.elf --export-test p.elf/t", 2, &["p.elf/t"]);
}

fn edits_show(engine: &str) {
    let folder = assembled("li a0, 12; xori a0, a0, 12; ecall");
    folder.pass(&format!("verilog {QUICK} --prefix my_ --output rtl"));
    let run = format!("exec p.elf --rtl rtl {engine}");
    folder.pass(&format!("{run} --report r.json"));
    assert_eq!(folder.json("r.json")["config"]["link_latency_cycles"], 1);
    replace(&folder, "rtl/my_kvmsr_alu.v", "answer = a ^ b;", "answer = a | b;");
    folder.fail(&run, 1, &["a0 = 12"]);
    folder.write("rtl/my_kvmsr_alu.v", "module");
    folder.fail(&run, 2, &["my_kvmsr_"]);
}

#[test]
fn edited_verilog_runs_under_icarus() {
    if is_installed("iverilog") {
        edits_show("--engine icarus");
    }
}

#[test]
#[ignore = "long"]
fn edited_verilog_runs_under_verilator() {
    edits_show("");
}

#[test]
#[ignore = "long"]
fn verilog_that_never_rests_is_refused() {
    let folder = assembled("ecall");
    folder.pass(&format!("verilog {QUICK} --output rtl"));
    replace(&folder, "rtl/kvmsr_top.v", "quiet = ", "quiet = 1'b0 && ");
    folder.fail("exec p.elf --rtl rtl", 2, &["neither answers the host nor comes to rest"]);
}

#[test]
fn flags_that_contradict_the_verilog_are_refused() {
    let folder = assembled("ecall");
    folder.pass(&format!("verilog {QUICK} --output rtl"));
    folder.fail("exec p.elf --rtl rtl --lanes 2", 2, &["--lanes 2", "has 1"]);
    folder.fail("exec p.elf --rtl rtl --set threads_per_lane=4", 2, &["threads_per_lane = 4", "has 128"]);
    folder.fail("exec p.elf --rtl rtl --engine tiled", 2, &["--engine flat"]);
    folder.fail("exec p.elf --lanes 1 --rtl .", 2, &["kvmsr_top"]);
    folder.fail("exec p.elf --lanes 1 --rtl absent", 2, &["absent"]);
}

#[test]
#[ignore = "long"]
fn fusesoc_lints_the_core() {
    let Some(mut fusesoc) = python_tool("fusesoc") else { return };
    let folder = Folder::new();
    folder.pass("verilog --lanes 1 --prefix my_ --output rtl");
    let (passed, said) = outcome(
        fusesoc.current_dir(folder.path("")).args("--cores-root rtl run --target lint my_kvmsr".split(' ')),
    );
    assert!(passed && said.contains("verilator"), "{said}");
}

#[test]
#[ignore = "long"]
fn an_outside_axi_model_runs_jobs_through_stalls_and_errors() {
    let Some(mut python) = python_tool("python").filter(|_| is_installed("iverilog")) else { return };
    let folder = assembled(ECHO);
    folder.write("image.txt", IMAGE);
    folder.write("matrix.mtx", MATRIX);
    // Two controllers share the bus.
    let machine = format!("--lanes 2 {SMALL} --set lanes_per_accelerator=1 --set link_latency_cycles=1");
    folder.pass(&format!("verilog {machine} --output rtl"));
    folder.pass(&format!("run conv image.txt --binding key {machine} --export-test first"));
    folder.pass(&format!("run spmv matrix.mtx --binding key {machine} --export-test second"));
    folder.pass(&format!("exec p.elf {machine} --export-test echo"));
    folder.write("axi_bench.py", include_str!("axi_bench.py"));
    python.env("CODE_BASE", kvmsr_isa::address::CODE_BASE.to_string());
    let (passed, said) = outcome(python.current_dir(folder.path("")).arg("axi_bench.py"));
    assert!(passed && !said.contains(FAILED_ASSERTION), "{said}");
}
