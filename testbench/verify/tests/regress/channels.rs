//! The channel dependency graph: which buffer may wait for which. A cycle in it could be a deadlock.

use std::collections::{HashMap, HashSet};

use kvmsr_hdl::network::{Bundle, End, Link, Routes, Shape, Tile, Topology};
use kvmsr_hdl::{MachineConfig, NodeTopology};
use kvmsr_isa::message::{HOST_LANE, Header, NEIGHBOURHOOD, Net};
use kvmsr_verify::benches::bundle;

/// The buffer of one virtual network at a tile's port.
type Channel = (usize, usize, usize);

/// The host asks each controller for its counters once. So a question never waits for an answer there.
#[derive(Clone, Copy, PartialEq)]
enum Status {
    Asked,
    Answered,
}

struct Dependencies<'a> {
    topology: &'a Topology,
    far_ends: HashMap<(usize, usize), End>,
    waits_for: HashMap<Channel, HashSet<Channel>>,
}

impl<'a> Dependencies<'a> {
    fn of(topology: &'a Topology, accelerator_lanes: u64, status: Status) -> Self {
        let far_ends = topology.channels().map(|(near, far, _)| ((near.tile, near.port), far)).collect();
        let mut graph = Self { topology, far_ends, waits_for: HashMap::new() };
        let lane = |tile: &Tile| if let Tile::Lane(number) = *tile { Some(number) } else { None };
        let receivers: Vec<u64> = topology.tiles.iter().filter_map(lane).chain([HOST_LANE]).collect();
        let mut latest_lane = 0;
        for (id, tile) in topology.tiles.iter().enumerate() {
            latest_lane = lane(tile).unwrap_or(latest_lane);
            // A lane spills to its own accelerator's controllers, which follow it among the tiles.
            let is_beside = |to: u64| to / accelerator_lanes == latest_lane / accelerator_lanes;
            let sends = |Header { net, to, to_memory, .. }| match (tile, net, to_memory) {
                (_, _, true) if to == HOST_LANE => false,
                (Tile::Host | Tile::Lane(_), Net::Event | Net::System, false) => true,
                (Tile::Host, Net::System, true) => status == Status::Asked,
                (Tile::Lane(_), Net::Request, true) => true,
                (Tile::Lane(own), Net::System, true) => to == *own,
                (Tile::Lane(own), Net::Reply, false) => to / NEIGHBOURHOOD == own / NEIGHBOURHOOD,
                (Tile::Controller, Net::Reply, false) => true,
                (Tile::Controller, Net::System, false) if to == HOST_LANE => status == Status::Answered,
                (Tile::Controller, Net::System, false) => is_beside(to),
                _ => false,
            };
            for (&to, &net) in receivers.iter().flat_map(|to| Net::ALL.iter().map(move |net| (to, net))) {
                let headers =
                    [false, true].map(|to_memory| Header { net, to, to_memory, ..Header::default() });
                for header in headers.into_iter().filter(|&header| sends(header)) {
                    graph.follow(graph.beyond(id, 0, net), header);
                }
            }
            // Which arrivals wait for which sends.
            let turns: &[_] = match tile {
                Tile::Lane(_) => {
                    &[(Net::Event, Net::System), (Net::Event, Net::Reply), (Net::Reply, Net::System)]
                }
                Tile::Controller => &[(Net::Request, Net::Reply), (Net::System, Net::System)],
                _ => &[],
            };
            for &(arrives, sends) in turns {
                let next = graph.beyond(id, 0, sends);
                graph.waits_for.entry((id, 0, arrives as usize)).or_default().insert(next);
            }
        }
        graph
    }

    fn beyond(&self, tile: usize, port: usize, net: Net) -> Channel {
        let far = self.far_ends.get(&(tile, port)).expect("a route leads to a port without a link");
        (far.tile, far.port, net as usize)
    }

