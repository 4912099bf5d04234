//! Each configuration key, measured back from the machine that it makes.

use kvmsr_hdl::{DramModel, MachineConfig, MergeGroup, NodeTopology};
use kvmsr_isa::address::CODE_BASE;

use crate::assembly::assembled;
use crate::bare::result;
use crate::support::{Folder, SMALL};

/// Finds the value of a key by running programs on the machine that these flags give.
type Probe = fn(&str) -> u64;

/// Each key, a value other than its default, and its probe.
const KEYS: [(&str, u64, Probe); 20] = [
    ("threads_per_lane", 4, |flags| crowded(flags, "thread_peak")),
    ("event_queue_depth", 2, |flags| crowded(flags, "queue_peak")),
    ("scratchpad_bytes", 8192, |flags| value("sd sp, -8(sp); ld a0, -8(sp)", flags)),
    ("instruction_bytes", 16384, code_bytes),
    ("router_buffer_depth", 8, flits_in_a_round_trip),
    ("lanes_per_accelerator", 8, |flags| first_lane_beyond(180, &format!("--lanes 128 {flags}"))),
    ("accelerators_per_node", 4, |flags| {
        first_lane_beyond(1000, &format!("--lanes 64 --set lanes_per_accelerator=1 {flags}"))
    }),
    ("node_link_latency_cycles", 120, node_link_latency),
    ("node_link_buffer_depth", 256, flits_in_a_long_round_trip),
    ("link_latency_cycles", 31, link_latency),
    ("dram_model", DramModel::Ddr4 as u64, dram_model),
    ("dram_latency_cycles", 333, dram_latency),
    ("dram_bytes_per_cycle", 4, dram_bandwidth),
    ("topology", NodeTopology::Mesh as u64, topology),
    ("clock_mhz", 250, clock),
    ("merge_unit", 0, |flags| (ranked(10, "--lanes 2", flags)["counters"]["merged_pairs"] != 0).into()),
    ("merge_near_sender", MergeGroup::Off as u64, merge_group),
    ("emit_instruction", 0, emits_by_instruction),
    ("spread_hubs", 0, spreads_hubs),
    ("cheap_jobs", 0, has_one_wave),
];

const TWO_NODES: &str = "--set lanes_per_accelerator=1 --set accelerators_per_node=1";

fn value(code: &str, flags: &str) -> u64 {
    result(&assembled(&format!("{code}; ecall")), &format!("--lanes 2 {flags}")).0 as u64
}

/// How long `code` takes, once `setup` has run. The label 9 is a service that answers the event in `a0`.
fn cycles(setup: &str, code: &str, flags: &str) -> u64 {
    value(
        &format!("j 8f; 9: send 0, a0; end; 8: {setup}; rdcycle s0; {code}; rdcycle a0; sub a0, a0, s0"),
        flags,
    )
}

/// A counter, after more threads than any lane holds have been asked to wait forever.
fn crowded(flags: &str, counter: &str) -> u64 {
    let folder = assembled("label t0, 2f; li t1, 400; 1: send 0, t0; addi t1, t1, -1; bnez t1, 1b; 2: wait");
    folder.fail(&format!("exec p.elf --lanes 2 --report r.json {flags}"), 1, &["come to rest"]);
    folder.json("r.json")["counters"][counter].as_u64().unwrap()
}

fn code_bytes(flags: &str) -> u64 {
    let is_outside = |offset: &u64| {
        let folder = assembled(&format!("li t0, {}; jr t0", CODE_BASE + offset));
        folder
            .run(&format!("exec p.elf --lanes 2 --max-cycles 999 {flags}"))
            .stderr
            .contains("outside the code")
    };
    [8 << 10, 16 << 10, 32 << 10].into_iter().find(is_outside).unwrap()
}

/// On long links, a sender gets one buffer's worth through in each round trip of a credit.
fn flits_in_a_round_trip(flags: &str) -> u64 {
    let writes = |count| {
        let setup = format!("li t0, 0x2000; li t1, {count}");
        let flags = format!("{flags} --set link_latency_cycles=64 --set dram_latency_cycles=64");
        cycles(&setup, &format!("1: {}addi t1, t1, -8; bnez t1, 1b", "write 1, t0, t0; ".repeat(8)), &flags)
    };
    (256.0 * (2.0 * 64.0 + 6.0) / (writes(512) - writes(256)) as f64).round() as u64
}

