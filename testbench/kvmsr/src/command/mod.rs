//! The parts of a command that runs programs. [`command_line`](crate::command_line) and the `kvmsr` binary are made of them.

pub(crate) mod baseline;
pub mod config;
pub mod exit;
pub mod flags;
pub mod named_files;
mod results;
pub mod run;
