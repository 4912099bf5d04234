//! `--baseline`: the same job on one core of the host.

use anyhow::{Context, Result, bail};
use kvmsr_baseline::Stopwatch;
use kvmsr_report::Baseline;

use crate::{Application, Check};

/// The seconds that it takes. It is an error if there is no such job, or if its result is wrong.
pub fn seconds(name: &str, app: &impl Application) -> Result<f64> {
    let (mut stopwatch, mut check) = (Stopwatch::default(), Check::default());
    let timed = app.baseline(&mut stopwatch).zip(stopwatch.seconds());
    let (output, seconds) =
        timed.with_context(|| format!("--baseline: {name} has no code for the host to time"))?;
    app.check(&output, &mut check);
    match check.differences().first() {
        Some(first) => bail!("--baseline: its result, in the machine's place, fails the check: {first}"),
        None => Ok(seconds),
    }
}

/// Beside a run that took so long on the machine.
pub fn compare(cpu_seconds: f64, simulated_seconds: f64) -> Baseline {
    Baseline { cpu: cpu(), cpu_seconds, speedup: cpu_seconds / simulated_seconds }
}

/// The model name of the host's processor, or its architecture where Linux gives none.
fn cpu() -> String {
    let text = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let name = text.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    name.map_or(std::env::consts::ARCH, |(_, name)| name.trim()).into()
}
