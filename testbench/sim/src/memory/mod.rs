//! Global memory, and whether the host has room for it.

mod budget;
mod global;
pub mod pages;
mod provisions;
mod structures;
mod system_limits;

pub use self::budget::{Footprint, MemoryBudget};
pub use self::global::{Device, Memory};
pub use self::pages::{PAGE_WORDS, Pages};
