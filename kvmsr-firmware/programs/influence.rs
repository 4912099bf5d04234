//! Influence maximization: draws reverse-reachable sets, and greedily picks the vertices that are in most.
//!
//! Samples go in blocks of 64, so that one word says which of a block hold a vertex.

use kvmsr_firmware::prelude::*;
use kvmsr_firmware::random::{draw, scale};

/// From a block and a vertex to the samples that hold it.
pub type Members = HashTable<u64, u64>;

record! {
    pub struct Pick {
        pub vertex: u64,
        pub covered: u64,
    }

    pub struct Args {
        /// For each vertex, those with an edge to it.
        pub sources: Graph,
        pub seed: u64,
        /// The chance that an edge fails, in parts of 2^64.
        pub failure: u64,
        pub samples: u64,
        pub members: Members,
        /// The newest members and the next, by turns.
        pub frontiers: [Members; 2],
        /// For each block, the samples that hold a picked vertex.
        pub covered: Array<u64>,
        /// For each vertex, the other samples that hold it, or `PICKED`.
        pub counts: Array<i64>,
        pub picks: Array<Pick>,
    }
}

const PICKED: i64 = -1;

fn key(block: u64, vertex: u64) -> u64 {
    block << 32 | vertex
}

fn block_and_vertex(key: u64) -> (u64, u64) {
    (key >> 32, key as u32 as u64)
}

/// Calls `live` with the place of each of a vertex's edges that holds. One draw decides all up to the next.
fn walk_live_edges(seed: u64, failure: u64, edges: u64, live: impl Fn(u64)) {
    let (mut luck, mut all_fail) = (draw(seed, 0), u64::MAX);
    for place in 0..edges {
        all_fail = scale(all_fail, failure);
        if all_fail <= luck {
            live(place);
            (luck, all_fail) = (draw(seed, place + 1), u64::MAX);
        }
    }
}

/// Phase I: a search backwards from each sample's root, all level by level.
fn draw_sets(
    Args { sources, seed, failure, samples, members, frontiers: [mut frontier, mut next], covered, .. }: Args,
) {
    let admit_to = move |next: Members| {
        let admit = kv_reduce(next, move |_, key, arriving: u64| {
            let add = |table: Members, more: u64| table.update(key, move |held| held.unwrap_or(0) | more);
            let new = arriving & !add(members, arriving).unwrap_or(0);
            if new != 0 {
                add(next, new);
            }
            Any(new != 0)
        });
        admit.combine_with(op::Or)
    };
    let plant = kv_map(covered.keys(), move |map, block, ()| {
        for sample in 64 * block..samples.min(64 * block + 64) {
            let root = scale(sources.len(), draw(seed, sample));
            map.kv_map_emit(key(block, root), 1 << (sample % 64));
        }
    });
    let mut is_growing = kv_map_shuffle_reduce(plant, admit_to(frontier)).1;

    while is_growing.0 {
        let expand = kv_map(frontier.drain(), move |map, held, mut rest: u64| {
            let (block, vertex) = block_and_vertex(held);
            let edges = sources.get(vertex);
            while rest != 0 {
                let (bit, sample) =
                    (rest & rest.wrapping_neg(), 64 * block + u64::from(rest.trailing_zeros()));
                let live = |place| map.kv_map_emit(key(block, edges.get(place)), bit);
                walk_live_edges(draw(draw(seed, sample), vertex), failure, edges.len(), live);
                rest ^= bit;
            }
        });
        is_growing = kv_map_shuffle_reduce(expand, admit_to(next)).1;
        (frontier, next) = (next, frontier);
    }
}

pub fn main(args: Args) {
    draw_sets(args);
    let Args { members, covered, counts, picks, .. } = args;
    let mut picked = u64::MAX;
    for round in 0..picks.len() {
        // Phase III, for the last pick: its samples no longer count. Phase II: a histogram of the rest.
        let eliminate = kv_map(covered, move |_, block, before| {
            covered.set(block, before | members.peek(key(block, picked)).unwrap_or(0));
        });
        if round > 0 {
            eliminate.run();
        }
        let count = kv_map(members, move |map, held, samples: u64| {
            let (block, vertex) = block_and_vertex(held);
            let left = samples & !covered.get(block);
            if left != 0 {
                map.kv_map_emit(vertex, i64::from(left.count_ones()));
            }
        });
        let add = kv_reduce(counts, move |reduce, vertex, more: i64| {
            reduce.kv_reduce_emit(vertex, counts.get(vertex) + more);
        });
        kv_map_shuffle_reduce(count, add.combine_with(op::Add));

        let choose = kv_map(counts, move |_, vertex, count: i64| {
            counts.set(vertex, count.min(0));
            Max(count << 32 | i64::from(!(vertex as u32)))
        });
        let Max(best) = choose.run();
        picked = u64::from(!(best as u32));
        counts.set(picked, PICKED);
        picks.set(round, Pick { vertex: picked, covered: (best >> 32) as u64 });
    }
}
