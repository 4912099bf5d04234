//! The router's third stage: switch traversal.

use super::Ports;
use crate::prelude::*;

/// Registers the last cycle's winner onto one link, with the credit of the same port's input.
#[derive(LogicBlock, Default)]
pub struct CrossbarColumn {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// The input that wins this output now, if any.
    pub winner: Signal<In, Ports>,
    /// The same port's input gives up a flit of this network now.
    pub freed: Signal<In, Bit>,
    pub freed_net: Signal<In, Net>,
    /// From each input, a cycle after it wins.
    pub flits: Vec<Signal<In, Flit>>,
    pub tx: Signal<Out, Flit>,

    sender: DFF<Ports>,
    owes_credit: DFF<Bit>,
    credit_net: DFF<Net>,
    sending: DFF<Flit>,

    flit: Signal<Local, Flit>,
    chosen: Signal<Local, Flit>,
    header: Signal<Local, Header>,

    has_one_sender: Assertion,
}

impl CrossbarColumn {
    pub fn new(ports: usize) -> Self {
        Self { flits: several(ports), ..Self::default() }
    }
}

impl Logic for CrossbarColumn {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, sender, owes_credit, credit_net, sending);
        self.tx.next = self.sending.q.val();
        self.sender.d.next = self.winner.val();
        self.owes_credit.d.next = self.freed.val();
        self.credit_net.d.next = self.freed_net.val();

        self.header.next = bits::<64>(0).into();
        if self.sender.q.val().any() {
            self.has_one_sender.next = !(self.sender.q.val() & (self.sender.q.val() - 1)).any();
            // One input wins, so an OR picks it, with fewer gates than a choice would take.
            self.chosen.next.header = 0.into();
            self.chosen.next.word0 = 0.into();
            self.chosen.next.word1 = 0.into();
            self.chosen.next.word2 = 0.into();
            for i in 0..self.flits.len() {
                if self.sender.q.val().get_bit(i) {
                    self.flit.next = self.flits[i].val();
                    self.chosen.next.header = self.chosen.val().header | self.flit.val().header;
                    self.chosen.next.word0 = self.chosen.val().word0 | self.flit.val().word0;
                    self.chosen.next.word1 = self.chosen.val().word1 | self.flit.val().word1;
                    self.chosen.next.word2 = self.chosen.val().word2 | self.flit.val().word2;
                }
            }
            self.sending.d.next = self.chosen.val();
            self.header.next = self.chosen.val().header.into();
            self.header.next.hops = self.header.val().hops + 1;
            self.header.next.credit_net = Net::Event;
        }
        self.header.next.credit = self.owes_credit.q.val();
        if self.owes_credit.q.val() {
            self.header.next.credit_net = self.credit_net.q.val();
        }
        self.sending.d.next.header = self.header.val().into();
    }
}
