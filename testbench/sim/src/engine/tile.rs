//! One instance of a Verilated tile, stepped through a window.

use std::collections::VecDeque;

use kvmsr_hdl::network::PORTS;
use kvmsr_verilated::{Model, Pin};

use super::dram::DramPort;
use super::links::WindowLinks;
use super::ports::{Ports, Traffic};
use super::sidebands::{
    Answer, Asked, ControllerSideband, HostSideband, LaneSideband, RepeaterSideband, RouterSideband, Sideband,
};

pub struct Window<'a> {
    pub start: u64,
    pub cycles: u64,
    pub links: WindowLinks<'a>,
}

/// A tile with `N` links, and `S` for its other ports.
pub struct Instance<const N: usize, S> {
    id: usize,
    pub model: Model,
    idle_pin: Pin,
    idle: bool,
    ports: Ports<N>,
    pub sideband: S,
}

pub enum Tile {
    Host(Box<Instance<1, HostSideband>>),
    Lane(Box<Instance<1, LaneSideband>>),
    Router(Box<Instance<PORTS, RouterSideband>>),
    Controller(Box<Instance<1, ControllerSideband>>),
    Repeater(Box<Instance<2, RepeaterSideband>>),
    /// Another rank has it. If it is a controller, it asks nothing of this one's DRAM.
    Elsewhere(Box<(Vec<Asked>, VecDeque<Answer>)>),
}

/// Gives each kind of tile its own copy of the code.
macro_rules! with_instance {
    ($tile:expr, $instance:ident => $body:expr, else $elsewhere:expr) => {
        match $tile {
            Tile::Host($instance) => $body,
            Tile::Lane($instance) => $body,
            Tile::Router($instance) => $body,
            Tile::Controller($instance) => $body,
            Tile::Repeater($instance) => $body,
            Tile::Elsewhere(_) => $elsewhere,
        }
    };
}

impl Tile {
    pub fn host(&mut self) -> &mut HostSideband {
        let Self::Host(host) = self else { unreachable!("the topology puts the host first") };
        &mut host.sideband
    }

    pub fn lane(&mut self) -> Option<&mut Instance<1, LaneSideband>> {
        if let Self::Lane(lane) = self { Some(lane) } else { None }
    }

    /// Has the host fetch its registers, while another tile runs.
    #[inline]
    pub fn prefetch(&self) {
        with_instance!(self, instance => instance.model.prefetch(), else ())
    }

    /// Runs the cycles of a window in which something can happen, and returns their number.
    #[inline]
    pub fn step(&mut self, window: &Window) -> u64 {
        with_instance!(self, instance => instance.step(window), else 0)
    }
}

impl DramPort for Tile {
    fn queues(&mut self) -> (&mut Vec<Asked>, &mut VecDeque<Answer>) {
        match self {
            Self::Controller(controller) => {
                (&mut controller.sideband.asked, &mut controller.sideband.answers)
            }
            Self::Elsewhere(queues) => (&mut queues.0, &mut queues.1),
            _ => unreachable!("it is listed as a controller"),
        }
    }
}

/// Runs every tile for one cycle, then every tile for the next. Returns the ticks that were needed.
pub fn step_together(tiles: &mut [Tile], window: &Window) -> u64 {
    let mut steppers: Vec<_> = tiles
        .iter_mut()
        .map(|tile| with_instance!(tile, instance => instance.by_cycles(window), else Box::new(|_| false)))
        .collect();
    let cycles = 0..window.cycles as usize;
    cycles.map(|cycle| steppers.iter_mut().map(|tick| u64::from(tick(cycle))).sum::<u64>()).sum()
}

impl<const N: usize, S: Sideband> Instance<N, S> {
    pub fn new(id: usize, model: Model, idle_pin: Pin, ports: Ports<N>, sideband: S) -> Box<Self> {
        Box::new(Self { id, model, idle_pin, idle: true, ports, sideband })
    }

    #[inline(never)]
    fn step(&mut self, window: &Window) -> u64 {
        let (mut traffic, mut ticks) = (self.ports.open(&window.links), 0);
        for cycle in 0..window.cycles as usize {
            if self.is_needed(window, &traffic, cycle) {
                self.tick(window, &mut traffic, cycle);
                ticks += 1;
            }
        }
        self.close(window, &traffic);
        ticks
    }

    /// Each call runs the next cycle of the window, and says whether that was needed.
    fn by_cycles<'a>(&'a mut self, window: &'a Window) -> Box<dyn FnMut(usize) -> bool + 'a> {
        let mut traffic = self.ports.open(&window.links);
        Box::new(move |cycle| {
            let is_needed = self.is_needed(window, &traffic, cycle);
            self.tick(window, &mut traffic, cycle);
            if cycle as u64 + 1 == window.cycles {
                self.close(window, &traffic);
            }
            is_needed
        })
    }

    #[inline(always)]
    fn is_needed(&self, window: &Window, traffic: &Traffic<N>, cycle: usize) -> bool {
        !self.idle
            || traffic.arrivals >> cycle & 1 != 0
            || self.sideband.has_input(window.start + cycle as u64)
    }

    #[inline(always)]
    fn tick(&mut self, window: &Window, traffic: &mut Traffic<N>, cycle: usize) {
        let Self { model, ports, sideband, .. } = self;
        let (now, arriving) = (window.start + cycle as u64, traffic.arriving(cycle));
        ports.receive(model, &window.links, traffic, arriving);
        sideband.before_tick(model, now);
        model.tick();
        sideband.after_tick(model, now);
        ports.clear(model, arriving);
        ports.send(model, &window.links, traffic, sideband.driven_ports(model), cycle);
        self.idle = model.get(self.idle_pin) != 0;
    }

    #[inline(always)]
    fn close(&self, window: &Window, traffic: &Traffic<N>) {
        self.ports.close(&window.links, traffic);
        if !self.idle || self.sideband.has_input(window.start + window.cycles) {
            window.links.keep_awake(self.id);
        }
    }
}
