use kvmsr_verify::directed;
use kvmsr_verify::lockstep::LockStep;

use crate::{DEFAULT, SMALL};

#[test]
fn lanes_learn_which_neighbours_are_busy_or_offer_work() {
    directed::statuses(&LockStep::new(&DEFAULT).machine).unwrap();
}

#[test]
fn an_access_to_the_flags_waits_for_every_unit() {
    directed::flags(&DEFAULT).unwrap();
}

#[test]
fn a_spill_area_that_is_just_full_loses_nothing() {
    directed::full_spill_area(&DEFAULT).unwrap();
}

#[test]
fn the_merge_unit_takes_close_to_a_pair_a_cycle() {
    directed::merge_rate(&LockStep::new(&DEFAULT).machine).unwrap();
}

#[test]
fn hot_keys_take_detours_in_bursts() {
    for machine in [&DEFAULT, &SMALL] {
        directed::detours(&LockStep::new(machine).machine).unwrap();
    }
}

#[test]
fn classes_start_in_the_manuals_order() {
    directed::order(&LockStep::new(&DEFAULT).machine).unwrap();
}

#[test]
fn helpers_are_lanes_that_exist() {
    directed::helpers(&DEFAULT).unwrap();
}

#[test]
fn faults_say_where_a_thread_stands() {
    directed::reports(&DEFAULT).unwrap();
}

#[test]
fn long_accesses_reach_every_stack_and_are_counted_by_their_distance() {
    directed::distances(&DEFAULT).unwrap();
}

#[test]
fn emitl_keeps_its_count_of_keys_after_a_wait_on_a_wrong_path() {
    for machine in [&DEFAULT, &crate::PAIR] {
        directed::keys_after_a_wrong_path(machine).unwrap();
    }
}
