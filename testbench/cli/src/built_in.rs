//! The applications of `kvmsr run`.

use std::path::Path;

use anyhow::Result;
use kvmsr_host::command::flags::RunFlags;
use kvmsr_host::command::run;
use kvmsr_isa::binding::Binding;
use kvmsr_sim::Platform;
use kvmsr_toolchain::{Diagnostics, Firmware, Sources};

use crate::{apps, linked, sweep};

impl App {
    /// The usual builds are part of the binary. One for `--debug` needs rustc.
    fn firmware(&self, name: &str, binding: Binding, debug: bool) -> Result<Firmware> {
        if !debug {
            return linked::firmware(name, binding);
        }
        let scratch = tempfile::tempdir()?;
        let path = scratch.path().join(format!("{name}.rs"));
        std::fs::write(&path, self.source())?;
        Sources::default().build_with(&path, binding, Diagnostics::Debug)
    }
}

macro_rules! applications {
    ($($(#[$help:meta])* $variant:ident($name:ident),)*) => {
        #[derive(clap::Subcommand)]
        pub enum App {
            $($(#[$help])* $variant(apps::$name::Flags),)*
        }

        impl App {
            fn source(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => include_str!(concat!("../../../kvmsr-firmware/programs/", stringify!($name), ".rs")),)*
                }
            }

            pub fn run(&self, platform: &Platform, flags: &RunFlags) -> Result<bool> {
                let build = |name| self.firmware(name, flags.binding, flags.debug);
                match self {
                    $(Self::$variant(app) => run::application(platform, stringify!($name), flags, || app.open(flags.output.as_deref()), || build(stringify!($name))),)*
                }
            }

            pub fn sweep(&self, platform: &Platform, input: &Path, flags: &sweep::Flags) -> Result<bool> {
                match self {
                    $(Self::$variant(app) => flags.run(platform, stringify!($name), input, || app.open(None), |binding, debug| self.firmware(stringify!($name), binding, debug)),)*
                }
            }
        }
    };
}

applications! {
    /// The PageRank of each vertex
    Pagerank(pagerank),
    /// The level and parent of each vertex, from a source
    Bfs(bfs),
    /// An image convolved with a 3 by 3 kernel
    Conv(conv),
    /// A sparse matrix times a vector
    Spmv(spmv),
    /// How often each k-mer occurs in DNA sequences
    Kmers(kmers),
    /// The features of each vertex's out-neighbours, merged as in a graph neural network
    Gnn(gnn),
    /// The pairs that a chain of relations joins in a knowledge graph
    Multihop(multihop),
    /// The vertices from which influence spreads furthest
    Influence(influence),
    /// The edges that are left when some vertices are removed
    Adjust(adjust),
    /// The edges between the vertices that have one attribute
    Subgraph(subgraph),
    /// The de Bruijn graph of DNA sequences, as GFA
    Macronodes(macronodes),
    /// A graph with its vertices of high degree split into parts
    Split(split),
}
