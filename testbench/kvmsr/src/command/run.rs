//! `kvmsr run` and `kvmsr exec`. Each returns whether the run ended with no fault and no failed check.

use std::path::Path;

use anyhow::{Context, Result};
use kvmsr_firmware::Record;
use kvmsr_isa::binding::Binding;
use kvmsr_report::{GTEPS, Report, Subject, Verdict};
use kvmsr_sim::{Outcome, Platform, Simulator};
use kvmsr_toolchain::Firmware;

use super::baseline;
use super::flags::{MachineFlags, RunFlags, Target};
use crate::{Application, Check};

pub fn application<A: Application>(
    platform: &Platform,
    name: &str,
    flags: &RunFlags,
    open: impl FnOnce() -> Result<A>,
    build: impl FnOnce() -> Result<Firmware>,
) -> Result<bool> {
    let (target, mut files) =
        (flags.machine.target()?, flags.machine.results.create(flags.output.as_deref())?);
    let app = open()?;
    let firmware = build()?;
    flags.machine.results.check(&target.setup, &firmware)?;
    let cpu_seconds = flags.baseline.then(|| baseline::seconds(name, &app)).transpose()?;

    let mut loaded = Loaded::new(platform, name, &app, target, flags.binding, &firmware)?;
    flags.machine.results.prepare(&mut loaded.simulator)?;
    let Checked { mut report, check, outcome, output } = loaded.run()?;
    // A run that a fault cut short must not look fast.
    let cpu_seconds = cpu_seconds.filter(|_| report.check != Verdict::Fail);
    report.baseline = cpu_seconds.map(|seconds| baseline::compare(seconds, report.simulated_seconds));
    let written = match (output, files.output.take()) {
        (Some(output), Some(mut file)) => app.write(&output, &mut file).and_then(|()| Ok(file.commit()?)),
        _ => Ok(()),
    };
    if files.finish(report, &check, &outcome, &firmware)? { written.map(|()| true) } else { Ok(false) }
}

/// A machine that holds an application's input.
pub struct Loaded<'a, A: Application> {
    app: &'a A,
    firmware: &'a Firmware,
    pub simulator: Simulator,
    pub subject: Subject,
    pub args: A::Args,
}

/// A run that has ended. After a fault it has no output.
pub struct Checked<Output> {
    pub report: Report,
    check: Check,
    outcome: Outcome,
    output: Option<Output>,
}

impl<Output> Checked<Output> {
    /// The fault or the failed check.
    pub fn problem(&self) -> Option<String> {
        self.check.problem(&self.report)
    }
}

impl<'a, A: Application> Loaded<'a, A> {
    pub fn new(
        platform: &Platform,
        name: &str,
        app: &'a A,
        target: Target,
        binding: Binding,
        firmware: &'a Firmware,
    ) -> Result<Self> {
        let (energy, mut simulator) = (target.energy, target.open(platform)?);
        let args = app.load(simulator.memory_for(binding));
        let subject = Subject::new(name, &simulator, firmware, energy);
        let subject = Subject { binding: Some(binding.name()), input_sha256: app.input_sha256(), ..subject };
        Ok(Self { app, firmware, simulator, subject, args })
    }

    pub fn run(self) -> Result<Checked<A::Output>> {
        let Self { app, firmware, mut simulator, subject, args } = self;
        let outcome = simulator.run(firmware, args)?;
        let (mut report, mut check) = (Report::new(subject, &outcome), Check::default());
        let output = outcome
            .end
            .clone()
            .ok()
            .map(|answer| app.read_back(simulator.memory(), args, Record::from_words(answer)));
        simulator.check_link()?;
        if let Some(output) = &output {
            app.check(output, &mut check);
            report.facts = app.facts(output);
            let gteps =
                app.traversed_edges(output).map(|edges| edges as f64 / report.simulated_seconds / 1e9);
            report.facts.extend(gteps.map(|gteps| (GTEPS.into(), gteps.into())));
            report.check = check.verdict();
        }
        Ok(Checked { report, check, outcome, output })
    }
}

pub fn bare(platform: &Platform, program: &Path, flags: &MachineFlags) -> Result<bool> {
    let (target, files) = (flags.bare_target()?, flags.results.create(None)?);
    let named = || program.display().to_string();
    let firmware = if program.extension().is_some_and(|extension| extension == "rs") {
        kvmsr_toolchain::build_bare(program)?
    } else {
        Firmware::from_elf(std::fs::read(program).with_context(named)?).with_context(named)?
    };
    flags.results.check(&target.setup, &firmware)?;
    let (energy, mut simulator) = (target.energy, target.open(platform)?);
    flags.results.prepare(&mut simulator)?;
    let outcome = simulator.run_bare(&firmware).with_context(named)?;
    let mut report = Report::new(Subject::new("exec", &simulator, &firmware, energy), &outcome);

    let mut check = Check::default();
    match outcome.end.as_deref() {
        Ok([] | [0]) => report.check = Verdict::Pass,
        Ok([status, ..]) => {
            check.fail(format_args!("the program ended with a0 = {} ({status:#x})", *status as i64))
        }
        Err(_) => {}
    }
    files.finish(report, &check, &outcome, &firmware)
}

#[cfg(test)]
mod tests;
