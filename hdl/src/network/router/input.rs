//! One input of a router.

use super::lookup::{Hop, RouteLookup};
use crate::MachineConfig;
use crate::network::Routes;
use crate::network::virtual_queues::VirtualQueues;
use crate::prelude::*;

/// Routes each flit as it arrives, and buffers it. It offers a flit's hop from the next cycle on, and
/// shows the flit itself in the cycle after it is taken.
///
/// Arbitration has no time for a RAM's slow output. So the oldest hop of each virtual network is in a register,
/// and the RAM of hops runs one entry ahead: at a flit's address it has the hop of the flit behind it.
#[derive(LogicBlock, Default)]
pub struct RouterInput {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub routes: Signal<In, Routes>,
    pub rx: Signal<In, Flit>,
    /// The virtual networks that hold a flit.
    pub occupied: Signal<Out, Bits<4>>,

    pub offered: Signal<Out, Bit>,
    pub offer_net: Signal<Out, Net>,
    pub hop: Signal<Out, Hop>,
    pub take: Signal<In, Bit>,
    /// Offer the same hop again next cycle. Otherwise another virtual network gets its turn.
    pub keep: Signal<In, Bit>,
    /// The flit that was taken last.
    pub flit: Signal<Out, Flit>,

    lookup: RouteLookup,
    queues: VirtualQueues,
    hops: Ram<Hop, 1>,
    flits: Ram<Flit, 1>,
    oldest_hops: [DFF<Hop>; 4],
    offered_hop: DFF<Hop>,
    /// The last arrival, which may have come too late for the RAM's last read.
    newest_hop: DFF<Hop>,
    newest_address: DFF<Bits<16>>,

    arrival: Signal<Local, Header>,
    /// The hop that is offered next if this one is taken.
    next_hop: Signal<Local, Hop>,

    keeps_only_an_offer: Assertion,
}

impl RouterInput {
    pub fn new(config: &MachineConfig) -> Self {
        let depth = config.router_buffer_depth;
        Self {
            lookup: RouteLookup::new(),
            queues: VirtualQueues::new("router", depth).with_bypass(),
            hops: Ram::new("hops", 4 * depth),
            flits: Ram::new("link", 4 * depth),
            ..Self::default()
        }
    }
}

impl Logic for RouterInput {
    #[hdl_gen]
    fn update(&mut self) {
        for n in 0..4 {
            self.oldest_hops[n].clock.next = self.clock.val();
            self.oldest_hops[n].d.next = self.oldest_hops[n].q.val();
        }
        dff_setup!(self, clock, offered_hop, newest_hop, newest_address);
        clock!(self, clock, queues, hops, flits);
        self.arrival.next = self.rx.val().header.into();
        self.lookup.routes.next = self.routes.val();
        self.lookup.header.next = self.arrival.val();
        self.queues.arrives.next = self.arrival.val().valid;
        self.queues.arrival_net.next = self.arrival.val().net;
        self.hops.write.next = self.arrival.val().valid;
        // The four rings are interleaved.
        self.hops.write_address.next = self.queues.write_address.val() - 4;
        self.hops.write_data.next = self.lookup.hop.val();
        self.flits.write.next = self.arrival.val().valid;
        self.flits.write_address.next = self.queues.write_address.val();
        self.flits.write_data.next = self.rx.val();

        self.hops.read[0].next = self.queues.read.val();
        self.hops.read_address[0].next = self.queues.read_address.val();
        self.occupied.next = self.queues.occupied.val();
        self.offered.next = self.queues.offered.val();
        self.offer_net.next = self.queues.offer_net.val();
        self.hop.next = self.offered_hop.q.val();
        self.queues.take.next = self.take.val();
        self.keeps_only_an_offer.next = !self.keep.val() || self.queues.offered.val();
        self.queues.keep.next = self.keep.val();

        if self.arrival.val().valid {
            self.newest_hop.d.next = self.lookup.hop.val();
            self.newest_address.d.next = self.queues.write_address.val();
            self.offered_hop.d.next = self.lookup.hop.val();
            for n in 0..4 {
                if (self.arrival.val().net.index() == n) && !self.queues.occupied.val().get_bit(n) {
                    self.oldest_hops[n].d.next = self.lookup.hop.val();
                }
            }
        }
        if self.queues.occupied.val().any() {
            if self.queues.offer_is_last.val() {
                self.next_hop.next = self.lookup.hop.val();
            } else if self.queues.next_address.val() == self.newest_address.q.val() {
                self.next_hop.next = self.newest_hop.q.val();
            } else {
                self.next_hop.next = self.hops.read_data[0].val();
            }
            for n in 0..4 {
                if self.queues.offer_net.val().index() == n {
                    self.offered_hop.d.next = self.oldest_hops[n].q.val();
                    if self.take.val() {
                        self.oldest_hops[n].d.next = self.next_hop.val();
                    }
                }
            }
            if self.take.val() {
                self.offered_hop.d.next = self.next_hop.val();
            }
        }

        self.flits.read[0].next = self.take.val();
        self.flits.read_address[0].next = self.queues.offer_address.val();
        self.flit.next = self.flits.read_data[0].val();
    }
}
