//! Tasks that spawn tasks, and tasks that wait for the totals of long arrays.

use kvmsr_firmware::kvmsr::Map;
use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        /// Each node of a binary tree is pushed once.
        pub visited: List<u64>,
        pub nodes: u64,
        pub lists: Array<Array<u64>>,
        pub long: Array<u64>,
        /// For each list: its sum and its largest, and the sum of `long` from the list's length on.
        pub totals: Array<[u64; 3]>,
    }
}

fn visit(map: Map<NoReduce>, visited: List<u64>, node: u64, nodes: u64) {
    if node < nodes {
        visited.push(node);
        map.spawn(move || visit(map, visited, 2 * node + 1, nodes));
        map.spawn_on(node, move || visit(map, visited, 2 * node + 2, nodes));
    }
}

pub fn main(Args { visited, nodes, lists, long, totals }: Args) {
    kv_map(indices(1), move |map, _, ()| visit(map, visited, 0, nodes)).run();
    let add_up = kv_map(lists, move |map, index, list| {
        let (Sum(sum), Max(largest)) = map.for_each_total(list, |number| (Sum(number), Max(number)));
        let Sum(rest) = map.for_each_total(long.slice(list.len()..long.len()), Sum);
        totals.set(index, [sum, largest, rest]);
    });
    add_up.run();
}
