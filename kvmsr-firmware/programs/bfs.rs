//! Direction-optimizing BFS, after Beamer, level by level.
//!
//! In a *push* each vertex of the frontier offers itself as its neighbours' parent. In a *pull* each unreached vertex
//! looks for a parent in the frontier, and stops at the first, which saves most edges when the frontier is large.

use kvmsr_firmware::prelude::*;

/// Each vertex has its edges as its value. The round is the level that is being found.
pub type Vertices = Frontier<u64, Array<u64>>;

record! {
    pub struct Visit {
        pub level: i64,
        pub parent: i64,
    }

    pub struct Args {
        pub graph: Graph,
        /// For each vertex, those with an edge to it. If it is empty, every level is a push.
        pub sources: Graph,
        pub edges: u64,
        pub visits: Array<Visit>,
        pub frontier: Vertices,
        pub source: u64,
    }
}

const UNREACHED: Visit = Visit { level: -1, parent: -1 };

/// A vertex asks its neighbours one by one, so one with many must not ask them all.
const MOST_PROBES: u64 = 32;

/// Puts a vertex into the next frontier, and gives its weight there: its edges, and one for itself.
#[inline(always)]
fn reach(graph: Graph, visits: Array<Visit>, frontier: Vertices, vertex: u64, parent: u64) -> Sum<u64> {
    visits.set(vertex, Visit { level: frontier.round() as i64, parent: parent as i64 });
    let edges = graph.get(vertex);
    frontier.push(vertex, edges);
    Sum(edges.len() + 1)
}

fn push(Args { graph, visits, frontier, .. }: Args) -> u64 {
    let offer = kv_map(frontier, |map, vertex, edges| map.emit_to_each(edges, vertex));
    let accept =
        kv_reduce(visits, move |reduce, vertex, parent: u64| match reduce.output().get(vertex).level {
            ..0 => reach(graph, reduce.output(), frontier, vertex, parent),
            _ => Sum(0),
        });
    kv_map_shuffle_reduce(offer, accept.combine_with(op::First)).1.0
}

/// Also says whether any vertex gave up before it had asked all its neighbours.
fn pull(Args { graph, sources, visits, frontier, .. }: Args) -> (Sum<u64>, Any) {
    let search = kv_map(visits, move |_, vertex, visit| {
        if visit.level != UNREACHED.level {
            return (Sum(0), Any(false));
        }
        let (all, above) = (sources.get(vertex), frontier.round() as i64 - 1);
        match all.slice(0..all.len().min(MOST_PROBES)).iter().find(|&other| visits.get(other).level == above)
        {
            Some(parent) => (reach(graph, visits, frontier, vertex, parent), Any(false)),
            None => (Sum(0), Any(all.len() > MOST_PROBES)),
        }
    });
    search.run()
}

pub fn main(mut args: Args) {
    let Args { graph, visits, frontier, source, .. } = args;
    let begin = kv_map(visits.keys(), move |_, vertex, ()| {
        if vertex == source {
            return reach(graph, visits, frontier, source, source);
        }
        visits.set(vertex, UNREACHED);
        Sum(0)
    });
    let Sum(mut weight) = begin.run();

    let (mut unreached, mut may_pull) = (args.edges + graph.len(), !args.sources.is_empty());
    while weight > 0 {
        (unreached, args.frontier) = (unreached - weight, args.frontier.next_round());
        // A push pays for the frontier's edges. A pull pays for every vertex, and for some edges of the unreached ones.
        let mut is_done = may_pull && 2 * weight > unreached + graph.len();
        weight = 0;
        if is_done {
            let (Sum(found), Any(gave_up)) = pull(args);
            (weight, is_done, may_pull) = (found, !gave_up, !gave_up);
        }
        if !is_done {
            weight += push(args);
        }
    }
}
