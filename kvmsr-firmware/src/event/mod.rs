//! Threads, messages and global memory.
//!
//! ```text
//!            message                wait              message
//!   (free) ─────────▶ running ───────────────▶ waiting ───────▶ running ── … ── end ─▶ (free)
//! ```
//!
//! A thread has its lane to itself until it waits. Reading memory and calling a service both wait.

mod boot;
pub(crate) mod host;
pub(crate) mod key;
mod lanes;
mod lock;
pub(crate) mod memory;
pub(crate) mod no_wait;
mod owner;
mod thread;
pub(crate) mod write_log;

#[doc(hidden)]
pub use boot::boot;
pub use host::cycle_count;
pub(crate) use host::{DEBUG, begin_phase, fault, fault_with, mechanisms};
pub(crate) use key::note_key;
pub(crate) use kvmsr_isa::message::Class;
pub(crate) use lanes::{BALANCES, NEAR_DATA};
pub use lanes::{Lanes, LessBusyLane, get_less_busy_lane, get_location, this_lane};
pub(crate) use lock::{Lock, Locks};
pub(crate) use owner::{GOLDEN, KeyHash, Owners, fold};
pub(crate) use thread::{call, finish_with, spawn, wait_for};

pub(crate) use crate::raw::{AnyEvent, Event, LaneLocal, jump, lane_local, wait_for_both};
