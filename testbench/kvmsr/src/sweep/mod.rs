//! `kvmsr sweep`, which a project's command has too.

mod folder;
mod grid;
mod plots;
mod row;
mod store;
mod table;

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use crate::command::baseline;
use crate::command::flags::SimulationFlags;
use crate::command::run::Loaded;
use anyhow::{Context, Result, anyhow};
use indicatif::HumanCount;
use kvmsr_hdl::{MachineConfig, Profile};
use kvmsr_isa::binding::Binding;
use kvmsr_sim::{Engine, Platform};
use kvmsr_toolchain::Firmware;

use self::folder::Folder;
use self::grid::Point;
pub use self::row::Area;
use self::row::{Row, Study};
use self::store::{Measured, Store};
use crate::Application;

/// Gives the area of a machine of so many lanes.
pub type Estimate<'a> = &'a dyn Fn(&MachineConfig, u64) -> Result<Area>;

#[derive(clap::Args)]
#[group(id = "sweep")]
pub struct Flags {
    #[command(flatten)]
    grid: grid::Flags,
    #[command(flatten)]
    simulation: SimulationFlags,
    /// Build the firmware with checks of overflow and of array bounds
    #[arg(long, global = true)]
    debug: bool,
    /// The folder for results.csv, the plots and each point's report. It is made if need be
    #[arg(long, global = true, value_name = "DIR", help_heading = "Results")]
    output: Option<PathBuf>,
    /// Also time the job on one core of this host, once, and give each point's speed-up
    #[arg(long, global = true, help_heading = "Results")]
    baseline: bool,
    /// Replace a table or plots there that kvmsr did not write, or that were edited
    #[arg(long, global = true, help_heading = "Results")]
    force: bool,
}

impl Flags {
    /// Says whether no point failed. `build` is told whether to build for `--debug`.
    pub fn run<A: Application>(
        &self,
        platform: &Platform,
        name: &str,
        input: &Path,
        estimate: Option<Estimate>,
        open: impl FnOnce() -> Result<A>,
        build: impl Fn(Binding, bool) -> Result<Firmware>,
    ) -> Result<bool> {
        let path = self.output.as_deref().context("a sweep needs --output DIR")?;
        let points = self.grid.read(&self.simulation)?;
        let app = open()?;
        let series = self.series(platform, name, &app, &build(Binding::default(), self.debug)?)?;
        let cpu_seconds = self.baseline.then(|| baseline::seconds(name, &app)).transpose()?;
        let study = Study { app: name.into(), input: input.to_string_lossy().into(), series };
        let planned = Vec::from_iter(points.iter().map(|point| Row::new(&study, point)));
        let title = input.file_name().map_or(name.into(), |file| format!("{name} on {}", file.display()));
        let (folder, store) =
            (Folder { path, force: self.force, title, planned: &planned }, Store::within(path));
        folder.publish(None)?;
        store.make()?;
        sweep(&folder, &points, estimate, &|point| {
            let target = self.simulation.target(Profile::Full, point.lanes, point.config.clone(), None)?;
            let firmware = build(point.binding, self.debug)?;
            let measured =
                store.measure(Loaded::new(platform, name, &app, target, point.binding, &firmware)?)?;
            match cpu_seconds.filter(|_| measured.problem.is_none()) {
                Some(seconds) => store.add_baseline(measured, seconds),
                None => Ok(measured),
            }
        })
    }

    /// Names the input, the flags, the firmware and the design, whatever points a sweep has: it is the hash
    /// of one fixed point, which is loaded but never run.
    fn series<A: Application>(
        &self,
        platform: &Platform,
        name: &str,
        app: &A,
        firmware: &Firmware,
    ) -> Result<String> {
        let mut tiled = self.simulation.target(Profile::Full, 1, MachineConfig::default(), None)?;
        let asked = tiled.setup.clone();
        // Another engine would compile a machine.
        (tiled.setup.engine, tiled.setup.power_up_seed) = (Engine::Tiled, 0);
        let mut loaded = Loaded::new(platform, name, app, tiled, Binding::default(), firmware)?;
        (loaded.subject.engine, loaded.simulator.setup) = (asked.engine.name(), asked);
        store::causes(&mut loaded)
    }
}

fn sweep(
    folder: &Folder,
    points: &[Point],
    estimate: Option<Estimate>,
    measure: &dyn Fn(&Point) -> Result<Measured>,
) -> Result<bool> {
    let (axes, mut failed) = (row::axes(&Vec::from_iter(folder.planned)), 0);
    for (index, (point, planned)) in points.iter().zip(folder.planned).enumerate() {
        let result = catch_unwind(AssertUnwindSafe(|| measure(point)));
        let result = result.unwrap_or_else(|_| Err(anyhow!("the simulator panicked")));
        let row = match &result {
            Ok(measured) => {
                let area = estimate.map(|estimate| estimate(&point.config, point.lanes)).transpose()?;
                planned.clone().measured(measured, area)
            }
            Err(error) => planned.clone().not_run(error),
        };
        let outcome = match result {
            Ok(Measured { figures, is_kept, problem: None, .. }) => {
                let kept = if is_kept { " (kept from an earlier sweep)" } else { "" };
                format!("check {}, {} cycles{kept}", figures.check, HumanCount(figures.cycles))
            }
            _ => {
                failed += 1;
                row.get("problem").into()
            }
        };
        folder.publish(Some(row))?;
        // A reader that has gone must not end the sweep.
        let _ = writeln!(
            std::io::stdout(),
            "[{}/{}] {}: {outcome}",
            index + 1,
            points.len(),
            planned.name(&axes)
        );
    }
    if failed > 0 {
        let table = folder.path.join(table::FILE);
        eprintln!("kvmsr: {failed} of {} points failed; {} says why", points.len(), table.display());
    }
    Ok(failed == 0)
}
