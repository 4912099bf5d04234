//! Finds the faults that the checks catch, with far fewer runs than one for each fault and check.
//!
//! A check runs with many faults in force at once. If it passes, it catches none of them. If it fails, the group is
//! halved. A fault counts as caught only when a check fails with that one alone.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::checks::{self, Check};
use crate::designs::Compiled;

/// A check hangs if it takes this many times its ticks on the sound machine.
const PATIENCE: u64 = 4;

/// For each of `count` faults, the check that catches it. Only the `chosen` are tried.
pub fn catch(compiled: &Compiled, count: usize, chosen: &[usize]) -> Result<Vec<Option<&'static str>>> {
    let is_useful = |check: &Check| chosen.iter().any(|&fault| meets(compiled, check, fault));
    let sound = |check: Check| {
        let mutant = compiled.mutant(&[], u64::MAX);
        check
            .run(&mutant)
            .with_context(|| format!("with no fault, case {} of {} fails", check.case(), check.name))?;
        Ok((check, u64::MAX - mutant.ticks_left.load(Relaxed)))
    };
    let mut checks: Vec<(Check, u64)> =
        checks::all().into_par_iter().filter(is_useful).map(sound).collect::<Result<_>>()?;
    // Most faults are then gone before the long checks begin. A later case of one kind finds less for its time.
    checks.sort_by_key(|&(check, ticks)| (check.designs().len() > 1, ticks * (4 + check.case() as u64)));

    // A failed assertion is now a result, and no news.
    std::panic::set_hook(Box::new(|_| {}));
    let catchers = Vec::from_iter((0..count).map(|_| OnceLock::new()));
    let progress = indicatif::ProgressBar::new(checks.len() as u64);
    checks.iter().par_bridge().for_each(|&(check, ticks)| {
        let mut live = Vec::from_iter(chosen.iter().copied().filter(|&fault| meets(compiled, &check, fault)));
        // Two checks that run side by side then seldom work on one fault.
        fastrand::Rng::with_seed(ticks).shuffle(&mut live);
        Trial { compiled, check, ticks, catchers: &catchers }.sift(&live, false);
        progress.inc(1);
    });
    drop(std::panic::take_hook());
    Ok(catchers.into_iter().map(OnceLock::into_inner).collect())
}

fn meets(compiled: &Compiled, check: &Check, fault: usize) -> bool {
    check.designs().into_iter().any(|design| compiled.holds(design, fault))
}

struct Trial<'a> {
    compiled: &'a Compiled<'a>,
    check: Check,
    ticks: u64,
    catchers: &'a [OnceLock<&'static str>],
}

impl Trial<'_> {
    /// Finds those of a group that the check catches, and says whether the group fails.
    /// One that `must_fail` is halved at once, as it is the rest of a group that failed.
    fn sift(&self, group: &[usize], must_fail: bool) -> bool {
        let group =
            Vec::from_iter(group.iter().copied().filter(|&fault| self.catchers[fault].get().is_none()));
        let fails = || self.check.run(&self.compiled.mutant(&group, PATIENCE * self.ticks)).is_err();
        match group[..] {
            [] => false,
            [fault] => fails() && self.catchers[fault].get_or_init(|| self.check.name) == &self.check.name,
            _ if must_fail || fails() => {
                let (first, second) = group.split_at(group.len() / 2);
                let first_fails = self.sift(first, false);
                self.sift(second, !first_fails && !must_fail);
                true
            }
            _ => false,
        }
    }
}
