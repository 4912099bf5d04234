//! The whole machine as one module.

use std::collections::{HashMap, HashSet};

use rust_hdl::prelude::Verilog;
use rust_hdl::prelude::ast::{VerilogExpression as Source, VerilogOp, VerilogOpUnary, VerilogStatement};

use crate::lane::narrow::bus::Tap;
use crate::memory::{DramAnswer, DramRequest, MemoryController};
use crate::network::{End, HostPort, PORTS, Repeater, Router, Shape, Tile, Topology, Wire};
use crate::prelude::*;
use crate::wiring::{assign, join, tie};
use crate::{BuildLimits, Cluster, LaneTile, MachineConfig};

/// Every tile of a [`Topology`], joined by wires of the link latency. Or else the small machine.
///
/// Its ports are the host port's two streams and a DRAM port for each memory controller. The wiring
/// depends on the number of lanes, which `#[hdl_gen]` cannot express, so it is built as a syntax
/// tree, and only the exported Verilog runs.
#[derive(LogicBlock, Default)]
pub struct Top {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub host_write: Signal<In, Flit>,
    pub host_write_ready: Signal<Out, Bit>,
    pub host_read: Signal<Out, Flit>,
    pub host_read_valid: Signal<Out, Bit>,
    pub host_read_ready: Signal<In, Bit>,
    pub dram: Vec<Signal<Out, DramRequest>>,
    pub answer: Vec<Signal<In, DramAnswer>>,
    /// No tile is at work, and nothing arrives at one. After the longest link's latency of this, with no DRAM
    /// answer due, the machine is at rest.
    pub quiet: Signal<Out, Bit>,

    /// Those of a small machine's lanes, if a checker wants them.
    pub trace: Vec<Signal<Out, Trace>>,
    pub tap: Vec<Signal<Out, Tap>>,

    /// The small machine has this, and none of the rest.
    cluster: Optional<Cluster>,
    now: Optional<DFF<Bits<64>>>,
    host_port: Optional<HostPort>,
    lane: Vec<LaneTile>,
    router: Vec<Router>,
    controller: Vec<MemoryController>,
    repeater: Vec<Repeater>,
    flight: Vec<Wire>,
    /// Whether this tile or an earlier one keeps `quiet` low.
    any_active: Vec<Signal<Local, Bit>>,
    _topology: Topology,
    /// Each tile's place among those of its kind.
    _indices: Vec<usize>,
    _link_latency: u64,
}

impl Top {
    pub fn new(config: &MachineConfig, shape: &Shape) -> Self {
        let (now, host_port) =
            (Optional::present_if(true), Optional::made_if(true, || HostPort::new(config)));
        let mut top = Self { now, host_port, ..Self::default() };
        (top._topology, top._link_latency) = (Topology::new(shape), config.link_latency_cycles);
        let mut counts = HashMap::new();
        for tile in &top._topology.tiles {
            top._indices.push(
                *counts.entry(std::mem::discriminant(tile)).and_modify(|index| *index += 1).or_insert(0),
            );
            match tile {
                Tile::Host => {}
                Tile::Repeater => top.repeater.push(Repeater::new(config)),
                Tile::Lane(_) => top.lane.push(LaneTile::new(config)),
                Tile::Router(_) => top.router.push(Router::new(config)),
                Tile::Controller => {
                    top.controller.push(MemoryController::new(config));
                    top.dram.push(Signal::default());
                    top.answer.push(Signal::default());
                }
            }
        }
        top.any_active = top._topology.tiles.iter().map(|_| Signal::default()).collect();
        // The sender's output register is the first cycle of a link.
        let lengths = top
            ._topology
            .channels()
            .map(|(.., length)| length)
            .filter(|length| length * top._link_latency > 1);
        top.flight = lengths.map(|length| Wire::new(top._link_latency, length)).collect();
        top
    }

    pub fn small(config: &MachineConfig, limits: BuildLimits, is_traced: bool) -> Self {
        let cluster = Optional::made_if(true, || Cluster::new(config, limits, is_traced));
        let traced = cluster.trace.len();
        Self {
            dram: several(1),
            answer: several(1),
            trace: several(traced),
            tap: several(traced),
            cluster,
            ..Self::default()
        }
    }

    /// Whether a command that is addressed to the host itself reaches every lane.
    pub fn broadcasts(&self) -> bool {
        self.cluster.is_present()
    }

    fn wire_cluster(&self) -> Vec<VerilogStatement> {
        let mut code = vec![
            tie("cluster$ticks".into(), 1),
            join("dram$0".into(), "cluster$dram".into()),
            join("cluster$answer".into(), "answer$0".into()),
        ];
        code.extend(
            ["host_write", "host_read_ready"].map(|port| join(format!("cluster${port}"), port.into())),
        );
        let traces = (0..self.trace.len()).flat_map(|lane| [format!("trace${lane}"), format!("tap${lane}")]);
        let outputs = ["host_write_ready", "host_read", "host_read_valid", "quiet"].map(String::from);
        code.extend(
            outputs.into_iter().chain(traces).map(|port| join(port.clone(), format!("cluster${port}"))),
        );
        code
    }

