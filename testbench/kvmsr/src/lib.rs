//! Runs KVMSR programs on the Verilated kvmsr machine, and checks them.
//!
//! A program has two halves. Its *firmware* is a file that uses `kvmsr_firmware` and runs on the
//! lanes. Its *host* includes that file as a module, to share its types, and calls one of:
//!
//! - [`command_line`], which makes an [`Application`] a command with every flag of `kvmsr run`;
//! - [`simulate`], which runs the firmware once and hands back memory and counters.
//!
//! Projects know this crate as `kvmsr`. `docs/writing-a-program.md` is the guide.

mod application;
pub mod command;
mod own_program;
pub mod sweep;

pub use anyhow;
pub use application::{Application, Check, Facts};
pub use clap;
pub use kvmsr_baseline as baseline;
pub use kvmsr_formats as formats;
pub use kvmsr_sim::{Fault, Memory};
pub use own_program::{Finished, command_line, simulate, simulate_on};
