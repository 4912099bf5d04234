//! The files that describe a run: its report, page, trace, waves, replay and image.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use kvmsr_formats::{Ledger, OutputFile, OutputFolder};
use kvmsr_report::{CodeNames, Profile, Report, Verdict, image, page, replay, summary, trace, waves};
use kvmsr_sim::probe::Plan;
use kvmsr_sim::{Outcome, Setup, Simulator};
use kvmsr_toolchain::Firmware;

use crate::Check;

#[derive(clap::Args)]
#[command(next_help_heading = "Results")]
#[group(id = "results")]
pub struct Flags {
    /// Write cycles and counters as JSON
    #[arg(long, global = true, value_name = "FILE.json")]
    report: Option<PathBuf>,
    /// Write a page that shows where the time went
    #[arg(long, global = true, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write each handler and message, for Perfetto
    #[arg(long, global = true, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Write the signals at the lanes' ports, for GTKWave or Surfer
    #[arg(long, global = true, value_name = "FILE.fst")]
    waves: Option<PathBuf>,
    /// Write a Verilog bench that replays the run and checks it, with `make -C DIR`
    #[arg(long, global = true, value_name = "DIR", conflicts_with = "jitter")]
    export_test: Option<PathBuf>,
    /// Write the program and its input as one image, for the C driver of `kvmsr verilog`
    #[arg(long, global = true, value_name = "FILE")]
    export_image: Option<PathBuf>,
    /// Let --export-test replace files that kvmsr did not write, or that were edited
    #[arg(long = "force", global = true)]
    forces_export: bool,
    /// The lanes of the trace and the waves, such as 0-3,9 [default: all for the trace, 0 for the waves]
    #[arg(long, global = true, value_name = "LIST", value_delimiter = ',', value_parser = range)]
    watch_lanes: Vec<RangeInclusive<u64>>,
    /// Their cycles, such as 1000-2000 [default: all]
    #[arg(long, global = true, value_name = "FIRST-LAST", value_parser = range)]
    watch_cycles: Option<RangeInclusive<u64>>,
}

fn range(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match [first, last].map(|number| number.trim().parse()) {
        [Ok(first), Ok(last)] if first <= last => Ok(first..=last),
        _ => Err("it must be a number, or two in order with `-` between them"),
    }
}

/// A file that describes a run.
enum Description {
    Report,
    Page,
    Trace,
    Waves,
}

/// They are made before the run, so that a path that cannot be written does not cost one.
pub struct Files {
    pub output: Option<OutputFile>,
    descriptions: Vec<(Description, OutputFile)>,
    export_test: Option<TestFolder>,
    image: Option<OutputFile>,
    takes_stdout: bool,
}

/// It is locked only for moments, as a run may take hours.
struct TestFolder {
    path: PathBuf,
    force: bool,
}

impl TestFolder {
    fn lock(&self) -> Result<OutputFolder> {
        Ok(OutputFolder::lock("--export-test", &self.path, self.force)?)
    }
}

impl Flags {
    fn descriptions(&self) -> impl Iterator<Item = (Description, &str, &Path)> {
        let all = [
            (Description::Report, "--report", &self.report),
            (Description::Page, "--html", &self.html),
            (Description::Trace, "--trace", &self.trace),
            (Description::Waves, "--waves", &self.waves),
        ];
        all.into_iter().filter_map(|(kind, flag, path)| Some((kind, flag, path.as_deref()?)))
    }

    pub fn names_a_file(&self) -> bool {
        self.descriptions().next().is_some() || self.needs_replay()
    }

    fn needs_replay(&self) -> bool {
        self.export_test.is_some() || self.export_image.is_some()
    }

    pub fn create(&self, output: Option<&Path>) -> Result<Files> {
        let chooses = !self.watch_lanes.is_empty() || self.watch_cycles.is_some();
        ensure!(
            !chooses || self.trace.is_some() || self.waves.is_some(),
            "--watch-lanes and --watch-cycles need --trace or --waves"
        );
        let is_stdout = |path: &Path| path == Path::new("-") || path == Path::new("/dev/stdout");
        let takes_stdout = self
            .descriptions()
            .map(|(.., path)| path)
            .chain(output)
            .chain(self.export_image.as_deref())
            .any(is_stdout);
        // The folder comes first, as the other files may lie in it.
        let export_test = self.test_folder();
        export_test.as_ref().map(TestFolder::lock).transpose()?;
        let output = output.map(|path| OutputFile::for_flag("--output", path)).transpose()?;
        let create = |(kind, flag, path)| Ok((kind, OutputFile::for_flag(flag, path)?));
        Ok(Files {
            output,
            descriptions: self.descriptions().map(create).collect::<Result<_>>()?,
            export_test,
            image: self
                .export_image
                .as_deref()
                .map(|path| OutputFile::for_flag("--export-image", path))
                .transpose()?,
            takes_stdout,
        })
    }

