//! The multiplier, the divider and the floating-point unit.

mod bank;
mod divider;
mod fpu;
mod multiplier;

pub use fpu::FloatSum;

pub use self::bank::Units;
