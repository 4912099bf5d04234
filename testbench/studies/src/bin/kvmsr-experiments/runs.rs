//! Makes the inputs, and runs points as sweeps, which keep each result.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kvmsr_formats::{Image, ImageFormat, OutputFile};
use serde::Deserialize;
use serde_json::Value;

const FOLDER: &str = "target/experiments";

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

/// The report of a run that passed its check.
#[derive(Deserialize)]
pub struct Point {
    pub lanes: u64,
    pub binding: String,
    pub cycles: f64,
    pub instructions: f64,
    pub busy_lane_cycles: f64,
    pub per_lane: Vec<Lane>,
    pub counters: Value,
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

    pub fn by_binding(&self, app: App) -> Result<Vec<Point>> {
        sweep(app, self.size, self.size.bindings(app), self.size.lanes)
    }

    /// A run with its profile, whose page is kept among the figures.
    pub fn profiled(&self, app: App, binding: &str, lanes: u64) -> Result<Point> {
        let name = self.folder.join(format!("{}-{binding}-{lanes}", app.name()));
        let (work, name) = (work(app, self.size)?, name.display());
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

pub fn sweep(app: App, size: Size, bindings: &[&str], lanes: &[u64]) -> Result<Vec<Point>> {
    let folder = Path::new(FOLDER).join("sweeps");
    let (bindings, lanes) = (bindings.join(","), Vec::from_iter(lanes.iter().map(u64::to_string)).join(","));
    let work = work(app, size)?;
    eprintln!("experiments: {work}");
    // Without the earlier table, the new one has only this sweep's rows. The points' reports are kept.
    let table = folder.join("results.csv");
    table.exists().then(|| fs::remove_file(&table)).transpose()?;
    // The thesis is compared on its own terms, without the mechanisms that its machine lacks.
    let keys = kvmsr_hdl::MachineConfig::default().without_mechanisms().changes().join(" --set ");
    kvmsr(&format!(
        "sweep {work} --binding {bindings} --lanes {lanes} --set {keys} --force --output {}",
        folder.display()
    ))?;
    let rows = csv::Reader::from_path(table)?.into_deserialize::<Row>();
    rows.map(|row| read_point(&folder.join(row?.report))).collect()
}

fn read_point(report: &Path) -> Result<Point> {
    serde_json::from_slice(&fs::read(report)?).with_context(|| format!("cannot read {}", report.display()))
}

/// The application, its input and its flags.
fn work(app: App, size: Size) -> Result<String> {
    Ok(match app {
        App::Conv => format!("conv {}", image(size.side)?.display()),
        App::PageRank => format!("pagerank {} --undirected --iterations 1", graph(size.scale)?.display()),
        App::Bfs => format!("bfs {} --undirected --direction push", graph(size.scale)?.display()),
    })
}

pub fn graph(scale: u32) -> Result<PathBuf> {
    let path = Path::new(FOLDER).join(format!("rmat-{scale}.txt"));
    if !path.exists() {
        kvmsr(&format!("gen rmat --scale {scale} --output {}", path.display()))?;
    }
    Ok(path)
}

fn image(side: usize) -> Result<PathBuf> {
    let path = Path::new(FOLDER).join(format!("image-{side}.png"));
    if !path.exists() {
        let pixels = (0..side * side).map(|place| (((place / side) ^ (place % side)) % 256) as f64);
        let mut file = OutputFile::create(&path)?;
        Image::new(side, side, pixels.collect()).write(ImageFormat::Png, &mut file)?;
        file.commit()?;
    }
    Ok(path)
}

/// Standard output is kept for the tables.
fn kvmsr(words: &str) -> Result<()> {
    let mut command = Command::new(std::env::current_exe()?.with_file_name("kvmsr"));
    let status = command.args(words.split(' ')).stdout(std::io::stderr()).status();
    ensure!(status.context("cannot run kvmsr; `make build` builds it")?.success(), "`kvmsr {words}` failed");
    Ok(())
}
