//! Splits each vertex of high degree into parts. One map and one reduce serve arrays and hash tables alike.

use kvmsr_firmware::kvset::{Output, VertexStore};
use kvmsr_firmware::prelude::*;

record! {
    pub struct Vertex {
        pub targets: Array<u64>,
        /// The edges of all vertices before it.
        pub first_edge: u64,
    }

    /// A vertex of the new graph.
    pub struct Part {
        pub source: u64,
        pub number: u64,
        pub targets: Array<u64>,
    }

    pub struct Args {
        pub vertex_count: u64,
        pub max_degree: u64,
        /// 1 if the vertices and parts are in the stores, and 0 if they are in the arrays.
        pub uses_stores: u64,
        pub vertex_array: Array<Vertex>,
        pub part_array: Array<Part>,
        pub vertex_store: VertexStore<Vertex>,
        pub part_store: VertexStore<Part>,
    }
}

/// A first part keeps its vertex's id. A later one starts `max_degree` edges after any other, which gives it an id of its own.
fn split(
    vertices: impl KVSet<Key = u64, Value = Vertex>,
    parts: impl Output<Key = u64, Value = Part>,
    Args { vertex_count, max_degree, .. }: Args,
) {
    let cut = kv_map(vertices, move |map, source, Vertex { mut targets, first_edge }| {
        let (mut id, mut number) = (source, 0);
        while targets.len() > max_degree {
            map.kv_map_emit(id, Part { source, number, targets: targets.slice(0..max_degree) });
            (targets, number) = (targets.slice(max_degree..targets.len()), number + 1);
            id = if number > 1 {
                id + 1
            } else {
                vertex_count + first_edge.checked_div(max_degree).unwrap_or(0) + 1
            };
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
