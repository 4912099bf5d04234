//! The timing of a memory stack with banks, rows and refresh, through DRAMsim3. It holds no data.
//!
//! A [`Device`] is a checked configuration. A [`Stack`] runs one at its own clock, and says when each
//! access is done. Time here is in *ticks* of that clock.

#![warn(missing_docs)]

mod activity;
mod channel;
mod device;
mod ini;
mod keys;
mod stack;
mod system;

pub use activity::Activity;
pub use device::Device;
pub use stack::{Access, Stack};

#[cfg(all(test, feature = "dramsim3", target_arch = "x86_64"))]
mod tests;
