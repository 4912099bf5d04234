//! Tiles, and the links between them.

use super::super::Routes;

/// A part of the machine that only links connect to the rest.
#[derive(Clone, Debug, PartialEq)]
pub enum Tile {
    Host,
    /// The lane with this number.
    Lane(u64),
    Router(Box<Routes>),
    /// A memory controller. Every one reaches all of its stack.
    Controller,
    /// One end of a long link, which is at its port 1.
    Repeater,
}

/// One end of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct End {
    pub tile: usize,
    pub port: usize,
}

/// Two ends that send to each other.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub ends: [End; 2],
    /// Its latency, in link latencies.
    pub length: u64,
}

/// Tiles, and the links between them. The host comes first, and then one node after another.
///
/// Lanes and controllers are in the order of their numbers, so each stack has a run of controllers.
#[derive(Clone, Debug, Default)]
pub struct Topology {
    pub tiles: Vec<Tile>,
    pub links: Vec<Link>,
    /// Where each node's tiles end. Those of the PolarStar follow.
    pub node_ends: Vec<usize>,
}

impl Topology {
    /// Both directions of each link: the sender, the receiver and the length.
    pub fn channels(&self) -> impl Iterator<Item = (End, End, u64)> {
        self.links.iter().flat_map(|&Link { ends: [a, b], length }| [(a, b, length), (b, a, length)])
    }

    pub(super) fn add(&mut self, tile: Tile) -> usize {
        self.tiles.push(tile);
        self.tiles.len() - 1
    }

    pub(super) fn add_router(&mut self, routes: Routes) -> usize {
        self.add(Tile::Router(routes.into()))
    }

    pub(super) fn join(&mut self, first: (usize, usize), second: (usize, usize), length: u64) {
        self.links.push(Link { ends: [first, second].map(|(tile, port)| End { tile, port }), length });
    }
}
