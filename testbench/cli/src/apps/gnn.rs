//! The aggregation of a graph neural network's layer.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "../../../../kvmsr-firmware/programs/gnn.rs"]
mod program;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::BoolishValueParser;
use kvmsr_formats::{Graph, Image, ImageFormat, read_features};

use self::program::{Args, MAX, MEAN, Piece, SUM};
use super::graph_input::{self, GraphInput};
use crate::{Application, Check, Facts, Memory};

const PIECE: usize = size_of::<Piece>() / size_of::<f64>();

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
#[repr(u64)]
enum Aggregate {
    Sum = SUM,
    Mean = MEAN,
    Max = MAX,
}

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    graph: GraphInput,
    /// A row of numbers for each vertex: by its `id` column, or else in the order of the ids
    #[arg(long, value_name = "FILE.npy")]
    features: PathBuf,
    /// Whether the first row of the features is a header [default: as the file shows]
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    features_header: Option<bool>,
    /// How the features of a vertex's out-neighbours are merged
    #[arg(long, value_enum, default_value_t = Aggregate::Sum, ignore_case = true)]
    aggregate: Aggregate,
}

impl Flags {
    pub fn open(&self, output: Option<&Path>) -> Result<Aggregation> {
        let format = output.map_or(Ok(ImageFormat::Npy), ImageFormat::of_output).unwrap_or(ImageFormat::Npy);
        ensure!(format != ImageFormat::Png, "--output: features are written as .npy or .tsv");
        let mut graph = self.graph.read()?;
        let features = read_features(&self.features, &mut graph, self.features_header)?;
        Ok(Aggregation { graph, features, aggregate: self.aggregate, format })
    }
}

pub struct Aggregation {
    graph: Graph,
    features: Image,
    aggregate: Aggregate,
    format: ImageFormat,
}

impl Aggregation {
    /// A merged feature, and the sum of its terms' magnitudes.
    fn reference(&self, vertex: usize, column: usize) -> (f64, f64) {
        let feature =
            |&neighbour: &u32| self.features.pixels()[neighbour as usize * self.features.columns() + column];
        let terms = self.graph.neighbours(vertex).iter().map(feature);
        let (sum, magnitude) =
            terms.clone().fold((0.0, 0.0), |(sum, size), term| (sum + term, size + term.abs()));
        match self.aggregate {
            Aggregate::Sum => (sum, magnitude),
            Aggregate::Mean => (sum / terms.len().max(1) as f64, magnitude / terms.len().max(1) as f64),
            Aggregate::Max if magnitude.is_nan() => (f64::NAN, 0.0),
            Aggregate::Max => (terms.reduce(f64::max).unwrap_or(0.0), 0.0),
        }
    }
}

impl Application for Aggregation {
    type Args = Args;
    type Answer = ();
    type Output = Image;

    fn load(&self, memory: &mut Memory) -> Args {
        let rows = self.features.pixels().chunks(self.features.columns());
        let padded = |piece: &[f64]| std::array::from_fn(|index| piece.get(index).copied().unwrap_or(0.0));
        let features = memory.array(rows.flat_map(|row| row.chunks(PIECE).map(padded)));
        Args {
            graph: memory.graph(&self.graph),
            features,
            merged: memory.zeros(features.len()),
            pieces: self.features.columns().div_ceil(PIECE) as u64,
            aggregate: self.aggregate as u64,
        }
    }

    fn read_back(&self, memory: &Memory, args: Args, (): ()) -> Image {
        let (merged, columns) = (memory.read(args.merged), self.features.columns());
        let values = merged.chunks(args.pieces as usize).flat_map(|row| &row.as_flattened()[..columns]);
        Image::new(self.features.rows(), columns, values.copied().collect())
    }

    fn check(&self, merged: &Image, check: &mut Check) {
        for (index, &machine) in merged.pixels().iter().enumerate() {
            let (vertex, column) = (index / merged.columns(), index % merged.columns());
            let (host, magnitude) = self.reference(vertex, column);
            check.close(
                format_args!("feature {column} of vertex {}", self.graph.name(vertex)),
                machine,
                host,
                magnitude,
            );
        }
    }

    fn write(&self, merged: &Image, file: &mut dyn Write) -> Result<()> {
        Ok(merged.write(self.format, file)?)
    }

    fn input_sha256(&self) -> Option<String> {
        self.graph.sha256().map(Into::into)
    }

    fn facts(&self, merged: &Image) -> Facts {
        let mut facts = graph_input::facts(&self.graph, [("features", merged.columns() as u64)]);
        facts["read_as"] = format!("{}; features: {}", self.graph.read_as(), self.features.read_as()).into();
        facts
    }
}