/// The first lane whose answer takes longer than this.
fn first_lane_beyond(limit: u64, flags: &str) -> u64 {
    let code = format!(
        "j 8f; 9: send 0, a0; end; 8: li s1, 1; li s2, {limit}; \
         1: slli s1, s1, 1; label t0, 9b; event t0, t0, s1, 1; thread t1; rdcycle s0; send 1, t0, t1; wait; \
         rdcycle a0; sub a0, a0, s0; bltu a0, s2, 1b; mv a0, s1; ecall"
    );
    result(&assembled(&code), flags).0 as u64
}

/// Out to the PolarStar and back in, both ways, is four long links.
fn node_link_latency(flags: &str) -> u64 {
    let echo = |flags| {
        let flags = format!("{flags} {TWO_NODES}");
        cycles("label t0, 9b; li t1, 1; event t0, t0, t1, 1; thread t1", "send 1, t0, t1; wait", &flags)
    };
    12 + (echo(flags) - echo("--set node_link_latency_cycles=12")) / 4
}

/// The same as for a short link, to the other node's memory.
fn flits_in_a_long_round_trip(flags: &str) -> u64 {
    let writes = |count| {
        let setup = format!("li t0, 0x1000000002000; li t1, {count}");
        let flags = format!("{flags} {TWO_NODES} --set node_link_latency_cycles=4092");
        cycles(&setup, "1: write 1, t0, t0; addi t1, t1, -1; bnez t1, 1b", &flags)
    };
    1 << (2048.0 * 2.0 * 4092.0 / (writes(4096) - writes(2048)) as f64).log2().round() as u64
}

/// To a lane of the same leaf and back is four links.
fn link_latency(flags: &str) -> u64 {
    let echo = |flags| {
        cycles("label t0, 9b; li t1, 1; event t0, t0, t1, 1; thread t1", "send 1, t0, t1; wait", flags)
    };
    1 + (echo(flags) - echo("--set link_latency_cycles=1")) / 4
}

/// Hubs put all other stacks equally far. A mesh has a far corner.
fn topology(flags: &str) -> u64 {
    let echo = |lane: u64| {
        let code = format!(
            "j 8f; 9: send 0, a0; end; 8: label t0, 9b; li t1, {lane}; event t0, t0, t1, 1; thread t1; \
             rdcycle s0; send 1, t0, t1; wait; rdcycle a0; sub a0, a0, s0; ecall"
        );
        result(&assembled(&code), &format!("--lanes 32 --set lanes_per_accelerator=1 {flags}")).0
    };
    (if echo(31) == echo(4) { NodeTopology::Hubs } else { NodeTopology::Mesh }) as u64
}

/// The clock changes no cycle.
fn clock(flags: &str) -> u64 {
    let [report, default] =
        [flags, ""].map(|flags| result(&assembled("li a0, 1; ecall"), &format!("--lanes 1 {flags}")).1);
    assert_eq!(report["cycles"], default["cycles"]);
    let [cycles, seconds] = ["cycles", "simulated_seconds"].map(|key| report[key].as_f64().unwrap());
    let megahertz = (cycles / seconds / 1e6).round() as u64;
    assert_eq!(report["clock_mhz"], megahertz);
    megahertz
}

/// Only a model with a clock of its own takes more cycles at a faster one. DDR4 opens a row and reads it in 49 ticks of 0.63 ns.
fn dram_model(flags: &str) -> u64 {
    let read = |mhz| {
        cycles("li t0, 0x2000; li t1, 1", "read t0, t1; wait", &format!("{flags} --set clock_mhz={mhz}"))
    };
    match read(20_000) - read(10_000) {
        0 => DramModel::Fixed as u64,
        308..=309 => DramModel::Ddr4 as u64,
        other => panic!("{other}"),
    }
}

fn dram_latency(flags: &str) -> u64 {
    let read = |flags| cycles("li t0, 0x2000; li t1, 1", "read t0, t1; wait", flags);
    20 + read(flags) - read("--set dram_latency_cycles=20")
}

/// As far as one lane can use it.
fn dram_bandwidth(flags: &str) -> u64 {
    let reads = |count| {
        cycles(
            "li t0, 0x2000; li t1, 8",
            &("read t0, t1; ".repeat(count) + &"wait; ".repeat(count) + "nop"),
            flags,
        )
    };
    64 / (reads(2) - reads(1))
}

