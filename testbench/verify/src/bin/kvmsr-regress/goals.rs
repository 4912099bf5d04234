//! How much a whole regression must have checked.

use crate::jobs::{Row, Verdict};

const LEAST: [(u64, &str); 3] = [
    (10_000_000, "instructions in lock step"),
    (10_000_000, "messages under stress"),
    (1_000_000, "cases of each floating-point instruction"),
];

pub fn judge(rows: &[Row], seed: u64) -> Row {
    let shortfall = |(least, unit): (u64, &str)| {
        let figures = rows.iter().flat_map(|row| &row.figures).filter(|figure| figure.1 == unit);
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
