//! The multiplier, the divider and the floating-point unit, which lanes may share.

mod bank;
mod divider;
mod fpu;
mod multiplier;
mod shared;

pub use fpu::FloatSum;
pub use shared::SharedUnits;

pub use self::bank::Units;
