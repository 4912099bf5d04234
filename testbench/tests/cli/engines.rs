//! The flat Verilog, under Verilator and under Icarus, against the tiled engine.

use serde_json::Value;

use crate::assembly::assembled;
use crate::support::{Folder, SMALL, is_installed};

/// A long message to the last lane, which writes it to memory, reads it back and answers.
const ROUND_TRIP: &str = "li a0, 1; li a1, 2; li a2, 3; csrr t1, 0xcc1; addi t1, t1, -1; label t0, 1f; \
    event t0, t0, t1, 1; thread t1; sendl 2, t0, t1; wait; addi a0, a0, -1; ecall; \
    1: csrr s0, 0xcc3; li t0, 0x2000; writel 2, t0; li t1, 3; read t0, t1; wait; \
    divu a0, a2, a1; send 1, s0, a0; end";

/// Everything that a run leaves, but for what says how it was simulated.
fn outcome(folder: &Folder, arguments: &str) -> (i32, String, Value) {
    let ran = folder.run(&format!("{arguments} --report r.json"));
    assert!(ran.status < 2, "kvmsr {arguments}\n{}", ran.stderr);
    let mut report = folder.json("r.json");
    for key in ["args", "engine", "verilog_sha256", "host_cpu_seconds", "host_wall_seconds"] {
        report[key].take();
    }
    // Only the tiled engine can read them during a run.
    report["jobs"].as_array_mut().unwrap().iter_mut().for_each(|job| _ = job["counters"].take());
    (ran.status, if arguments.contains("--output -") { ran.stdout } else { String::new() }, report)
}

#[track_caller]
fn assert_agree(folder: &Folder, arguments: &str, status: i32, engines: &[&str]) {
    let tiled = outcome(folder, arguments);
    assert_eq!(tiled.0, status, "kvmsr {arguments}");
    for engine in engines {
        assert_eq!(
            outcome(folder, &format!("{arguments} --engine {engine}")),
            tiled,
            "{arguments}, {engine}"
        );
    }
}

#[test]
fn icarus_agrees_on_a_round_trip() {
    if is_installed("iverilog") {
        assert_agree(&assembled(ROUND_TRIP), "exec p.elf --lanes 2", 0, &["icarus"]);
    }
}

#[test]
fn icarus_names_an_output_that_is_unknown() {
    if is_installed("iverilog") {
        let folder = assembled("li t0, 0x2000; write 1, t0, s5; wait");
        folder.fail("exec p.elf --lanes 1 --engine icarus", 2, &["`dram_0_word1` is unknown"]);
    }
}

#[test]
fn a_seed_needs_the_flat_engine() {
    assembled("ecall").fail("exec p.elf --power-up-seed 1", 2, &["--engine flat"]);
}

#[test]
#[ignore = "long"]
fn icarus_agrees_on_an_application() {
    if is_installed("iverilog") {
        let folder = Folder::with("g.txt", "0 1\n0 2\n1 2\n2 0\n3 2\n");
        for app in ["pagerank g.txt --iterations 1", "bfs g.txt"] {
            assert_agree(&folder, &format!("run {app} --lanes 2 {SMALL} --output -"), 0, &["icarus"]);
        }
    }
}

fn flat_agrees(machine: &str) {
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse::<u64>().unwrap() % 1_000_000);
    let seeded = [1, 2].map(|offset| format!("flat --power-up-seed {}", 2 * seed + offset));
    let engines = ["flat", &seeded[0], &seeded[1]];
    let folder = Folder::with_rmat(7);
    for app in ["pagerank g.txt --iterations 2", "bfs g.txt --undirected"] {
        for binding in kvmsr_isa::binding::Binding::ALL.iter().map(|binding| binding.name()) {
            assert_agree(
                &folder,
                &format!("run {app} --binding {binding} {machine} --output -"),
                0,
                &engines,
            );
        }
    }
    for (code, status) in [(ROUND_TRIP, 0), ("wait", 1), ("ebreak", 1), ("1: j 1b", 1)] {
        assert_agree(&assembled(code), &format!("exec p.elf --max-cycles 5000 {machine}"), status, &engines);
    }
}

#[test]
#[ignore = "long"]
fn flat_agrees_on_the_default_lane() {
    flat_agrees("--lanes 2");
}

#[test]
#[ignore = "long"]
fn flat_agrees_on_small_lanes_under_two_leaves() {
    flat_agrees(&format!("--lanes 16 {SMALL} --set link_latency_cycles=1"));
}
