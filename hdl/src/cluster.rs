//! A machine that is small enough for an FPGA.

use rust_hdl::prelude::Verilog;
use rust_hdl::prelude::ast::{VerilogExpression as Source, VerilogOp, VerilogStatement};

use crate::lane::{Lane, UnitSharing};
use crate::memory::{DramAnswer, DramRequest, MemoryController};
use crate::network::{Bundle, HostPort, Router, Routes};
use crate::prelude::*;
use crate::units::SharedUnits;
use crate::wiring::{assign, join, tie};
use crate::{BuildLimits, MachineConfig};

/// A few lanes around one router, with one memory controller and the host port. They share one
/// set of units. Each link is its sender's output register and no more. Export it with [`BuildLimits::narrowings`].
#[derive(LogicBlock, Default)]
pub struct Cluster {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub now: Signal<In, Bits<64>>,
    pub host_write: Signal<In, Flit>,
    pub host_write_ready: Signal<Out, Bit>,
    pub host_read: Signal<Out, Flit>,
    pub host_read_valid: Signal<Out, Bit>,
    pub host_read_ready: Signal<In, Bit>,
    pub dram: Signal<Out, DramRequest>,
    pub answer: Signal<In, DramAnswer>,
    pub lane_idle: Vec<Signal<Out, Bit>>,
    /// Nothing changes until the host writes or the DRAM answers.
    pub quiet: Signal<Out, Bit>,

    host_port: HostPort,
    lane: Vec<Lane>,
    units: SharedUnits,
    router: Router,
    controller: MemoryController,
}

impl Cluster {
    pub fn new(config: &MachineConfig, limits: BuildLimits) -> Self {
        let lanes = limits.lanes as usize;
        Self {
            lane_idle: several(lanes),
            host_port: HostPort::new(config),
            lane: (0..lanes).map(|_| Lane::new(config, UnitSharing::Shared)).collect(),
            units: SharedUnits::new(lanes),
            router: Router::with_bus(config, lanes + 2),
            controller: MemoryController::new(config),
            ..Self::default()
        }
    }

    /// In the order of the router's ports.
    fn tiles(&self) -> impl Iterator<Item = String> {
        let lanes = (0..self.lane.len()).map(|lane| format!("lane${lane}"));
        lanes.chain(["controller", "host_port"].map(String::from))
    }

    fn routes(&self) -> Routes {
        let [memory, host] = [0, 1].map(|place| Bundle::single(self.lane.len() + place));
        Routes::new(0..self.lane.len() as u64, 1, Bundle::single, host, 0).with_memory(memory).with_host(host)
    }

    fn wire_lane(&self, lane: usize, code: &mut Vec<VerilogStatement>) {
        code.extend([
            tie(format!("lane${lane}$number"), lane as u64),
            tie(format!("lane${lane}$lanes"), self.lane.len() as u64),
            join(format!("lane${lane}$now"), "now".into()),
            join(format!("lane_idle${lane}"), format!("lane${lane}$idle")),
            join(format!("units$request${lane}"), format!("lane${lane}$unit_request")),
            tie(format!("lane${lane}$unit_reply"), 0),
            join(format!("lane${lane}$slow_reply"), format!("units$reply${lane}")),
        ]);
    }
}

impl Logic for Cluster {
    fn update(&mut self) {}

    fn connect(&mut self) {
        let others = [
            &mut self.host_port.clock,
            &mut self.units.clock,
            &mut self.router.clock,
            &mut self.controller.clock,
        ];
        self.lane.iter_mut().map(|lane| &mut lane.clock).chain(others).for_each(Logic::connect);
    }

    fn hdl(&self) -> Verilog {
        let mut code = vec![
            assign("router$routes".into(), Source::Literal(Bits::from(self.routes()).into())),
            join("dram".into(), "controller$dram".into()),
            join("controller$answer".into(), "answer".into()),
        ];
        for port in ["write", "read_ready"] {
            code.push(join(format!("host_port${port}"), format!("host_{port}")));
        }
        for port in ["write_ready", "read", "read_valid"] {
            code.push(join(format!("host_{port}"), format!("host_port${port}")));
        }
        (0..self.lane.len()).for_each(|lane| self.wire_lane(lane, &mut code));
        let mut quiet = Source::Signal("router$idle".into());
        for (port, tile) in self.tiles().enumerate() {
            code.push(join(format!("router$rx${port}"), format!("{tile}$tx")));
            code.push(join(format!("{tile}$rx"), format!("router$tx${port}")));
            quiet =
                Source::Binary(quiet.into(), VerilogOp::LogicalAnd, Source::Signal(tile + "$idle").into());
        }
        code.push(assign("quiet".into(), quiet));
        Verilog::Combinatorial(code)
    }
}
