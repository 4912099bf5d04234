//! The thesis's second experiment, on its terms and with the defaults, beside the figures of its text.

use anyhow::{Context, Result};

use crate::points::{self, Plan, Point};
use crate::runs::{App, Runs, Terms, work};
use crate::{load, scaling, table};

/// A binding and a number of lanes.
type Machine = (&'static str, u64);

/// The first machine's speed over the second's, and what section 5.3.2 gives for it.
const RATIOS: [(App, Machine, Machine, Option<f64>); 9] = [
    (App::Conv, ("data", 8192), ("data", 256), Some(16.8)),
    (App::PageRank, ("key", 8192), ("key", 256), Some(3.24)),
    (App::PageRank, ("data", 8192), ("key", 8192), Some(3.2)),
    (App::PageRank, ("dynamic", 8192), ("key", 256), Some(3136.0 / 195.0)),
    (App::PageRank, ("dynamic", 8192), ("dynamic", 256), None),
    (App::Bfs, ("key", 8192), ("key", 256), Some(5.93)),
    (App::Bfs, ("data", 8192), ("key", 8192), Some(1.96)),
    (App::Bfs, ("dynamic", 8192), ("key", 256), Some(4258.0 / 408.0)),
    (App::Bfs, ("dynamic", 8192), ("dynamic", 256), None),
];

pub fn compare(runs: &Runs) -> Result<()> {
    let mut plans = Vec::new();
    for app in App::ALL {
        let grid = |terms, bindings| {
            work(app, runs.size, terms).map(|work| Plan::grid(&work, bindings, runs.size.lanes))
        };
        // Convolution has no shuffle for the mechanisms to quicken, and is much of the host's time at full size.
        let best: &[_] = if app == App::Conv { &[] } else { &["dynamic"] };
        plans.extend([grid(Terms::Thesis, runs.size.bindings(app))?, grid(Terms::Best, best)?]);
    }
    let all = points::run_lists(&plans)?;
    let all = all.as_chunks().0;
    for (app, [points, best]) in App::ALL.into_iter().zip(all) {
        scaling::by_binding(runs, app, points, best)?;
        load::of_lanes(runs, app, points)?;
    }
    print_ratios(all)?;
    print_beside_the_host(plans.as_chunks().0)
}

/// Each application has its points on the thesis's terms, and then those with the defaults.
fn print_ratios(all: &[[Vec<Point>; 2]]) -> Result<()> {
    table::begin("Speed-up", &["Thesis", "kvmsr on its terms", "kvmsr's defaults"]);
    for (app, faster, slower, theirs) in RATIOS {
        let [points, best] = &all[app as usize];
        let cycles = |points: &[Point], machine| find(points, machine).map(|point| point.cycles);
        let base = cycles(points, slower).context("the sweep lacks a point")?;
        let ours = cycles(points, faster).map(|cycles| base / cycles);
        let defaults = cycles(best, faster).map(|faster| cycles(best, slower).unwrap_or(base) / faster);
        let name = |(binding, lanes): Machine| format!("`{binding}` on {}", table::number(lanes as f64));
        table::row(
            &format!("{}: {} over {}", app.title(), name(faster), name(slower)),
            [theirs, ours, defaults],
        );
    }
    Ok(())
}

fn print_beside_the_host(all: &[[Vec<Plan>; 2]]) -> Result<()> {
    table::begin("On the most lanes", &["µs", "One core of the host, µs", "Speed-up"]);
    for (app, [plans, best]) in App::ALL.into_iter().zip(all) {
        for (terms, plan) in [("the thesis's terms", plans.last()), ("the defaults", best.last())] {
            let Some(point) = plan.map(Plan::beside_the_host).transpose()? else { continue };
            let host = |key| point.baseline.as_ref().and_then(|baseline| baseline[key].as_f64());
            let figures = [
                Some(1e6 * point.simulated_seconds),
                host("cpu_seconds").map(|seconds| 1e6 * seconds),
                host("speedup"),
            ];
            table::row(&format!("{}, {terms}", app.title()), figures);
        }
    }
    Ok(())
}

fn find(points: &[Point], machine: Machine) -> Option<&Point> {
    points.iter().find(|point| (point.binding.as_str(), point.lanes) == machine)
}
