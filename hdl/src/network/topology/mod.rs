//! Which tiles a machine has, and how they are joined.
//!
//! ```text
//!   PolarStar ─ repeater ═ long link ═ repeater ─ core     each core router has a plane of its own
//!                                                 │ ╲
//!   a core for each stack, in each of 8 planes;   │  core  all of a plane are joined
//!                                                 ╳
//!   an accelerator's 4 spines ── memory controllers
//!                      ╳
//!   its 8 leaves, with 8 lanes each; the host port is at the first
//! ```
//!
//! A flit goes up, across at most one link between core routers, and down. So no cycle of links within a node
//! can wait on itself. [`between_nodes`] shows the same for the PolarStar. A [`mesh`] can take their place.

mod between_nodes;
mod exit;
mod field;
mod graph;
mod mesh;
mod polarstar;
mod shape;
mod within_node;

pub use polarstar::PolarStar;
pub(super) use shape::UPLINK_LENGTH;
pub use shape::{LanesError, Shape};

pub use self::graph::{End, Link, Tile, Topology};

impl Topology {
    pub fn new(shape: &Shape) -> Self {
        let mut topology = Self::default();
        topology.add(Tile::Host);
        let exits: Vec<_> =
            (0..shape.nodes()).map(|node| within_node::add(&mut topology, shape, node)).collect();
        if shape.nodes() > 1 {
            between_nodes::add(&mut topology, shape, &exits);
        }
        topology
    }
}
