//! Push PageRank: each vertex sends its rank along its edges, until the ranks settle.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        pub graph: Graph,
        pub ranks: Array<f64>,
        /// What each vertex has received in this iteration.
        pub sums: Array<f64>,
        pub damping: f64,
        /// The run ends when the ranks change by less than this, in sum. With 0 it does every iteration.
        pub tolerance: f64,
        pub max_iterations: u64,
    }

    pub struct Answer {
        pub iterations: u64,
        pub change: f64,
    }
}

/// In exact arithmetic the change falls at every iteration. One below this that does not is only rounding,
/// which the order of the sums renews for ever.
pub const ROUNDING: f64 = 1e-12;

pub fn main(Args { graph, ranks, sums, damping, tolerance, max_iterations }: Args) -> Answer {
    let even = 1.0 / graph.len() as f64;
    let reset = move |vertex, rank| {
        ranks.set(vertex, rank);
        sums.set(vertex, 0.0);
    };
    kv_map(ranks.keys(), move |_, vertex, ()| reset(vertex, even)).run();

    let mut answer = Answer { iterations: 0, change: f64::INFINITY };
    while answer.iterations < max_iterations && answer.change >= tolerance {
        let scatter = kv_map(graph, move |map, vertex, edges| {
            let rank = ranks.get(vertex);
            if edges.is_empty() {
                return Sum(rank);
            }
            let share = rank / edges.len() as f64;
            map.emit_to_each(edges, share);
            Sum(0.0)
        });
        let gather = kv_reduce(sums, move |reduce, vertex, sum: f64| {
            reduce.kv_reduce_emit(vertex, sums.get(vertex) + sum);
        });
        let (Sum(at_dead_ends), ()) = kv_map_shuffle_reduce(scatter, gather.combine_with(op::Add));

        let base = (1.0 - damping + damping * at_dead_ends) * even;
        let apply = kv_map(sums, move |_, vertex, sum| {
            let (old, new) = (ranks.get(vertex), base + damping * sum);
            reset(vertex, new);
            Sum((new - old).abs())
        });
        let before = answer.change;
        answer = Answer { iterations: answer.iterations + 1, change: apply.run().0 };
        if tolerance > 0.0 && (before..ROUNDING).contains(&answer.change) {
            break;
        }
    }
    answer
}
