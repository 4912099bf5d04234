//! One row of `results.csv`, which may be of this sweep or of any earlier one.

use std::collections::BTreeMap;

use kvmsr_isa::host::Phase;
use kvmsr_report::Energy;
use kvmsr_sim::snake_name;

use super::grid::{self, BINDING, LANES, Point};
use super::store::{Figures, Measured};

/// The version of the table's layout. Columns may be added within one, so scripts should go by their names.
const FORMAT: u32 = 1;

const TOTALS: [&str; 4] = ["cycles", "instructions", "messages", "busy_lane_cycles"];
const BASELINE: [&str; 2] = ["baseline_cpu_seconds", "baseline_speedup"];
const AREA: [&str; 4] = ["cells", "flip_flops", "ram_bits", "area_um2"];
const SECONDS: [&str; 2] = ["host_cpu_seconds", "host_wall_seconds"];
const HASHES: [&str; 3] = ["verilog_sha256", "firmware_sha256", "input_sha256"];
const NOT_RUN: &str = "not run: ";

/// The text of each cell, by its column's name.
#[derive(Clone, Default)]
pub struct Row(pub BTreeMap<String, String>);

/// A machine's estimated size.
pub struct Area {
    pub cells: u64,
    pub flip_flops: u64,
    pub ram_bits: u64,
    /// In a library of cells, and without the RAMs.
    pub area_um2: Option<f64>,
}

/// What all the points of a sweep have in common.
pub struct Study {
    pub app: String,
    pub input: String,
    /// A hash of all that a result depends on but its point.
    pub series: String,
}

pub fn columns() -> Vec<String> {
    let own = |names: &[&str]| Vec::from_iter(names.iter().map(|&name| name.to_owned()));
    [
        own(&["format", "app", "input", LANES, BINDING, "check"]),
        own(&TOTALS),
        own(&["simulated_seconds"]),
        own(&BASELINE),
        phases().map(|(_, column)| column).collect(),
        own(&Energy::COLUMNS),
        own(&AREA),
        grid::keys().map(|key| key.name.into()).collect(),
        own(&SECONDS),
        own(&HASHES),
        own(&["series", "report", "problem"]),
    ]
    .concat()
}

/// Each phase's name and its column's.
pub fn phases() -> impl Iterator<Item = (String, String)> {
    Phase::ALL.iter().map(snake_name).map(|phase| (phase.clone(), format!("{phase}_cycles")))
}

impl Row {
    /// A point that has not had its turn.
    pub fn new(study: &Study, point: &Point) -> Self {
        let mut row = Self::default();
        row.set("format", FORMAT);
        row.fill(["app", "input", "series"], [&as_text(&study.app), &as_text(&study.input), &study.series]);
        point.coordinates().into_iter().for_each(|(name, text)| row.set(name, text));
        row
    }

    pub fn not_run(mut self, error: &anyhow::Error) -> Self {
        self.fill(["check", "problem"], ["fail", &one_line(&format!("{NOT_RUN}{error:#}"))]);
        self
    }

    pub fn measured(mut self, measured: &Measured, area: Option<Area>) -> Self {
        self.copy_from(&measured.figures);
        self.set("report", &measured.report);
        self.set("problem", one_line(measured.problem.as_deref().unwrap_or_default()));
        if let Some(area) = area {
            self.fill(AREA, [area.cells, area.flip_flops, area.ram_bits]);
            self.fill(["area_um2"], area.area_um2.map(f64::round));
        }
        self
    }

    /// The row as its report has it, with the cells that no report holds as they stand.
    /// `None` if it has no report, and does not say why.
    pub fn restored(&self, figures: Option<&Figures>) -> Option<Self> {
        let mut row = Self::default();
        let mut keep = |names: &[&str]| names.iter().for_each(|name| row.set(name, self.get(name)));
        keep(&["input", "series", "report"]);
        keep(&AREA);
        match figures {
            Some(figures) => row.copy_from(figures),
            None if self.get("report").is_empty() && self.get("problem").starts_with(NOT_RUN) => {
                keep(&["app", LANES, BINDING]);
                keep(&Vec::from_iter(grid::keys().map(|key| key.name)));
                row.set("check", "fail");
            }
            None => return None,
        }
        row.set("format", FORMAT);
        row.set("problem", if row.has_figures() { "" } else { self.get("problem") });
        Some(row)
    }

