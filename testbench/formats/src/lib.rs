//! Reads and writes the files of kvmsr's applications.

#![warn(missing_docs)]

mod error;
mod features;
mod file_name;
mod graph;
mod graph_file;
mod image;
mod limits;
mod lists;
mod matrix_market;
mod memory;
mod options;
mod output;
mod rmat;
mod sequence_file;
mod sequences;
mod sparse_matrix;
mod stored_file;
mod text;
mod triples;
mod vector;
mod vertex_table;

pub use error::InputError;
pub use features::read_features;
pub use graph::{Graph, VertexName};
pub use graph_file::{GraphFormat, read_graph, read_weighted_graph, write_graph, write_weighted_graph};
pub use image::{Image, ImageFormat, read_image, read_image_with};
pub use limits::{
    MAX_EDGES, MAX_LETTERS, MAX_LINE_BYTES, MAX_PIXELS, MAX_RMAT_SCALE, MAX_TITLE_LINES, MAX_VERTEX_ID,
    MAX_VERTICES,
};
pub use lists::Lists;
pub use memory::check_memory;
pub use options::{GraphOptions, TableOptions};
pub use output::{Ledger, OutputFile, OutputFolder};
pub use rmat::{RmatError, random_weights, rmat};
pub use sequence_file::read_sequences;
pub use sequences::Sequences;
pub use sparse_matrix::{SparseMatrix, read_matrix};
pub use stored_file::read_unpacked;
pub use triples::{Triples, read_triples, read_triples_with};
pub use vector::read_vector;
pub use vertex_table::{read_attributes, read_vertices};

use self::stored_file::IN_MEMORY;
