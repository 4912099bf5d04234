//! Gathers words into bursts.

use super::bus::{Burst, PlaceInLine, Transfer, WordAddress};
use crate::prelude::*;

/// A burst grows for as long as each word follows the last in its line, and ends in the first cycle in which it can.
/// So a word waits for no other, and bursts grow longer while the bus is busy.
#[derive(LogicBlock, Default)]
pub struct BurstGatherer {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub has_word: Signal<In, Bit>,
    pub transfer: Signal<In, Transfer>,
    pub address: Signal<In, WordAddress>,
    pub takes_word: Signal<Out, Bit>,
    pub begins_burst: Signal<Out, Bit>,
    /// It stays until it is issued.
    pub burst: Signal<Out, Burst>,
    pub is_issued: Signal<In, Bit>,

    open: DFF<Burst>,
    closed: DFF<Burst>,

    place: Signal<Local, PlaceInLine>,
    extends_burst: Signal<Local, Bit>,
    may_close: Signal<Local, Bit>,
}

impl Logic for BurstGatherer {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, open, closed);
        self.burst.next = self.closed.q.val();
        self.place.next = self.address.val().get_bits::<3>(0);
        self.extends_burst.next = self.open.q.val().valid
            && self.transfer.val().on_bus
            && (self.transfer.val().writes == self.open.q.val().writes)
            && (self.address.val().get_bits::<58>(3) == self.open.q.val().line)
            && self.place.val().any()
            && (self.place.val() == (self.open.q.val().last + 1));
        self.may_close.next = !self.closed.q.val().valid || !self.open.q.val().valid;
        self.takes_word.next = self.has_word.val() && (self.extends_burst.val() || self.may_close.val());
        self.begins_burst.next = !self.extends_burst.val();

        if self.is_issued.val() {
            self.closed.d.next.valid = false;
        }
        if self.has_word.val() && self.extends_burst.val() {
            self.open.d.next.last = self.place.val();
            self.open.d.next.words = self.open.q.val().words | (bits::<8>(1) << self.place.val());
        } else if self.may_close.val() {
            if self.open.q.val().valid {
                self.closed.d.next = self.open.q.val();
            }
            self.open.d.next.valid = self.has_word.val() && self.transfer.val().on_bus;
            self.open.d.next.writes = self.transfer.val().writes;
            self.open.d.next.line = self.address.val().get_bits::<58>(3);
            self.open.d.next.first = self.place.val();
            self.open.d.next.last = self.place.val();
            self.open.d.next.words = bits::<8>(1) << self.place.val();
        }
    }
}
