//! Graphs: as lists, which are quick to walk, and as stores, which tasks can change.

use super::{Array, HashTable};
use crate::Record;
use crate::raw::library_record;

/// For each vertex, the vertices that its edges lead to.
pub type Graph = Array<Array<u64>>;

/// For each vertex, its edges with their weights.
pub type WeightedGraph = Array<Array<WeightedEdge>>;

library_record! {
    /// An edge of a [`WeightedGraph`].
    #[derive(Debug, PartialEq)]
    pub struct WeightedEdge {
        /// The vertex that it leads to.
        pub target: u64,
        /// Its weight.
        pub weight: f64,
    }
}

crate::__show_fields!(WeightedEdge, target, weight);

library_record! {
    /// The key of an edge.
    #[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub struct Edge {
        /// The vertex that it leaves.
        pub source: u64,
        /// The vertex that it leads to.
        pub target: u64,
    }
}

crate::__show_fields!(Edge, source, target);

/// Vertices, each with an attribute of up to five words.
pub type VertexStore<V> = HashTable<u64, V>;

/// Edges, each with an attribute of up to four words.
pub type EdgeStore<E> = HashTable<Edge, E>;

library_record! {
    /// A graph whose vertices and edges any task may look up, add and change. Each store is also a job's input or output.
    pub struct GraphStore<V, E> {
        /// Its vertices.
        pub vertices: VertexStore<V>,
        /// Its edges. Adding one does not add its ends.
        pub edges: EdgeStore<E>,
    }
}

impl<V: Record, E: Record> GraphStore<V, E> {
    /// Whether both ends of an edge exist and pass a test. As for [`HashTable::peek`], the job must not change the vertices.
    #[inline(always)]
    pub fn both_ends(self, edge: Edge, test: impl Fn(V) -> bool) -> bool {
        self.vertices.peek(edge.source).is_some_and(&test)
            && self.vertices.peek(edge.target).is_some_and(&test)
    }
}
