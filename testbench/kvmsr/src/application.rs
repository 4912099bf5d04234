//! The host's half of a program.

use std::io::Write;

use anyhow::Result;
use kvmsr_baseline::Stopwatch;
use kvmsr_firmware::Record;
use kvmsr_report::{Report, Verdict};
use kvmsr_sim::Memory;
use serde_json::{Map, Value};

/// The most differences that a failed check lists.
const DIFFERENCES_SHOWN: usize = 10;

/// Two floats are the same answer within this part of the sum of their terms' magnitudes.
const FLOAT_TOLERANCE: f64 = 1e-10;

/// Named figures, in the order in which they print: `Facts::from_iter([("edges".into(), 7.into())])`.
pub type Facts = Map<String, Value>;

/// Loads a program's input, and reads and checks its output. It does no part of the job.
pub trait Application {
    /// What the firmware's `main` takes.
    type Args: Record;
    /// What it returns.
    type Answer: Record;
    /// The result, on the host.
    type Output;

    /// Places the input in the machine's memory.
    fn load(&self, memory: &mut Memory) -> Self::Args;

    /// Fetches the result after the run.
    fn read_back(&self, memory: &Memory, args: Self::Args, answer: Self::Answer) -> Self::Output;

    /// Compares the result with one that the host computes by itself.
    ///
    /// Leave it out if there is no reference. The run is then reported as `unchecked`.
    fn check(&self, _output: &Self::Output, check: &mut Check) {
        check.skip();
    }

    /// Writes the file that `--output` names.
    fn write(&self, output: &Self::Output, file: &mut dyn Write) -> Result<()>;

    /// The SHA-256 of the input file, for the report.
    fn input_sha256(&self) -> Option<String> {
        None
    }

    /// Figures for the summary and the report, such as the size of the input.
    fn facts(&self, _output: &Self::Output) -> Facts {
        Facts::new()
    }

    /// The edges that the job has traversed. With the run's time they give the fact `gteps`.
    fn traversed_edges(&self, _output: &Self::Output) -> Option<u64> {
        None
    }

    /// For `--baseline`: does the same job on the host, in one call of [`Stopwatch::time`].
    ///
    /// Its result must pass [`check`](Self::check) too. Leave it out if the host has no code that is fit to compare.
    fn baseline(&self, _stopwatch: &mut Stopwatch) -> Option<Self::Output> {
        None
    }
}

/// Collects the differences between a result and the host's reference.
#[derive(Debug, Default)]
pub struct Check {
    first: Vec<String>,
    count: u64,
    is_skipped: bool,
}

impl Check {
    /// Says that this result has no reference, as when the input is too large for the host to compute one.
    ///
    /// The run is then reported as `unchecked`, unless a difference is recorded.
    pub fn skip(&mut self) {
        self.is_skipped = true;
    }

    /// Silence is a pass: a check may compare by itself, and only call `fail`.
    pub(crate) fn verdict(&self) -> Verdict {
        match (self.count, self.is_skipped) {
            (0, false) => Verdict::Pass,
            (0, true) => Verdict::Unchecked,
            _ => Verdict::Fail,
        }
    }

    /// The first differences that were recorded.
    pub fn differences(&self) -> &[String] {
        &self.first
    }

    /// A run's fault or its failed check, as text.
    pub(crate) fn problem(&self, report: &Report) -> Option<String> {
        if let Some(fault) = &report.fault {
            return Some(format!("fault: {fault}"));
        }
        let hidden = self.count - self.first.len() as u64;
        let more = (hidden > 0).then(|| format!("and {hidden} more"));
        let lines: String = self.first.iter().chain(&more).map(|line| format!("\n  {line}")).collect();
        (self.count > 0).then(|| format!("the check failed:{lines}"))
    }

    /// Records a difference.
    pub fn fail(&mut self, difference: impl std::fmt::Display) {
        if self.first.len() < DIFFERENCES_SHOWN {
            self.first.push(difference.to_string());
        }
        self.count += 1;
    }

    /// Records a difference unless the values are equal. `key` says whose they are.
    pub fn equal<T: PartialEq + std::fmt::Debug>(
        &mut self,
        key: impl std::fmt::Display,
        machine: T,
        host: T,
    ) {
        if machine != host {
            self.fail(format_args!("{key}: the machine has {machine:?}, the host {host:?}"));
        }
    }

    /// The same for floats, which may differ by rounding. `magnitude` is the sum of their terms' magnitudes.
    pub fn close(&mut self, key: impl std::fmt::Display, machine: f64, host: f64, magnitude: f64) {
        let same =
            (machine - host).abs() <= FLOAT_TOLERANCE * magnitude || (machine.is_nan() && host.is_nan());
        if !same {
            self.equal(key, machine, host);
        }
    }
}
