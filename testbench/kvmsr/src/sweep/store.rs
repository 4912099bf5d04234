//! Keeps each point's report, under a name that follows from all that its result depends on.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::command::baseline;
use crate::command::run::Loaded;
use anyhow::{Context, Result};
use kvmsr_dram::Device;
use kvmsr_firmware::Record;
use kvmsr_formats::OutputFile;
use kvmsr_hdl::network::Topology;
use kvmsr_report::{Baseline, Energy, Subject};
use kvmsr_toolchain::cache::sha256;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Application;

const FOLDER: &str = "points";
const HASH_LETTERS: usize = 16;

/// What a sweep reads of a report.
#[derive(Deserialize)]
pub struct Figures {
    pub app: String,
    pub lanes: u64,
    pub binding: String,
    pub config: Map<String, Value>,
    pub check: String,
    pub cycles: u64,
    /// Release 0.1.0 had no clock.
    pub simulated_seconds: Option<f64>,
    pub baseline: Option<Baseline>,
    pub instructions: u64,
    pub messages: u64,
    pub busy_lane_cycles: u64,
    phases: Vec<kvmsr_report::PhaseCycles>,
    pub energy_pj: Energy,
    pub host_cpu_seconds: f64,
    pub host_wall_seconds: f64,
    pub verilog_sha256: String,
    pub firmware_sha256: String,
    pub input_sha256: Option<String>,
}

impl Figures {
    pub fn cycles_in(&self, phase: &str) -> u64 {
        self.phases.iter().find(|spent| spent.name == phase).map_or(0, |spent| spent.cycles)
    }
}

/// A point that has run.
pub struct Measured {
    pub figures: Figures,
    /// Its report's path within the sweep's folder.
    pub report: String,
    /// The fault or the failed check.
    pub problem: Option<String>,
    /// Whether an earlier sweep ran it.
    pub is_kept: bool,
}

pub struct Store(PathBuf);

impl Store {
    /// That of a sweep's folder.
    pub fn within(folder: &Path) -> Self {
        Self(folder.into())
    }

    pub fn exists(&self) -> bool {
        self.0.join(FOLDER).is_dir()
    }

    pub fn make(&self) -> Result<()> {
        let folder = self.0.join(FOLDER);
        fs::create_dir_all(&folder).with_context(|| format!("cannot make the folder {}", folder.display()))
    }

    /// `None` if the report is absent or damaged.
    pub fn read(&self, report: &str) -> Option<Figures> {
        let path = Some(self.0.join(report)).filter(|path| path.is_file())?;
        serde_json::from_slice(&fs::read(path).ok()?).ok()
    }

    /// Runs a point, unless it has passed before.
    pub fn measure<A: Application>(&self, mut loaded: Loaded<A>) -> Result<Measured> {
        let hash = causes(&mut loaded)?;
        let Subject { app, lanes, binding, .. } = &loaded.subject;
        let stem = format!("{FOLDER}/{app}-{lanes}-{}-{hash}", binding.unwrap_or_default());
        let (passed, failed) = (format!("{stem}.json"), format!("{stem}-failed.json"));
        let max_cycles = loaded.simulator.setup.max_cycles;
        if let Some(figures) =
            self.read(&passed).filter(|kept| kept.check != "fail" && kept.cycles <= max_cycles)
        {
            return Ok(Measured { figures, report: passed, problem: None, is_kept: true });
        }
        let run = loaded.run()?;
        let problem = run.problem();
        // A run that `--max-cycles` cuts short must not replace one that ended.
        let report = if problem.is_none() { passed } else { failed };
        Ok(Measured { figures: self.write(&report, &run.report)?, report, problem, is_kept: false })
    }

    /// Puts the host's time into a point's report. A point that was kept need not run again for it.
    pub fn add_baseline(&self, measured: Measured, cpu_seconds: f64) -> Result<Measured> {
        let seconds = measured.figures.simulated_seconds.context("the report has no simulated_seconds")?;
        let mut report: Value = serde_json::from_slice(&fs::read(self.0.join(&measured.report))?)?;
        report["baseline"] = serde_json::to_value(baseline::compare(cpu_seconds, seconds))?;
        Ok(Measured { figures: self.write(&measured.report, &report)?, ..measured })
    }

    fn write(&self, name: &str, report: &impl Serialize) -> Result<Figures> {
        let text = serde_json::to_string_pretty(report)? + "\n";
        let mut file = OutputFile::create(&self.0.join(name))?;
        file.write_all(text.as_bytes())?;
        file.commit()?;
        Ok(serde_json::from_str(&text)?)
    }
}

/// A hash of all that a run's result depends on.
///
/// The memory and the arguments stand for the application's flags and for any further file that it reads.
/// The topology is the part of the Verilog that is in no tile.
pub fn causes<A: Application>(loaded: &mut Loaded<A>) -> Result<String> {
    let memory = loaded.simulator.memory().pages().sha256();
    let Loaded { subject, simulator, args, .. } = &*loaded;
    let setup = &simulator.setup;
    let causes = (
        (kvmsr_report::FORMAT, env!("CARGO_PKG_VERSION")),
        subject,
        (memory, args.words().to_vec()),
        (setup.jitter, setup.power_up_seed, setup.dram_file.as_ref().map(Device::text)),
        format!("{:?}", Topology::new(&setup.shape()?)),
    );
    Ok(sha256(serde_json::to_vec(&causes)?)[..HASH_LETTERS].into())
}
