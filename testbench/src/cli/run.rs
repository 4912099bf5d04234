//! `kvmsr run` and `kvmsr exec`. Each returns whether the run ended with no fault and no failed check.

use std::path::Path;

use anyhow::{Context, Result};
use kvmsr_firmware::Record;
use kvmsr_isa::binding::Binding;
use kvmsr_toolchain::{Firmware, cache};

use super::flags::{MachineFlags, RunFlags};
use crate::application::Verdict;
use crate::host::Outcome;
use crate::report::{Report, Subject};
use crate::simulator::{Setup, Simulator};
use crate::{Application, Check};

pub fn application<A: Application>(
    name: &str,
    flags: &RunFlags,
    open: impl FnOnce() -> Result<A>,
    build: impl FnOnce(&str, &RunFlags) -> Result<Firmware>,
) -> Result<bool> {
    let (setup, mut files) = (flags.machine.setup()?, flags.machine.results.create(&flags.output)?);
    let app = open()?;
    let firmware = build(name, flags)?;

    let mut loaded = Loaded::new(name, &app, setup, flags.binding, &firmware)?;
    flags.machine.results.prepare(&mut loaded.simulator, &firmware)?;
    let Checked { report, check, outcome, output } = loaded.run()?;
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
    pub check: Check,
    outcome: Outcome,
    output: Option<Output>,
}

impl<'a, A: Application> Loaded<'a, A> {
    pub fn new(
        name: &str,
        app: &'a A,
        setup: Setup,
        binding: Binding,
        firmware: &'a Firmware,
    ) -> Result<Self> {
        let mut simulator = Simulator::new(setup)?;
        let args = app.load(simulator.memory_for(binding));
        let subject = subject(name, &simulator, firmware);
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
            report.check = check.verdict();
        }
        Ok(Checked { report, check, outcome, output })
    }
}

pub fn bare(program: &Path, flags: &MachineFlags) -> Result<bool> {
    let (setup, files) = (flags.bare_setup()?, flags.results.create(&None)?);
    let named = || program.display().to_string();
    let firmware = if program.extension().is_some_and(|extension| extension == "rs") {
        kvmsr_toolchain::build_bare(program)?
    } else {
        Firmware::from_elf(std::fs::read(program).with_context(named)?).with_context(named)?
    };
    let mut simulator = Simulator::new(setup)?;
    flags.results.prepare(&mut simulator, &firmware)?;
    let outcome = simulator.run_bare(&firmware).with_context(named)?;
    let mut report = Report::new(subject("exec", &simulator, &firmware), &outcome);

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

pub fn subject(app: &str, simulator: &Simulator, firmware: &Firmware) -> Subject {
    Subject {
        app: app.into(),
        binding: None,
        lanes: simulator.setup.lanes,
        engine: simulator.setup.engine_name(),
        config: simulator.setup.config.clone(),
        verilog_sha256: simulator.verilog_sha256.clone(),
        firmware_sha256: cache::sha256(firmware.elf()),
        input_sha256: None,
        energy_table_pj: simulator.setup.energy,
    }
}

#[cfg(test)]
mod tests;
