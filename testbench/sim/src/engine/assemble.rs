//! Makes a machine's tiles.

use kvmsr_hdl::network::{self, Topology};
use kvmsr_verilated::{Kind, Model, Pages, Pin};

use super::Models;
use super::links::Channels;
use super::ports::{LinkPins, Ports, link_pins};
use super::sidebands::{
    ControllerSideband, HostSideband, LaneSideband, RepeaterSideband, RouterSideband, Sideband,
};
use super::tile::{Instance, Tile};
use crate::machine::Flit;

/// What the tiles of one kind have in common.
struct Template<'a, const N: usize> {
    kind: &'a Kind,
    pins: LinkPins<N>,
    idle_pin: Pin,
    /// The models still to be given out, last first. A kind with instruments or watchers has none.
    twins: Vec<Model>,
}

impl<'a, const N: usize> Template<'a, N> {
    fn new(kind: &'a Kind, count: usize, pages: Pages) -> Self {
        let mut twins =
            if kind.is_plain() { kind.instantiate().twins(count, pages).collect() } else { Vec::new() };
        twins.reverse();
        Self { kind, pins: link_pins(kind), idle_pin: kind.pin("idle"), twins }
    }

    fn instance<S: Sideband>(
        &mut self,
        id: usize,
        channels: &[Channels],
        sideband: impl FnOnce(&Kind, &mut Model) -> S,
    ) -> Box<Instance<N, S>> {
        let mut model = self.twins.pop().unwrap_or_else(|| self.kind.instantiate());
        let sideband = sideband(self.kind, &mut model);
        Instance::new(id, model, self.idle_pin, Ports::new(&self.pins, channels), sideband)
    }
}

pub fn tiles(
    models: &Models,
    topology: &Topology,
    channels: &[Vec<Channels>],
    lanes: u64,
    pages: Pages,
    is_here: impl Fn(usize) -> bool,
) -> Vec<Tile> {
    let count = |is_of_kind: fn(&network::Tile) -> bool| {
        topology.tiles.iter().enumerate().filter(|&(id, tile)| is_here(id) && is_of_kind(tile)).count()
    };
    let mut host = Template::new(&models.host, 1, Pages::Sparse);
    // `preload` replaces these.
    let mut lane =
        Template::new(&models.lane, count(|tile| matches!(tile, network::Tile::Lane(_))), Pages::Sparse);
    let mut router =
        Template::new(&models.router, count(|tile| matches!(tile, network::Tile::Router(_))), pages);
    let mut controller =
        Template::new(&models.controller, count(|tile| *tile == network::Tile::Controller), pages);
    let mut repeater =
        Template::new(&models.repeater, count(|tile| *tile == network::Tile::Repeater), Pages::Sparse);
    let tile = |(id, (tile, channels)): (usize, (&network::Tile, &Vec<Channels>))| match *tile {
        _ if !is_here(id) => Tile::Elsewhere(Box::default()),
        network::Tile::Host => Tile::Host(host.instance(id, channels, HostSideband::new)),
        network::Tile::Lane(number) => Tile::Lane(
            lane.instance(id, channels, |kind, model| LaneSideband::new(kind, model, number, lanes)),
        ),
        network::Tile::Router(ref routes) => Tile::Router(
            router.instance(id, channels, |kind, model| RouterSideband::new(kind, model, routes)),
        ),
        network::Tile::Controller => {
            Tile::Controller(controller.instance(id, channels, |kind, _| ControllerSideband::new(kind)))
        }
        network::Tile::Repeater => Tile::Repeater(repeater.instance(id, channels, |_, _| RepeaterSideband)),
    };
    topology.tiles.iter().zip(channels).enumerate().map(tile).collect()
}

/// Gives every lane the state that these flits leave in a new one. `kind` must be plain.
pub fn preload(tiles: &mut [Tile], kind: &Kind, flits: &[Flit], pages: Pages) {
    let ([rx, _], idle_pin) = (&link_pins::<1>(kind)[0], kind.pin("idle"));
    let mut loaded = kind.instantiate();
    for &flit in flits {
        rx.set(&mut loaded, flit);
        loaded.tick();
        rx.clear(&mut loaded);
        while loaded.get(idle_pin) == 0 {
            loaded.tick();
        }
    }
    let lanes = Vec::from_iter(tiles.iter_mut().filter_map(Tile::lane));
    for (twin, lane) in loaded.twins(lanes.len(), pages).zip(lanes) {
        lane.model = twin;
        lane.sideband.introduce(kind, &mut lane.model);
    }
}
