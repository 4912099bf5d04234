use kvmsr_isa::binding::Binding;
use kvmsr_isa::instruction::Kind;
use kvmsr_isa::merge::MergeOp;
use kvmsr_isa::message::{Header, Net};
use kvmsr_verify::lockstep::{Followed, LockStep};
use kvmsr_verify::random::{Case, has_qemu};
use kvmsr_verify::{Machine, applications, each_case, figure, is_one_case};
use kvmsr_verilated::Model;

use crate::skip::skip;
use crate::{DEFAULT, SMALL, exported, fast};

/// Checks a random program in each case, on the two machines in turn.
fn programs(
    machines: [&Machine; 2],
    cases: u64,
    make: impl Fn(&Machine, u64, &mut fastrand::Rng) -> Case,
) -> Followed {
    let mut sum = Followed::default();
    each_case(cases, |case, rng| {
        let machine = machines[case as usize % 2];
        let lanes = if case % 32 == 8 { 64 } else { [2, 1, 4, 16][case as usize / 2 % 4] };
        sum += make(machine, lanes, rng).check(machine)?;
        Ok(())
    });
    figure(sum.instructions, "instructions in lock step");
    sum
}

fn threads(machines: [&Machine; 2], cases: u64, handlers: u64) {
    let sum =
        programs(machines, cases, |machine, lanes, rng| Case::threads(machine, lanes, handlers / lanes, rng));
    let stops = [Kind::Illegal, Kind::Ecall, Kind::Ebreak];
    let missed = sum.missed_kinds();
    let rare = [sum.alarms, sum.detours, sum.merges, sum.evictions];
    let is_thorough = missed == stops && !rare.contains(&0) && sum.causes == 0;
    assert!(
        is_one_case() || is_thorough && 10 * sum.undefined < sum.instructions,
        "{sum:?} lacks {missed:?}"
    );
}

#[test]
fn random_threads() {
    threads(exported(), 32, 400);
}

#[test]
#[ignore = "long"]
fn random_threads_at_length() {
    threads(fast(), 400, 1000);
}

#[test]
fn random_pairs() {
    let op = |rng: &mut fastrand::Rng| MergeOp::ALL[rng.usize(..MergeOp::ALL.len())];
    let sum = programs(exported(), 16, |machine, _, rng| Case::merging(machine, op(rng), rng));
    assert!(is_one_case() || sum.merges > 100 && sum.evictions > 0, "{sum:?}");
}

fn dense(machines: [&Machine; 2], cases: u64) {
    let sum = programs(machines, cases, |machine, lanes, rng| Case::dense(machine, lanes.min(2), 40, rng));
    assert!(is_one_case() || 10 * sum.undefined < sum.instructions, "{sum:?}");
}

#[test]
fn dense_programs() {
    dense(exported(), 4);
}

#[test]
#[ignore = "long"]
fn dense_programs_at_length() {
    dense(fast(), 1000);
}

#[test]
fn a_slow_program_is_told_from_an_endless_one_and_from_a_hang() {
    let case = |max_cycles, most_instructions| {
        Case::threads(&SMALL, 2, 60, &mut fastrand::Rng::with_seed(1))
            .with_limits(max_cycles, most_instructions)
    };
    let whole = case(u32::MAX.into(), 0).run(&SMALL).unwrap().instructions;
    assert_eq!(case(500, whole).run(&SMALL).unwrap().instructions, whole);
    let text = case(500, 0).run(&SMALL).unwrap_err().to_string();
    assert!(text.contains("seems endless"), "{text}");

    // Lanes that lose their credits for events block for ever on a send.
    let rx = SMALL.tiles.lane.pin("rx_header");
    let starved = SMALL.with_lane(SMALL.tiles.lane.clone().watched(move || {
        move |lane: &mut Model| {
            let header = Header::unpack(lane.get(rx));
            lane.set(
                rx,
                Header { credit: header.credit && header.credit_net != Net::Event, ..header }.pack(),
            );
        }
    }));
    let text = case(500, whole).run(&starved).unwrap_err().to_string();
    assert!(text.contains("the machine hangs"), "{text}");
}

