//! Betweenness centrality, by Brandes. From each source a search counts the shortest paths, level by level.
//! The dependencies then flow back, from the deepest level to the first.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Visit {
        /// The frontier's round that reached it. Rounds count on from source to source, so no visit needs clearing.
        pub round: u64,
        /// The shortest paths to it.
        pub paths: f64,
        pub dependency: f64,
    }

    pub struct Reached {
        pub round: u64,
        pub vertex: u64,
    }

    pub struct Args {
        pub graph: Graph,
        /// For each vertex, those with an edge to it.
        pub reversed: Graph,
        pub sources: Array<u64>,
        pub scores: Array<f64>,
        pub visits: Array<Visit>,
        pub frontier: Frontier<u64, Array<u64>>,
        pub reached: List<Reached>,
    }
}

/// Finds the next level. A vertex whose round is before `first` has not been reached from this source.
fn count_paths(Args { graph, visits, frontier, reached, .. }: Args, first: u64) -> Any {
    let offer = kv_map(frontier, move |map, vertex, edges| map.emit_to_each(edges, visits.get(vertex).paths));
    let add = kv_reduce(visits, move |reduce, vertex, paths: f64| {
        let (visit, round) = (reduce.output().get(vertex), frontier.round() + 1);
        if visit.round < first {
            reduce.kv_reduce_emit(vertex, Visit { round, paths, dependency: 0.0 });
            reached.push(Reached { round, vertex });
            frontier.push(vertex, graph.get(vertex));
        } else if visit.round == round {
            reduce.kv_reduce_emit(vertex, Visit { paths: visit.paths + paths, ..visit });
        }
        Any(visit.round < first)
    });
    kv_map_shuffle_reduce(offer, add.combine_with(op::Add)).1
}

/// The dependencies of this round's vertices are whole. It scores them, and gives the round before its own.
fn hand_back(Args { reversed, scores, visits, reached, .. }: Args, round: u64, first: u64) {
    let level = reached.drain_while(move |newest| newest.round == round);
    let offer = kv_map(level, move |map, _, Reached { vertex, .. }| {
        let Visit { paths, dependency, .. } = visits.get(vertex);
        if round > first + 1 {
            map.emit_to_each(reversed.get(vertex), (1.0 + dependency) / paths);
        }
        if dependency > 0.0 {
            scores.set(vertex, scores.get(vertex) + dependency);
        }
    });
    let add = kv_reduce(visits, move |reduce, vertex, share: f64| {
        let visit = reduce.output().get(vertex);
        if visit.round + 1 == round {
            reduce.kv_reduce_emit(
                vertex,
                Visit { dependency: visit.dependency + visit.paths * share, ..visit },
            );
        }
    });
    kv_map_shuffle_reduce(offer, add.combine_with(op::Add));
}

pub fn main(mut args: Args) {
    for source in args.sources {
        args.frontier.push(source, args.graph.get(source));
        args.frontier = args.frontier.next_round();
        let first = args.frontier.round();
        args.visits.set(source, Visit { round: first, paths: 1.0, dependency: 0.0 });
        while count_paths(args, first) == Any(true) {
            args.frontier = args.frontier.next_round();
        }
        (first + 1..=args.frontier.round()).rev().for_each(|round| hand_back(args, round, first));
    }
}
