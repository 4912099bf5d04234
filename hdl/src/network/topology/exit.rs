//! The way out of a node, from the top of one of its planes.

use super::{Shape, Tile, Topology};
pub const CORE_OUT: usize = 15;
pub const CORE_HASH: u32 = 2;

/// A repeater at the router's port [`CORE_OUT`], if there are other nodes.
pub fn add_exit(topology: &mut Topology, shape: &Shape, router: usize) -> Option<usize> {
    let exit = (shape.nodes() > 1).then(|| topology.add(Tile::Repeater))?;
    topology.join((router, CORE_OUT), (exit, 0), 1);
    Some(exit)
}
