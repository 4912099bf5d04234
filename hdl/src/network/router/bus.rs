//! What a small router has in place of a crossbar's words.

use super::Ports;
use crate::prelude::*;

/// Carries the words of one flit a cycle, for the inputs in turn, to a register that all outputs show.
///
/// An input that waits here keeps its turn at its output, so none starves.
#[derive(LogicBlock, Default)]
pub struct Bus {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// The inputs that have won an output.
    pub asking: Signal<In, Ports>,
    /// The one of them that goes.
    pub granted: Signal<Out, Ports>,
    /// From each input, a cycle after it goes.
    pub flits: Vec<Signal<In, Flit>>,
    /// What each output sends.
    pub headed: Vec<Signal<In, Flit>>,
    /// The same, with the words of the bus.
    pub tx: Vec<Signal<Out, Flit>>,

    sender: DFF<Ports>,
    sending: DFF<Flit>,
    /// The inputs after the last that went.
    favoured: DFF<Ports>,

    candidates: Signal<Local, Ports>,
    winner: Signal<Local, Ports>,
    flit: Signal<Local, Flit>,
    carried: Signal<Local, Flit>,
    chosen: Signal<Local, Flit>,
    leaving: Signal<Local, Flit>,

    has_one_sender: Assertion,
}

impl Bus {
    pub fn new(ports: usize) -> Self {
        Self { flits: several(ports), headed: several(ports), tx: several(ports), ..Self::default() }
    }
}

impl Logic for Bus {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, sender, sending, favoured);
        for o in 0..self.tx.len() {
            self.leaving.next = self.sending.q.val();
            self.flit.next = self.headed[o].val();
            self.leaving.next.header = self.flit.val().header;
            self.tx[o].next = self.leaving.val();
        }

        self.candidates.next = self.asking.val() & self.favoured.q.val();
        if !self.candidates.val().any() {
            self.candidates.next = self.asking.val();
        }
        self.winner.next = self.candidates.val() & !(self.candidates.val() - 1);
        self.granted.next = self.winner.val();
        self.sender.d.next = self.winner.val();
        if self.asking.val().any() {
            self.favoured.d.next = !((self.winner.val() << 1) - 1);
        }

        self.has_one_sender.next = !(self.sender.q.val() & (self.sender.q.val() - 1)).any();
        self.chosen.next.header = 0.into();
        self.chosen.next.word0 = 0.into();
        self.chosen.next.word1 = 0.into();
        self.chosen.next.word2 = 0.into();
        for i in 0..self.flits.len() {
            if self.sender.q.val().get_bit(i) {
                self.carried.next = self.flits[i].val();
                self.chosen.next.word0 = self.chosen.val().word0 | self.carried.val().word0;
                self.chosen.next.word1 = self.chosen.val().word1 | self.carried.val().word1;
                self.chosen.next.word2 = self.chosen.val().word2 | self.carried.val().word2;
            }
        }
        self.sending.d.next = self.chosen.val();
    }
}
