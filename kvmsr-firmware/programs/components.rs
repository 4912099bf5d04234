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
        /// Vertices that have lost a child to a lesser root, with that root.
        pub hooks: Frontier<u64, u64>,
    }
}

/// The pointers that one task follows. More would save jobs on a long chain, but make each wait for its slowest task.
const JUMPS: u64 = 4;

/// Returns how many components there are.
pub fn main(Args { graph, roots, mut hooks }: Args) -> u64 {
    kv_map(roots.keys(), move |_, vertex, ()| roots.set(vertex, vertex)).run();
    loop {
        let offer = kv_map(graph, move |map, vertex, edges| {
            let root = roots.get(vertex);
            map.emit_to_each(edges, root);
            Sum(u64::from(root == vertex))
        });
        let adopt = kv_reduce(roots, move |reduce, vertex, lesser: u64| {
            let root = reduce.output().get(vertex);
            if lesser < root {
                reduce.kv_reduce_emit(vertex, lesser);
                if root != vertex {
                    hooks.push(root, lesser);
                }
            }
            Any(lesser < root)
        });
        if let (Sum(count), Any(false)) = kv_map_shuffle_reduce(offer, adopt.combine_with(op::Min)) {
            return count;
        }

        // The rest of each old tree follows its root.
        hooks = hooks.next_round();
        let hook = kv_reduce(roots, |reduce, root, lesser: u64| {
            reduce.kv_reduce_emit(root, lesser.min(reduce.output().get(root)));
        });
        kv_map_shuffle_reduce(
            kv_map(hooks, |map, root, lesser| map.kv_map_emit(root, lesser)),
            hook.combine_with(op::Min),
        );

        let jump = move |_, vertex, mut ancestor| {
            for _ in 0..JUMPS {
                let next = roots.get(ancestor);
                if next == ancestor {
                    return Any(false);
                }
                roots.set(vertex, next);
                ancestor = next;
            }
            Any(true)
        };
        while kv_map(roots, jump).run() == Any(true) {}
    }
}
