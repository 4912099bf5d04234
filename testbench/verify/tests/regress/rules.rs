//! Each rule against deadlock and loss: a run that passes with it, and fails without it.

use anyhow::{Error, Result, ensure};
use fastrand::Rng;
use kvmsr_verify::omissions::{Omission, lane_without, with_library_edits};
use kvmsr_verify::stress::{Pattern, flood};
use kvmsr_verify::{Machine, jobs, seed};

use crate::SMALL;

/// Whether a run needs a rule can depend on its delays, so it has this many tries.
const TRIES: u64 = 64;
const MAX_CYCLES: u64 = 500_000;

type Run<'a> = &'a dyn Fn(&Machine, &mut Rng) -> Result<()>;

fn rng_of(attempt: u64) -> Rng {
    Rng::with_seed(seed().wrapping_mul(TRIES).wrapping_add(attempt))
}

fn first_failure(machine: &Machine, run: Run) -> Option<(u64, Error)> {
    (0..TRIES).find_map(|attempt| Some((attempt, run(machine, &mut rng_of(attempt)).err()?)))
}

/// The try that failed without the rule, and a few more, pass with it.
#[track_caller]
fn assert_needed(machine: &Machine, run: Run, without: Option<(u64, Error)>, symptoms: &[&str]) {
    let (failed, error) = without.expect("the run fails without the rule");
    let text = format!("{error:#}");
    assert!(symptoms.iter().any(|symptom| text.contains(symptom)), "no {symptoms:?} in: {text}");
    println!("without it, in try {failed}: {text}");
    (failed..failed + 4).for_each(|attempt| run(machine, &mut rng_of(attempt)).unwrap());
}

#[track_caller]
fn needs_hardware(machine: &Machine, run: Run, omission: Omission, symptoms: &[&str]) {
    assert_needed(machine, run, first_failure(&lane_without(machine, omission).unwrap(), run), symptoms);
}

#[track_caller]
fn needs_firmware(machine: &Machine, run: Run, edit: [&str; 3], symptoms: &[&str]) {
    assert_needed(machine, run, first_failure(&with_library_edits(machine, &[edit]).unwrap(), run), symptoms);
}

fn traffic(pattern: Pattern) -> impl Fn(&Machine, &mut Rng) -> Result<()> {
    move |machine, rng| flood(machine, 4, pattern, 400, rng).map(drop)
}

/// Gives a program's answer, and the sum of its counts.
fn job<Answer: kvmsr_firmware::Record>(
    machine: &Machine,
    program: &str,
    lanes: u64,
    flags: &str,
    input: (&[u64], u64),
) -> Result<(Answer, u64)> {
    let flags = format!("{} {flags}", machine.flags(lanes, MAX_CYCLES));
    let (answer, counts) = jobs::run(machine, program, &flags, MAX_CYCLES, input)?;
    Ok((answer, counts.iter().sum()))
}

/// In a small machine a launch is quick, so this holds it up on every lane but the first.
fn with_late_launches() -> Machine {
    let launch = "fn launch<J: Job>(tail: Operands) {";
    let wait = "crate::event::wait_for(|_: Event<()>| crate::raw::read(kvmsr_isa::address::MEMORY_START, 1))";
    let (from, instead) = ("AnyEvent::continuation(),", "parent,");
    let late =
        format!("{launch} let parent = AnyEvent::continuation(); for _ in 0..8 * this_lane() {{ {wait} }}");
    with_library_edits(&SMALL, &[["kvmsr/job.rs", launch, &late], ["kvmsr/job.rs", from, instead]]).unwrap()
}

fn same(found: u64, wanted: u64) -> Result<()> {
    ensure!(found == wanted, "the count is {found}, and not {wanted}");
    Ok(())
}

fn counts(lanes: u64, keys: u64) -> impl Fn(&Machine, &mut Rng) -> Result<()> {
    move |machine, rng| {
        let flags = format!("--binding key --jitter {}", rng.u32(..));
        same(job::<()>(machine, "counts", lanes, &flags, (&[0; 256], keys))?.1, 256)
    }
}

#[test]
#[ignore = "long"]
fn rule_1_lanes_that_block_sending_to_each_other_need_the_spill() {
    needs_hardware(&SMALL, &traffic(Pattern::Resumes), Omission::Spilling, &["--max-cycles"]);
}

#[test]
#[ignore = "long"]
fn rule_2_later_arrivals_must_queue_behind_the_spill() {
    needs_hardware(
        &SMALL,
        &traffic(Pattern::AllToOne),
        Omission::QueueingBehindTheSpill,
        &["overtaken", "damaged"],
    );
}

#[test]
#[ignore = "long"]
fn rule_3_each_class_that_others_wait_on_needs_a_thread() {
    for omission in [Omission::ThreadKeptForReduces, Omission::ThreadKeptForServices] {
        needs_hardware(&SMALL, &traffic(Pattern::Calls), omission, &["come to rest"]);
    }
}

#[test]
#[ignore = "long"]
fn rule_4_a_launch_must_not_park_a_thread() {
    let last = "J::Reduction::begin();";
    let parked = format!("{last} crate::event::wait_for(|_: Event<()>| ());");
    needs_firmware(&SMALL, &counts(4, 4), ["kvmsr/job.rs", last, &parked], &["come to rest"]);
}

#[test]
#[ignore = "long"]
fn rule_5_a_reduce_that_waits_must_hold_back_others_of_its_key() {
    // The small machine runs one reduce at a time.
    let unlocked = "if true { return work(); } let lock: &Cell<u32> =";
    needs_firmware(
        &crate::DEFAULT,
        &counts(4, 4),
        ["raw/lock.rs", "let lock: &Cell<u32> =", unlocked],
        &["the count is"],
    );
}

