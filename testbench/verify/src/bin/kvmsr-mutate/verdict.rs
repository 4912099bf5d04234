//! What became of each fault, and the score.

use std::collections::BTreeMap;
use std::fmt;

use crate::faults::Fault;

const EXPLANATIONS: &str = include_str!("../../../harmless-faults.txt");
const LEAST_PERCENT: usize = 95;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Caught(&'static str),
    Equivalent,
    Explained,
    Missed,
}

impl Verdict {
    pub fn of_survivor(fault: &Fault) -> Self {
        let mut explained = EXPLANATIONS.lines().filter_map(|line| line.split_once(' '));
        if explained.any(|(name, _)| name == fault.name) { Self::Explained } else { Self::Missed }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Caught(check) => write!(out, "caught by {check}"),
            Self::Equivalent => write!(out, "proved equivalent"),
            Self::Explained => write!(out, "explained in harmless-faults.txt"),
            Self::Missed => write!(out, "MISSED"),
        }
    }
}

/// Prints the misses and the totals, and says whether enough were caught.
pub fn report(verdicts: &[(&Fault, Verdict)]) -> bool {
    let mut totals = BTreeMap::<String, usize>::new();
    let (mut caught, mut missed) = (0, 0);
    for (fault, verdict) in verdicts {
        *totals.entry(verdict.to_string()).or_default() += 1;
        caught += usize::from(matches!(verdict, Verdict::Caught(_)));
        if *verdict == Verdict::Missed {
            missed += 1;
            let Fault { name, file, line, before, .. } = fault;
            eprintln!("\n{name}, at rtl-out/{file}:{line}\n- {}\n+ {}", before.trim(), fault.after().trim());
        }
    }
    eprintln!();
    totals.iter().for_each(|(verdict, count)| eprintln!("{count:>5}  {verdict}"));
    let harmful = caught + missed;
    eprintln!(
        "Of {} faults, {harmful} change behaviour. The checks catch {caught}: {:.1}%, and {LEAST_PERCENT}% must be.",
        verdicts.len(),
        100.0 * caught as f64 / harmful.max(1) as f64
    );
    100 * caught >= LEAST_PERCENT * harmful
}
