//! Tells the user that a long run is alive.

use std::cell::Cell;
use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish};
use kvmsr_isa::host::Phase;

const ON_A_TERMINAL: Duration = Duration::from_millis(250);
const IN_A_LOG: Duration = Duration::from_secs(10);

/// A spinner on a terminal, and otherwise a line now and then. A short run shows nothing.
pub struct Progress {
    spinner: Option<ProgressBar>,
    started: Instant,
    next: Cell<Option<Duration>>,
}

impl Progress {
    pub fn new(wanted: bool) -> Self {
        let spinner =
            stderr().is_terminal().then(|| ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear));
        let first = if spinner.is_some() { 4 * ON_A_TERMINAL } else { IN_A_LOG };
        Self { spinner, started: Instant::now(), next: Cell::new(wanted.then_some(first)) }
    }

    /// Takes the spinner off the screen while `print` runs.
    pub fn suspend(&self, print: impl FnOnce()) {
        match self.spinner.as_ref().filter(|spinner| !spinner.message().is_empty()) {
            Some(spinner) => spinner.suspend(print),
            None => print(),
        }
    }

    pub fn show(&self, cycles: u64, phase: Phase) {
        let elapsed = self.started.elapsed();
        if self.next.get().is_none_or(|next| elapsed < next) {
            return;
        }
        let phase = crate::snake_name(phase);
        let text = format!("{} cycles after {} s, in {phase}", HumanCount(cycles), elapsed.as_secs());
        match &self.spinner {
            Some(spinner) => spinner.set_message(text),
            None => eprintln!("kvmsr: {text}"),
        }
        self.next.set(Some(elapsed + if self.spinner.is_some() { ON_A_TERMINAL } else { IN_A_LOG }));
    }
}
