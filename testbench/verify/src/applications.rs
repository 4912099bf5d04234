//! The built-in applications on small random inputs, each checked against its host reference.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Result, ensure};
use fastrand::Rng;
use kvmsr_isa::binding::Binding;

use crate::Machine;
use crate::machine::loading_cycles;

pub const NAMES: [&str; 16] = [
    "pagerank",
    "bfs",
    "conv",
    "spmv",
    "kmers",
    "gnn",
    "multihop",
    "influence",
    "adjust",
    "subgraph",
    "macronodes",
    "split",
    "sssp",
    "components",
    "triangles",
    "betweenness",
];

/// No application needs nearly this long for each item, even on one small lane.
const CYCLES_AN_ITEM: u64 = 20_000;

/// Runs one on about so many edges, pixels, entries or letters, with random memory delays.
pub fn run(
    machine: &Machine,
    name: &str,
    lanes: u64,
    binding: Binding,
    items: u64,
    rng: &mut Rng,
) -> Result<()> {
    run_with(machine, name, lanes, &format!("--binding {}", binding.name()), items, rng)
}

/// The same under `--debug`, which must find no race.
pub fn run_for_debugging(machine: &Machine, name: &str, lanes: u64, items: u64, rng: &mut Rng) -> Result<()> {
    let report = tempfile::NamedTempFile::new()?;
    run_with(machine, name, lanes, &format!("--debug --report {}", report.path().display()), items, rng)?;
    ensure!(!fs::read_to_string(report.path())?.contains("\"warnings\""), "{name} has a race");
    Ok(())
}

fn run_with(
    machine: &Machine,
    name: &str,
    lanes: u64,
    more_flags: &str,
    items: u64,
    rng: &mut Rng,
) -> Result<()> {
    let (folder, Input { text, flags: own_flags, extra }) = (tempfile::tempdir()?, input(name, items, rng));
    let [path, extra_path] = ["input", "extra"].map(|name| folder.path().join(name));
    fs::write(&path, text)?;
    fs::write(&extra_path, extra)?;
    let (max_cycles, jitter) = (CYCLES_AN_ITEM * (items + 100), rng.u32(..));
    let flags = format!("{own_flags} {more_flags} --jitter {jitter} {}", machine.flags(lanes, max_cycles));
    let [path, extra_path] = [&path, &extra_path].map(|path| path.to_string_lossy());
    let words = flags.split_whitespace().map(|word| if word == "EXTRA" { &extra_path } else { word });
    let arguments: Vec<_> = ["run", name, &path].into_iter().chain(words).collect();
    let loading = loading_cycles(&machine.config, lanes, machine.config.instruction_bytes / 4)?;
    let passed =
        machine.with_watchdog(max_cycles + loading, |platform| kvmsr::run_on(platform, &arguments))?;
    ensure!(passed, "{name} failed, with {flags}");
    Ok(())
}

struct Input {
    text: String,
    /// Among them, `EXTRA` names a file that has `extra`.
    flags: &'static str,
    extra: String,
}

fn input(name: &str, items: u64, rng: &mut Rng) -> Input {
    let side = items / 4 + 2;
    // Low numbers are much more likely, so that some keys are hot.
    let mut skewed = || 1 + rng.u64(..side) * rng.u64(..side) / side * rng.u64(..side) / side;
    let pairs: Vec<[u64; 2]> = (0..items).map(|_| [skewed(), skewed()]).collect();
    let vertices: BTreeSet<u64> = pairs.iter().flatten().copied().collect();
    let edges = lines(&pairs, |[from, to]| format!("{from} {to}"));
    let numbers = |rng: &mut Rng, count| (0..count).map(|_| format!("{} ", rng.i8(..))).collect::<String>();
    let reads = format!(
        ">read\n{}\n",
        String::from_iter((0..items + 8).map(|_| b"AAAACCGT"[rng.usize(..8)] as char))
    );
    let choice = rng.usize(..6);
    let (text, flags, extra) = match name {
        "pagerank" => (edges, "--iterations 2", None),
        "bfs" => (edges, "--undirected", None),
        "components" | "triangles" => (edges, "", None),
        "betweenness" => (edges, ["", "--undirected"][choice % 2], None),
        "sssp" => {
            let edges = lines(&pairs, |[from, to]| format!("{from} {to} {}", rng.u8(..)));
            (edges, ["--undirected", "--mode async", "--undirected --mode rounds"][choice % 3], None)
        }
        "spmv" => {
            let heading = format!("%%MatrixMarket matrix coordinate real general\n{side} {side} {items}\n");
            (heading + &lines(&pairs, |[row, column]| format!("{row} {column} 0.3")), "", None)
        }
        "conv" => (lines(0..items.isqrt() + 4, |_| numbers(rng, items.isqrt() + 4)), "", None),
        "kmers" => (reads, "-k 5", None),
        "macronodes" => (reads, ["-k 4 --min-count 2", "-k 21"][choice % 2], None),
        "gnn" => {
            let flags =
                ["--features EXTRA", "--features EXTRA --aggregate mean", "--features EXTRA --aggregate max"];
            (edges, flags[choice % 3], Some(lines(&vertices, |_| numbers(rng, 5))))
        }
        "multihop" => {
            let facts = (0..).zip(&pairs[..pairs.len().min(200)]);
            (
                lines(facts, |(row, [head, tail])| format!("e{head} r{} e{tail}", row % 3)),
                "--relations r0,r2,r0",
                None,
            )
        }
        "influence" => (edges, "--seeds 2 --samples 70 --probability 0.05", None),
        "adjust" => (edges, "--remove EXTRA", Some(lines(vertices.iter().step_by(7), u64::to_string))),
        "subgraph" => {
            let attributes = lines(&vertices, |vertex| format!("{vertex} {}", vertex % 2));
            (edges, "--attributes EXTRA --keep 1", Some(attributes))
        }
        _ => (edges, ["--max-degree 3 --store array", "--max-degree 3 --store hash"][choice % 2], None),
    };
    Input { text, flags, extra: extra.unwrap_or_default() }
}

fn lines<T>(items: impl IntoIterator<Item = T>, line: impl FnMut(T) -> String) -> String {
    items.into_iter().map(line).map(|line| line + "\n").collect()
}
