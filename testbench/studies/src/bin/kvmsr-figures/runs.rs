//! Makes inputs, and runs the `kvmsr` command on them as a user would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use kvmsr_firmware::Record;
use kvmsr_host::{Finished, Memory};
use serde_json::Value;
use tempfile::TempDir;
use wait4::Wait4;

pub struct Runs {
    folder: TempDir,
    other: Option<PathBuf>,
}

/// A run that passed its check.
pub struct Run {
    pub report: Value,
    pub peak_bytes: u64,
}

impl Runs {
    pub fn new() -> Result<Self> {
        Ok(Self { folder: TempDir::new()?, other: None })
    }

    pub fn beside(self, other: Option<PathBuf>) -> Self {
        Self { other, ..self }
    }

    /// Another build of `kvmsr`.
    pub fn other(&self) -> Option<&Path> {
        self.other.as_deref()
    }

    /// The name of a graph from `kvmsr gen rmat`.
    pub fn rmat(&self, scale: u32, degree: u32) -> Result<String> {
        self.generated(format!("rmat-{scale}-{degree}.txt"), &format!("--scale {scale} --degree {degree}"))
    }

    /// The same with weights, and the usual degree.
    pub fn weighted_rmat(&self, scale: u32) -> Result<String> {
        self.generated(format!("weighted-{scale}.txt"), &format!("--scale {scale} --weights"))
    }

    fn generated(&self, name: String, flags: &str) -> Result<String> {
        if !self.path(&name).exists() {
            self.command(&own_binary()?, &format!("gen rmat {flags} --output {name}"))?;
        }
        Ok(name)
    }

    /// The name of a square image, which takes the place of any other.
    pub fn image(&self, side: u64) -> Result<&'static str> {
        let pixels = |row| (0..side).map(|column| format!("{} ", (row ^ column) % 256)).collect();
        self.file("image.txt", (0..side).map(pixels))
    }

    /// The name of a new file with these lines.
    pub fn file(&self, name: &'static str, lines: impl Iterator<Item = String>) -> Result<&'static str> {
        fs::write(self.path(name), lines.map(|line| line + "\n").collect::<String>())?;
        Ok(name)
    }

    /// One whole iteration of PageRank, with each edge in both directions.
    pub fn pagerank(&self, graph: &str, flags: &str) -> Result<Run> {
        self.run(&format!("pagerank {graph} --undirected --iterations 1 {flags}"))
    }

    pub fn bfs(&self, graph: &str, flags: &str) -> Result<Run> {
        self.run(&format!("bfs {graph} --undirected {flags}"))
    }

    pub fn run(&self, words: &str) -> Result<Run> {
        self.run_with(&own_binary()?, words)
    }

    pub fn run_with(&self, binary: &Path, words: &str) -> Result<Run> {
        let peak_bytes = self.command(binary, &format!("run {words} --report report.json"))?;
        Ok(Run { report: serde_json::from_slice(&fs::read(self.path("report.json"))?)?, peak_bytes })
    }

    /// Runs a firmware that is given as text.
    pub fn simulate<A: Record, R: Record>(
        &self,
        source: &str,
        flags: &str,
        load: impl FnOnce(&mut Memory) -> A,
    ) -> Result<Finished<A, R>> {
        fs::write(self.path("firmware.rs"), source)?;
        kvmsr_host::simulate(self.path("firmware.rs"), flags.split_whitespace(), load)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Returns the most memory that it held.
    fn command(&self, binary: &Path, words: &str) -> Result<u64> {
        let mut command = Command::new(binary);
        command.current_dir(&self.folder).args(words.split_whitespace());
        let ended = command
            .stdout(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot run {}", binary.display()))?
            .wait4()?;
        ensure!(ended.status.success(), "`kvmsr {words}` failed");
        Ok(ended.rusage.maxrss)
    }
}

fn own_binary() -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name("kvmsr"))
}

impl Run {
    /// The number at a JSON pointer, such as `/facts/edges`.
    pub fn get(&self, pointer: &str) -> f64 {
        self.report.pointer(pointer).and_then(Value::as_f64).unwrap_or(f64::NAN)
    }

    pub fn cycles(&self) -> f64 {
        self.get("/cycles")
    }

    pub fn instructions_per_edge(&self) -> f64 {
        self.get("/instructions") / self.get("/facts/edges")
    }

    /// Busy lane-cycles per CPU second.
    pub fn speed(&self) -> f64 {
        self.get("/busy_lane_cycles") / self.get("/host_cpu_seconds")
    }
}
