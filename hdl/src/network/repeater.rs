//! One end of a long link.

use super::{Credits, LinkReceiver};
use crate::MachineConfig;
use crate::prelude::*;

/// Passes flits between an ordinary link, at port 0, and a long one, at port 1.
///
/// A long link needs buffers for its whole round trip, which no router has room for.
#[derive(LogicBlock, Default)]
pub struct Repeater {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub rx: [Signal<In, Flit>; 2],
    pub tx: [Signal<Out, Flit>; 2],
    /// Nothing changes until something arrives.
    pub idle: Signal<Out, Bit>,

    receivers: [LinkReceiver; 2],
    credits: [Credits; 2],
    sending: [DFF<Flit>; 2],

    /// For each port, the flit that the other one offers it, and whether it sends that now.
    offers: [Signal<Local, Flit>; 2],
    nets: [Signal<Local, Net>; 2],
    sends: [Signal<Local, Bit>; 2],
    frees: [Signal<Local, Bit>; 2],
    arrival: Signal<Local, Flit>,
    flit: Signal<Local, Flit>,
    header: Signal<Local, Header>,

    sends_only_valid_flits: Assertion,
}

impl Repeater {
    pub fn new(config: &MachineConfig) -> Self {
        Self {
            receivers: [LinkReceiver::new(config), LinkReceiver::long(config)],
            credits: [Credits::new(config), Credits::long(config)],
            ..Self::default()
        }
    }
}

impl Logic for Repeater {
    #[hdl_gen]
    fn update(&mut self) {
        self.offers[0].next = self.receivers[1].offer.val();
        self.offers[1].next = self.receivers[0].offer.val();
        self.nets[0].next = self.receivers[1].offer_net.val();
        self.nets[1].next = self.receivers[0].offer_net.val();
        self.sends[0].next = self.receivers[1].offered.val()
            && !self.credits[0].full.val().get_bit(self.nets[0].val().index());
        self.sends[1].next = self.receivers[0].offered.val()
            && !self.credits[1].full.val().get_bit(self.nets[1].val().index());
        self.frees[0].next = self.sends[1].val();
        self.frees[1].next = self.sends[0].val();
        self.idle.next = !(self.receivers[0].occupied.val() | self.receivers[1].occupied.val()).any()
            && !(self.sending[0].q.val().header | self.sending[1].q.val().header).any();

        for p in 0..2 {
            self.receivers[p].clock.next = self.clock.val();
            self.receivers[p].rx.next = self.rx[p].val();
            self.receivers[p].take.next = self.frees[p].val();
            self.receivers[p].keep.next = false;
            self.sending[p].clock.next = self.clock.val();
            self.flit.next = self.sending[p].q.val();
            self.tx[p].next = self.sending[p].q.val();

            self.header.next = bits::<64>(0).into();
            if self.sends[p].val() {
                self.flit.next = self.offers[p].val();
                self.header.next = self.flit.val().header.into();
            }
            self.credits[p].clock.next = self.clock.val();
            self.credits[p].sent.next = 0.into();
            if self.sends[p].val() {
                self.sends_only_valid_flits.next = self.header.val().valid;
                self.credits[p].sent.next = bits::<4>(1) << self.nets[p].val().to_bits();
            }
            self.arrival.next = self.rx[p].val();
            self.credits[p].returning.next = self.arrival.val().header.into();
            self.header.next.credit = false;
            self.header.next.credit_net = Net::Event;
            if self.frees[p].val() {
                self.header.next.credit = true;
                self.header.next.credit_net = self.receivers[p].offer_net.val();
            }
            self.flit.next.header = self.header.val().into();
            self.sending[p].d.next = self.flit.val();
        }
    }
}