#[test]
#[ignore = "long"]
fn rule_6_a_finish_must_be_repeated_until_the_counts_balance() {
    let run = |machine: &Machine, rng: &mut Rng| {
        same(job(machine, "late_pairs", 8, "--binding key", (&[300; 2], rng.u64(1..64)))?.0, 600)
    };
    let edit = ["kvmsr/finish.rs", "} else if BALANCE.get() != 0 {", "} else if false {"];
    needs_firmware(&SMALL, &run, edit, &["the count is"]);
}

#[test]
#[ignore = "long"]
fn rule_6_a_job_must_wait_for_its_writes() {
    let run = |machine: &Machine, rng: &mut Rng| {
        let writes = rng.u64(1000..2000);
        same(
            job(machine, "last_write", 2, "--binding key --set dram_bytes_per_cycle=1", (&[writes], 1))?.0,
            writes,
        )
    };
    needs_hardware(&SMALL, &run, Omission::CountOfWrites, &["the count is"]);
}

#[test]
#[ignore = "long"]
fn rule_6_a_pair_that_beats_the_launch_must_wait() {
    // The reduce may run before its lane has the job's arrays.
    let symptoms = ["the count is", "--max-cycles", "outside global memory"];
    needs_hardware(&with_late_launches(), &counts(4, 37), Omission::HoldingReduces, &symptoms);
}

#[test]
#[ignore = "long"]
fn rule_7_a_thread_must_not_end_with_a_read_outstanding() {
    let last = "tally::add_of_maps(total);";
    let reads_ahead = format!("{last} crate::raw::read(kvmsr_isa::address::MEMORY_START, 1);");
    needs_firmware(&SMALL, &counts(4, 4), ["kvmsr/workers.rs", last, &reads_ahead], &["dead thread"]);
}

fn merges(machine: &Machine, rng: &mut Rng) -> Result<()> {
    jobs::merge_pairs(machine, 8, [600, 37], true, rng)
}

#[test]
#[ignore = "long"]
fn rule_8_a_pair_that_merges_must_count_as_closed() {
    needs_hardware(&SMALL, &merges, Omission::CountOfMerges, &["--max-cycles"]);
}

#[test]
#[ignore = "long"]
fn rule_8_a_finish_must_wait_for_the_pairs_that_reduces_send_on() {
    let run = |machine: &Machine, rng: &mut Rng| {
        jobs::merge_pairs(&machine.in_small_groups(), 16, [600, 900], true, rng)
    };
    let edit = ["kvmsr/finish.rs", "} else if BALANCE.get() != 0 {", "} else if false {"];
    needs_firmware(&SMALL, &run, edit, &["the count is"]);
}

#[test]
#[ignore = "long"]
fn rule_8_a_merge_unit_must_not_take_the_next_jobs_pairs_for_its_own() {
    needs_hardware(
        &with_late_launches(),
        &merges,
        Omission::TellingJobsApart,
        &["the count is", "--max-cycles"],
    );
}

fn one_wave(machine: &Machine, rng: &mut Rng) -> Result<()> {
    let (keys, flags) =
        (Vec::from_iter((0..600).map(|_| rng.u64(..37))), format!("--jitter {}", rng.u32(..)));
    same(job::<()>(machine, "one_wave", 8, &flags, (&keys, 37))?.1, 600)
}

#[test]
#[ignore = "long"]
fn rule_9_a_lane_must_close_as_it_leaves_a_job_of_one_wave() {
    let edit = ["kvmsr/termination.rs", "throttle::fix_task_limit(0);", ""];
    needs_firmware(
        &with_late_launches(),
        &one_wave,
        edit,
        &["the count is", "--max-cycles", "not an event word"],
    );
}

#[test]
#[ignore = "long"]
fn rule_9_a_part_must_reopen_a_lane_that_has_closed() {
    needs_firmware(
        &SMALL,
        &one_wave,
        ["kvmsr/task.rs", "&& termination::closes_when_done()", "&& false"],
        &["come to rest"],
    );
}

/// With so few pairs, a probe's sums are often equal by chance.
fn chain(machine: &Machine, rng: &mut Rng) -> Result<()> {
    jobs::chains(machine, 8, [2, 60], rng)
}

#[test]
#[ignore = "long"]
fn rule_10_a_probe_must_not_end_its_job() {
    let edit = ["kvmsr/finish.rs", "} else if R::IS_ASYNC && IS_PROBE.get() {", "} else if false {"];
    needs_firmware(&SMALL, &chain, edit, &["the count is"]);
}

#[test]
#[ignore = "long"]
fn rule_10_a_finish_must_let_spawned_tasks_run_again() {
    let edit = ["kvmsr/finish.rs", "throttle::set_task_limit(throttle::TASKS.get());", ""];
    needs_firmware(&SMALL, &chain, edit, &["come to rest"]);
}

#[test]
#[ignore = "long"]
fn rule_11_a_task_must_wait_only_for_pieces_that_have_a_thread() {
    let run = |machine: &Machine, rng: &mut Rng| jobs::totals(machine, 4, [8, 700], rng);
    // The task leaves all the pieces to a helper, and waits for it.
    let own_share = "    help::<R, T, U>(ticket, body);\n    if walk.claimed.get() > 0 {";
    let none = "task::spawn::<R>(this_lane(), move || help::<R, T, U>(ticket, body)); if true {";
    needs_firmware(&SMALL, &run, ["kvmsr/shared_walk.rs", own_share, none], &["come to rest"]);
}
