//! The plots of a sweep, which show the rows that can be compared with its own.

use std::collections::BTreeMap;

use anyhow::Result;
use kvmsr_charts::{Bar, BarChart, Line, LineChart, Scale};

use super::grid::{self, LANES};
use super::row::{self, Row};

const PHASES: &str = "phases.svg";

type Chart = fn(&Plots, &str) -> LineChart;
const MEASURES: [(&str, Chart); 3] = [
    ("cycles", |plots, axis| plots.cycles(axis)),
    ("speedup", |plots, axis| plots.speedup(axis)),
    ("busy", |plots, axis| plots.busy(axis)),
];

pub struct Plots<'a> {
    title: &'a str,
    axes: Vec<&'static str>,
    shown: Vec<&'a Row>,
}

/// Words make no axis. They name lines and bars.
fn numeric_axes() -> impl Iterator<Item = &'static str> {
    grid::keys().filter(|key| key.words.is_empty()).map(|key| key.name).chain([LANES])
}

fn file_name(measure: &str, axis: &str) -> String {
    format!("{measure}-by-{axis}.svg")
}

/// The name of every plot that some sweep has.
pub fn all_names() -> Vec<String> {
    let lines = numeric_axes().flat_map(|axis| MEASURES.map(|(measure, _)| file_name(measure, axis)));
    lines.chain([PHASES.into()]).collect()
}

/// A drawing program that saves a plot starts it in its own way.
pub fn could_be_one(svg: &[u8]) -> bool {
    svg.starts_with(b"<svg width=\"") && svg.ends_with(b"\n</svg>\n")
}

impl<'a> Plots<'a> {
    /// A row is shown if it is of the same series as a planned point, and has the same tiles. So other
    /// Verilog is in a plot only where one sweep varies a structural key.
    pub fn new(title: &'a str, planned: &'a [Row], rows: &'a [Row]) -> Self {
        let structural = grid::keys().filter(|key| key.is_structural()).map(|key| key.name);
        let shared = Vec::from_iter(["series"].into_iter().chain(structural));
        let is_comparable = |row: &Row| planned.iter().any(|point| point.agrees(row, shared.iter().copied()));
        let shown = Vec::from_iter(rows.iter().filter(|row| row.has_figures() && is_comparable(row)));
        Self { title, axes: row::axes(&Vec::from_iter(planned.iter().chain(shown.clone()))), shown }
    }

    /// The text of each, by its name.
    pub fn files(&self) -> Result<BTreeMap<String, String>> {
        let mut files = BTreeMap::from([(PHASES.into(), self.phases().svg()?)]);
        for axis in numeric_axes().filter(|axis| self.axes.contains(axis)) {
            for (measure, chart) in MEASURES {
                files.insert(file_name(measure, axis), chart(self, axis).svg()?);
            }
        }
        Ok(files)
    }

    fn cycles(&self, axis: &str) -> LineChart {
        self.lines(axis, ("cycles", Scale::Logarithmic), |row| row.number("cycles"))
    }

    fn busy(&self, axis: &str) -> LineChart {
        self.lines(axis, ("lanes busy, %", Scale::Linear), |row| {
            100.0 * row.number("busy_lane_cycles") / (row.number("cycles") * row.number(LANES))
        })
    }

    /// All lines have one baseline, so that the highest is the fastest.
    fn speedup(&self, axis: &str) -> LineChart {
        let Some(first) = self.shown.iter().min_by(|a, b| a.number(axis).total_cmp(&b.number(axis))) else {
            return self.lines(axis, ("speed-up", Scale::Logarithmic), |_| 1.0);
        };
        let speedup = |row: &Row| first.number("cycles") / row.number("cycles");
        let mut chart = self.lines(axis, ("speed-up", Scale::Logarithmic), speedup);
        chart.title += &format!(": speed-up over {}", first.name(&self.axes));
        if axis == LANES {
            let least = first.number(LANES);
            let most = self.shown.iter().map(|row| row.number(LANES)).fold(least, f64::max);
            let points = [least, most].map(|lanes| (lanes, lanes / least));
            chart.lines.push(Line { name: "ideal".into(), points: points.into(), is_guide: true });
        }
        chart
    }

    fn lines(&self, axis: &str, (name, scale): (&str, Scale), measure: impl Fn(&Row) -> f64) -> LineChart {
        let mut lines: Vec<Line> = Vec::new();
        for row in &self.shown {
            let name = row.name(self.axes.iter().filter(|&&other| other != axis));
            let place = (row.number(axis), measure(row));
            match lines.iter_mut().find(|line| line.name == name) {
                Some(line) => line.points.push(place),
                None => lines.push(Line { name, points: vec![place], is_guide: false }),
            }
        }
        LineChart {
            title: self.title.into(),
            x: (axis.into(), Scale::Logarithmic),
            y: (name.into(), scale),
            lines,
        }
    }

    fn phases(&self) -> BarChart {
        let (parts, columns): (Vec<_>, Vec<_>) = row::phases().unzip();
        let bar = |row: &&Row| Bar {
            name: row.name(&self.axes),
            parts: columns.iter().map(|column| row.number(column)).collect(),
        };
        let bars = self.shown.iter().map(bar).collect();
        BarChart { title: self.title.into(), unit: "cycles".into(), parts, bars }
    }
}
