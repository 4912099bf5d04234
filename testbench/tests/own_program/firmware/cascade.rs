//! Each pair at a node of a binary tree leads to one at each child: by an emit on the left, and through tasks on the right.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        /// The sum of the values that have reached each node.
        pub sums: Array<u64>,
        /// A map starts from each of these nodes, with the value 1.
        pub starts: Array<u64>,
    }
}

/// Runs the job twice, and returns the sum of all values.
pub fn main(Args { sums, starts }: Args) -> u64 {
    let mut all = 0;
    for _ in 0..2 {
        let start = kv_map(indices(1), move |map, _, ()| map.emit_to_each(starts, 1));
        let pass_on = kv_reduce_async(sums, move |reduce, map, node, value: u64| {
            reduce.kv_reduce_emit(node, sums.get(node) + value);
            if 2 * node + 2 < sums.len() {
                map.kv_map_emit(2 * node + 1, value);
                map.spawn_on(7 * node, move || map.spawn(move || map.kv_map_emit(2 * node + 2, value)));
            }
            Sum(value)
        });
        all += kv_map_shuffle_reduce(start, pass_on.combine_with(op::Add)).1.0;
    }
    all
}
