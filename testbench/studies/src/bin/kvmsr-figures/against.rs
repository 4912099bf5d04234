//! The simulator's speed beside that of another build of `kvmsr`.

use anyhow::Result;

use crate::runs::{Run, Runs};
use crate::table::Goal::AtLeast;
use crate::table::{self, number, row};

/// Of each binary, in turns, so that both meet the same noise. The quickest counts.
const ROUNDS: usize = 3;

/// The goals are for 0.1.0 as the other.
pub fn against(runs: &Runs) -> Result<()> {
    let Some(other) = runs.other() else {
        println!("\nThe table `against` is left out, as AGAINST names no other binary.");
        return Ok(());
    };
    table::begin("Host, one thread: times faster than the other binary");
    let (graph, image) = (runs.rmat(14, 16)?, runs.image(512)?);
    let (pagerank, bfs) =
        (format!("pagerank {graph} --undirected --iterations 1"), format!("bfs {graph} --undirected"));
    let jobs = [
        ("PageRank, scale 14, 64 lanes", pagerank.clone(), 3.0),
        ("BFS, scale 14, 64 lanes", bfs.clone(), 3.0),
        ("PageRank, scale 14, 2,048 lanes", pagerank + " --lanes 2048", 3.0),
        ("BFS, scale 14, 2,048 lanes", bfs + " --lanes 2048", 3.0),
        ("Convolution, 512×512, 64 lanes", format!("conv {image}"), 1.4),
    ];
    let seconds = |run: &Run| run.get("/host_cpu_seconds");
    for (work, words, goal) in jobs {
        let (words, mut rounds) = (words + " --threads 1", [Vec::new(), Vec::new()]);
        for _ in 0..ROUNDS {
            rounds[0].push(runs.run(&words)?);
            rounds[1].push(runs.run_with(other, &words)?);
        }
        let quickest = |runs: Vec<Run>| runs.into_iter().min_by(|a, b| seconds(a).total_cmp(&seconds(b)));
        let [own, other] = rounds.map(|runs| quickest(runs).expect("there are rounds"));
        let [own_seconds, other_seconds, speed] =
            [seconds(&own), seconds(&other), own.speed() / other.speed()].map(number);
        let beside =
            format!("{own_seconds} and {other_seconds} s; {speed} times the busy lane-cycles per second");
        row(work, seconds(&other) / seconds(&own), AtLeast(goal), &beside);
    }
    Ok(())
}
