//! Weighted shortest paths, by Bellman and Ford: each vertex that comes nearer tells its neighbours.
//!
//! It does so either at once, in one asynchronous job, or in the next of a series of rounds.

use kvmsr_firmware::kvmsr::{Map, Reduce, Reduction};
use kvmsr_firmware::kvset::WeightedEdge;
use kvmsr_firmware::prelude::*;

record! {
    /// One read brings both.
    pub struct Vertex {
        pub distance: f64,
        pub edges: Array<WeightedEdge>,
    }

    pub struct Args {
        pub graph: WeightedGraph,
        pub vertices: Array<Vertex>,
        pub frontier: Frontier<u64, Vertex>,
        pub source: u64,
        /// 1 for rounds, and 0 for one asynchronous job.
        pub has_rounds: u64,
    }
}

#[inline(always)]
fn offer(map: Map<impl Reduction<Key = u64, Value = f64>>, Vertex { distance, edges }: Vertex) {
    map.for_each(edges, move |edge| map.kv_map_emit(edge.target, distance + edge.weight));
}

/// Gives the vertex if it has come nearer.
#[inline(always)]
fn relax(reduce: Reduce<Array<Vertex>>, id: u64, distance: f64) -> Option<Vertex> {
    let old = reduce.output().get(id);
    (distance < old.distance)
        .then_some(Vertex { distance, ..old })
        .inspect(|&new| reduce.kv_reduce_emit(id, new))
}

fn at_once(Args { vertices, source, .. }: Args) {
    let start = kv_map(indices(1), move |map, _, ()| map.kv_map_emit(source, 0.0));
    let pass_on = kv_reduce_async(vertices, |reduce, map, id, distance| {
        if let Some(vertex) = relax(reduce, id, distance) {
            offer(map, vertex);
        }
    });
    // Most distances will fall again, so it pays to let them merge for long.
    kv_map_shuffle_reduce(start, pass_on.combine_with(op::Min).in_batches_of(2));
}

fn in_rounds(Args { vertices, mut frontier, source, .. }: Args) {
    let start = Vertex { distance: 0.0, ..vertices.get(source) };
    vertices.set(source, start);
    frontier.push(source, start);
    loop {
        frontier = frontier.next_round();
        // A vertex may have come nearer twice in one round.
        let tell = kv_map(frontier, move |map, id, vertex| {
            if vertex.distance == vertices.get(id).distance {
                offer(map, vertex);
            }
        });
        let keep = kv_reduce(vertices, move |reduce, id, distance| {
            Any(relax(reduce, id, distance).map(|vertex| frontier.push(id, vertex)).is_some())
        });
        if kv_map_shuffle_reduce(tell, keep.combine_with(op::Min)).1 == Any(false) {
            return;
        }
    }
}

pub fn main(args: Args) {
    let vertices = args.vertices;
    kv_map(args.graph, move |_, id, edges| vertices.set(id, Vertex { distance: f64::INFINITY, edges })).run();
    if args.has_rounds != 0 { in_rounds(args) } else { at_once(args) }
}
