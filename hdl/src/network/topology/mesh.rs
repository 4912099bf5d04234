//! One plane of a node, as a 2-D mesh with a router for each accelerator: 8 by 4 in a full node.
//!
//! A flit goes along its row and then along its column, so no ring of links can wait on itself. One
//! that leaves the node uses no link of the mesh, lest two nodes wait on each other. It has a link of its
//! own to the first router of its stack, which has the stack's exit.

use std::cmp::Ordering::{Greater, Less};
use std::ops::Range;

use super::exit::{CORE_HASH, CORE_OUT, add_exit};
use super::{Shape, Topology};
use crate::network::{Bundle, Routes};

/// The first ports lead down to the spine.
const TO_EXIT: usize = 4;
const EAST: usize = 8;
const WEST: usize = 9;
const SOUTH: usize = 10;
const NORTH: usize = 11;

/// `uplinks` has, for each accelerator, a spine and the first of `width` ports. Returns the repeaters.
pub fn add(
    topology: &mut Topology,
    shape: &Shape,
    lanes: &Range<u64>,
    uplinks: &[(usize, usize)],
    width: usize,
) -> Vec<usize> {
    let columns = 1 << uplinks.len().ilog2().div_ceil(2);
    let per_stack = (shape.stack_lanes / shape.accelerator_lanes) as usize;
    let (mut routers, mut exits) = (Vec::new(), Vec::new());
    for (own, &(spine, first_port)) in uplinks.iter().enumerate() {
        let towards = |other: usize| match ((other % columns).cmp(&(own % columns)), other.cmp(&own)) {
            (Greater, _) => Bundle::single(EAST),
            (Less, _) => Bundle::single(WEST),
            (_, Greater) => Bundle::single(SOUTH),
            (_, Less) => Bundle::single(NORTH),
            _ => Bundle::new(0, width),
        };
        let place = own % per_stack;
        let out = Bundle::single(if place == 0 { CORE_OUT } else { TO_EXIT });
        let router =
            topology.add_router(Routes::new(lanes.clone(), shape.accelerator_lanes, towards, out, CORE_HASH));
        (0..width).for_each(|link| topology.join((spine, first_port + link), (router, link), 1));
        if own % columns > 0 {
            topology.join((routers[own - 1], EAST), (router, WEST), 1);
        }
        if own >= columns {
            topology.join((routers[own - columns], SOUTH), (router, NORTH), 1);
        }
        if place == 0 {
            exits.extend(add_exit(topology, shape, router));
        } else if shape.nodes() > 1 {
            topology.join((routers[own - place], TO_EXIT + place), (router, TO_EXIT), 1);
        }
        routers.push(router);
    }
    exits
}
