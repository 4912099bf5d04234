//! What one output of a router remembers between arbitrations.

use super::{PORTS, Ports};
use crate::MachineConfig;
use crate::network::Credits;
use crate::prelude::*;

/// What the allocator must know of an output.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct OutputTerms {
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    pub closed_to: Bits<64>,
    /// The inputs after the last winner, which come first.
    pub favoured: Ports,
}

/// Counts credits, holds each virtual network for one packet at a time, and passes the turn on.
#[derive(LogicBlock, Default)]
pub struct OutputState {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// The input that wins this output now, if any.
    pub winner: Signal<In, Ports>,
    /// For each virtual network, the inputs whose offer is on it.
    pub by_net: Signal<In, Bits<64>>,
    /// The inputs whose offer ends its packet.
    pub lasts: Signal<In, Ports>,
    /// The same port's input, which brings the credits.
    pub rx: Signal<In, Flit>,
    pub terms: Signal<Out, OutputTerms>,

    credits: Credits,
    /// For each virtual network, the inputs that must wait for the end of another's packet.
    locked_out: DFF<Bits<64>>,
    favoured: DFF<Ports>,

    /// The winner's virtual network, as a mask.
    sent: Signal<Local, Bits<4>>,
    closed: Signal<Local, Bits<64>>,
    locks: Signal<Local, Bits<64>>,
    others: Signal<Local, Ports>,

    has_one_winner: Assertion,
}

impl OutputState {
    pub fn new(config: &MachineConfig) -> Self {
        Self { credits: Credits::new(config), ..Self::default() }
    }
}

impl Logic for OutputState {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, locked_out, favoured);
        clock!(self, clock, credits);
        self.closed.next = self.locked_out.q.val();
        if self.credits.full.val().any() {
            for n in 0..4 {
                if self.credits.full.val().get_bit(n) {
                    self.closed.next = self.closed.val() | (bits::<64>(0xffff) << (n * 16).to_bits::<8>());
                }
            }
        }
        self.terms.next.closed_to = self.closed.val();
        self.terms.next.favoured = self.favoured.q.val();

        self.sent.next = 0.into();
        if self.winner.val().any() {
            self.has_one_winner.next = !(self.winner.val() & (self.winner.val() - 1)).any();
            self.favoured.d.next = !((self.winner.val() << 1) - 1);
            self.others.next = !self.winner.val();
            if (self.winner.val() & self.lasts.val()).any() {
                self.others.next = 0.into();
            }
            self.locks.next = self.locked_out.q.val();
            for n in 0..4 {
                if (self.winner.val() & self.by_net.val().get_bits::<PORTS>(n * 16)).any() {
                    self.sent.next = self.sent.val().replace_bit(n, true);
                    self.locks.next = (self.locks.val() & !(bits::<64>(0xffff) << (n * 16).to_bits::<8>()))
                        | (bit_cast::<64, PORTS>(self.others.val()) << (n * 16).to_bits::<8>());
                }
            }
            self.locked_out.d.next = self.locks.val();
        }
        self.credits.sent.next = self.sent.val();
        self.credits.returning.next = self.rx.val().header.into();
    }
}
