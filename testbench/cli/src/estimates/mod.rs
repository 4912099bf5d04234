//! Figures that are estimated, and not measured on the Verilog as cycles are.

mod area;
mod library;
mod output;
mod timing;
mod tool;

pub use self::area::{Area, Size, Synthesizer};
pub use self::output::publish;
pub use self::timing::{TileTiming, Timing};
