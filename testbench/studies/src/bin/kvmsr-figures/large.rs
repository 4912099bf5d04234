//! The figures of one node, 2,048 lanes, and of four.

use anyhow::Result;

use crate::runs::{Run, Runs};
use crate::table::Goal::{self, AtLeast, AtMost};
use crate::table::{self, number, row};

pub fn node(runs: &Runs) -> Result<()> {
    table::begin("2,048 lanes, `dynamic`");
    let graph = runs.rmat(14, 16)?;
    let alone = runs.pagerank(&graph, "--lanes 2048 --threads 1")?;
    let shared = runs.pagerank(&graph, "--lanes 2048 --threads 2")?;
    row("PageRank, scale 14: cycles", alone.cycles(), AtMost(15_000.0), "");
    row("BFS, scale 14: cycles", runs.bfs(&graph, "--lanes 2048")?.cycles(), AtMost(24_000.0), "");
    let push = runs.bfs(&graph, "--lanes 2048 --direction push")?;
    row("Push BFS, scale 14: cycles", push.cycles(), AtMost(32_000.0), "");
    let gain = |run: &Run| alone.get("/host_wall_seconds") / run.get("/host_wall_seconds");
    // Two cores of a virtual machine may be halves of one.
    let separate =
        || Runs::new().and_then(|runs| runs.pagerank(&runs.rmat(14, 16)?, "--lanes 2048 --threads 1"));
    let (first, second) = rayon::join(separate, separate);
    let beside = format!("two separate runs at once: {}", number(gain(&first?) + gain(&second?)));
    row("PageRank: speed of 2 host threads over 1", gain(&shared), AtLeast(1.6), &beside);
    Ok(())
}

pub fn bindings(runs: &Runs) -> Result<()> {
    table::begin("8,192 lanes, PageRank at scale 18");
    let (graph, mut goal) = (runs.rmat(18, 16)?, Goal::None);
    for binding in ["key", "data", "dynamic"] {
        let run = runs.pagerank(&graph, &format!("--lanes 8192 --binding {binding}"))?;
        let [accesses, remote] = [
            run.get("/counters/memory_reads") + run.get("/counters/memory_writes"),
            run.get("/counters/memory_accesses/remote"),
        ];
        let beside = format!(
            "{:.0}% of accesses in their own node; {} MB of host memory",
            100.0 * (1.0 - remote / accesses),
            number(run.peak_bytes as f64 / 1e6)
        );
        goal = if binding == "dynamic" { AtMost(45_000.0) } else { goal };
        row(&format!("`{binding}`: cycles"), run.cycles(), goal, &beside);
        goal = AtMost(run.cycles() - 1.0);
    }
    Ok(())
}

pub fn scaling(runs: &Runs) -> Result<()> {
    table::begin("Host, as the job grows; one thread");
    // A child's peak memory counts its parent's, so these come before the report of a large machine is read.
    let small = runs.pagerank(&runs.rmat(14, 4)?, "--threads 1")?;
    let large = runs.pagerank(&runs.rmat(17, 5)?, "--threads 1")?;
    let beside = format!("{} times the edges", number(large.get("/facts/edges") / small.get("/facts/edges")));
    let time = large.get("/host_cpu_seconds") / small.get("/host_cpu_seconds");
    row("PageRank at 64 lanes, a larger graph over a smaller: time", time, AtMost(12.0), &beside);
    row("The same: peak memory", large.peak_bytes as f64 / small.peak_bytes as f64, AtMost(12.0), "");

    let few = runs.run(&format!("conv {} --threads 1", runs.image(512)?))?;
    let many = runs.run(&format!("conv {} --threads 1 --lanes 8192", runs.image(1024)?))?;
    let speeds = "Convolution: busy lane-cycles per CPU second, 8,192 lanes over 64";
    row(speeds, many.speed() / few.speed(), AtLeast(0.5), &millions(&many, &few));
    row(
        "Convolution: peak memory at 8,192 lanes, MB",
        many.peak_bytes as f64 / 1e6,
        AtMost(1500.0),
        "with the data",
    );
    Ok(())
}

pub fn flat(runs: &Runs) -> Result<()> {
    table::begin("Host, PageRank at scale 10 on 64 lanes, one thread");
    let graph = runs.rmat(10, 16)?;
    let (tiled, flat) = (runs.pagerank(&graph, "--threads 1")?, runs.pagerank(&graph, "--engine flat")?);
    row("Speed of `tiled` over `flat`", tiled.speed() / flat.speed(), AtLeast(1.0), &millions(&tiled, &flat));
    Ok(())
}

fn millions(first: &Run, second: &Run) -> String {
    format!("{} and {} million", number(first.speed() / 1e6), number(second.speed() / 1e6))
}
