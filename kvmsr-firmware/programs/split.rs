//! Splits each vertex of high degree into parts. One map and one reduce serve arrays and hash tables alike.

use kvmsr_firmware::kvset::{Output, VertexStore};
use kvmsr_firmware::prelude::*;

record! {
    /// A vertex of the new graph.
    pub struct Part {
        pub source: u64,
        pub number: u64,
        pub targets: Array<u64>,
    }

    pub struct Args {
        pub max_degree: u64,
        /// 1 if the vertices and parts are in the stores, and 0 if they are in the arrays.
        pub uses_stores: u64,
        /// For each vertex, how many later parts the vertices before it have.
        pub later_ids: Array<u64>,
        pub vertex_array: Graph,
        pub part_array: Array<Part>,
        pub vertex_store: VertexStore<Array<u64>>,
        pub part_store: VertexStore<Part>,
    }
}

/// A first part keeps its vertex's id. The later ones follow all the vertices, in order.
fn split(
    vertices: impl KVSet<Key = u64, Value = Array<u64>>,
    parts: impl Output<Key = u64, Value = Part>,
    Args { max_degree, later_ids, .. }: Args,
) {
    let later_parts = move |targets: Array<u64>| targets.len().saturating_sub(1).checked_div(max_degree);
    kv_map(vertices, move |_, source, targets| later_ids.set(source, later_parts(targets).unwrap_or(0)))
        .run();
    prefix_sum(later_ids);

    let cut = kv_map(vertices, move |map, source, mut targets| {
        let (mut id, mut number) = (source, 0);
        while targets.len() > max_degree {
            map.kv_map_emit(id, Part { source, number, targets: targets.slice(0..max_degree) });
            (targets, number) = (targets.slice(max_degree..targets.len()), number + 1);
            id = if number > 1 { id + 1 } else { later_ids.len() + later_ids.get(source) };
        }
        map.kv_map_emit(id, Part { source, number, targets });
    });
    kv_map_shuffle_reduce(cut, kv_reduce(parts, |reduce, id, part| reduce.kv_reduce_emit(id, part)));
}

pub fn main(args: Args) {
    if args.uses_stores != 0 {
        split(args.vertex_store, args.part_store, args);
    } else {
        split(args.vertex_array, args.part_array, args);
    }
}