    fn copy_from(&mut self, figures: &Figures) {
        self.fill(["app", BINDING, "check"], [&as_text(&figures.app), &figures.binding, &figures.check]);
        self.set(LANES, figures.lanes);
        for (key, value) in &figures.config {
            self.set(key, value.as_str().map_or(value.to_string(), Into::into));
        }
        self.fill(
            HASHES,
            [&figures.verilog_sha256, &figures.firmware_sha256].into_iter().chain(&figures.input_sha256),
        );
        // A point that failed has none, lest a run that was cut short look fast.
        if self.has_figures() {
            self.fill(
                TOTALS,
                [figures.cycles, figures.instructions, figures.messages, figures.busy_lane_cycles],
            );
            self.fill(["simulated_seconds"], figures.simulated_seconds);
            self.fill(BASELINE, figures.baseline.iter().flat_map(|host| [host.cpu_seconds, host.speedup]));
            phases().for_each(|(phase, column)| self.set(&column, figures.cycles_in(&phase)));
            self.fill(Energy::COLUMNS, figures.energy_pj.columns().map(|energy| format!("{energy:.0}")));
            let seconds = [figures.host_cpu_seconds, figures.host_wall_seconds];
            self.fill(SECONDS, seconds.map(|seconds| format!("{seconds:.3}")));
        }
    }

    /// Takes over the area of an earlier row of the same point, where this one has none.
    pub fn inherit_area(&mut self, earlier: &Self) {
        for name in AREA {
            if self.get(name).is_empty() {
                self.set(name, earlier.get(name));
            }
        }
    }

    /// Empty if the row has no such cell.
    pub fn get(&self, column: &str) -> &str {
        self.0.get(column).map_or("", String::as_str)
    }

    pub fn number(&self, column: &str) -> f64 {
        self.get(column).parse().unwrap_or(f64::NAN)
    }

    /// Whether its run ended, and passed or had nothing to check.
    pub fn has_figures(&self) -> bool {
        ["pass", "unchecked"].contains(&self.get("check"))
    }

    pub fn agrees<'a>(&self, other: &Self, columns: impl IntoIterator<Item = &'a str>) -> bool {
        columns.into_iter().all(|column| self.get(column) == other.get(column))
    }

    pub fn is_same_point(&self, other: &Self) -> bool {
        self.agrees(other, ["series", LANES, BINDING]) && self.agrees(other, grid::keys().map(|key| key.name))
    }

    /// What tells it from rows that differ along these axes.
    pub fn name<'a>(&self, axes: impl IntoIterator<Item = &'a &'a str>) -> String {
        let values: String = axes.into_iter().map(|axis| format!(", {axis}={}", self.get(axis))).collect();
        self.get(BINDING).to_owned() + &values
    }

    fn set(&mut self, column: &str, value: impl ToString) {
        self.0.insert(column.into(), value.to_string());
    }

    fn fill<const N: usize>(&mut self, columns: [&str; N], values: impl IntoIterator<Item: ToString>) {
        columns.into_iter().zip(values).for_each(|(column, value)| self.set(column, value));
    }
}

/// The lanes and each key, if the rows have several values of it.
pub fn axes(rows: &[&Row]) -> Vec<&'static str> {
    let varies = |axis: &&str| rows.windows(2).any(|pair| !pair[0].agrees(pair[1], [*axis]));
    [LANES].into_iter().chain(grid::keys().map(|key| key.name)).filter(varies).collect()
}

fn one_line(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join(" ")
}

/// A path that a spreadsheet would take for a formula, a number or a date gets `./`, and so names the same file.
fn as_text(path: &str) -> String {
    let is_plain = path.is_empty()
        || path.starts_with(char::is_alphabetic)
        || ["/", "./", "../"].iter().any(|start| path.starts_with(start));
    if is_plain { path.into() } else { format!("./{path}") }
}
