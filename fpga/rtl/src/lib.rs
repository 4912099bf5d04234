//! A kvmsr machine for the ULX3S board.
//!
//! ```text
//!   uart ◀─▶ frames ◀─▶ commands flits ──▶ cluster ── beats ──▶ beat port
//!                        │  ▲                 │                     │
//!                        │  └───── log ◀──────┘                     ▼
//!                        └──────────── words ──────────────▶ global memory: the SDRAM
//! ```

// rust-hdl's macros want indexed loops and plain conversions, and implement `Into` themselves.
#![allow(clippy::needless_range_loop, clippy::from_over_into)]

mod design;
mod link;
mod machine;
mod memory;
mod pll;
mod top;

pub use design::{Choices, Design};
pub use pll::Pll;
