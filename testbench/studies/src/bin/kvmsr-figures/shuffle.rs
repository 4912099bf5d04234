//! What the hardware shuffle and cheap jobs gain.

use anyhow::{Result, ensure};
use kvmsr_firmware::Record;
use kvmsr_formats::Graph;

use crate::runs::Runs;
use crate::table::Goal::AtMost;
use crate::table::{self, number, row};

pub const STAR_LEAVES: u64 = 100_000;
const PATH_LEVELS: u64 = 100;
const PAGERANK: &str = include_str!("../../../../../kvmsr-firmware/programs/pagerank.rs");
const EMPTY_MAPS: &str = "
    use kvmsr_firmware::prelude::*;

    pub fn main([tasks, jobs]: [Array<u64>; 2]) {
        for _ in 0..jobs.len() {
            kv_map(tasks.keys(), |_, _, ()| ()).run();
        }
    }";

pub fn jobs(runs: &Runs) -> Result<()> {
    table::begin("Cycles of jobs with next to no work");
    let path = |levels: u64| -> Result<f64> {
        let edges = runs.file("path.txt", (0..levels).map(|vertex| format!("{vertex} {}", vertex + 1)))?;
        Ok(runs.bfs(edges, "--source 0")?.cycles())
    };
    let level = (path(2 * PATH_LEVELS)? - path(PATH_LEVELS)?) / PATH_LEVELS as f64;
    row("Each level of BFS along a path, 64 lanes", level, AtMost(1400.0), "");
    let empty = |jobs| -> Result<f64> {
        let load =
            |memory: &mut kvmsr_host::Memory| [memory.zeros::<u64>(memory.lanes()), memory.zeros(jobs)];
        Ok(cycles(&runs.simulate::<_, ()>(EMPTY_MAPS, "--lanes 2048", load)?.report))
    };
    let [none, one, two] = [empty(0)?, empty(1)?, empty(2)?];
    let first = format!("a program's first, which builds the tree: {}", number(one - none));
    row("A map with one empty task on each of 2,048 lanes", two - one, AtMost(2000.0), &first);
    Ok(())
}

/// PageRank as it would be written without a named combiner and `emit_to_each`.
pub fn closures(runs: &Runs) -> Result<()> {
    table::begin("PageRank with a closure for its combiner, 64 lanes: cycles");
    let mut source = PAGERANK.to_owned();
    for (named, plain) in [
        ("combine_with(op::Add)", "combine(|a, b| a + b)"),
        ("emit_to_each(edges, share)", "for_each(edges, move |target| map.kv_map_emit(target, share))"),
    ] {
        ensure!(source.contains(named), "PageRank has no `{named}`");
        source = source.replace(named, plain);
    }
    let rmat = Graph::from_edges(kvmsr_formats::rmat(16, 16, 1)?, true);
    let star = Graph::from_edges((1..=STAR_LEAVES).map(|leaf| (0, leaf)), true);
    for (name, graph, most) in
        [("Scale 16", rmat, 1_005_000.0), ("A star of 100,000 leaves", star, 459_000.0)]
    {
        let mut ranks = None;
        let run = runs.simulate::<[u64; 9], [u64; 2]>(&source, "", |memory| {
            let (lists, vertices) = (memory.graph(&graph), graph.vertex_count() as u64);
            let arrays = [*ranks.insert(memory.zeros::<f64>(vertices)), memory.zeros(vertices)];
            let (damping, tolerance, iterations) = (0.85f64.to_bits(), 0, 1);
            Record::from_words([lists.words(), arrays.words(), &[damping, tolerance, iterations]].concat())
        })?;
        let sum: f64 = ranks.into_iter().flat_map(|ranks| run.memory.read(ranks)).sum();
        ensure!((sum - 1.0).abs() < 1e-9, "the ranks add up to {sum}");
        row(name, cycles(&run.report), AtMost(most), "");
    }
    Ok(())
}

fn cycles(report: &serde_json::Value) -> f64 {
    report["cycles"].as_f64().unwrap_or(f64::NAN)
}

pub fn full_size(runs: &Runs) -> Result<()> {
    table::begin("Scale 20: cycles");
    let graph = runs.rmat(20, 16)?;
    row("PageRank, 256 lanes", runs.pagerank(&graph, "--lanes 256")?.cycles(), AtMost(1_550_000.0), "");
    row("PageRank, 8,192 lanes", runs.pagerank(&graph, "--lanes 8192")?.cycles(), AtMost(90_000.0), "");
    row("BFS, 8,192 lanes", runs.bfs(&graph, "--lanes 8192")?.cycles(), AtMost(120_000.0), "");
    Ok(())
}
