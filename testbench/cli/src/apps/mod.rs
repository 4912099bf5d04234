//! The built-in applications. Each has its firmware in `kvmsr-firmware/programs`.

pub mod adjust;
pub mod bfs;
mod common;
pub mod conv;
pub mod gnn;
mod graph_input;
pub mod influence;
pub mod kmers;
pub mod macronodes;
pub mod multihop;
pub mod pagerank;
pub mod split;
pub mod spmv;
pub mod subgraph;

use self::common::{compare_sets, facts, sorted};
