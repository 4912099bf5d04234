//! Grows a binary tree in a frontier, round by round: on the whole machine, on a part of it, and with placed tasks.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        pub frontier: Frontier<u64, [u64; 2]>,
        /// For each node of the tree, how often it was met, and its depth.
        pub nodes: Array<[u64; 2]>,
        pub lanes: [u64; 2],
    }
}

/// Returns the number of rounds.
pub fn main(Args { mut frontier, nodes, lanes: [first, end] }: Args) -> u64 {
    frontier.push(1, [0, 1]);
    loop {
        frontier = frontier.next_round();
        let grow = kv_map(frontier, move |_, node, [depth, copy]| {
            nodes.set(node, [nodes.get(node)[0] + u64::from(copy == node), depth]);
            for child in (2 * node..2 * node + 2).filter(|&child| child < nodes.len()) {
                frontier.push(child, [depth + 1, child]);
            }
            Any(true)
        });
        let Any(has_grown) = match frontier.round() % 3 {
            0 => grow.get_map_loc(|node| node / 64).run(),
            1 => grow.run(),
            _ => grow.on(Lanes::new(first..end)).run(),
        };
        if !has_grown {
            return frontier.round() - 1;
        }
    }
}
