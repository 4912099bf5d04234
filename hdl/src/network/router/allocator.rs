//! The router's second stage: which input uses which output.

use super::lookup::Hop;
use super::output_state::OutputTerms;
use super::{PORTS, Ports};
use crate::prelude::*;

/// A round-robin arbiter for each output. An input asks for one output, so no input wins twice.
///
/// It is one module, with one test for each port, because a simulator evaluates all of it in every
/// cycle, and most ports are idle in most cycles.
#[derive(LogicBlock, Default)]
pub struct Allocator {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// From each input.
    pub occupied: Vec<Signal<In, Bits<4>>>,
    pub offered: Vec<Signal<In, Bit>>,
    pub nets: Vec<Signal<In, Net>>,
    pub hops: Vec<Signal<In, Hop>>,
    pub outputs: Vec<Signal<In, OutputTerms>>,

    /// For each output, the input that wins it, if any.
    pub winners: Vec<Signal<Out, Ports>>,
    /// The inputs that could go now.
    pub eligible: Signal<Out, Ports>,
    /// The inputs that win.
    pub granted: Signal<Out, Ports>,
    /// The outputs that have a winner.
    pub used: Signal<Out, Ports>,
    /// For each virtual network, the inputs whose offer is on it.
    pub by_net: Signal<Out, Bits<64>>,
    /// The inputs whose offer ends its packet.
    pub lasts: Signal<Out, Ports>,
    pub any_occupied: Signal<Out, Bit>,

    /// For each output, and each bit of its number: all ones if that bit is 0.
    zeros_of_number: Vec<Param<Bits<64>>>,
    hop: Signal<Local, Hop>,
    /// For each bit of a port's number, the inputs that want a port with that bit set.
    port_bits: Signal<Local, Bits<64>>,
    /// The outputs that some input wants.
    wanted: Signal<Local, Ports>,
    agreeing: Signal<Local, Bits<64>>,
    terms: Signal<Local, OutputTerms>,
    open_to: Signal<Local, Bits<64>>,
    allowed: Signal<Local, Ports>,
    favoured: Signal<Local, Ports>,
    winner: Signal<Local, Ports>,

    grants_only_eligible_offers: Assertion,
}

impl Allocator {
    pub fn new(ports: usize) -> Self {
        let zeros = |port: usize| {
            (0..4).filter(|bit| port >> bit & 1 == 0).map(|bit| 0xffff << (16 * bit)).sum::<u64>()
        };
        Self {
            occupied: several(ports),
            offered: several(ports),
            nets: several(ports),
            hops: several(ports),
            outputs: several(ports),
            winners: several(ports),
            zeros_of_number: (0..ports).map(|port| zeros(port).into()).collect(),
            ..Self::default()
        }
    }
}

impl Logic for Allocator {
    #[hdl_gen]
    fn update(&mut self) {
        self.port_bits.next = 0.into();
        self.wanted.next = 0.into();
        self.by_net.next = 0.into();
        self.lasts.next = 0.into();
        self.any_occupied.next = false;
        for i in 0..self.hops.len() {
            if self.occupied[i].val().any() {
                self.any_occupied.next = true;
            }
            if self.offered[i].val() {
                self.hop.next = self.hops[i].val();
                self.wanted.next = self.wanted.val() | (bits::<PORTS>(1) << self.hop.val().port);
                self.lasts.next = self.lasts.val().replace_bit(i, self.hop.val().last);
                for n in 0..4 {
                    self.port_bits.next =
                        self.port_bits.val().replace_bit(n * 16 + i, self.hop.val().port.get_bit(n));
                    self.by_net.next =
                        self.by_net.val().replace_bit(n * 16 + i, self.nets[i].val().index() == n);
                }
            }
        }

        self.eligible.next = 0.into();
        self.granted.next = 0.into();
        self.used.next = 0.into();
        for o in 0..self.hops.len() {
            self.winner.next = 0.into();
            if self.wanted.val().get_bit(o) {
                self.terms.next = self.outputs[o].val();
                self.agreeing.next = self.port_bits.val() ^ self.zeros_of_number[o].val();
                self.open_to.next = self.by_net.val() & !self.terms.val().closed_to;
                self.allowed.next = (self.agreeing.val().get_bits::<PORTS>(0)
                    & self.agreeing.val().get_bits::<PORTS>(16)
                    & self.agreeing.val().get_bits::<PORTS>(32)
                    & self.agreeing.val().get_bits::<PORTS>(48))
                    & (self.open_to.val().get_bits::<PORTS>(0)
                        | self.open_to.val().get_bits::<PORTS>(16)
                        | self.open_to.val().get_bits::<PORTS>(32)
                        | self.open_to.val().get_bits::<PORTS>(48));
                self.favoured.next = self.allowed.val() & self.terms.val().favoured;
                if self.favoured.val().any() {
                    self.winner.next = self.favoured.val() & !(self.favoured.val() - 1);
                } else {
                    self.winner.next = self.allowed.val() & !(self.allowed.val() - 1);
                }
                self.eligible.next = self.eligible.val() | self.allowed.val();
                self.granted.next = self.granted.val() | self.winner.val();
                self.used.next = self.used.val().replace_bit(o, self.allowed.val().any());
            }
            self.winners[o].next = self.winner.val();
        }
        self.grants_only_eligible_offers.next = !(self.granted.val() & !self.eligible.val()).any();
    }
}
