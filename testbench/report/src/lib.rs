//! Turns what a run did into its summary, JSON report, page, trace, waves and replay. It only reads plain data.

mod code_names;
mod columns;
mod diagnosis;
mod dram;
mod drawings;
mod energy;
mod evidence;
pub mod image;
mod jobs;
mod json;
pub mod page;
mod profile;
pub mod replay;
mod spending;
pub mod summary;
pub mod trace;
pub mod waves;

pub use code_names::CodeNames;
pub use columns::aligned;
pub use energy::{Energy, EnergyTable};
pub use json::{Baseline, FORMAT, GTEPS, PhaseCycles, Report, Subject, Verdict};
pub use profile::Profile;
