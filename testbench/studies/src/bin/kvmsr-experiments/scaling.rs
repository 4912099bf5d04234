//! Figures 5.1 to 5.3: speed-ups, as lanes are added and as the binding changes.

use anyhow::{Context, Result};
use kvmsr_charts::{Line, LineChart, Scale};

use crate::points::{self, Plan, Point};
use crate::runs::{App, Runs, Terms, work};
use crate::table;

const KEY_LANES: [u64; 6] = [64, 128, 256, 512, 1024, 2048];

/// Figure 5.1. The baseline is the same program on one lane.
pub fn by_key(runs: &Runs) -> Result<()> {
    let mut lines = Vec::new();
    for app in App::ALL {
        let work = work(app, runs.size, Terms::Thesis)?;
        let (serial, key) = (Plan::grid(&work, &["serial"], &[1]), Plan::grid(&work, &["key"], &KEY_LANES));
        let points = points::run(serial.iter().chain(&key))?;
        lines.push(speedups(app.title(), &points[0], &points[1..]));
    }
    let lanes = KEY_LANES.map(|lanes| table::number(lanes as f64));
    table::begin("Speed-up of `key` over `serial`, by lanes", &lanes.each_ref().map(String::as_str));
    lines.iter().for_each(|line| table::row(&line.name, line.points.iter().map(|point| point.1)));
    runs.draw("key", chart("The key binding: speed-up over one lane".into(), lines, 1).svg())
}

/// Figures 5.2 and 5.3, with the default machine's points, `best`, beside them. The baseline is the first binding on the fewest lanes.
pub fn by_binding(runs: &Runs, app: App, points: &[Point], best: &[Point]) -> Result<()> {
    let baseline = points.first().context("the sweep has no point")?;
    let columns = [
        "Cycles",
        "Speed-up",
        "Lanes busy, %",
        "Busiest lane, % of the run",
        "Accesses to other nodes, %",
        "Flits spilled",
    ];
    table::begin(app.title(), &columns);
    let named = points.iter().map(|point| (format!("`{}`", point.binding), point));
    for (name, point) in named.chain(best.iter().map(|point| ("The defaults".into(), point))) {
        let count = |pointer| point.counters.pointer(pointer).and_then(|count| count.as_f64()).unwrap_or(0.0);
        let figures = [
            point.cycles,
            baseline.cycles / point.cycles,
            100.0 * point.busy_lane_cycles / point.lanes as f64 / point.cycles,
            point.busiest_lane(),
            100.0 * count("/memory_accesses/remote") / (count("/memory_reads") + count("/memory_writes")),
            count("/spilled_flits"),
        ];
        table::row(&format!("{name}, {} lanes", table::number(point.lanes as f64)), figures);
    }
    let under = |name: &&str| speedups(name, baseline, points.iter().filter(|point| point.binding == *name));
    let title = format!("{}: speed-up over {} on {} lanes", app.title(), baseline.binding, baseline.lanes);
    let mut lines = Vec::from_iter(runs.size.bindings(app).iter().map(under));
    lines.extend((!best.is_empty()).then(|| speedups("the defaults", baseline, best)));
    let chart = chart(title, lines, baseline.lanes);
    runs.draw(&format!("{}-bindings", app.name()), chart.svg())
}

fn speedups<'a>(name: &str, baseline: &Point, points: impl IntoIterator<Item = &'a Point>) -> Line {
    let points = points.into_iter().map(|point| (point.lanes as f64, baseline.cycles / point.cycles));
    Line { name: name.into(), points: points.collect(), is_guide: false }
}

fn chart(title: String, mut lines: Vec<Line>, baseline_lanes: u64) -> LineChart {
    let ideal = lines[0].points.iter().map(|&(lanes, _)| (lanes, lanes / baseline_lanes as f64)).collect();
    lines.push(Line { name: "ideal".into(), points: ideal, is_guide: true });
    LineChart {
        title,
        x: ("lanes".into(), Scale::Logarithmic),
        y: ("speed-up".into(), Scale::Logarithmic),
        lines,
    }
}
