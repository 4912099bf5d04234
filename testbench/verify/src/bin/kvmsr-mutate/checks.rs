//! What a mutant must get past: the quick checks of `tests/regress`, cut into small cases.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Result, anyhow};
use fastrand::Rng;
use kvmsr_isa::binding::Binding;
use kvmsr_verify::lockstep::LockStep;
use kvmsr_verify::random::Case;
use kvmsr_verify::stress::{Pattern, flood};
use kvmsr_verify::units::{divider, fpu, overlap};
use kvmsr_verify::{Machine, applications, benches, directed};

use crate::designs::Mutant;

/// Each kind of check has a share of its cases in each round, so most faults meet theirs early.
pub const ROUNDS: usize = 8;

/// The thesis's other applications use no hardware that the first five do not.
const APPLICATIONS: usize = 5;

type Run = fn(&Mutant, usize, &mut Rng) -> Result<()>;

#[derive(Clone, Copy)]
pub struct Check {
    pub name: &'static str,
    /// The one module that it drives, unless it runs a whole machine.
    pub module: Option<&'static str>,
    pub round: usize,
    case: usize,
    run: Run,
}

fn either(mutant: &Mutant, case: usize) -> &Machine {
    [&mutant.default, &mutant.small][case % 2]
}

fn float(mutant: &Mutant, case: usize, rng: &mut Rng) -> Result<()> {
    match case {
        0 => _ = fpu::check_random(&mutant.units, rng, 300),
        1 => fpu::check_rules(&mutant.units),
        2 => fpu::check_latencies(&mutant.units),
        3 => fpu::check_edges(&mutant.units),
        _ => _ = fpu::check_random(&mutant.units, rng, 2500),
    }
    Ok(())
}

fn divide(mutant: &Mutant, case: usize, rng: &mut Rng) -> Result<()> {
    match case {
        0 => divider::check_edges(&mutant.units),
        1 => divider::check_latencies(&mutant.units),
        _ => divider::check_random(&mutant.units, rng, 10_000),
    }
    Ok(())
}

fn threads(mutant: &Mutant, case: usize, rng: &mut Rng) -> Result<()> {
    let (machine, lanes) = (either(mutant, case), [2, 1, 4, 16][case / 2 % 4]);
    Case::threads(machine, lanes, 400 / lanes, rng).run(machine).map(drop)
}

fn faults(mutant: &Mutant, case: usize, rng: &mut Rng) -> Result<()> {
    let machine = either(mutant, case);
    Case::faulty(machine, [2, 1][case / 2 % 2], rng).run(machine).map(drop)
}

fn stress(mutant: &Mutant, case: usize, rng: &mut Rng) -> Result<()> {
    let (pattern, lanes) = (Pattern::ALL[case % Pattern::ALL.len()], [2, 16][case / 2 % 2]);
    flood(either(mutant, case), lanes, pattern, 1024 / lanes, rng).map(drop)
}

fn application(mutant: &Mutant, case: usize, rng: &mut Rng) -> Result<()> {
    let name = applications::NAMES[case % applications::NAMES.len()];
    let binding = Binding::ALL[Binding::ALL.len() - 1 - case / 2 % Binding::ALL.len()];
    applications::run(&LockStep::new(either(mutant, case)).machine, name, 8, binding, 200, rng)
}

/// Each check's name, module, number of cases, and code.
const CHECKS: &[(&str, Option<&str>, usize, Run)] = &[
    ("floating point", Some("kvmsr_units"), 8, float),
    ("division", Some("kvmsr_units"), 3, divide),
    ("overlapping requests", Some("kvmsr_units"), 2, |mutant, _, rng| {
        overlap::check_random(&mutant.units, rng, 20_000);
        Ok(())
    }),
    ("event queue bench", Some("kvmsr_event_queue"), 2, |mutant, _, rng| {
        benches::event_queue(&mutant.event_queue, &mutant.default.config, 10_000, rng).map(drop)
    }),
    ("scratchpad bench", Some("kvmsr_scratchpad"), 2, |mutant, _, rng| {
        benches::scratchpad(&mutant.scratchpad, &mutant.default.config, 10_000, rng)
    }),
    ("controller bench", Some("kvmsr_memory_controller"), 2, |Mutant { default, .. }, _, rng| {
        benches::memory_controller(&default.tiles.controller, &default.config, 3000, rng)
    }),
    ("router bench", Some("kvmsr_router"), 4, |Mutant { default, .. }, case, rng| match case {
        0 => benches::router_timing(&default.tiles.router, &default.config, rng),
        _ => benches::router(&default.tiles.router, &default.config, 200, rng).map(drop),
    }),
    ("repeater bench", Some("kvmsr_repeater"), 1, |Mutant { default, .. }, _, rng| {
        benches::repeater(&default.tiles.repeater, &default.config, rng)
    }),
    ("host port bench", Some("kvmsr_host_port"), 1, |Mutant { default, .. }, _, rng| {
        benches::host_port(&default.tiles.host, &default.config, 3000, rng)
    }),
    ("directed programs", Some("kvmsr_lane_tile"), 7, |Mutant { default, .. }, case, _| match case {
        0 => directed::statuses(&LockStep::new(default).machine),
        1 => directed::detours(&LockStep::new(default).machine),
        2 => directed::order(&LockStep::new(default).machine),
        3 => directed::helpers(default),
        4 => directed::reports(default),
        5 => directed::merge_rate(&LockStep::new(default).machine),
        _ => directed::distances(default),
    }),
    ("random threads", None, 32, threads),
    ("random faults", None, 400, faults),
    ("stress", None, 2 * Pattern::ALL.len(), stress),
    ("applications", None, APPLICATIONS, application),
];

/// In the order in which they run.
pub fn all() -> Vec<Check> {
    let cases = CHECKS.iter().flat_map(|&(name, module, cases, run)| {
        // Whole machines cost most, so the few cases of a kind come as late as they can.
        let round = move |case| if module.is_some() { 0 } else { ((case + 1) * ROUNDS - 1) / cases };
        (0..cases).map(move |case| Check { name, module, round: round(case), case, run })
    });
    let mut checks: Vec<Check> = cases.collect();
    checks.sort_by_key(|check| check.round);
    checks
}

impl Check {
    /// Runs it within so many ticks, and returns how many it took.
    pub fn run(&self, mutant: &Mutant, most_ticks: u64) -> Result<u64> {
        mutant.ticks_left.store(most_ticks, Relaxed);
        let run = || (self.run)(mutant, self.case, &mut Rng::with_seed(self.case as u64));
        catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| Err(anyhow!("an assertion failed")))?;
        Ok(most_ticks - mutant.ticks_left.load(Relaxed))
    }
}
