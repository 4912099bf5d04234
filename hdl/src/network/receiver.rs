//! The receiving end of a link.

use super::virtual_queues::VirtualQueues;
use crate::MachineConfig;
use crate::prelude::*;

/// Buffers flits by their virtual network, and offers one at a time, two cycles after it arrives at
/// the earliest. The user returns a credit for each flit that it takes.
#[derive(LogicBlock, Default)]
pub struct LinkReceiver {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub rx: Signal<In, Flit>,
    pub offered: Signal<Out, Bit>,
    pub offer: Signal<Out, Flit>,
    pub offer_net: Signal<Out, Net>,
    pub take: Signal<In, Bit>,
    /// Offer the same flit again next cycle. Otherwise another virtual network gets its turn.
    pub keep: Signal<In, Bit>,
    /// The virtual networks that hold a flit.
    pub occupied: Signal<Out, Bits<4>>,

    queues: VirtualQueues,
    flits: Ram<Flit, 1>,
    arrival: Signal<Local, Header>,
}

impl LinkReceiver {
    pub fn new(config: &MachineConfig) -> Self {
        Self::holding("link", config.router_buffer_depth)
    }

    /// For a link between a node and the PolarStar.
    pub fn long(config: &MachineConfig) -> Self {
        Self { name: Name::variant("long"), ..Self::holding("long_link", config.node_link_buffer_depth) }
    }

    fn holding(purpose: &'static str, depth: u64) -> Self {
        Self {
            queues: VirtualQueues::new(purpose, depth),
            flits: Ram::new(purpose, 4 * depth),
            ..Self::default()
        }
    }
}

impl Logic for LinkReceiver {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, queues, flits);
        self.arrival.next = self.rx.val().header.into();
        self.queues.arrives.next = self.arrival.val().valid;
        self.queues.arrival_net.next = self.arrival.val().net;
        self.flits.write.next = self.arrival.val().valid;
        self.flits.write_address.next = self.queues.write_address.val();
        self.flits.write_data.next = self.rx.val();

        self.flits.read[0].next = self.queues.read.val();
        self.flits.read_address[0].next = self.queues.read_address.val();
        self.offered.next = self.queues.offered.val();
        self.offer.next = self.flits.read_data[0].val();
        self.offer_net.next = self.queues.offer_net.val();
        self.occupied.next = self.queues.occupied.val();
        self.queues.take.next = self.take.val();
        self.queues.keep.next = self.keep.val();
    }
}