    fn test_folder(&self) -> Option<TestFolder> {
        self.export_test.clone().map(|path| TestFolder { path, force: self.forces_export })
    }

    /// Refuses a run if they would replace a user's work. It comes before the machine is built, which may take minutes.
    pub fn check(&self, setup: &Setup, firmware: &Firmware) -> Result<()> {
        firmware.sources().iter().try_for_each(|path| Ledger::protect("the firmware", path))?;
        if let Some(folder) = self.test_folder() {
            let is_fixed = setup.dram_device()?.is_none();
            ensure!(is_fixed, "--export-test needs dram_model = fixed, the only one that its bench has");
            let names = replay::file_names(setup)?;
            folder.lock()?.check(names.iter().map(String::as_str))?;
        }
        Ok(())
    }

    /// Has the next run record what they need.
    pub fn prepare(&self, simulator: &mut Simulator) -> Result<()> {
        (simulator.plan, simulator.keeps_replay) = (self.plan(simulator.setup.lanes)?, self.needs_replay());
        Ok(())
    }

    fn plan(&self, lanes: u64) -> Result<Option<Plan>> {
        if let Some(absent) = self.watch_lanes.iter().map(RangeInclusive::end).find(|&&last| last >= lanes) {
            bail!("--watch-lanes: there is no lane {absent} in a machine of {lanes} lanes");
        }
        let chosen = |file: &Option<PathBuf>, usual: u64| {
            let is_listed = |lane: &u64| self.watch_lanes.iter().any(|range| range.contains(lane));
            let is_chosen =
                |lane: &u64| if self.watch_lanes.is_empty() { *lane < usual } else { is_listed(lane) };
            (0..lanes).filter(|lane| file.is_some() && is_chosen(lane)).collect()
        };
        let cycles = self.watch_cycles.clone().unwrap_or(0..=u64::MAX);
        let plan = Plan {
            profile: self.html.is_some(),
            trace: chosen(&self.trace, lanes),
            waves: chosen(&self.waves, 1),
            cycles,
        };
        Ok((plan.profile || self.trace.is_some() || self.waves.is_some()).then_some(plan))
    }
}

impl Files {
    /// Writes them, prints the summary, and says whether the run passed. One with nothing to check does.
    pub fn finish(
        mut self,
        mut report: Report,
        check: &Check,
        outcome: &Outcome,
        firmware: &Firmware,
    ) -> Result<bool> {
        let (problem, recording) = (check.problem(&report), outcome.recording.as_ref());
        let recording = recording.map(|recording| (recording, CodeNames::of(firmware)));
        if self.descriptions.iter().any(|(kind, _)| matches!(kind, Description::Page)) {
            report.profile = recording
                .as_ref()
                .map(|(recording, names)| Profile::new(&report.subject.config, outcome, recording, names));
        }
        for (kind, file) in &mut self.descriptions {
            match (kind, &recording, &report.profile) {
                (Description::Report, ..) => writeln!(file, "{}", serde_json::to_string_pretty(&report)?)?,
                (Description::Page, Some((recording, _)), Some(profile)) => {
                    file.write_all(page::html(&report, profile, recording, problem.as_deref())?.as_bytes())?
                }
                (Description::Trace, Some((recording, names)), _) => trace::write(recording, names, file)?,
                (Description::Waves, Some((recording, _)), _) => waves::write(recording, file)?,
                _ => unreachable!("`prepare` has a run record what its files need"),
            }
        }
        let probes = recording.iter().flat_map(|(recording, _)| &recording.probes);
        if let Some(cycle) = probes.filter_map(|probe| probe.full_since).min() {
            eprintln!(
                "kvmsr: there was no room to record all beyond cycle {cycle}; use --watch-lanes or --watch-cycles"
            );
        }
        OutputFile::commit_all(self.descriptions.into_iter().map(|(_, file)| file).collect())?;
        match (self.export_test.zip(outcome.replay.as_ref()), &problem) {
            (Some((folder, run)), None) => folder.lock()?.write(&replay::files(run, outcome)?, &[])?,
            (Some(_), Some(_)) => eprintln!("kvmsr: no test is exported, as the run has not passed"),
            (None, _) => {}
        }
        match (self.image.zip(outcome.replay.as_ref()), &problem) {
            (Some((mut file, run)), None) => {
                file.write_all(&image::bytes(run, firmware)).and_then(|()| file.commit())?
            }
            (Some(_), Some(_)) => eprintln!("kvmsr: no image is exported, as the run has not passed"),
            (None, _) => {}
        }
        report.warnings.iter().for_each(|warning| eprintln!("kvmsr: warning: {warning}"));
        if let Some(problem) = problem {
            eprintln!("kvmsr: {problem}");
        }
        // The exit status matters more than a summary that nobody reads.
        let _ = match self.takes_stdout {
            true => std::io::stderr().write_all(summary::text(&report).as_bytes()),
            false => std::io::stdout().write_all(summary::text(&report).as_bytes()),
        };
        Ok(report.check != Verdict::Fail)
    }
}
