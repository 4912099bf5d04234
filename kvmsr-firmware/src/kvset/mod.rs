//! Sets of key-value pairs, which jobs read and write.
//!
//! Each is a small `Copy` handle to global memory, so closures can capture it.

mod array;
mod array2;
mod dense;
mod frontier;
mod graph;
mod hash_table;
mod iter;
mod lengths;
mod list;
mod order;
mod polling;
mod queue;
mod traits;
mod walk;

pub use array::Array;
pub use array2::{Array2, Window, Windows};
pub use dense::{DenseSet, Indices, indices};
pub use frontier::Frontier;
pub use graph::{Edge, EdgeStore, Graph, GraphStore, VertexStore, WeightedEdge, WeightedGraph};
pub use hash_table::HashTable;
pub use iter::Iter;
pub use lengths::MOST_STRUCTURES;
pub use list::{Drained, List};
pub use queue::Queue;

pub(crate) use self::traits::bits_below;
pub use self::traits::{KVSet, Output, Share};
