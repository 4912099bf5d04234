//! What the RTL, the firmware and the testbench of kvmsr must agree on, defined once.
//!
//! Enumerations and bit layouts are written inside exported macros. This crate expands them into
//! plain Rust types, and the hardware expands the same text into rust-hdl types.

#![no_std]

#[macro_use]
mod define;

pub mod address;
pub mod axi;
pub mod binding;
pub mod csr;
pub mod host;
pub mod image;
pub mod instruction;
mod kind;
pub mod link;
pub mod mechanisms;
pub mod merge;
pub mod message;
mod table;
pub mod write_log;

pub use define::Field;

/// A lane's place in the machine, from 0.
pub type LaneNumber = u64;
/// A packed [`GlobalAddress`](message::GlobalAddress).
pub type Address = u64;
