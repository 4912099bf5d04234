use kvmsr_verify::directed;
use kvmsr_verify::lockstep::LockStep;

use crate::{DEFAULT, PAIR, SMALL};

fn on_both_lanes(program: directed::Directed) {
    [&DEFAULT, &PAIR].into_iter().for_each(|machine| program(machine).unwrap());
}

#[test]
fn lanes_learn_which_neighbours_are_busy_or_offer_work() {
    on_both_lanes(directed::statuses);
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
    on_both_lanes(directed::keys_after_a_wrong_path);
}

#[test]
fn reduces_pass_others_over_fifteen_times_each() {
    directed::turns(&DEFAULT).unwrap();
}

#[test]
fn empty_handlers_follow_each_other_closely() {
    directed::rates(&DEFAULT).unwrap();
}

#[test]
fn a_lane_with_a_write_or_a_task_pending_is_not_quiet() {
    on_both_lanes(directed::quiet);
}

#[test]
fn spills_are_counted_and_ring_the_alarm() {
    on_both_lanes(directed::spill_counts);
}

#[test]
fn a_message_of_any_length_reaches_the_host() {
    on_both_lanes(directed::notices);
}

#[test]
fn a_cut_run_names_each_live_thread() {
    on_both_lanes(directed::waiting_threads);
}

#[test]
fn slow_memory_loses_no_write() {
    on_both_lanes(directed::write_floods);
}

#[test]
fn a_new_program_inherits_no_csr() {
    directed::reload(&DEFAULT).unwrap();
}

#[test]
fn a_lane_and_the_host_count_the_same_cycles() {
    on_both_lanes(directed::clocks);
}
