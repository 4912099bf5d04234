//! kvmsr beside the UpDown simulator, on one graph.

use anyhow::Result;

use crate::runs::Runs;
use crate::table::{self, Goal, number, row};

/// The lanes, and that simulator's cycles for PageRank's scatter, push BFS and push-pull BFS. They are from
/// `ivyyqwang/UD-bfs-pr-sc25` at 7b8b9f0, on the graph used here, with the best of several sizes for its vertex split.
const THEIRS: [(u64, [f64; 3]); 2] =
    [(64, [311_015.0, 329_600.0, 115_400.0]), (2048, [50_761.0, 34_286.0, 27_500.0])];

pub fn cycles(runs: &Runs) -> Result<()> {
    table::begin("Cycles at scale 14, `dynamic`");
    let graph = runs.rmat(14, 16)?;
    for (lanes, theirs) in THEIRS {
        let (flags, [scatter, push, push_pull]) = (format!("--lanes {lanes}"), theirs.map(number));
        let beside = format!("UpDown simulator: {scatter} for the scatter alone");
        row(
            &format!("PageRank, {lanes} lanes"),
            runs.pagerank(&graph, &flags)?.cycles(),
            Goal::None,
            &beside,
        );
        for (name, direction, theirs) in [("Push BFS", "push", push), ("Push-pull BFS", "auto", push_pull)] {
            let cycles = runs.bfs(&graph, &format!("{flags} --direction {direction}"))?.cycles();
            row(
                &format!("{name}, {lanes} lanes"),
                cycles,
                Goal::None,
                &format!("UpDown simulator: {theirs}"),
            );
        }
    }
    Ok(())
}
