//! The C driver, on the exported `kvmsr_axi`, with a memory that checks each burst.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::support::{Folder, outcome};

/// The mode of `driven.rs` in its exported run, by which a test finds that argument in the image.
const MARK: u64 = 0x1234_5678_9abc;

/// What the driver printed for an image, and the bench's figures.
struct Job {
    text: String,
    figures: Value,
}

fn succeed(folder: &Folder, command: &str) -> String {
    let (passed, said) = outcome(Command::new("sh").current_dir(folder.path("")).args(["-c", command]));
    assert!(passed, "{command}\n{said}");
    said
}

fn build_bench(folder: &Folder, machine: &str, bus_bits: u64) {
    folder.pass(&format!("verilog {machine} --bus-bits {bus_bits} --output rtl"));
    folder.write("bench.cpp", include_str!("driver_bench.cpp"));
    folder.write(
        "registers.h",
        "#include <stdint.h>\nuint32_t read_register(uint32_t);\nvoid write_register(uint32_t, uint32_t);\n\
         #define KVMSR_READ(block, offset) ((void)block, read_register(offset))\n\
         #define KVMSR_WRITE(block, offset, value) ((void)block, write_register(offset, value))\n",
    );
    let verilator = kvmsr_toolchain::cache::root().unwrap().join("tools/verilator/bin");
    succeed(
        folder,
        "cc -std=c99 -pedantic -Wall -Wextra -Werror -O2 -include registers.h -c rtl/kvmsr_driver.c",
    );
    succeed(
        folder,
        &format!(
            "PATH='{}':$PATH verilator --cc --exe --build -j 2 --assert --top-module kvmsr_axi -F rtl/kvmsr.f \
             -MAKEFLAGS OPT_FAST=-O1 -CFLAGS -I../rtl -o ../bench bench.cpp \"$PWD/kvmsr_driver.o\"",
            verilator.display()
        ),
    );
}

fn run_bench<const N: usize>(
    folder: &Folder,
    latency: u64,
    stall_percent: u64,
    images: [&str; N],
) -> [Job; N] {
    let said = succeed(folder, &format!("./bench {latency} {stall_percent} {}", images.join(" ")));
    let mut rest = said.as_str();
    images.map(|_| {
        let (text, after) = rest.split_once("figures ").unwrap();
        let (figures, after) = after.split_once('\n').unwrap();
        rest = after;
        Job { text: text.into(), figures: serde_json::from_str(figures).unwrap() }
    })
}

/// Compares what an image left in memory with the exported test of the same run.
fn assert_memory(folder: &Folder, job: &str) {
    let memory = fs::read(folder.path(&format!("{job}.img.memory"))).unwrap();
    let expected = folder.read(&format!("{job}/expected-memory.hex"));
    assert!(!expected.is_empty());
    for (offset, word) in expected.lines().filter_map(|line| line.split_once(' ')) {
        let [offset, word] = [offset, word].map(|text| u64::from_str_radix(text, 16).unwrap());
        assert_eq!(memory[offset as usize..][..8], word.to_le_bytes(), "{job}, at {offset:#x}");
    }
}

fn drives(machine: &str, bus_bits: u64) {
    let folder = Folder::with_rmat(6).and(&["testbench/tests/cli/firmware/driven.rs"]);
    build_bench(&folder, machine, bus_bits);
    folder.pass(&format!("run bfs g.txt --undirected {machine} --export-image bfs.img --export-test bfs"));
    folder.pass("run bfs g.txt --lanes 8 --export-image other.img");
    let ran =
        folder.run(&format!("run driven.rs g.txt --arg mode={MARK} {machine} --export-image prints.img"));
    // The driver knows no cycle.
    let lines = ran.stderr.split_inclusive('\n').filter_map(|line| line.split_once(", lane "));
    let printed = String::from_iter(lines.map(|(_, rest)| format!("[lane {rest}")));
    assert_eq!(printed.lines().count(), 2, "{}", ran.stderr);
    let image = fs::read(folder.path("prints.img")).unwrap();
    let at = image.windows(8).position(|bytes| bytes == MARK.to_le_bytes()).unwrap();
    for (name, mode) in [("panics.img", 1u64), ("faults.img", 2)] {
        folder.write(name, [&image[..at], &mode.to_le_bytes(), &image[at + 8..]].concat());
    }
    folder.write("cut.img", &image[..at]);

    let images = ["prints.img", "panics.img", "faults.img", "cut.img", "other.img", "bfs.img", "prints.img"];
    let [prints, panics, faults, cut, other, bfs, again] = run_bench(&folder, 20, 30, images);
    assert_eq!(prints.text, printed + "the program has ended\n");
    assert_eq!((&again.text, &again.figures["result"]), (&prints.text, &prints.figures["result"]));
    assert!(prints.text.contains(&format!("] {} edges", prints.figures["result"])));
    for (job, texts) in [
        (panics, ["panic: mode 1 is wrong, at lane 0", "driven.rs:17"]),
        (faults, ["at lane 0, thread", "driven.rs:20"]),
        (cut, ["the image is damaged"; 2]),
        (other, ["another machine"; 2]),
    ] {
        assert!(texts.iter().all(|text| job.text.contains(text)), "{}", job.text);
    }
    assert_memory(&folder, "bfs");
    assert!(bfs.figures["most_reads"].as_u64() > Some(1));
    assert_eq!(bfs.figures["longest_burst"], 512 / bus_bits);
}

#[test]
#[ignore = "long"]
fn the_small_machine_runs_prints_and_explains_on_narrow_and_wide_buses() {
    drives("--profile fpga --lanes 2", 32);
    drives("--profile fpga --lanes 1", 512);
}

#[test]
#[ignore = "long"]
fn the_full_machine_does_too() {
    drives("--lanes 2 --set lanes_per_accelerator=1", 128);
}

#[test]
#[ignore = "long"]
fn a_wide_bus_costs_four_lanes_few_cycles() {
    let (folder, machine) = (Folder::with_rmat(10), "--lanes 4");
    build_bench(&folder, machine, 256);
    folder.write("image.txt", ("1 2 3 4 ".repeat(16) + "\n").repeat(64));
    for job in ["pagerank g.txt --undirected", "bfs g.txt --undirected", "components g.txt", "conv image.txt"]
    {
        let report = folder.report(&format!("{job} {machine} --export-image job.img"));
        let [Job { text, figures }] =
            run_bench(&folder, report["config"]["dram_latency_cycles"].as_u64().unwrap(), 0, ["job.img"]);
        assert_eq!(text, "the program has ended\n");
        let ratio = figures["run"].as_f64().unwrap() / report["cycles"].as_f64().unwrap();
        println!(
            "{job}: {} cycles in `kvmsr run`, {ratio:.2} times that behind AXI; {figures}",
            report["cycles"]
        );
        assert!(ratio <= 1.25, "{job}: {ratio}");
    }
}
