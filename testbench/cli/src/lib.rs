//! The `kvmsr` command: the built-in applications, sweeps, exports and estimates.
//!
//! As a dependency it is the library of a program's host, which a project gets more cheaply as `kvmsr-host`.

// Some built-in applications are examples too, and so know the library by this name.
extern crate self as kvmsr;

mod apps;
mod area;
mod board;
mod built_in;
mod command;
mod compare;
mod disassemble;
mod doctor;
mod estimates;
mod export;
mod firmware_file;
mod generate;
mod linked;
mod new;
mod sweep;
#[cfg(test)]
mod tests;
mod timing;

pub use command::{main, run_on};
pub use kvmsr_host::{
    Application, Check, Facts, Fault, Finished, Memory, anyhow, baseline, clap, command_line, formats,
    simulate,
};
