//! A lane with units of its own.

use crate::MachineConfig;
use crate::lane::Lane;
use crate::prelude::*;
use crate::units::Units;

/// What the array is tiled with: a lane with its multiplier, divider and floating-point unit, behind one link.
#[derive(LogicBlock, Default)]
pub struct LaneTile {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// Which lane this is, and of how many. They must not change.
    pub number: Signal<In, LaneNumber>,
    pub lanes: Signal<In, LaneNumber>,
    /// The machine's cycle count.
    pub now: Signal<In, Bits<64>>,
    pub rx: Signal<In, Flit>,
    pub tx: Signal<Out, Flit>,
    /// Nothing that matters changes until a flit or a credit arrives.
    pub idle: Signal<Out, Bit>,
    /// For a checker to follow. Leave it open.
    pub trace: Signal<Out, Trace>,

    lane: Lane,
    units: Units,
}

impl LaneTile {
    pub fn new(config: &MachineConfig) -> Self {
        Self { lane: Lane::new(config), units: Units::new(), ..Self::default() }
    }
}

impl Logic for LaneTile {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, lane, units);
        self.lane.number.next = self.number.val();
        self.lane.lanes.next = self.lanes.val();
        self.lane.now.next = self.now.val();
        self.lane.rx.next = self.rx.val();
        self.tx.next = self.lane.tx.val();
        self.idle.next = self.lane.idle.val();
        self.trace.next = self.lane.trace.val();
        self.units.request.next = self.lane.unit_request.val();
        self.lane.unit_reply.next = self.units.reply.val();
        self.lane.slow_reply.next = self.units.slow_reply.val();
    }
}
