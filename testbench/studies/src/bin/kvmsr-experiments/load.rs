//! Table 5.3, the sizes of tasks, and the load that they put on each lane.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use kvmsr_charts::{Line, LineChart, Scale};

use crate::points::Point;
use crate::runs::{App, Runs};
use crate::{inputs, table};

const PROFILED_LANES: u64 = 256;

/// A map's pairs are what the thesis calls tasks. The hardware sees threads, each of which maps
/// several small pairs or a part of a large one.
pub fn task_sizes(runs: &Runs) -> Result<()> {
    let (mut lines, mut rows) = (Vec::new(), Vec::new());
    for app in App::ALL {
        let point = runs.profiled(app, "key", PROFILED_LANES)?;
        let sizes = point.profile.as_ref().map(|profile| profile["thread_sizes"]["task"].clone());
        let sizes: BTreeMap<u64, f64> = serde_json::from_value(sizes.context("the report has no profile")?)?;
        let points: Vec<_> = sizes.into_iter().map(|(size, threads)| (size as f64, threads)).collect();
        let (pairs, degrees) = pairs(runs, app)?;
        let threads = points.iter().map(|point| point.1).sum();
        let largest = points.last().map_or(0.0, |point| point.0);
        rows.push((app, [pairs, point.instructions / pairs, degrees, threads, largest]));
        lines.push(Line { name: app.title().into(), points, is_guide: false });
    }
    let columns = [
        "Pairs",
        "Instructions for each",
        "Deviation of their degrees, over the mean",
        "Task threads",
        "Cycles of the largest, under",
    ];
    table::begin(&format!("Tasks, under `key` on {PROFILED_LANES} lanes"), &columns);
    rows.into_iter().for_each(|(app, figures)| table::row(app.title(), figures));
    let [x, y] = ["cycles, under", "threads"].map(|name| (name.into(), Scale::Logarithmic));
    runs.draw("task-sizes", LineChart { title: "The sizes of task threads".into(), x, y, lines }.svg())
}

/// How many pairs the input has, and how unequal they are.
fn pairs(runs: &Runs, app: App) -> Result<(f64, f64)> {
    if app == App::Conv {
        return Ok(((runs.size.side - 2).pow(2) as f64, 0.0));
    }
    let degrees = degrees(runs.size.scale)?;
    let mean_of = |power| degrees.iter().map(|degree| degree.powi(power)).sum::<f64>() / degrees.len() as f64;
    Ok((degrees.len() as f64, (mean_of(2) / mean_of(1).powi(2) - 1.0).sqrt()))
}

pub fn degrees(scale: u32) -> Result<Vec<f64>> {
    let graph = kvmsr_formats::read_graph(&inputs::rmat(scale)?, None, true)?;
    Ok((0..graph.vertex_count()).map(|vertex| graph.neighbours(vertex).len() as f64).collect())
}

/// The lanes of the largest machine, from the busiest down.
pub fn of_lanes(runs: &Runs, app: App, points: &[Point]) -> Result<()> {
    let lanes = points.iter().map(|point| point.lanes).max().unwrap_or(0);
    let line = |point: &Point| {
        let mut loads: Vec<f64> = point.per_lane.iter().map(|lane| lane.busy_cycles).collect();
        loads.sort_by(|a, b| b.total_cmp(a));
        let points = (0..=lanes.ilog2()).map(|log2| (f64::from(1 << log2), loads[(1 << log2) - 1]));
        Line { name: point.binding.clone(), points: points.collect(), is_guide: false }
    };
    let lines = points.iter().filter(|point| point.lanes == lanes).map(line).collect();
    let [x, y] = ["lanes, from the busiest", "busy cycles"].map(|name| (name.into(), Scale::Logarithmic));
    let title = format!("{}: the load on each of {lanes} lanes", app.title());
    runs.draw(&format!("{}-load", app.name()), LineChart { title, x, y, lines }.svg())
}
