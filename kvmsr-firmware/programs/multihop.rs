//! Multi-hop reasoning: filters facts by a chain's first relation into a table of paths, and extends those by each of the rest.

use kvmsr_firmware::kvmsr::{Map, Reduction};
use kvmsr_firmware::kvset::{Edge, EdgeStore};
use kvmsr_firmware::prelude::*;

/// The two ends of each path.
pub type Paths = EdgeStore<()>;

record! {
    pub struct Fact {
        pub relation: u64,
        pub tail: u64,
    }

    pub struct Args {
        /// By their head.
        pub facts: Array<Array<Fact>>,
        pub chain: Array<u64>,
        /// The paths so far and the longer ones, by turns.
        pub tables: [Paths; 2],
    }
}

fn extend(map: Map<impl Reduction<Key = Edge, Value = ()>>, source: u64, facts: Array<Fact>, wanted: u64) {
    map.for_each(facts, move |Fact { relation, tail }| {
        if relation == wanted {
            map.kv_map_emit(Edge { source, target: tail }, ());
        }
    });
}

pub fn main(Args { facts, chain, tables: [mut paths, mut longer] }: Args) -> Paths {
    let keep_in = |table: Paths| {
        kv_reduce(table, |reduce, ends, ()| reduce.kv_reduce_emit(ends, ())).combine_with(op::First)
    };

    let relation = chain.get(0);
    let filter = kv_map(facts, move |map, head, facts| extend(map, head, facts, relation));
    kv_map_shuffle_reduce(filter, keep_in(paths));

    for hop in 1..chain.len() {
        let relation = chain.get(hop);
        let follow = kv_map(paths.drain(), move |map, path: Edge, ()| {
            extend(map, path.source, facts.get(path.target), relation);
        });
        kv_map_shuffle_reduce(follow, keep_in(longer));
        (paths, longer) = (longer, paths);
    }
    paths
}
