//! Builds and caches kvmsr's firmware and Verilated models.

#![warn(missing_docs)]

pub mod cache;
mod check;
mod compile;
mod core_overlay;
mod explain;
mod firmware;
mod library;
mod prologues;
mod rustc;
mod source_line;
mod sysroot;
mod unwind;
#[doc(hidden)]
pub mod word;

pub use check::Stacks;
pub use compile::{Diagnostics, build_bare, build_built_in, build_firmware, build_firmware_with};
pub use firmware::Firmware;
#[doc(hidden)]
pub use library::with_library_files;
pub use source_line::{Frame, is_library};
pub use sysroot::{rust_source, rustflags, sysroot};
