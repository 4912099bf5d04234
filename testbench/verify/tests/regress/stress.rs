use kvmsr_isa::binding::Binding;
use kvmsr_verify::lockstep::LockStep;
use kvmsr_verify::stress::{Flood, Pattern, flood};
use kvmsr_verify::{Machine, applications, each_case, figure, jobs};

use crate::{DEFAULT, FAST, FAST_SMALL, SMALL, exported, fast};

/// Each pattern in turn, on each size in turn, with about `messages` in each case.
pub fn floods(machine: &Machine, patterns: &[Pattern], sizes: &[u64], cases: usize, messages: u64) -> Flood {
    let mut sum = Flood::default();
    each_case(cases as u64, |case, rng| {
        let (round, pattern) = (case as usize / patterns.len(), patterns[case as usize % patterns.len()]);
        let lanes = sizes[round % sizes.len()];
        sum += flood(machine, lanes, pattern, messages / lanes, rng)?;
        Ok(())
    });
    figure(sum.messages, "messages under stress");
    sum
}

#[test]
fn every_pattern_arrives_whole_and_in_order() {
    for machine in [&DEFAULT, &SMALL] {
        let mut sum = floods(machine, &Pattern::ALL, &[16, 2], 2 * Pattern::ALL.len(), 2048);
        // Sixteen lanes seldom use up their credits.
        sum += floods(machine, &[Pattern::AllToOne], &[64], 2, 12_288);
        assert!(sum.spilled_flits > 0 && sum.blocked_cycles > 0, "{sum:?}");
    }
}

/// Most messages go through small machines, which simulate faster for each.
fn at_length(patterns: &[Pattern], messages: u64) {
    let run = |machine| floods(machine, patterns, &[64, 4, 8, 2, 16, 8, 4, 1], 16 * patterns.len(), messages);
    assert!(run(&FAST).spilled_flits + run(&FAST_SMALL).spilled_flits > 0);
}

#[test]
#[ignore = "long"]
fn uniform() {
    at_length(&[Pattern::Uniform], 80_000);
}

#[test]
#[ignore = "long"]
fn all_to_one() {
    at_length(&[Pattern::AllToOne], 80_000);
}

#[test]
#[ignore = "long"]
fn ping_pong() {
    at_length(&[Pattern::PingPong], 80_000);
}

#[test]
#[ignore = "long"]
fn spawn_storm() {
    at_length(&[Pattern::SpawnStorm], 80_000);
}

#[test]
#[ignore = "long"]
fn streams() {
    at_length(&[Pattern::Streams], 600_000);
}

#[test]
#[ignore = "long"]
fn calls_resumes_and_reads() {
    at_length(&[Pattern::Calls, Pattern::Resumes, Pattern::Reads], 20_000);
}

/// One key, a few, and more than the small machine's cache holds, in lock step.
fn merges([default, small]: [&Machine; 2], cases: u64, pairs: u64) {
    let (machines, mut evictions) = ([small.clone(), small.in_small_groups(), default.clone()], 0);
    each_case(cases, |case, rng| {
        let (machine, keys) = (case as usize % 3, [1, 4000, 40][case as usize / 3 % 3]);
        let lanes = [[2, 16, 8], [8, 8, 64]][case as usize / 9 % 2][machine];
        let lock_step = LockStep::new(&machines[machine]);
        jobs::merge_pairs(&lock_step.machine, lanes, [pairs, keys], case >= 18, rng)?;
        evictions += lock_step.followed().evictions;
        figure(3 * pairs, "pairs through merge units");
        Ok(())
    });
    assert!(kvmsr_verify::is_one_case() || evictions > 0);
}

#[test]
fn every_pair_counts_once_with_one_key_or_a_full_cache() {
    merges(exported(), 9, 1500);
}

#[test]
#[ignore = "long"]
fn merges_at_length() {
    merges(fast(), 36, 10_000);
}

/// Few long chains and many short ones, and tasks that wait for totals, on the smallest machine.
fn work_that_starts_work(small: &Machine, cases: u64) {
    let machines = [small.clone(), small.in_small_groups()];
    each_case(cases, |case, rng| {
        let (machine, lanes) = (
            &machines[case as usize % 2],
            [[1, 16], [8, 16], [2, 8], [32, 32]][case as usize / 2 % 4][case as usize % 2],
        );
        let sizes = [[2, 80], [3000, 30], [40, 40]][case as usize % 3];
        figure(1, "asynchronous jobs");
        jobs::chains(machine, lanes, sizes, rng)?;
        jobs::totals(machine, lanes, [rng.u64(1..20), rng.u64(..1000)], rng)
    });
}

#[test]
fn asynchronous_jobs_and_totals_end_with_all_their_work_done() {
    work_that_starts_work(&SMALL, 6);
}

#[test]
#[ignore = "long"]
fn asynchronous_jobs_at_length() {
    work_that_starts_work(&FAST_SMALL, 96);
}

/// Every application under every binding, on these numbers of lanes in turn.
fn applications_are_right(machine: &Machine, sizes: &[u64], rounds: usize, items: u64) {
    let (names, bindings) = (applications::NAMES, Binding::ALL);
    each_case((rounds * names.len() * bindings.len()) as u64, |case, rng| {
        let (name, turn) = (names[case as usize % names.len()], case as usize / names.len());
        let lanes = sizes[(case as usize + turn + turn / bindings.len()) % sizes.len()];
        figure(1, "runs of applications");
        applications::run(machine, name, lanes, bindings[turn % bindings.len()], items, rng)
    });
}

#[test]
fn every_application_is_right_on_the_smallest_machine() {
    applications_are_right(&SMALL, &[8, 2, 16], 1, 200);
}

#[test]
#[ignore = "long"]
fn every_application_is_right_under_random_delays() {
    applications_are_right(&FAST_SMALL, &[64, 1, 8], 1, 2000);
    applications_are_right(&FAST, &[64, 1, 8], 1, 2000);
}

#[test]
#[ignore = "long"]
fn every_application_builds_for_debugging_and_has_no_race() {
    let names = applications::NAMES;
    each_case(names.len() as u64, |case, rng| {
        applications::run_for_debugging(&FAST, names[case as usize], 8, 500, rng)
    });
}
