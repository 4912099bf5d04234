//! Runs points, two at a time, and keeps each result.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::available_parallelism;

use anyhow::{Context, Result};
use kvmsr_toolchain::cache::sha256;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::Value;

use crate::inputs::{FOLDER, kvmsr};

/// Two points keep the cores busier than one with twice the threads. More might not fit in memory.
const AT_ONCE: usize = 2;

/// A point that is yet to run.
pub struct Plan {
    /// The application, its input and its flags.
    pub work: String,
    pub binding: &'static str,
    pub lanes: u64,
}

/// The report of a run that passed its check.
#[derive(Deserialize)]
pub struct Point {
    pub lanes: u64,
    pub binding: String,
    pub cycles: f64,
    pub simulated_seconds: f64,
    pub instructions: f64,
    pub busy_lane_cycles: f64,
    pub per_lane: Vec<Lane>,
    pub counters: Value,
    pub dram: Option<Value>,
    pub baseline: Option<Value>,
    pub profile: Option<Value>,
}

#[derive(Deserialize)]
pub struct Lane {
    pub busy_cycles: f64,
}

#[derive(Deserialize)]
struct Row {
    report: PathBuf,
}

impl Plan {
    /// Each binding on each number of lanes.
    pub fn grid(work: &str, bindings: &[&'static str], lanes: &[u64]) -> Vec<Self> {
        let under = |&binding| lanes.iter().map(move |&lanes| Self { work: work.into(), binding, lanes });
        bindings.iter().flat_map(under).collect()
    }

    /// With the time of the same job on the host. Call it while nothing else runs, which would slow that job.
    pub fn beside_the_host(&self) -> Result<Point> {
        self.run("--baseline")
    }

    /// As a sweep of one point, which runs only if it has not passed before.
    fn run(&self, flags: &str) -> Result<Point> {
        let words = format!("{} --binding {} --lanes {}", self.work, self.binding, self.lanes);
        let folder = Path::new(FOLDER).join("points").join(&sha256(&words)[..16]);
        eprintln!("experiments: {words}");
        // Without the earlier table, the new one has only this build's row. The reports are kept.
        let table = folder.join("results.csv");
        table.exists().then(|| fs::remove_file(&table)).transpose()?;
        kvmsr(&format!("sweep {words} {flags} --force --output {}", folder.display()))?;
        let row = csv::Reader::from_path(table)?.into_deserialize::<Row>().next();
        Point::read(&folder.join(row.context("the sweep has no point")??.report))
    }
}

impl Point {
    pub fn read(report: &Path) -> Result<Self> {
        serde_json::from_slice(&fs::read(report)?)
            .with_context(|| format!("cannot read {}", report.display()))
    }

    /// A percentage of the run.
    pub fn busiest_lane(&self) -> f64 {
        100.0 * self.per_lane.iter().map(|lane| lane.busy_cycles).fold(0.0, f64::max) / self.cycles
    }
}

/// Gives the points in the order of their plans, which must differ.
pub fn run<'a>(plans: impl IntoIterator<Item = &'a Plan>) -> Result<Vec<Point>> {
    let cores = available_parallelism()?.get();
    let threads = format!("--threads {}", (cores / AT_ONCE).max(1));
    // The largest machines take longest. Started last, one would leave the other cores idle.
    let mut queue = Vec::from_iter(plans.into_iter().enumerate());
    queue.sort_by_key(|(_, plan)| std::cmp::Reverse(plan.lanes));
    let measure = |(place, plan): (usize, &Plan)| Ok((place, plan.run(&threads)?));
    let pool = ThreadPoolBuilder::new().num_threads(AT_ONCE.min(cores)).build()?;
    let mut points: Vec<_> =
        pool.install(|| queue.into_iter().par_bridge().map(measure).collect::<Result<_>>())?;
    points.sort_by_key(|&(place, _)| place);
    Ok(points.into_iter().map(|(_, point)| point).collect())
}

/// The same for several lists, which share the cores.
pub fn run_lists(lists: &[Vec<Plan>]) -> Result<Vec<Vec<Point>>> {
    let mut points = run(lists.iter().flatten())?.into_iter();
    Ok(lists.iter().map(|list| points.by_ref().take(list.len()).collect()).collect())
}
