//! Runs a user's own program, with the flags of `kvmsr run`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use kvmsr_firmware::Record;
use kvmsr_isa::binding::Binding;
use kvmsr_report::{Report, Subject};
use kvmsr_sim::Platform;
use kvmsr_toolchain::{Diagnostics, Firmware, Sources};

use crate::command::exit::conclude;
use crate::command::flags::RunFlags;
use crate::command::named_files::{Arguments, Kinds};
use crate::command::run;
use crate::{Application, Memory, sweep};

const SWEEP: &str = "sweep";

#[derive(Parser)]
#[command(
    after_help = "With `sweep` as its first argument, it runs on several machines and writes a table and plots."
)]
struct Invocation<F: clap::Args> {
    #[command(flatten)]
    own: F,
    #[command(flatten)]
    run: RunFlags,
}

#[derive(Parser)]
struct SweepInvocation<F: clap::Args> {
    #[command(flatten)]
    own: F,
    #[command(flatten)]
    sweep: sweep::Flags,
}

#[derive(clap::Args)]
struct NoFlags {}

/// The whole of a project's `main`: builds `firmware`, runs it, checks the result and prints a summary.
///
/// `_main` is the firmware's `main`, from the same file as a module. It is never called here: it
/// makes the compiler check that the two halves agree on the types.
///
/// The command takes the flags in `F`, from which `open` makes the application, and every flag of
/// `kvmsr run`. Its exit status is that of `kvmsr run`. After a first argument `sweep`, it takes those of `kvmsr sweep` instead.
pub fn command_line<F: clap::Args, A: Application>(
    firmware: impl AsRef<Path>,
    _main: impl FnOnce(A::Args) -> A::Answer,
    open: impl FnOnce(F) -> Result<A>,
) -> ExitCode {
    let name = stem(&PathBuf::from(std::env::args_os().next().unwrap_or_default()));
    let has_own_sweep = F::augment_args(clap::Command::new("")).find_subcommand(SWEEP).is_some();
    if std::env::args_os().nth(1).is_some_and(|first| first == SWEEP) && !has_own_sweep {
        return run_sweep(&name, firmware.as_ref(), open);
    }
    let (Invocation::<F> { own, run: flags }, arguments) = Arguments::of_process();
    conclude(None, |platform| {
        let _ledger = arguments.ledger(Kinds::PathsAndText)?;
        run::application(
            platform,
            &name,
            &flags,
            || open(own),
            || build(&Sources::default(), firmware.as_ref(), flags.binding, flags.debug),
        )
    })
}

fn run_sweep<F: clap::Args, A: Application>(
    name: &str,
    firmware: &Path,
    open: impl FnOnce(F) -> Result<A>,
) -> ExitCode {
    let words = [format!("{name} {SWEEP}").into()].into_iter().chain(std::env::args_os().skip(2));
    let (SweepInvocation::<F> { own, sweep }, arguments) =
        Arguments::parse(words).unwrap_or_else(|error| error.exit());
    conclude(None, |platform| {
        let (_ledger, input) =
            (arguments.ledger(Kinds::PathsAndText)?, arguments.input().unwrap_or(Path::new("")));
        let build = |binding, is_debug| build(&Sources::default(), firmware, binding, is_debug);
        sweep.run(platform, name, input, None, || open(own), build)
    })
}

/// A run that ended without a fault.
#[non_exhaustive]
pub struct Finished<Args, Answer> {
    /// What the firmware's `main` was given.
    pub args: Args,
    /// What it returned.
    pub answer: Answer,
    /// Global memory, as the run left it.
    pub memory: Memory,
    /// Cycles and counters, with the keys of `--report`, but for `check`.
    pub report: serde_json::Value,
    /// The first 10,000 lines that the lanes printed. Standard error has had them all.
    pub printed: Vec<String>,
}

/// Builds `firmware` and runs it once, on the arguments that `load` makes.
///
/// `flags` are those of `kvmsr run`, but for the ones that name a result's file or a board. If the machine
/// faults or the program panics, the error is a [`Fault`](crate::Fault).
///
/// ```no_run
/// # use kvmsr_host as kvmsr;
/// let run = kvmsr::simulate("src/sum.rs", ["--lanes", "8"], |memory| memory.array([1u64, 2, 3]))?;
/// let sum: u64 = run.answer;
/// println!("{sum}, in {} cycles", run.report["cycles"]);
/// # kvmsr::anyhow::Ok(())
/// ```
pub fn simulate<Args: Record, Answer: Record>(
    firmware: impl AsRef<Path>,
    flags: impl IntoIterator<Item: AsRef<OsStr>>,
    load: impl FnOnce(&mut Memory) -> Args,
) -> Result<Finished<Args, Answer>> {
    simulate_on(&Platform::default(), &Sources::default(), firmware, flags, load)
}

/// [`simulate`] with other tiles or another firmware library, such as ones with a planted fault.
pub fn simulate_on<Args: Record, Answer: Record>(
    platform: &Platform,
    library: &Sources,
    firmware: impl AsRef<Path>,
    flags: impl IntoIterator<Item: AsRef<OsStr>>,
    load: impl FnOnce(&mut Memory) -> Args,
) -> Result<Finished<Args, Answer>> {
    let name = stem(firmware.as_ref());
    let words: Vec<_> = flags.into_iter().map(|flag| flag.as_ref().to_owned()).collect();
    let flags = Invocation::<NoFlags>::try_parse_from(
        [name.as_ref()].into_iter().chain(words.iter().map(|word| &**word)),
    )?
    .run;
    ensure!(
        flags.output.is_none() && !flags.machine.results.names_a_file() && flags.machine.board.is_none(),
        "`simulate` takes no --board, and no --output or other flag that names a file"
    );
    ensure!(!flags.baseline, "`simulate` has no job on the host for --baseline to time");
    let mut target = flags.machine.target()?;
    target.setup.shows_progress = false;
    let firmware = build(library, firmware.as_ref(), flags.binding, flags.debug)?;

    let (energy, mut simulator) = (target.energy, target.open(platform)?);
    let args = load(simulator.memory_for(flags.binding));
    let outcome = simulator.run(&firmware, args)?;
    let subject = Subject::new(&name, &simulator, &firmware, energy);
    let subject = Subject { binding: Some(flags.binding.name()), ..subject };
    let mut report = serde_json::to_value(Report::new(subject, &outcome))?;
    report["args"] = words.iter().map(|word| word.to_string_lossy()).collect();
    report.as_object_mut().map(|keys| keys.shift_remove("check"));
    Ok(Finished {
        args,
        answer: Answer::from_words(outcome.end?),
        memory: std::mem::take(simulator.memory()),
        report,
        printed: outcome.printed,
    })
}

fn build(library: &Sources, program: &Path, binding: Binding, is_debug: bool) -> Result<Firmware> {
    match is_debug {
        true => library.build_with(program, binding, Diagnostics::Debug),
        false => library.build(program, binding),
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
