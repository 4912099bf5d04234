//! Every run of a few small programs.

use kvmsr_protocol::Job::{self, Async, OneWave, Shuffle};
use kvmsr_protocol::{Fault, Protocol, Rule};

const PAIR: &[u8] = &[0];
const STAR: &[u8] = &[0, 0];
const CHAIN: &[u8] = &[0, 1];

fn assert_sound(parents: &[u8], jobs: &[(Job, u8)]) {
    let verdict = Protocol { parents: parents.into(), jobs: jobs.into(), cut: None }.check();
    assert_eq!(verdict.fault, None, "{parents:?} {jobs:?}");
    println!("figure: {} states of the protocol", verdict.states);
}

fn each_order(parents: &[u8], sends: [u8; 2]) {
    for first in [OneWave, Shuffle, Async] {
        [OneWave, Shuffle, Async]
            .into_iter()
            .for_each(|second| assert_sound(parents, &[(first, sends[0]), (second, sends[1])]));
    }
}

#[test]
fn any_job_may_follow_any_other() {
    each_order(PAIR, [2, 2]);
}

#[test]
#[ignore = "long"]
fn so_it_may_with_more_lanes_and_more_messages() {
    for tree in [STAR, CHAIN] {
        each_order(tree, [1, 1]);
        [(OneWave, 3), (Shuffle, 2), (Async, 2)].into_iter().for_each(|job| assert_sound(tree, &[job]));
    }
    [(OneWave, 5), (Shuffle, 4), (Async, 4)].into_iter().for_each(|job| assert_sound(PAIR, &[job]));
}

/// A program that goes wrong without the rule, and how.
fn witness(rule: Rule) -> (&'static [(Job, u8)], Fault) {
    match rule {
        Rule::Spill => (&[(Async, 3)], Fault::Deadlock),
        Rule::AwaitAcknowledgements => (&[(OneWave, 2)], Fault::EarlyEnd),
        Rule::AdoptParts | Rule::Reopen => (&[(OneWave, 1)], Fault::Deadlock),
        Rule::CloseToTasks => (&[(OneWave, 0), (Shuffle, 1)], Fault::WrongPlan),
        Rule::AwaitWrites => (&[(OneWave, 0)], Fault::EarlyEnd),
        Rule::Freeze => (&[(Shuffle, 4)], Fault::EarlyEnd),
        Rule::RepeatWaves => (&[(Shuffle, 1)], Fault::EarlyEnd),
        Rule::Drain | Rule::CountMerged => (&[(Shuffle, 2)], Fault::Livelock),
        Rule::CarryMergesOver => (&[(Shuffle, 0), (Shuffle, 2)], Fault::Livelock),
        Rule::ConfirmProbes => (&[(Async, 4)], Fault::EarlyEnd),
    }
}

#[test]
fn each_rule_is_needed() {
    for rule in Rule::ALL {
        let (jobs, fault) = witness(rule);
        // Only a third lane's part can overtake a launch.
        let tree = if rule == Rule::AdoptParts { STAR } else { PAIR };
        let verdict = Protocol { parents: tree.into(), jobs: jobs.into(), cut: Some(rule) }.check();
        assert_eq!(verdict.fault.map(|(fault, _)| fault), Some(fault), "{rule:?}");
    }
}
