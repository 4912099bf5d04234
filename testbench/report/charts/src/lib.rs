//! Draws figures as SVG, which needs no font, script or other file. Any text may be given.

mod axis;
mod bars;
mod lines;
mod page;
mod rounding;

pub use axis::Scale;
pub use bars::{Bar, BarChart};
pub use lines::{Line, LineChart};
pub use rounding::number;
