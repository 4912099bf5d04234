//! Counts the triangles at each vertex, by merging sorted lists of neighbours.
//!
//! Each vertex keeps only its *later* neighbours: those of a higher degree. So even a hub's list is short, and each triangle is found once.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        /// Undirected.
        pub graph: Graph,
        pub triangles: Array<u64>,
    }
}

/// One task looks up the degrees of so many neighbours.
const SLICE: u64 = 32;
const EARLIER: u64 = u64::MAX;

fn later_neighbours(graph: Graph) -> Graph {
    let starts = allocate(graph.len());
    kv_map(graph, move |_, vertex, edges| starts.set(vertex, edges.len())).run();
    let marked = allocate(prefix_sum(starts));
    let mark = kv_map(graph, move |map, vertex, edges| {
        let (start, rank) = (starts.get(vertex), edges.len() << 32 | vertex);
        for first in (0..edges.len()).step_by(SLICE as usize) {
            let (slice, to) =
                (edges.slice(first..edges.len().min(first + SLICE)), marked.address(start + first));
            map.spawn(move || {
                for (index, other) in (0..).zip(slice) {
                    let is_later = graph.get(other).len() << 32 | other > rank;
                    Array::at(to, SLICE).set(index, if is_later { other } else { EARLIER });
                }
            });
        }
    });
    mark.run();

    let later = allocate(graph.len());
    let close_gaps = kv_map(graph, move |_, vertex, edges| {
        let (start, mut len) = (starts.get(vertex), 0);
        for other in marked.slice(start..start + edges.len()).iter().filter(|&other| other != EARLIER) {
            marked.set(start + len, other);
            len += 1;
        }
        later.set(vertex, marked.slice(start..start + len));
    });
    close_gaps.run();
    later
}

/// Calls `found` with each number that is in both sorted lists.
fn intersect(left: Array<u64>, right: Array<u64>, mut found: impl FnMut(u64)) -> Option<()> {
    let (mut left, mut right) = (left.iter(), right.iter());
    let (mut a, mut b) = (left.next()?, right.next()?);
    loop {
        if a < b {
            a = left.next()?;
        } else {
            if a == b {
                found(a);
            }
            b = right.next()?;
        }
    }
}

/// Returns how many triangles the graph has.
pub fn main(Args { graph, triangles }: Args) -> u64 {
    let later = later_neighbours(graph);
    let search = kv_map(later, move |map, first, edges| {
        let close = move |second| {
            let mut count = 0;
            intersect(edges, later.get(second), |third| {
                map.kv_map_emit(third, 1);
                count += 1;
            });
            if count > 0 {
                map.kv_map_emit(first, count);
                map.kv_map_emit(second, count);
            }
        };
        edges.iter().for_each(|second| map.spawn(move || close(second)));
    });
    let add = kv_reduce(triangles, move |reduce, vertex, count: u64| {
        reduce.kv_reduce_emit(vertex, triangles.get(vertex) + count);
        Sum(count)
    });
    let ((), Sum(corners)) = kv_map_shuffle_reduce(search, add.combine_with(op::Add));
    corners / 3
}
