//! The Verilog of this crate's blocks, with their documentation as comments.

#[cfg(test)]
mod tests;

use kvmsr_export::Docs;
pub use kvmsr_export::{ASSERTIONS_BEGIN, ExportError, Memory, Narrowing, Port, TIMESCALE, Verilog};
use rust_hdl::prelude::Block;

/// What `build.rs` found in the source.
const DOCS: Docs = Docs(include!(concat!(env!("OUT_DIR"), "/docs.rs")));

/// Exports a block. The same block always gives the same bytes.
pub fn export(block: impl Block) -> Result<Verilog, ExportError> {
    export_narrowed(block, &[])
}

/// The same, with some bits of these nets fixed.
pub fn export_narrowed(mut block: impl Block, narrowings: &[Narrowing]) -> Result<Verilog, ExportError> {
    kvmsr_export::export(&mut block, DOCS, narrowings)
}
