//! Weighted shortest paths, by Bellman and Ford: each vertex that came nearer tells its neighbours.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Edge {
        pub target: u64,
        pub weight: f64,
    }

    pub struct Args {
        pub graph: Array<Array<Edge>>,
        pub distances: Array<f64>,
        /// The vertices that came nearer in the last round, and in this one, by turns.
        pub frontiers: [HashTable<u64, f64>; 2],
        pub source: u64,
    }
}

pub fn main(Args { graph, distances, frontiers: [mut frontier, mut next], source }: Args) {
    kv_map(distances.keys(), move |_, vertex, ()| distances.set(vertex, f64::INFINITY)).run();
    distances.set(source, 0.0);
    frontier.insert(source, 0.0);

    loop {
        let offer = kv_map(frontier.drain(), move |map, vertex, distance| {
            let edges = graph.get(vertex);
            map.for_each(edges, move |edge| map.kv_map_emit(edge.target, distance + edge.weight));
        });
        let relax = kv_reduce(next, move |reduce, vertex, distance: f64| {
            let is_nearer = distance < distances.get(vertex);
            if is_nearer {
                distances.set(vertex, distance);
                reduce.kv_reduce_emit(vertex, distance);
            }
            Any(is_nearer)
        });
        if kv_map_shuffle_reduce(offer, relax.combine_with(op::Min)).1 == Any(false) {
            return;
        }
        (frontier, next) = (next, frontier);
    }
}
