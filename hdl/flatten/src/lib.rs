//! Prints a tile a second time, for a simulator's speed. This *fast text* is one module with one clocked block.
//!
//! It starts from the netlists of the exported Verilog, and each step keeps every output the same in every cycle.
//!
//! 1. `elaborate` dissolves the hierarchy into one `graph`, which `simplify` folds and cuts into 64-bit words.
//! 2. `roll` turns the instances of one module into a loop over those that are active.
//! 3. `tables`, `lazy`, `quiet` and `masks` rewrite the graph so that a usual cycle computes less of it.
//! 4. `guards` finds the tests under which each value is used. It is computed only under those.
//! 5. `steps` and `order` arrange the assignments so that registers change in place.
//! 6. `print` writes them, and `module` what stands around them.
//!
//! `hints` says what a usual cycle is like. A wrong hint costs time, and changes no result.
//!
//! The text has no reset. Its registers start at zero, as a reset leaves them.

mod design;
mod elaborate;
mod graph;
mod guards;
mod hints;
mod lazy;
mod masks;
mod module;
mod odds;
mod order;
mod print;
mod quiet;
mod roll;
mod simplify;
mod steps;
mod tables;
mod tile;

use kvmsr_export::Verilog;

pub use self::design::SAMPLES;
pub use self::elaborate::BROKEN;
pub use self::module::{COUNTERS, TRACES};
use self::tile::Tile;

/// The module `TOP_fast`. It has the tile's ports, though some may be the elements of arrays, and perhaps [`TRACES`] and [`COUNTERS`].
pub fn fast_text(verilog: &Verilog) -> Verilog {
    optimised(Tile::of(verilog, false))
}

/// The same with the output [`BROKEN`], but for a router.
pub fn fast_text_with_assertions(verilog: &Verilog) -> Verilog {
    optimised(Tile::of(verilog, true))
}

fn optimised(mut tile: Tile) -> Verilog {
    tile.optimise();
    module::print(&tile, false)
}

/// The same with an output for each register, and the ports that `hints` needs samples of.
pub fn fast_text_with_state(verilog: &Verilog) -> (Verilog, Vec<String>) {
    let tile = Tile::of(verilog, false);
    let mut names =
        Vec::from_iter([&tile.step, &tile.outputs].into_iter().flat_map(odds::deciding_variables));
    names.sort();
    names.dedup();
    (module::print(&tile, true), names)
}
