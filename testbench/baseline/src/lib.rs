//! The GAP suite's kernels and convolution on one core of the host, which `--baseline` compares the machine with.
//!
//! Each uses the algorithm that is quickest on a CPU, whatever the firmware does, and gives the machine's
//! output. They are not the checks' references, which stay as plain as they can be.

#![warn(missing_docs)]

mod betweenness;
mod bfs;
mod components;
mod convolution;
mod pagerank;
mod shortest_paths;
mod stopwatch;
mod triangles;

pub use betweenness::betweenness;
pub use bfs::{UNREACHED, bfs};
pub use components::components;
pub use convolution::convolve;
pub use pagerank::PageRank;
pub use shortest_paths::shortest_paths;
pub use stopwatch::Stopwatch;
pub use triangles::triangles;
