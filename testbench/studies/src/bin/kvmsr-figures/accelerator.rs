//! The figures of one accelerator: 64 lanes.

use anyhow::Result;

use crate::lane_alone::LaneAlone;
use crate::runs::Runs;
use crate::shuffle::STAR_LEAVES;
use crate::table::Goal::{self, AtLeast, AtMost};
use crate::table::{self, number, row};

const IMAGE_SIDE: u64 = 512;

pub fn cycles(runs: &Runs) -> Result<()> {
    table::begin("64 lanes");
    let (large, small) = (runs.rmat(16, 16)?, runs.rmat(14, 16)?);
    let (key, dynamic) = (runs.pagerank(&large, "--binding key")?, runs.pagerank(&large, "")?);
    row("PageRank, scale 16, `dynamic`: cycles", dynamic.cycles(), AtMost(350_000.0), "");
    row("PageRank, scale 16, `key`: cycles", key.cycles(), AtMost(1_400_000.0), "");
    row("PageRank, scale 16, `key`: instructions per edge", key.instructions_per_edge(), AtMost(24.0), "");

    let (key, dynamic) = (runs.bfs(&small, "--binding key --direction push")?, runs.bfs(&small, "")?);
    row("BFS, scale 14, `dynamic`: cycles", dynamic.cycles(), AtMost(90_000.0), "");
    row("Push BFS, scale 14, `key`: cycles", key.cycles(), Goal::None, "");
    row("Push BFS, scale 14, `key`: instructions per edge", key.instructions_per_edge(), AtMost(26.0), "");

    let star = runs.file("star.txt", (1..=STAR_LEAVES).map(|leaf| format!("0 {leaf}")))?;
    let (key, dynamic) = (runs.pagerank(star, "--binding key")?, runs.pagerank(star, "")?);
    let beside = format!("`key`: {}", number(key.cycles()));
    row("PageRank, star of 100,000 leaves, `dynamic`: cycles", dynamic.cycles(), AtMost(400_000.0), &beside);

    let image = runs.image(IMAGE_SIDE)?;
    let (key, dynamic) =
        (runs.run(&format!("conv {image} --binding key"))?, runs.run(&format!("conv {image}"))?);
    let per_pixel = dynamic.get("/instructions") / (IMAGE_SIDE - 2).pow(2) as f64;
    let busy = 100.0 * dynamic.get("/busy_lane_cycles") / (64.0 * dynamic.cycles());
    let beside = format!("{} and {} cycles", number(dynamic.cycles()), number(key.cycles()));
    row("Convolution, 512×512: instructions per pixel", per_pixel, AtMost(52.0), "thesis: 58");
    row("Convolution: lanes busy, %", busy, AtLeast(85.0), "");
    row("Convolution: cycles of `dynamic` over `key`", dynamic.cycles() / key.cycles(), AtMost(1.1), &beside);
    Ok(())
}

pub fn host(runs: &Runs) -> Result<()> {
    table::begin("Host, PageRank at scale 16 on 64 lanes, `key`, one thread");
    let (graph, mut lane) = (runs.rmat(16, 16)?, LaneAlone::new()?);
    let before = lane.speed()?;
    let run = runs.pagerank(&graph, "--binding key --threads 1")?;
    let alone = before.midpoint(lane.speed()?);
    let beside = format!("{} and {} million", number(run.speed() / 1e6), number(alone / 1e6));
    row(
        "Busy lane-cycles per CPU second, over one lane's model alone",
        run.speed() / alone,
        AtLeast(0.4),
        &beside,
    );
    let instructions = run.get("/instructions") / run.get("/host_cpu_seconds") / 1e6;
    row("Million lane instructions per CPU second", instructions, Goal::None, "");
    row("Peak memory, MB", run.peak_bytes as f64 / 1e6, AtMost(500.0), "");
    Ok(())
}
