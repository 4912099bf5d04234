//! The `kvmsr` command, as users run it.

mod assembly;
mod bare;
mod cache;
mod conv;
mod engines;
mod estimates;
mod faults;
mod graphs;
mod handoff;
mod host_memory;
mod inputs;
mod insight;
mod interrupts;
mod keys;
mod kmers;
#[cfg(feature = "mpi")]
mod mpi;
mod network;
mod new_project;
mod outputs;
mod programs;
mod published;
mod refusals;
mod report;
mod spmv;
mod support;
mod sweep;
mod sweep_folders;
mod thesis_programs;
mod timing;
mod tools;
mod verilog;