/// The report of a run on these edges.
fn report_of(app: &str, edges: impl Iterator<Item = [u64; 2]>, flags: &str) -> serde_json::Value {
    let folder = Folder::new();
    folder.write("g.txt", edges.map(|[from, to]| format!("{from} {to}\n")).collect::<String>());
    folder.pass(&format!("run {app} g.txt --report r.json {flags}"));
    folder.json("r.json")
}

/// An iteration of PageRank on a complete graph.
fn ranked(vertices: u64, machine: &str, flags: &str) -> serde_json::Value {
    let edges = (0..vertices).flat_map(|from| (0..vertices).map(move |to| [from, to]));
    report_of("pagerank", edges, &format!("--iterations 1 {machine} {flags}"))
}

/// A pair in transit takes a reduce to send it on.
fn merge_group(flags: &str) -> u64 {
    let reduces = ranked(32, "--lanes 8 --set lanes_per_accelerator=1", flags)["counters"]["reduces"].take();
    (if reduces.as_u64() < Some(48) { MergeGroup::Off } else { MergeGroup::Auto }) as u64
}

fn emits_by_instruction(flags: &str) -> u64 {
    (ranked(128, "--lanes 1", flags)["instructions"].as_u64() < Some(3 * 128 * 128)).into()
}

/// Vertex 0 has all the edges, and there are two neighbourhoods.
fn spreads_hubs(flags: &str) -> u64 {
    let edges = (1..8192).map(|to| [0, to]);
    let report = report_of("pagerank", edges, &format!("--iterations 1 --lanes 128 {flags}"));
    let tasks =
        |lanes: &[serde_json::Value]| lanes.iter().filter_map(|lane| lane["tasks"].as_u64()).sum::<u64>();
    let (near, far) = report["per_lane"].as_array().unwrap().split_at(64);
    (tasks(near) < tasks(far) + 100).into()
}

/// A convolution's only job is a map.
fn has_one_wave(flags: &str) -> u64 {
    let folder = Folder::new();
    folder.write("image.txt", "1 2 3\n".repeat(3));
    folder.pass(&format!("run conv image.txt --lanes 4 --report r.json {flags}"));
    let phases = folder.json("r.json")["phases"].take();
    phases.as_array().unwrap().iter().any(|phase| phase["name"] == "flush" && phase["cycles"] == 0).into()
}

fn is_structural(name: &str) -> bool {
    MachineConfig::default().entries().iter().any(|(key, _)| key.name == name && key.is_structural())
}

#[test]
fn each_key_changes_what_it_names() {
    for (key, default) in MachineConfig::default().entries() {
        let &(name, value, probe) = KEYS.iter().find(|row| row.0 == key.name).expect("each key has a probe");
        let own = format!("--set {name}={}", key.text(value));
        // A third set of tiles would take too long here.
        match (key.is_structural(), SMALL.contains(&own)) {
            (true, false) => assert_eq!(probe(""), default, "{name}"),
            (true, true) => assert_eq!([probe(""), probe(SMALL)], [default, value], "{name}"),
            (false, _) => {
                assert_ne!(probe(""), value, "{name}");
                assert_eq!(probe(&own), value, "{name}");
            }
        }
    }
}

#[test]
fn a_file_names_a_machine_and_only_structural_keys_change_its_verilog() {
    let folder = assembled("mv a0, sp; ecall");
    folder.write("small.toml", SMALL.replace("--set ", "\n"));
    let run = |flags: &str| {
        let (stack, mut report) = result(&folder, &format!("--lanes 1 {flags}"));
        (stack, report["verilog_sha256"].take())
    };
    let (default, small) = (run(""), run("--config small.toml"));
    assert!(small.0 == 8192 && small.1 != default.1);
    assert_eq!(run(&format!("{SMALL} --set link_latency_cycles=3 --set dram_bytes_per_cycle=9")), small);
}

#[test]
#[ignore = "long"]
fn each_structural_key_changes_nothing_else() {
    let structural: Vec<_> = KEYS.iter().filter(|row| is_structural(row.0)).collect();
    let defaults: Vec<u64> = structural.iter().map(|(.., probe)| probe("")).collect();
    for (changed, value, _) in &structural {
        let (key, _) =
            MachineConfig::default().entries().into_iter().find(|(key, _)| key.name == *changed).unwrap();
        let flag = format!("--set {changed}={}", key.text(*value));
        for ((name, _, probe), default) in structural.iter().zip(&defaults) {
            let expected = if name == changed { value } else { default };
            assert_eq!(probe(&flag), *expected, "{name}, with {changed} set");
        }
    }
}
