//! Counts the triangles at each vertex, by merging the sorted neighbours of each edge's two ends.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        /// Undirected.
        pub graph: Graph,
        pub triangles: Array<u64>,
    }
}

/// Calls `found` with each number below `bound` that is in both sorted lists.
fn intersect([left, right]: [Array<u64>; 2], bound: u64, mut found: impl FnMut(u64)) -> Option<()> {
    let (mut left, mut right) = (left.iter(), right.iter());
    let (mut a, mut b) = (left.next()?, right.next()?);
    while a < bound && b < bound {
        if a < b {
            a = left.next()?;
        } else {
            if a == b {
                found(a);
            }
            b = right.next()?;
        }
    }
    None
}

/// Returns how many triangles the graph has. Each is found once, as `low < middle < high`.
pub fn main(Args { graph, triangles }: Args) -> u64 {
    let search = kv_map(graph, move |map, high, edges| {
        map.for_each(edges, move |middle| {
            if middle >= high {
                return;
            }
            let mut count = 0;
            intersect([edges, graph.get(middle)], middle, |low| {
                map.kv_map_emit(low, 1);
                count += 1;
            });
            if count > 0 {
                map.kv_map_emit(middle, count);
                map.kv_map_emit(high, count);
            }
        });
    });
    let add = kv_reduce(triangles, move |reduce, vertex, count: u64| {
        reduce.kv_reduce_emit(vertex, triangles.get(vertex) + count);
        Sum(count)
    });
    let ((), Sum(corners)) = kv_map_shuffle_reduce(search, add.combine_with(op::Add));
    corners / 3
}
