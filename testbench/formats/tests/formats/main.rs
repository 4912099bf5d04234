//! Tests of the public interface, in one binary so that they link once.

mod dialects;
mod edge_lists;
mod features;
mod fuzz;
mod graph;
mod images;
mod matrices;
mod names;
mod numbered_formats;
mod output;
mod published_graphs;
mod rmat;
mod sequences;
#[path = "../../../tests/cli/skip.rs"]
mod skip;
mod support;
mod tables;
mod weights;
mod written_graphs;
