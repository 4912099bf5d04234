//! Weighted shortest paths, by Bellman and Ford: each vertex that comes nearer tells its neighbours.
//!
//! It does so either at once, in one asynchronous job, or in the next of a series of rounds.

use kvmsr_firmware::kvmsr::{Map, Reduction};
use kvmsr_firmware::kvset::WeightedEdge;
use kvmsr_firmware::prelude::*;

record! {
    /// A vertex as it was when it came nearer.
    pub struct Nearer {
        pub distance: f64,
        pub edges: Array<WeightedEdge>,
    }

    pub struct Args {
        pub graph: WeightedGraph,
        pub distances: Array<f64>,
        pub frontier: Frontier<u64, Nearer>,
        pub source: u64,
        /// 1 for rounds, and 0 for one asynchronous job.
        pub has_rounds: u64,
    }
}

#[inline(always)]
fn offer(map: Map<impl Reduction<Key = u64, Value = f64>>, Nearer { distance, edges }: Nearer) {
    map.for_each(edges, move |edge| map.kv_map_emit(edge.target, distance + edge.weight));
}

fn at_once(Args { graph, distances, source, .. }: Args) {
    let start = kv_map(indices(1), move |map, _, ()| map.kv_map_emit(source, 0.0));
    let relax = kv_reduce_async(distances, move |reduce, map, vertex, distance: f64| {
        if distance < distances.get(vertex) {
            reduce.kv_reduce_emit(vertex, distance);
            offer(map, Nearer { distance, edges: graph.get(vertex) });
        }
    });
    // Most distances will fall again, so it pays to let them merge for long.
    kv_map_shuffle_reduce(start, relax.combine_with(op::Min).in_batches_of(2));
}

fn in_rounds(Args { graph, distances, mut frontier, source, .. }: Args) {
    distances.set(source, 0.0);
    frontier.push(source, Nearer { distance: 0.0, edges: graph.get(source) });
    loop {
        frontier = frontier.next_round();
        // A vertex may have come nearer twice in one round.
        let tell = kv_map(frontier, move |map, vertex, nearer| {
            if nearer.distance == distances.get(vertex) {
                offer(map, nearer);
            }
        });
        let relax = kv_reduce(distances, move |reduce, vertex, distance: f64| {
            let is_nearer = distance < reduce.output().get(vertex);
            if is_nearer {
                reduce.kv_reduce_emit(vertex, distance);
                frontier.push(vertex, Nearer { distance, edges: graph.get(vertex) });
            }
            Any(is_nearer)
        });
        if kv_map_shuffle_reduce(tell, relax.combine_with(op::Min)).1 == Any(false) {
            return;
        }
    }
}

pub fn main(args: Args) {
    let distances = args.distances;
    kv_map(distances.keys(), move |_, vertex, ()| distances.set(vertex, f64::INFINITY)).run();
    if args.has_rounds != 0 { in_rounds(args) } else { at_once(args) }
}
