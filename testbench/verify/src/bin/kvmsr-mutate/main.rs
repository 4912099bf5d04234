//! Plants faults in the Verilog, and counts those that the checks catch. `make mutate` starts it.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `SEED=n` | repeat a run; otherwise the seed is new |
//! | `ONLY=a,b` | try only the faults whose names contain one of these |
//!
//! It reports on standard error, since the applications that it runs write to standard output.

mod checks;
mod designs;
mod equivalence;
mod faults;
mod planting;
mod trial;
mod verdict;

use std::collections::{BTreeMap, BTreeSet};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::designs::{Source, Sources};
use crate::equivalence::Circuit;
use crate::faults::Fault;
use crate::verdict::Verdict;

/// Over a thousand are left once the equivalent ones are gone.
const FAULTS: usize = 1200;
/// A circuit is copied depth first, along its longest chain of gates.
const STACK_BYTES: usize = 256 << 20;

fn main() -> Result<ExitCode> {
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build()?;
    Ok(u8::from(!pool.install(mutate)?).into())
}

fn mutate() -> Result<bool> {
    let variable = |name| std::env::var(name).unwrap_or_default();
    let (seed, only) = (variable("SEED"), variable("ONLY"));
    let seed = if seed.is_empty() {
        fastrand::u64(..1_000_000)
    } else {
        seed.parse().context("SEED must be a whole number")?
    };
    let sources = Sources::export()?;
    let files = sources.files();
    let faults = faults::draw(&files, FAULTS, seed);
    let is_chosen = |&index: &usize| only.split(',').any(|part| faults[index].name.contains(part));
    let chosen = Vec::from_iter((0..faults.len()).filter(is_chosen));
    ensure!(!chosen.is_empty(), "no fault has `{only}` in its name");

    eprintln!("mutate: SEED={seed}; compiling {} faults into {} modules", faults.len(), files.len());
    let compiled = sources.compile(&faults)?;
    eprintln!("mutate: running the checks");
    let catchers = trial::catch(&compiled, faults.len(), &chosen)?;
    let survivors = Vec::from_iter(chosen.iter().copied().filter(|&index| catchers[index].is_none()));
    eprintln!("mutate: trying to prove {} survivors equivalent", survivors.len());
    let equivalent = equivalent(&sources, &faults, &survivors)?;
    let judge = |index: usize| {
        let survived = if equivalent.contains(&index) { Verdict::Equivalent } else { Verdict::Missed };
        (
            &faults[index],
            sources.homes(&faults[index].file)[0],
            catchers[index].map_or(survived, Verdict::Caught),
        )
    };
    Ok(verdict::report(&Vec::from_iter(chosen.into_iter().map(judge))))
}

/// Those of the survivors that change nothing in any design that has their module.
fn equivalent(sources: &Sources, faults: &[Fault], survivors: &[usize]) -> Result<BTreeSet<usize>> {
    let homes = |index: usize| sources.homes(&faults[index].file);
    let circuit = |design| {
        let Source { whole, hollow, .. } = &sources.designs[&design];
        Ok((design, Circuit::of(whole, *hollow, faults)?))
    };
    let needed = BTreeSet::from_iter(survivors.iter().flat_map(|&index| homes(index)));
    let circuits: BTreeMap<_, _> = needed.into_par_iter().map(circuit).collect::<Result<_>>()?;
    let prove = |&index: &usize| {
        let mut proofs =
            homes(index).into_iter().map(|design| equivalence::is_proved(&circuits[&design], index));
        let proved = proofs.find(|proof| !matches!(proof, Ok(true))).unwrap_or(Ok(true));
        proved.map(|is_proved| is_proved.then_some(index)).transpose()
    };
    survivors.par_iter().with_max_len(1).filter_map(prove).collect()
}
