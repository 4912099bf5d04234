//! The small machine, in lock step.

use std::sync::LazyLock;

use kvmsr_isa::binding::Binding;
use kvmsr_isa::host::Cause;
use kvmsr_isa::instruction::Kind;
use kvmsr_verify::lockstep::{Followed, LockStep};
use kvmsr_verify::random::{Case, has_qemu};
use kvmsr_verify::stress::Pattern;
use kvmsr_verify::{Machine, applications, each_case, figure, is_one_case, jobs};

use crate::skip::skip;
use crate::{FAST_PAIR, FAST_SMALL, PAIR, stress};

/// As on the board.
static EIGHT: LazyLock<Machine> = LazyLock::new(|| FAST_SMALL.fast_narrow(8, 8).unwrap());

const NARROW_INSTRUCTIONS: &str = "instructions of narrow lanes in lock step";

fn lanes(machine: &Machine) -> u64 {
    machine.config.lanes_per_accelerator
}

fn programs(cases: u64, machine: &Machine, make: impl Fn(&mut fastrand::Rng) -> Case) -> Followed {
    let mut sum = Followed::default();
    each_case(cases, |_, rng| make(rng).check(machine).map(|followed| sum += followed));
    figure(sum.instructions, NARROW_INSTRUCTIONS);
    sum
}

/// A program leaves out some kinds of instruction, so only many together are sure to have all.
fn threads(runs: &[(u64, &Machine)], handlers: u64) {
    let mut sum = Followed::default();
    for &(cases, machine) in runs {
        let own = programs(cases, machine, |rng| {
            Case::threads(machine, lanes(machine), handlers / lanes(machine), rng)
        });
        let is_thorough = own.alarms > 0 && own.causes == 0 && 10 * own.undefined < own.instructions;
        assert!(is_one_case() || is_thorough, "{own:?}");
        sum += own;
    }
    let missed = sum.missed_kinds();
    assert!(
        is_one_case() || missed == [Kind::Illegal, Kind::Ecall, Kind::Ebreak],
        "{sum:?} lacks {missed:?}"
    );
}

#[test]
fn random_threads() {
    threads(&[(24, &PAIR)], 400);
}

#[test]
#[ignore = "long"]
fn random_threads_at_length() {
    threads(&[(60, &FAST_PAIR), (8, &EIGHT)], 1000);
}

#[test]
#[ignore = "long"]
fn dense_programs_at_length() {
    programs(240, &FAST_PAIR, |rng| Case::dense(&FAST_PAIR, 2, 40, rng));
}

fn faults(cases: u64, machine: &Machine) {
    let sum = programs(cases, machine, |rng| Case::faulty(machine, 2, rng));
    let missed = sum.missed_causes();
    assert!(is_one_case() || missed == [Cause::CrossesBlock], "no program stopped for {missed:?}");
}

#[test]
fn random_faults() {
    faults(300, &PAIR);
}

#[test]
#[ignore = "long"]
fn random_faults_at_length() {
    faults(1500, &FAST_PAIR);
}

#[test]
#[ignore = "long"]
fn standard_instructions_agree_with_qemu() {
    if !has_qemu() {
        return skip("no qemu-riscv64 that runs Zdinx is installed");
    }
    let one = FAST_SMALL.fast_narrow(1, 8).unwrap();
    assert_eq!(programs(300, &one, |rng| Case::standard(&one, rng)).undefined, 0);
}

#[test]
#[ignore = "long"]
fn applications() {
    each_case(5 * Binding::ALL.len() as u64, |case, rng| {
        let (machine, binding) = ([&FAST_PAIR, &EIGHT][case as usize % 2], Binding::ALL[case as usize / 5]);
        let lock_step = LockStep::new(machine);
        applications::run(
            &lock_step.machine,
            applications::NAMES[case as usize % 5],
            lanes(machine),
            binding,
            1000,
            rng,
        )?;
        figure(lock_step.followed().instructions, NARROW_INSTRUCTIONS);
        assert!(lock_step.followed().instructions > 1000);
        Ok(())
    });
}

fn floods(machine: &Machine, rounds: usize, messages: u64) {
    let cases = rounds * Pattern::ALL.len();
    let sum = stress::floods(machine, &Pattern::ALL, &[lanes(machine)], cases, messages);
    assert!(is_one_case() || sum.spilled_flits > 0 && sum.blocked_cycles > 0, "{sum:?}");
}

#[test]
fn every_pattern_arrives_whole_and_in_order() {
    floods(&PAIR, 1, 1024);
}

#[test]
#[ignore = "long"]
fn floods_at_length() {
    floods(&FAST_PAIR, 2, 8192);
    floods(&EIGHT, 1, 8192);
}

#[test]
#[ignore = "long"]
fn asynchronous_jobs_and_totals() {
    each_case(12, |case, rng| {
        let machine = [&FAST_PAIR, &EIGHT][case as usize % 2];
        jobs::chains(machine, lanes(machine), [[2, 80], [600, 10], [40, 40]][case as usize % 3], rng)?;
        jobs::totals(machine, lanes(machine), [rng.u64(1..20), rng.u64(..1000)], rng)
    });
}
