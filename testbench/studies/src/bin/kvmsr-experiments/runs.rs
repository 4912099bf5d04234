//! Runs points as sweeps, which keep each result.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kvmsr_formats::OutputFile;
use kvmsr_hdl::MachineConfig;
use serde::Deserialize;
use serde_json::Value;

use crate::inputs::{self, FOLDER, kvmsr};

/// The inputs, and the machines on which bindings are compared.
#[derive(Clone, Copy)]
pub struct Size {
    pub scale: u32,
    pub side: usize,
    pub lanes: &'static [u64],
    pub conv_bindings: &'static [&'static str],
}

impl Size {
    pub fn bindings(self, app: App) -> &'static [&'static str] {
        if app == App::Conv { self.conv_bindings } else { &["key", "data", "dynamic"] }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum App {
    Conv,
    PageRank,
    Bfs,
}

impl App {
    pub const ALL: [Self; 3] = [Self::Conv, Self::PageRank, Self::Bfs];

    pub fn name(self) -> &'static str {
        ["conv", "pagerank", "bfs"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Convolution", "PageRank", "BFS"][self as usize]
    }
}

/// Which machine and which algorithm.
#[derive(Clone, Copy, PartialEq)]
pub enum Terms {
    /// Without the mechanisms that the thesis's machine lacks, and with a BFS that only pushes.
    Thesis,
    /// The defaults.
    Best,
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

impl Point {
    /// A percentage of the run.
    pub fn busiest_lane(&self) -> f64 {
        100.0 * self.per_lane.iter().map(|lane| lane.busy_cycles).fold(0.0, f64::max) / self.cycles
    }
}

#[derive(Deserialize)]
pub struct Lane {
    pub busy_cycles: f64,
}

#[derive(Deserialize)]
struct Row {
    report: PathBuf,
}

pub struct Runs {
    pub size: Size,
    /// For the figures.
    folder: PathBuf,
}

impl Runs {
    pub fn new(name: &str, size: Size) -> Result<Self> {
        let folder = Path::new(FOLDER).join(name);
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(Self { size, folder })
    }

    /// The same folder, with other inputs.
    pub fn at(&self, size: Size) -> Self {
        Self { size, folder: self.folder.clone() }
    }

    /// A run with its profile, whose page is kept among the figures.
    pub fn profiled(&self, app: App, binding: &str, lanes: u64) -> Result<Point> {
        let name = self.folder.join(format!("{}-{binding}-{lanes}", app.name()));
        let (work, name) = (work(app, self.size, Terms::Thesis)?, name.display());
        kvmsr(&format!(
            "run {work} --binding {binding} --lanes {lanes} --html {name}.html --report {name}.json"
        ))?;
        read_point(Path::new(&format!("{name}.json")))
    }

    pub fn draw(&self, name: &str, svg: Result<String>) -> Result<()> {
        let mut file = OutputFile::create(&self.folder.join(name).with_extension("svg"))?;
        file.write_all(svg?.as_bytes())?;
        Ok(file.commit()?)
    }
}

pub fn sweep(work: &str, bindings: &[&str], lanes: &[u64]) -> Result<Vec<Point>> {
    let folder = Path::new(FOLDER).join("sweeps");
    let (bindings, lanes) = (bindings.join(","), Vec::from_iter(lanes.iter().map(u64::to_string)).join(","));
    eprintln!("experiments: {work}");
    // Without the earlier table, the new one has only this sweep's rows. The points' reports are kept.
    let table = folder.join("results.csv");
    table.exists().then(|| fs::remove_file(&table)).transpose()?;
    kvmsr(&format!(
        "sweep {work} --binding {bindings} --lanes {lanes} --force --output {}",
        folder.display()
    ))?;
    let rows = csv::Reader::from_path(table)?.into_deserialize::<Row>();
    rows.map(|row| read_point(&folder.join(row?.report))).collect()
}

pub fn point(work: &str, binding: &str, lanes: u64) -> Result<Point> {
    sweep(work, &[binding], &[lanes])?.pop().context("the sweep has no point")
}

fn read_point(report: &Path) -> Result<Point> {
    serde_json::from_slice(&fs::read(report)?).with_context(|| format!("cannot read {}", report.display()))
}

/// The application, its input and its flags.
pub fn work(app: App, size: Size, terms: Terms) -> Result<String> {
    let work = match app {
        App::Conv => format!("conv {}", inputs::image(size.side)?.display()),
        App::PageRank => {
            format!("pagerank {} --undirected --iterations 1", inputs::rmat(size.scale)?.display())
        }
        App::Bfs => {
            let direction = if terms == Terms::Thesis { "push" } else { "auto" };
            format!("bfs {} --undirected --direction {direction}", inputs::rmat(size.scale)?.display())
        }
    };
    Ok(if terms == Terms::Thesis { work + &set(&mechanisms_off()) } else { work })
}

/// The setting that turns each off.
pub fn mechanisms_off() -> Vec<String> {
    MachineConfig::default().without_mechanisms().changes()
}

/// The flags for these settings, each after a space.
pub fn set(settings: &[String]) -> String {
    settings.iter().map(|setting| format!(" --set {setting}")).collect()
}
