//! Figures that are estimated, and not measured on the Verilog as cycles are.

mod area;
mod energy;
mod library;
mod timing;
mod tool;

pub use self::area::{Area, Size, Synthesizer};
pub use self::energy::{Energy, EnergyTable};
pub use self::timing::{TileTiming, Timing};
