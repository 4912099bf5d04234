//! Connected components, by hooking and pointer jumping.
//!
//! Each vertex points to a lesser one of its component, or to itself. A job may read a pointer that
//! it also changes, since the old value and the new are both of that kind.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        /// Undirected.
        pub graph: Graph,
        /// In the end, the least vertex of each vertex's component.
        pub roots: Array<u64>,
    }
}

/// Returns how many components there are.
pub fn main(Args { graph, roots }: Args) -> u64 {
    kv_map(roots.keys(), move |_, vertex, ()| roots.set(vertex, vertex)).run();
    loop {
        let offer = kv_map(graph, move |map, vertex, edges| {
            let own = roots.get(vertex);
            map.for_each(edges, move |neighbour| {
                let other = if neighbour < vertex { roots.get(neighbour) } else { own };
                if other != own {
                    map.kv_map_emit(own.max(other), own.min(other));
                }
            });
            Sum(u64::from(own == vertex))
        });
        let hook = kv_reduce(roots, move |reduce, root, lesser: u64| {
            reduce.kv_reduce_emit(root, lesser.min(roots.get(root)));
            Any(true)
        });
        if let (Sum(count), Any(false)) = kv_map_shuffle_reduce(offer, hook.combine_with(op::Min)) {
            return count;
        }
        let jump = move |_, vertex, parent| {
            let grandparent = roots.get(parent);
            roots.set(vertex, grandparent);
            Any(grandparent != parent)
        };
        while kv_map(roots, jump).run() == Any(true) {}
    }
}
