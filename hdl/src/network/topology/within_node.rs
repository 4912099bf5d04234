//! The tiles of one node.

use std::ops::Range;

use super::exit::{CORE_HASH, CORE_OUT, add_exit};
use super::shape::UPLINK_LENGTH;
use super::{Shape, Tile, Topology, mesh};
use crate::NodeTopology;
use crate::network::{Bundle, Routes};

/// At every level, ports 0 to 7 lead down. These others follow.
const LEAF_UP: usize = 8;
const LEAF_HOST: usize = 12;
const SPINE_MEMORY: usize = 8;
const SPINE_UP: usize = 12;
const CORE_ACROSS: usize = 8;

/// Each level picks from its bundles by other bits of the hash. A spine's are the leaf's number, so
/// that a controller's replies to one leaf meet no others.
const LEAF_HASH: u32 = 0;
const SPINE_HASH: u32 = 3;

const MOST_LINKS_TO_A_CORE: usize = 2;

/// Returns the repeaters through which the node is left, if there are other nodes.
pub fn add(topology: &mut Topology, shape: &Shape, node: u64) -> Vec<usize> {
    let lanes = node * shape.node_lanes..(node + 1) * shape.node_lanes;
    let spines: Vec<_> =
        parts(&lanes, shape.accelerator_lanes).map(|lanes| add_accelerator(topology, shape, lanes)).collect();
    let width = (shape.uplinks as usize).clamp(1, MOST_LINKS_TO_A_CORE);
    let add_plane = match shape.topology {
        NodeTopology::Hubs => add_core_routers,
        NodeTopology::Mesh => mesh::add,
    };
    let mut exits = Vec::new();
    for position in 0..shape.spines as usize {
        for first_port in (SPINE_UP..SPINE_UP + shape.uplinks as usize).step_by(width) {
            let uplinks: Vec<_> = spines.iter().map(|spines| (spines[position], first_port)).collect();
            exits.extend(add_plane(topology, shape, &lanes, &uplinks, width));
        }
    }
    topology.node_ends.push(topology.tiles.len());
    exits
}

fn parts(lanes: &Range<u64>, size: u64) -> impl Iterator<Item = Range<u64>> {
    lanes.clone().step_by(size as usize).map(move |first| first..first + size)
}

/// Returns its spines.
fn add_accelerator(topology: &mut Topology, shape: &Shape, lanes: Range<u64>) -> Vec<usize> {
    let leaves: Vec<_> =
        parts(&lanes, shape.leaf_lanes).map(|lanes| add_leaf(topology, shape, lanes)).collect();
    let (up, memory) = (
        Bundle::new(SPINE_UP, shape.uplinks.max(1) as usize),
        Bundle::new(SPINE_MEMORY, shape.controllers_per_spine as usize),
    );
    let routes = Routes::new(lanes, shape.leaf_lanes, Bundle::single, up, SPINE_HASH).with_memory(memory);
    let add_spine = |position| {
        let spine = topology.add_router(routes);
        leaves
            .iter()
            .enumerate()
            .for_each(|(port, &leaf)| topology.join((leaf, LEAF_UP + position), (spine, port), 1));
        for port in memory.ports() {
            let controller = topology.add(Tile::Controller);
            topology.join((controller, 0), (spine, port), 1);
        }
        spine
    };
    (0..shape.spines as usize).map(add_spine).collect()
}

fn add_leaf(topology: &mut Topology, shape: &Shape, lanes: Range<u64>) -> usize {
    let up = Bundle::new(LEAF_UP, shape.spines as usize);
    let routes = Routes::new(lanes.clone(), 1, Bundle::single, up, LEAF_HASH).with_memory(up);
    let has_host = lanes.start == 0;
    let leaf =
        topology.add_router(if has_host { routes.with_host(Bundle::single(LEAF_HOST)) } else { routes });
    if has_host {
        topology.join((0, 0), (leaf, LEAF_HOST), 1);
    }
    for (port, number) in lanes.enumerate() {
        let lane = topology.add(Tile::Lane(number));
        topology.join((lane, 0), (leaf, port), 1);
    }
    leaf
}

/// `uplinks` has, for each accelerator, a spine and the first of `width` ports. Returns the repeaters.
fn add_core_routers(
    topology: &mut Topology,
    shape: &Shape,
    lanes: &Range<u64>,
    uplinks: &[(usize, usize)],
    width: usize,
) -> Vec<usize> {
    let per_stack = (shape.stack_lanes / shape.accelerator_lanes) as usize;
    let across = |own: usize, other: usize| CORE_ACROSS + other - usize::from(other > own);
    let (mut cores, mut exits) = (Vec::new(), Vec::new());
    for (stack, below) in uplinks.chunks(per_stack).enumerate() {
        let towards = |accelerator: usize| match accelerator / per_stack {
            other if other != stack => Bundle::single(across(stack, other)),
            _ => Bundle::new(accelerator % per_stack * width, width),
        };
        let routes =
            Routes::new(lanes.clone(), shape.accelerator_lanes, towards, Bundle::single(CORE_OUT), CORE_HASH);
        let core = topology.add_router(routes);
        for (place, &(spine, first_port)) in below.iter().enumerate() {
            (0..width).for_each(|link| {
                topology.join((spine, first_port + link), (core, place * width + link), UPLINK_LENGTH)
            });
        }
        for (other, &earlier) in cores.iter().enumerate() {
            topology.join((earlier, across(other, stack)), (core, across(stack, other)), 1);
        }
        cores.push(core);
        exits.extend(add_exit(topology, shape, core));
    }
    exits
}
