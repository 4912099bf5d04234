//! The applications of `kvmsr run`: those that are built in, and a user's firmware file.

use std::path::Path;

use anyhow::Result;
use kvmsr_host::command::flags::RunFlags;
use kvmsr_host::command::run;
use kvmsr_isa::binding::Binding;
use kvmsr_sim::Platform;
use kvmsr_toolchain::{Diagnostics, Firmware, Sources};

use crate::{apps, firmware_file, linked, sweep};

/// The subcommand that stands before the path of a firmware file. Users leave it out.
pub const FILE: &str = "FILE.rs";

/// The usual builds are part of the binary. One for `--debug` needs rustc.
fn firmware(name: &str, binding: Binding, debug: bool) -> Result<Firmware> {
    if !debug {
        return linked::firmware(name, binding);
    }
    let scratch = tempfile::tempdir()?;
    let path = |name| scratch.path().join(format!("{name}.rs"));
    // One program may include another.
    SOURCES.iter().try_for_each(|&(name, source)| std::fs::write(path(name), source))?;
    Sources::default().build_with(&path(name), binding, Diagnostics::Debug)
}

macro_rules! applications {
    ($($(#[$help:meta])* $variant:ident($name:ident),)*) => {
        const SOURCES: &[(&str, &str)] =
            &[$((stringify!($name), include_str!(concat!("../../../kvmsr-firmware/programs/", stringify!($name), ".rs"))),)*];

        #[derive(clap::Subcommand)]
        pub enum App {
            $($(#[$help])* $variant(apps::$name::Flags),)*
            /// A program of your own, in Rust or C: give its path here, and then a graph
            #[command(name = FILE, override_usage = "kvmsr run|sweep FILE.rs|FILE.c <INPUT> [OPTIONS]")]
            File(firmware_file::Flags),
        }

        impl App {
            pub fn run(&self, platform: &Platform, flags: &RunFlags) -> Result<bool> {
                match self {
                    $(Self::$variant(app) => run::application(platform, stringify!($name), flags, || app.open(flags.output.as_deref()), || firmware(stringify!($name), flags.binding, flags.debug)),)*
                    Self::File(file) => {
                        let firmware = file.build(flags.binding, flags.debug)?;
                        run::application(platform, &file.name(), flags, || file.open(&firmware), || Ok(firmware.clone()))
                    }
                }
            }

            pub fn sweep(&self, platform: &Platform, input: &Path, flags: &sweep::Flags) -> Result<bool> {
                match self {
                    $(Self::$variant(app) => flags.run(platform, stringify!($name), input, || app.open(None), |binding, debug| firmware(stringify!($name), binding, debug)),)*
                    Self::File(file) => {
                        let open = || file.open(&file.build(Binding::default(), false)?);
                        flags.run(platform, &file.name(), input, open, |binding, debug| file.build(binding, debug))
                    }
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
    /// The distance of each vertex from a source, along edges with weights
    Sssp(sssp),
    /// The least id in each vertex's weakly connected component
    Components(components),
    /// The triangles at each vertex
    Triangles(triangles),
    /// The betweenness centrality of each vertex, from some sources
    Betweenness(betweenness),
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
