//! Plants faults in the Verilog, and counts those that the checks catch. `make mutate` starts it.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `SEED=n` | draw other faults |
//! | `ONLY=a,b` | try only the faults whose names contain one of these |
//!
//! It reports on standard error, since the applications that it runs write to standard output.

mod checks;
mod designs;
mod equivalence;
mod faults;
mod verdict;

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::checks::Check;
use crate::designs::{Compiled, Sources};
use crate::faults::Fault;
use crate::verdict::Verdict;

/// A check hangs if it takes this many times its ticks on the sound machine.
const PATIENCE: u64 = 10;
/// A fault that has got this far is worth the time of a proof.
const ROUND_OF_PROOF: usize = 2;

fn main() -> Result<ExitCode> {
    Ok(u8::from(!mutate()?).into())
}

fn mutate() -> Result<bool> {
    let variable = |name| std::env::var(name).unwrap_or_default();
    let (seed, only) = (variable("SEED"), variable("ONLY"));
    let seed = if seed.is_empty() { 1 } else { seed.parse().context("SEED must be a whole number")? };
    let sources = Sources::export()?;
    let files = sources.files();
    let faults = faults::draw(&files, seed);
    let is_chosen = |(_, fault): &(u64, &Fault)| only.split(',').any(|part| fault.name.contains(part));
    let chosen: Vec<_> = (1..).zip(&faults).filter(is_chosen).collect();
    ensure!(!chosen.is_empty(), "no fault has `{only}` in its name");

    eprintln!("mutate: compiling {} faults into {} modules", faults.len(), files.len());
    let compiled = sources.compile(&faults)?;
    let sound = |check: Check| {
        let ticks = check.run(&compiled.mutant(0), u64::MAX);
        Ok((check, ticks.with_context(|| format!("with no fault, `{}` fails", check.name))?))
    };
    let checks = checks::all().into_par_iter().map(sound).collect::<Result<_>>()?;
    let trial = Trial { sources, files, compiled, checks };

    // A failed assertion is now a result, and no news.
    std::panic::set_hook(Box::new(|_| {}));
    let judge = |(number, fault)| {
        let verdict = trial.judge(number, fault)?;
        eprintln!("{:<28} {verdict}", fault.name);
        Ok((fault, verdict))
    };
    let verdicts: Vec<_> = chosen.into_par_iter().with_max_len(1).map(judge).collect::<Result<_>>()?;
    Ok(verdict::report(&verdicts))
}

struct Trial {
    sources: Sources,
    files: BTreeMap<String, String>,
    compiled: Compiled,
    /// Each with its ticks on the sound machine.
    checks: Vec<(Check, u64)>,
}

impl Trial {
    fn judge(&self, number: u64, fault: &Fault) -> Result<Verdict> {
        let mutant = self.compiled.mutant(number);
        for round in 0..checks::ROUNDS {
            if round == ROUND_OF_PROOF && equivalence::is_proved(&self.files, fault)? {
                return Ok(Verdict::Equivalent);
            }
            for (check, ticks) in self.checks.iter().filter(|(check, _)| check.round == round) {
                let applies = check.module.is_none_or(|module| self.sources.holds(module, &fault.file));
                if applies && check.run(&mutant, PATIENCE * ticks).is_err() {
                    let hangs = mutant.ticks_left.load(Relaxed) == 0;
                    return Ok(Verdict::Caught(if hangs { "a hang" } else { check.name }));
                }
            }
        }
        Ok(Verdict::of_survivor(fault))
    }
}
