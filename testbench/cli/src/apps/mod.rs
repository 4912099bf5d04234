//! The built-in applications. Each has its firmware in `kvmsr-firmware/programs`.

pub mod adjust;
pub mod betweenness;
pub mod bfs;
mod common;
pub mod conv;
pub mod gnn;
pub mod graph_input;
pub mod influence;
pub mod kmers;
pub mod macronodes;
pub mod multihop;
pub mod pagerank;
pub mod split;
pub mod spmv;
pub mod subgraph;

use self::common::{compare_sets, facts, sorted};

/// These are examples too, so that each has one source. A project has the `main` that is not used here.
macro_rules! examples {
    ($($name:ident: $path:literal,)*) => {$(
        #[allow(dead_code, reason = "the command has its own `main`")]
        #[path = $path]
        pub mod $name;

        impl $name::Flags {
            pub fn open(&self, _output: Option<&std::path::Path>) -> anyhow::Result<impl crate::Application + use<>> {
                $name::open(self)
            }
        }
    )*};
}

examples! {
    components: "../../../../examples/components/src/main.rs",
    sssp: "../../../../examples/shortest-paths/src/main.rs",
    triangles: "../../../../examples/triangles/src/main.rs",
}
