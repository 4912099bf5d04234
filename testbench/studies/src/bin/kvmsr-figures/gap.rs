//! The GAP suite's other programs, asynchronous jobs, the sort, and C.

use anyhow::{Result, ensure};
use kvmsr_host::Finished;

use crate::applications::{GAIN, gain};
use crate::runs::Runs;
use crate::table::Goal::{AtLeast, AtMost};
use crate::table::{self, ratio_row};

const SIDE: u64 = 100;
const PAIRS: usize = 1_000_000;

pub fn asynchronous(runs: &Runs) -> Result<()> {
    table::begin("Cycles on 64 lanes");
    let mut random = fastrand::Rng::with_seed(1);
    let right = (0..SIDE * SIDE).filter(|at| at % SIDE < SIDE - 1).map(|at| (at, at + 1));
    let edges = right.chain((0..SIDE * (SIDE - 1)).map(|at| (at, at + SIDE)));
    let grid = runs.file("grid.txt", edges.map(|(from, to)| format!("{from} {to} {}", random.u8(1..=7))))?;
    let inputs = [
        ("a 100×100 grid, from a corner", format!("{grid} --source 0"), 2.0 / 3.0),
        ("scale 14", runs.weighted_rmat(14)?, 1.25),
    ];
    for (name, input, most) in inputs {
        let cycles =
            |mode| runs.run(&format!("sssp {input} --undirected --mode {mode}")).map(|run| run.cycles());
        let both = [cycles("async")?, cycles("rounds")?];
        ratio_row(&format!("`sssp`, {name}: `async` over `rounds`"), both, AtMost(most));
    }

    let source = include_str!("../../../../../examples/c/pagerank.c");
    let (file, graph) = (runs.file("pagerank.c", source.lines().map(Into::into))?, runs.rmat(14, 16)?);
    let c = runs.run(&format!("{file} {graph} --undirected --arg iterations=1"))?.cycles();
    let rust = runs.pagerank(&graph, "")?.cycles();
    ratio_row("PageRank, scale 14: C over Rust", [c, rust], AtMost(1.3));
    Ok(())
}

pub fn gap(runs: &Runs) -> Result<()> {
    table::begin("Cycles on 64 lanes over those on 2,048");
    // `triangles` has seven times the work at scale 16, where a point would take a quarter of an hour or more.
    for (app, scale) in [("sssp", 16), ("components", 16), ("betweenness", 16), ("triangles", 14)] {
        gain(
            runs,
            &format!("`{app}`: scale {scale}"),
            &format!("{app} {} --undirected", runs.weighted_rmat(scale)?),
        )?;
    }
    Ok(())
}

pub fn sort(runs: &Runs) -> Result<()> {
    table::begin("Cycles on 64 lanes over those on 2,048");
    let mut random = fastrand::Rng::with_seed(1);
    let pairs = Vec::from_iter((0..PAIRS as u64).map(|place| [random.u64(..), place]));
    let mut sorted = pairs.clone();
    sorted.sort_unstable();
    let cycles = |lanes: u64| {
        let source = include_str!("../../../firmware/sort.rs");
        let run: Finished<_, ()> =
            runs.simulate(source, &format!("--lanes {lanes}"), |memory| memory.array(pairs.clone()))?;
        ensure!(run.memory.read(run.args) == sorted, "the pairs are not in order");
        Ok(run.report["cycles"].as_f64().unwrap_or(f64::NAN))
    };
    ratio_row("`sort_by_key`: a million random pairs", [cycles(64)?, cycles(2048)?], AtLeast(GAIN));
    Ok(())
}
