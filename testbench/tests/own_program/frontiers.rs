//! A frontier's rounds.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "firmware/rounds.rs"]
mod rounds;

use crate::support::run;

const NODES: u64 = 1000;

fn grow(flags: &str, room: u64) -> kvmsr::anyhow::Result<kvmsr::Finished<rounds::Args, u64>> {
    run("rounds", flags, |memory| rounds::Args {
        frontier: memory.frontier(room),
        nodes: memory.zeros(NODES),
        lanes: [1, 4],
    })
}

#[test]
fn each_pair_is_mapped_once_in_the_round_after_its_push() {
    for flags in ["", "--set cheap_jobs=false", "--binding key --jitter 3", "--binding serial"] {
        let run = grow(&format!("--lanes 8 {flags}"), NODES).expect(flags);
        let wanted = Vec::from_iter((1..NODES).map(|node| [1, node.ilog2().into()]));
        assert_eq!((run.answer, &run.memory.read(run.args.nodes)[1..]), (10, &wanted[..]), "{flags}");
    }
}

#[test]
fn a_full_frontier_is_named() {
    let fault = grow("--lanes 8", 16).err().unwrap().to_string();
    assert!(fault.contains("a frontier has run out of memory"), "{fault}");
}
