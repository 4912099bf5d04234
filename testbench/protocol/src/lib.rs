//! A model of how the firmware launches jobs, merges their pairs and finds their ends, for `stateright` to explore.
//!
//! It follows `job.rs`, `termination.rs`, `finish.rs` and `unit.rs` in `kvmsr-firmware/src/kvmsr`, handler by handler.
//! A task or a reduce may do anything that its job allows, and a message may take any time. Keys and values are left out:
//! a pair may meet the one in the cache, or evict it. So are the pauses for a backlog.

mod checker;
mod hardware;
mod launch;
mod program;
mod state;
mod waves;
mod work;

pub use checker::Verdict;
pub use program::{Job, Protocol, Rule};
pub use state::Fault;
