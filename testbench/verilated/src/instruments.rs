//! Coverage, waves and assertions. The environment asks for them, so that any test or command can be run with them.
//!
//! | Variable | Its folder gets |
//! |---|---|
//! | `KVMSR_COVERAGE` | Verilator's line coverage: one file for each process and kind of model |
//! | `KVMSR_WAVES` | `TOP-N.fst` for the `N`th instance of a module, with one time step for each tick |
//!
//! Either of them, or `KVMSR_ASSERTIONS=1`, turns the Verilog's assertions on. One that fails aborts the process.
//!
//! Coverage counts by file and line, so the folder may hold the Verilog that it is meant for. A design
//! that has another text for one of those files is then not measured.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};

use anyhow::{Context, Result};
use kvmsr_hdl::verilog::Verilog;

const COVERAGE_HEADING: &str = "# SystemC::Coverage-3\n";

/// What is compiled into a model beside its logic, and the folders that it writes to.
#[derive(Clone, Debug, Default)]
pub struct Instruments {
    pub coverage: Option<PathBuf>,
    pub waves: Option<PathBuf>,
    pub(crate) has_assertions: bool,
    /// The design is gates, which are not linted, and too many to optimise hard.
    pub(crate) is_netlist: bool,
}

impl Instruments {
    /// What the environment asks for.
    pub fn asked() -> &'static Self {
        static ASKED: LazyLock<Instruments> = LazyLock::new(|| {
            let folder = |name| std::env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
            Instruments {
                coverage: folder("KVMSR_COVERAGE"),
                waves: folder("KVMSR_WAVES"),
                has_assertions: std::env::var_os("KVMSR_ASSERTIONS").is_some_and(|value| value == "1"),
                is_netlist: false,
            }
        });
        &ASKED
    }

    pub(crate) fn of(verilog: &Verilog) -> Self {
        let is_meant = |folder: &PathBuf| {
            let agrees = |(name, text): (&String, &String)| {
                fs::read_to_string(folder.join(name)).ok().is_none_or(|meant| meant == *text)
            };
            verilog.files.iter().all(agrees)
        };
        let asked = Self::asked().clone();
        Self { coverage: asked.coverage.filter(is_meant), ..asked }
    }

    pub fn any(&self) -> bool {
        self.coverage.is_some() || self.waves.is_some() || self.has_assertions
    }

    pub(crate) fn verilator_flags(&self) -> String {
        let assertions = if self.any() { "--assert" } else { "--noassert -DSYNTHESIS" };
        let instruments = match (&self.coverage, &self.waves) {
            (None, None) if self.is_netlist => "-Wno-fatal -Wno-lint -Wno-style --output-split-cfuncs 500",
            (None, None) => "",
            (Some(_), None) => "--coverage-line",
            (None, Some(_)) => "--trace-fst",
            (Some(_), Some(_)) => "--coverage-line --trace-fst",
        };
        format!("{assertions} {instruments}")
    }

    pub(crate) fn compiler_flags(&self) -> String {
        let (coverage, waves) = (u8::from(self.coverage.is_some()), u8::from(self.waves.is_some()));
        let level = if self.any() || self.is_netlist { 1 } else { 2 };
        format!("-O{level} -DVM_COVERAGE={coverage} -DVM_TRACE={waves} -DVM_TRACE_FST={waves}")
    }

    pub(crate) fn runtime_sources(&self) -> impl Iterator<Item = &'static str> {
        let coverage = self.coverage.as_ref().map(|_| "verilated_cov.cpp");
        coverage.into_iter().chain(self.waves.as_ref().map(|_| "verilated_fst_c.cpp"))
    }

    /// Where a new instance writes its coverage and its waves.
    pub(crate) fn files(&self, top: &str) -> Result<[Option<PathBuf>; 2]> {
        static INSTANCES: Mutex<BTreeMap<String, u64>> = Mutex::new(BTreeMap::new());
        let mut instances = INSTANCES.lock().expect("counting does not panic");
        let index = *instances.entry(top.into()).and_modify(|last| *last += 1).or_default();
        [&self.coverage, &self.waves].into_iter().flatten().try_for_each(fs::create_dir_all)?;
        Ok([
            self.coverage.as_ref().map(|folder| folder.join(format!("{top}-{}.{index}", std::process::id()))),
            self.waves.as_ref().map(|folder| folder.join(format!("{top}-{index}.fst"))),
        ])
    }
}

/// How often each of Verilator's coverage points was passed, in all instances of its module.
#[derive(Debug, Default)]
pub struct Coverage(pub BTreeMap<String, u64>);

impl Coverage {
    /// Adds the counts in one of Verilator's files.
    pub fn add(&mut self, file: &Path) -> Result<()> {
        for line in fs::read_to_string(file)?.lines().filter_map(|line| line.strip_prefix("C '")) {
            let (point, count) = line.rsplit_once("' ").context("a coverage point without a count")?;
            let fields: Vec<_> = point.split('\u{1}').filter(|field| !field.starts_with("h\u{2}")).collect();
            *self.0.entry(fields.join("\u{1}")).or_default() += count.parse::<u64>()?;
        }
        Ok(())
    }

    /// The counts, as a file that `verilator_coverage` reads.
    pub fn text(&self) -> String {
        let points: String = self.0.iter().map(|(point, count)| format!("C '{point}' {count}\n")).collect();
        format!("{COVERAGE_HEADING}{points}")
    }

    /// Moves an instance's file into the one that all of its kind share. Thousands would fill a disk.
    pub(crate) fn gather(instance: &Path) -> Result<()> {
        static KINDS: Mutex<BTreeMap<PathBuf, Coverage>> = Mutex::new(BTreeMap::new());
        let (mut kinds, shared) =
            (KINDS.lock().expect("merging does not panic"), instance.with_extension("dat"));
        let coverage = kinds.entry(shared.clone()).or_default();
        coverage.add(instance)?;
        fs::write(shared, coverage.text())?;
        Ok(fs::remove_file(instance)?)
    }
}
