//! What a test and the driver of `make regress` tell each other.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use anyhow::Result;
use fastrand::Rng;

fn setting(name: &str) -> Option<u64> {
    let text = std::env::var(name).ok().filter(|text| !text.is_empty())?;
    Some(text.parse().unwrap_or_else(|_| panic!("{name} must be a whole number, not `{text}`")))
}

/// The seed of everything random: `SEED`, or 1.
pub fn seed() -> u64 {
    setting("SEED").unwrap_or(1)
}

/// Whether only one case runs. What holds of all the cases together then need not.
pub fn is_one_case() -> bool {
    setting("CASE").is_some()
}

/// Runs numbered cases, each with random numbers of its own, so that `CASE=n` can run one alone.
///
/// # Panics
/// At the first case that fails or panics, after naming it for the driver.
pub fn each_case(count: u64, mut check: impl FnMut(u64, &mut Rng) -> Result<()>) {
    let mut seeds = Rng::with_seed(seed());
    let chosen = setting("CASE");
    for (case, mut rng) in (0..count).map(|case| (case, seeds.fork())) {
        if chosen.is_some_and(|chosen| chosen != case) {
            continue;
        }
        let run = || check(case, &mut rng).unwrap_or_else(|error| panic!("{error:#}"));
        if let Err(panic) = catch_unwind(AssertUnwindSafe(run)) {
            println!("failed with: SEED={} CASE={case}", seed());
            resume_unwind(panic);
        }
    }
}

/// Puts a figure in the test's row of the table. The driver adds up those with the same unit.
pub fn figure(count: u64, unit: &str) {
    println!("figure: {count} {unit}");
}
