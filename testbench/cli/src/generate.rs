//! `kvmsr gen`.

use std::path::PathBuf;

use anyhow::Result;
use kvmsr_formats::{random_weights, rmat, write_graph, write_weighted_graph};

#[derive(clap::Subcommand)]
pub enum Input {
    /// An R-MAT graph with Graph500's skew
    Rmat {
        /// Log2 of the number of vertex ids
        #[arg(long)]
        scale: u32,
        /// Edges drawn for each vertex id
        #[arg(long, default_value_t = 16)]
        degree: u32,
        /// The same seed gives the same graph
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Give each edge a weight from 1 to 255
        #[arg(long)]
        weights: bool,
        /// The file to write, in the format that its name says; `-` is standard output
        #[arg(long, value_name = "FILE")]
        output: PathBuf,
    },
}

impl Input {
    pub fn write(self) -> Result<()> {
        let Self::Rmat { scale, degree, seed, weights, output } = self;
        let edges = rmat(scale, degree, seed)?;
        let title = format!("R-MAT, scale {scale}, degree {degree}, seed {seed}");
        if weights {
            let edges = edges.zip(random_weights(seed)).map(|((from, to), weight)| (from, to, weight));
            return Ok(write_weighted_graph(&output, &title, 1 << scale, edges)?);
        }
        Ok(write_graph(&output, &title, 1 << scale, edges)?)
    }
}
