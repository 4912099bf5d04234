//! The host memory that the tiled engine takes.

use kvmsr_hdl::network::{Tile, Topology};

use super::Models;
use crate::machine::Flit;
use crate::memory::Footprint;

const PAGE_BYTES: u64 = 4096;
/// What a tile of a built-in program uses of its state on a tiny input, as measured.
const LEAST_LANE_BYTES: u64 = 76 << 10;
const LEAST_OTHER_BYTES: u64 = 30 << 10;

/// That of the tiles that `is_here` picks, and of all the links.
pub fn of(models: &Models, topology: &Topology, latency: u64, is_here: impl Fn(usize) -> bool) -> Footprint {
    let mailboxes: u64 = topology.channels().map(|(_, _, length)| length + 1).sum();
    let links = mailboxes * latency * size_of::<Flit>() as u64;
    let mut footprint = Footprint { least: links, most: links };
    for (_, tile) in topology.tiles.iter().enumerate().filter(|&(id, _)| is_here(id)) {
        let (kind, least) = match tile {
            Tile::Lane(_) => (&models.lane, LEAST_LANE_BYTES),
            Tile::Host => (&models.host, LEAST_OTHER_BYTES),
            Tile::Router(_) => (&models.router, LEAST_OTHER_BYTES),
            Tile::Controller => (&models.controller, LEAST_OTHER_BYTES),
            Tile::Repeater => (&models.repeater, LEAST_OTHER_BYTES),
        };
        let most = kind.state_bytes() + PAGE_BYTES;
        footprint.least += least.min(most);
        footprint.most += most;
    }
    footprint
}
