//! Builds and caches kvmsr's firmware and Verilated models.

mod c;
pub mod cache;
mod check;
mod compile;
mod core_overlay;
mod explain;
mod firmware;
mod library;
mod link;
mod prologues;
mod rustc;
pub mod setup;
mod source_line;
mod sources;
mod sysroot;
mod unwind;
pub mod word;

pub use c::is_c;
pub use check::Stacks;
pub use compile::{build_bare, build_firmware};
pub use firmware::Firmware;
pub use library::Diagnostics;
pub use source_line::{Frame, is_library};
pub use sources::Sources;
pub use sysroot::{rust_source, rustflags, sysroot};
