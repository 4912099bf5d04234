//! How the thesis's other applications gain from a whole node.

use anyhow::Result;

use crate::runs::Runs;
use crate::table::Goal::AtLeast;
use crate::table::{self, ratio_row};

pub const GAIN: f64 = 8.0;

pub fn gain(runs: &Runs, work: &str, command: &str) -> Result<()> {
    let [few, many] =
        [64, 2048].map(|lanes| runs.run(&format!("{command} --lanes {lanes}")).map(|run| run.cycles()));
    ratio_row(work, [few?, many?], AtLeast(GAIN));
    Ok(())
}

pub fn applications(runs: &Runs) -> Result<()> {
    table::begin("Cycles on 64 lanes over those on 2,048");
    let edges: Vec<_> = kvmsr_formats::rmat(13, 16, 1)?.collect();
    let graph = kvmsr_formats::Graph::from_edges(edges.iter().copied(), false);
    let (name, ids, mut random) = (runs.rmat(13, 16)?, graph.ids().iter(), fastrand::Rng::with_seed(1));

    let larger = kvmsr_formats::Graph::from_edges(kvmsr_formats::rmat(15, 16, 1)?, false);
    let features =
        runs.file("features.txt", larger.ids().iter().map(|id| format!("{} ", id % 97).repeat(8)))?;
    gain(runs, "`gnn`: scale 15, 8 features", &format!("gnn {} --features {features}", runs.rmat(15, 16)?))?;
    let facts = runs.file(
        "facts.txt",
        (0..240_000).map(|fact| format!("e{} r{} e{}", fact / 4, fact % 2, random.u32(..60_000))),
    )?;
    gain(runs, "`multihop`: 240,000 random triples, 2 hops", &format!("multihop {facts} --relations r0,r1"))?;
    let removed = runs.file("removed.txt", ids.clone().step_by(10).map(u64::to_string))?;
    gain(runs, "`adjust`: scale 13, a tenth of the vertices", &format!("adjust {name} --remove {removed}"))?;
    let attributes = runs.file("attributes.txt", ids.map(|id| format!("{id} {}", id % 2)))?;
    gain(
        runs,
        "`subgraph`: scale 13, half of the vertices",
        &format!("subgraph {name} --attributes {attributes} --keep 1"),
    )?;
    let letters = (0..60_000).map(|_| ['A', 'C', 'G', 'T'][random.usize(..4)]).collect();
    let genome = runs.file("genome.fa", [">genome".into(), letters].into_iter())?;
    gain(runs, "`macronodes`: 60,000 random letters, k = 21", &format!("macronodes {genome} -k 21"))?;
    gain(
        runs,
        "`split`: scale 19 of degree 2, D = 16",
        &format!("split {} --max-degree 16", runs.rmat(19, 2)?),
    )
}

/// `SAMPLES` changes its size, as the usual one takes over half an hour.
pub fn influence(runs: &Runs) -> Result<()> {
    let Ok(graph) = std::fs::canonicalize(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../../shared/data/snap/wiki-Vote.txt"
    )) else {
        eprintln!("skipped: ../shared/data is absent");
        return Ok(());
    };
    table::begin("Cycles on 64 lanes over those on 2,048");
    let samples = std::env::var("SAMPLES").unwrap_or("10000".into());
    let graph = runs.file("votes.txt", std::fs::read_to_string(graph)?.lines().map(Into::into))?;
    let work = format!("`influence`: wiki-Vote, P = 0.1, {samples} samples");
    gain(runs, &work, &format!("influence {graph} --probability 0.1 --samples {samples}"))
}
