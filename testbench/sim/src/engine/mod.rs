//! The simulators of a machine.

mod assemble;
mod dram;
mod flat;
mod footprint;
mod leader;
mod links;
mod models;
mod ports;
mod ranks;
mod sidebands;
mod tile;
mod tiled;
mod work_stealing;

pub use self::flat::FlatEngine;
pub use self::leader::{Leader, as_leader, dismiss, follow};
pub use self::models::Models;
pub use self::ranks::Ranks;
pub use self::tiled::TiledEngine;
