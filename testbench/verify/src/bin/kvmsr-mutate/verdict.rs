//! What became of each fault, and the score.

use std::collections::BTreeMap;
use std::fmt;

use crate::designs::Design;
use crate::faults::Fault;

const LEAST_PERCENT: usize = 95;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Caught(&'static str),
    Equivalent,
    Missed,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Caught(check) => write!(out, "caught by {check}"),
            Self::Equivalent => write!(out, "proved equivalent"),
            Self::Missed => write!(out, "MISSED"),
        }
    }
}

/// Prints the misses and the totals, and says whether enough were caught.
pub fn report(verdicts: &[(&Fault, Design, Verdict)]) -> bool {
    let (mut totals, mut by_design) =
        (BTreeMap::<String, usize>::new(), BTreeMap::<Design, [usize; 3]>::new());
    for &(fault, design, verdict) in verdicts {
        *totals.entry(verdict.to_string()).or_default() += 1;
        let column = match verdict {
            Verdict::Caught(_) => 0,
            Verdict::Equivalent => 1,
            Verdict::Missed => 2,
        };
        by_design.entry(design).or_default()[column] += 1;
        if verdict == Verdict::Missed {
            let Fault { name, file, line, before, .. } = fault;
            eprintln!("\n{name}, at {file}:{line}\n- {}\n+ {}", before.trim(), fault.after().trim());
        }
    }
    eprintln!();
    totals.iter().for_each(|(verdict, count)| eprintln!("{count:>5}  {verdict}"));
    eprintln!("\nDesign      Caught  Equivalent  Missed");
    for (design, [caught, equivalent, missed]) in &by_design {
        eprintln!("{:<10}  {caught:>6}  {equivalent:>10}  {missed:>6}", format!("{design:?}"));
    }
    let [caught, missed] =
        [0, 2].map(|column| by_design.values().map(|counts| counts[column]).sum::<usize>());
    eprintln!(
        "\nOf {} faults, {} are not proved equivalent. The checks catch {caught}: {:.1}%, and {LEAST_PERCENT}% must be.",
        verdicts.len(),
        caught + missed,
        100.0 * caught as f64 / (caught + missed).max(1) as f64
    );
    100 * caught >= LEAST_PERCENT * (caught + missed)
}
