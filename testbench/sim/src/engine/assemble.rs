//! Makes a machine's tiles.

use kvmsr_hdl::network::{self, Topology};
use kvmsr_verilated::{Kind, Model, Pin};

use super::Models;
use super::links::Channels;
use super::ports::{LinkPins, Ports, link_pins};
use super::sidebands::{
    ControllerSideband, HostSideband, LaneSideband, RepeaterSideband, RouterSideband, Sideband,
};
use super::tile::{Instance, Tile};

/// What the tiles of one kind have in common.
struct Template<'a, const N: usize> {
    kind: &'a Kind,
    pins: LinkPins<N>,
    idle_pin: Pin,
    blank: Option<Model>,
}

impl<'a, const N: usize> Template<'a, N> {
    fn new(kind: &'a Kind) -> Self {
        Self {
            kind,
            pins: link_pins(kind),
            idle_pin: kind.pin("idle"),
            blank: kind.is_plain().then(|| kind.instantiate()),
        }
    }

    fn instance<S: Sideband>(
        &self,
        id: usize,
        channels: &[Channels],
        sideband: impl FnOnce(&Kind, &mut Model) -> S,
    ) -> Box<Instance<N, S>> {
        let mut model = self.blank.as_ref().map_or_else(|| self.kind.instantiate(), Model::twin);
        let sideband = sideband(self.kind, &mut model);
        Instance::new(id, model, self.idle_pin, Ports::new(&self.pins, channels), sideband)
    }
}

pub fn tiles(
    models: &Models,
    topology: &Topology,
    channels: &[Vec<Channels>],
    lanes: u64,
    is_here: impl Fn(usize) -> bool,
) -> Vec<Tile> {
    let [host, lane, controller] = [&models.host, &models.lane, &models.controller].map(Template::new);
    let (router, repeater) = (Template::new(&models.router), Template::new(&models.repeater));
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
pub fn preload(tiles: &mut [Tile], kind: &Kind, flits: &[crate::machine::Flit]) {
    let Template::<1> { pins, idle_pin, blank, .. } = Template::new(kind);
    let (mut loaded, [rx, _]) = (blank.expect("the kind is plain"), &pins[0]);
    for &flit in flits {
        rx.set(&mut loaded, flit);
        loaded.tick();
        rx.clear(&mut loaded);
        while loaded.get(idle_pin) == 0 {
            loaded.tick();
        }
    }
    for tile in tiles {
        if let Tile::Lane(lane) = tile {
            lane.model = loaded.twin();
            lane.sideband.introduce(kind, &mut lane.model);
        }
    }
}
