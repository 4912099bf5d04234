//! The sending end of a link.

use crate::MachineConfig;
use crate::prelude::*;

/// Counts the flits that the far receiver has not yet passed on.
#[derive(LogicBlock, Default)]
pub struct Credits {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// The virtual network on which a flit is sent now, if any, as a mask.
    pub sent: Signal<In, Bits<4>>,
    /// The header that arrives from the far end.
    pub returning: Signal<In, Header>,
    /// The virtual networks that may not send.
    pub full: Signal<Out, Bits<4>>,
    /// The credits that are in use, in sixteen bits for each virtual network.
    pub used: Signal<Out, Bits<64>>,

    in_flight: Tally,
}

impl Credits {
    pub fn new(config: &MachineConfig) -> Self {
        Self { in_flight: Tally::new("link", config.router_buffer_depth), ..Self::default() }
    }

    /// For a link between a node and the PolarStar.
    pub fn long(config: &MachineConfig) -> Self {
        let in_flight = Tally::new("long_link", config.node_link_buffer_depth);
        Self { name: Name::variant("long"), in_flight, ..Self::default() }
    }
}

impl Logic for Credits {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, in_flight);
        self.in_flight.up.next = self.sent.val();
        self.in_flight.down.next =
            bit_cast::<4, 1>(self.returning.val().credit.into()) << self.returning.val().credit_net.to_bits();
        self.used.next = self.in_flight.counts.val();
        self.full.next = self.in_flight.full.val();
    }
}