    fn instance(&self, tile: usize) -> String {
        let index = self._indices[tile];
        match self._topology.tiles[tile] {
            Tile::Host => "host_port".into(),
            Tile::Lane(_) => format!("lane${index}"),
            Tile::Router(_) => format!("router${index}"),
            Tile::Controller => format!("controller${index}"),
            Tile::Repeater => format!("repeater${index}"),
        }
    }

    fn link_port(&self, End { tile, port }: End, direction: &str) -> String {
        match self._topology.tiles[tile] {
            Tile::Router(_) | Tile::Repeater => format!("{}${direction}${port}", self.instance(tile)),
            _ => format!("{}${direction}", self.instance(tile)),
        }
    }

    /// `arrivals` has the flits that reach each tile.
    fn wire_quiet(&self, arrivals: Vec<Vec<String>>, code: &mut Vec<VerilogStatement>) {
        let not = |name| Source::Unary(VerilogOpUnary::Not, Source::Signal(name).into());
        let or =
            |left: Source, right: Source| Source::Binary(left.into(), VerilogOp::LogicalOr, right.into());
        let has_header = |flit| {
            let header = Source::Slice(Source::Signal(flit).into(), 64, Source::Literal(0u64.into()).into());
            Source::Unary(VerilogOpUnary::Any, header.into())
        };
        for (tile, flits) in arrivals.into_iter().enumerate() {
            let earlier = tile.checked_sub(1).map(|earlier| Source::Signal(format!("any_active${earlier}")));
            let reasons = earlier.into_iter().chain(flits.into_iter().map(has_header));
            code.push(assign(
                format!("any_active${tile}"),
                reasons.fold(not(self.instance(tile) + "$idle"), or),
            ));
        }
        code.push(assign("quiet".into(), not(format!("any_active${}", self.any_active.len() - 1))));
    }

    fn wire_tile(&self, tile: usize, ends: &HashSet<End>, code: &mut Vec<VerilogStatement>) {
        let index = self._indices[tile];
        match self._topology.tiles[tile] {
            Tile::Host => {
                code.extend(
                    ["write", "read_ready"]
                        .map(|port| join(format!("host_port${port}"), format!("host_{port}"))),
                );
                let outputs = ["write_ready", "read", "read_valid"];
                code.extend(outputs.map(|port| join(format!("host_{port}"), format!("host_port${port}"))));
            }
            Tile::Lane(number) => code.extend([
                tie(format!("lane${index}$number"), number),
                tie(format!("lane${index}$lanes"), self.lane.len() as u64),
                join(format!("lane${index}$now"), "now$q".into()),
            ]),
            Tile::Router(ref routes) => {
                let table = Source::Literal(Bits::from(**routes).into());
                code.push(assign(format!("router${index}$routes"), table));
                let unused = (0..PORTS).map(|port| End { tile, port }).filter(|end| !ends.contains(end));
                code.extend(unused.map(|end| tie(self.link_port(end, "rx"), 0)));
            }
            Tile::Repeater => {}
            Tile::Controller => code.extend([
                join(format!("dram${index}"), format!("controller${index}$dram")),
                join(format!("controller${index}$answer"), format!("answer${index}")),
            ]),
        }
    }
}

impl Logic for Top {
    fn update(&mut self) {}

    fn connect(&mut self) {
        let clocks = [&mut self.now.clock, &mut self.host_port.clock, &mut self.cluster.clock].into_iter();
        let clocks = clocks.chain(self.lane.iter_mut().map(|tile| &mut tile.clock));
        let clocks = clocks.chain(self.router.iter_mut().map(|tile| &mut tile.clock));
        let clocks = clocks.chain(self.controller.iter_mut().map(|tile| &mut tile.clock));
        let clocks = clocks.chain(self.repeater.iter_mut().map(|tile| &mut tile.clock));
        clocks.chain(self.flight.iter_mut().map(|wire| &mut wire.clock)).for_each(Logic::connect);
    }

    fn hdl(&self) -> Verilog {
        if self.cluster.is_present() {
            return Verilog::Combinatorial(self.wire_cluster());
        }
        let (now, one) = (Source::Signal("now$q".into()), Source::Literal(1u64.into()));
        let mut code = vec![assign("now$d".into(), Source::Binary(now.into(), VerilogOp::Add, one.into()))];
        let ends = self._topology.channels().map(|(end, ..)| end).collect();
        (0..self._topology.tiles.len()).for_each(|tile| self.wire_tile(tile, &ends, &mut code));
        let mut flights = 0..;
        let mut arrivals = vec![Vec::new(); self._topology.tiles.len()];
        for (from, to, length) in self._topology.channels() {
            let mut source = self.link_port(from, "tx");
            if length * self._link_latency > 1
                && let Some(index) = flights.next()
            {
                code.push(join(format!("flight${index}$near"), source));
                source = format!("flight${index}$far");
            }
            arrivals[to.tile].push(source.clone());
            code.push(join(self.link_port(to, "rx"), source));
        }
        self.wire_quiet(arrivals, &mut code);
        Verilog::Combinatorial(code)
    }
}