    /// Adds every path that the flit may take, whatever the hash picks, and checks where each ends.
    fn follow(&mut self, first: Channel, header: Header) {
        let (mut pending, mut seen) = (vec![first], HashSet::from([first]));
        while let Some(channel) = pending.pop() {
            let goal = match header {
                Header { to_memory: true, .. } => Tile::Controller,
                Header { to: HOST_LANE, .. } => Tile::Host,
                _ => Tile::Lane(header.to),
            };
            let ports = match &self.topology.tiles[channel.0] {
                Tile::Router(routes) => bundle(routes, header),
                Tile::Repeater => 1 - channel.1..2 - channel.1,
                tile => {
                    assert_eq!(*tile, goal, "{header:?}");
                    continue;
                }
            };
            for port in ports {
                let next = self.beyond(channel.0, port, header.net);
                self.waits_for.entry(channel).or_default().insert(next);
                pending.extend(seen.insert(next).then_some(next));
            }
        }
    }

    /// What is left when channels that wait for none are taken away, again and again.
    fn stuck(mut self) -> Vec<Channel> {
        loop {
            let waiting: HashSet<Channel> = self.waits_for.keys().copied().collect();
            self.waits_for.retain(|_, others| others.iter().any(|other| waiting.contains(other)));
            if self.waits_for.len() == waiting.len() {
                return waiting.into_iter().collect();
            }
        }
    }
}

#[test]
fn no_topology_has_a_cycle() {
    (0..=6).for_each(|log2| assert_no_cycle(64, 32, 1 << log2));
    // Every number of nodes, and nodes of one stack and of eight.
    (1..=6).for_each(|log2| assert_no_cycle(1, 1, 1 << log2));
    [(4, 2, 16), (1, 32, 64)]
        .into_iter()
        .for_each(|(lanes, accelerators, all)| assert_no_cycle(lanes, accelerators, all));
}

#[test]
#[ignore = "long"]
fn no_large_topology_has_a_cycle() {
    [(64, 32, 128), (32, 8, 512), (2, 8, 256)]
        .into_iter()
        .for_each(|(lanes, accelerators, all)| assert_no_cycle(lanes, accelerators, all));
}

fn assert_no_cycle(lanes_per_accelerator: u64, accelerators_per_node: u64, lanes: u64) {
    let mut config = MachineConfig::default();
    (config.lanes_per_accelerator, config.accelerators_per_node) =
        (lanes_per_accelerator, accelerators_per_node);
    // A node of one accelerator has neither hubs nor a mesh.
    let is_joined = accelerators_per_node > 1 && lanes > lanes_per_accelerator;
    for topology in [NodeTopology::Hubs].into_iter().chain(is_joined.then_some(NodeTopology::Mesh)) {
        config.topology = topology;
        let shape = Shape::new(&config, lanes).unwrap();
        for status in [Status::Asked, Status::Answered] {
            let stuck = Dependencies::of(&Topology::new(&shape), shape.accelerator_lanes, status).stuck();
            assert_eq!(stuck.len(), 0, "{shape:?}");
        }
    }
}

#[test]
fn a_ring_has_one() {
    const STOPS: usize = 3;
    let [lane_port, controller_port, host_port, onward, back] = [0, 1, 2, 3, 4];
    let mut ring = Topology { tiles: vec![Tile::Host], ..Topology::default() };
    let router = |stop: usize| 1 + 3 * (stop % STOPS);
    let mut link = |ends: [(usize, usize); 2]| {
        ring.links.push(Link { ends: ends.map(|(tile, port)| End { tile, port }), length: 1 })
    };
    link([(0, 0), (router(0), host_port)]);
    for stop in 0..STOPS {
        let near = |to| Bundle::single(if to == stop { lane_port } else { onward });
        let routes = Routes::new(0..4, 1, near, Bundle::single(onward), 0)
            .with_memory(Bundle::single(controller_port))
            .with_host(Bundle::single(if stop == 0 { host_port } else { onward }));
        ring.tiles.extend([Tile::Router(routes.into()), Tile::Lane(stop as u64), Tile::Controller]);
        link([(router(stop), lane_port), (router(stop) + 1, 0)]);
        link([(router(stop), controller_port), (router(stop) + 2, 0)]);
        link([(router(stop), onward), (router(stop + 1), back)]);
    }
    assert!(Dependencies::of(&ring, 1, Status::Asked).stuck().contains(&(
        router(1),
        back,
        Net::Event as usize
    )));
}
