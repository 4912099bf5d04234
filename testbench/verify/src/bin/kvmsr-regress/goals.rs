//! How much a whole regression must have checked.

use crate::jobs::{Row, Verdict};

/// Each counts the figures whose unit ends with its own.
const LEAST: [(u64, &str); 5] = [
    (100_000_000, "in lock step"),
    (20_000_000, "of narrow lanes in lock step"),
    (30_000_000, "messages under stress"),
    (1_000_000, "cases of each floating-point instruction"),
    (500, "steps of random chains"),
];

pub fn judge(rows: &[Row], seed: u64) -> Row {
    let shortfall = |(least, unit): (u64, &str)| {
        let figures = rows.iter().flat_map(|row| &row.figures).filter(|figure| figure.1.ends_with(unit));
        let sum: u64 = figures.map(|figure| figure.0).sum();
        (sum < least).then(|| format!("{sum} {unit}, and there must be {least}\n"))
    };
    let output: String = LEAST.into_iter().filter_map(shortfall).collect();
    let verdict = match output.is_empty() {
        true => Verdict::Passed,
        false => Verdict::Failed { output, replay: format!("make regress SEED={seed}") },
    };
    Row { name: "totals".into(), verdict, seconds: 0.0, figures: Vec::new() }
}