fn faults(machines: [&Machine; 2], cases: u64) {
    let sum = programs(machines, cases, |machine, lanes, rng| Case::faulty(machine, lanes.min(2), rng));
    let missed = sum.missed_causes();
    assert!(is_one_case() || missed.is_empty(), "no program stopped for {missed:?}");
}

#[test]
fn random_faults() {
    faults(exported(), 400);
}

#[test]
#[ignore = "long"]
fn random_faults_at_length() {
    faults(fast(), 4000);
}

fn against_qemu(machines: [&Machine; 2], cases: u64) {
    if !has_qemu() {
        return skip("no qemu-riscv64 that runs Zdinx is installed");
    }
    let sum = programs(machines, cases, |machine, _, rng| Case::standard(machine, rng));
    figure(sum.instructions, "instructions compared with qemu");
    assert_eq!(sum.undefined, 0);
}

#[test]
fn standard_instructions_agree_with_qemu() {
    against_qemu(exported(), 16);
}

#[test]
#[ignore = "long"]
fn standard_instructions_agree_with_qemu_at_length() {
    against_qemu(fast(), 1000);
}

fn followed_applications(machines: [&Machine; 2], cases: u64, items: u64) {
    each_case(cases, |case, rng| {
        let (name, round) = (applications::NAMES[case as usize % 5], case as usize / 5);
        let lock_step = LockStep::new(machines[round / Binding::ALL.len() % 2]);
        applications::run(&lock_step.machine, name, 8, Binding::ALL[round % Binding::ALL.len()], items, rng)?;
        let followed = lock_step.followed();
        figure(followed.instructions, "instructions in lock step");
        assert!(
            followed.instructions > items && 20 * followed.undefined < followed.instructions,
            "{followed:?}"
        );
        Ok(())
    });
}

#[test]
fn applications() {
    followed_applications(exported(), 5, 300);
}

#[test]
#[ignore = "long"]
fn applications_at_length() {
    followed_applications(fast(), 10 * Binding::ALL.len() as u64, 2000);
}

/// The same machine, but its trace shows a large value in `t6` as ending in 7 when it ends in 5.
fn misreporting(machine: &Machine) -> Machine {
    let (rd, value) = (machine.tiles.lane.pin("trace_rd"), machine.tiles.lane.pin("trace_value"));
    machine.with_lane(machine.tiles.lane.clone().watched(move || {
        move |lane: &mut Model| {
            if lane.get(rd) == 31 && lane.get(value) > 1 << 32 && lane.get(value) % 16 == 5 {
                lane.set(value, lane.get(value) ^ 2);
            }
        }
    }))
}

#[test]
fn a_difference_shows_its_instruction_and_both_values_and_shrinks() {
    let (machine, mut rng) = (misreporting(&DEFAULT), fastrand::Rng::with_seed(6));
    let mut failures = (0..20).filter_map(|_| Case::threads(&machine, 1, 50, &mut rng).check(&machine).err());
    let text = failures.next().expect("a program writes that pattern").to_string();
    let (difference, shrunk) = text.split_once("It shrinks from").unwrap();
    let (first, last) = (difference.lines().next().unwrap(), difference.lines().last().unwrap());
    assert!(
        first.contains("the hardware wrote t6 = 0x")
            && first.contains("7, and the model 0x")
            && first.ends_with('5')
    );
    assert!(last.contains(" t6, "), "the last line is the instruction");
    let sizes: Vec<u64> = shrunk.split([' ', ':']).filter_map(|word| word.parse().ok()).take(2).collect();
    assert!(sizes[0] > 100 && sizes[1] < 30, "{sizes:?}");
}
