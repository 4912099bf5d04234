//! Turns bytes into frames.

use kvmsr_hdl::prelude::*;
use kvmsr_isa::link::{ESCAPE, ESCAPED_BIT, FLAG};

use super::checksum::Checksum;

/// Adds the escapes, and at the end the checksum and the flag.
#[derive(LogicBlock, Default)]
pub struct FrameSender {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// It takes an offer, or the end, while it is `ready`.
    pub offered: Signal<In, Bit>,
    pub offer: Signal<In, Bits<8>>,
    pub ends: Signal<In, Bit>,
    pub ready: Signal<Out, Bit>,
    pub sends: Signal<Out, Bit>,
    pub octet: Signal<Out, Bits<8>>,
    pub line_free: Signal<In, Bit>,

    flag: Param<Bits<8>>,
    escape: Param<Bits<8>>,
    escaped_bit: Param<Bits<8>>,
    checksum: Checksum,
    held: DFF<Bits<8>>,
    holding: DFF<Bit>,
    /// From 4 to 7, the byte of the checksum that is next, plus 4. At 8, the flag is.
    trailer: DFF<Bits<4>>,

    is_free: Signal<Local, Bit>,
    needs_escape: Signal<Local, Bit>,
    place: Signal<Local, Bits<2>>,
    sum: Signal<Local, Bits<32>>,
}

impl FrameSender {
    pub fn new() -> Self {
        let [flag, escape, escaped_bit] = [FLAG, ESCAPE, ESCAPED_BIT].map(|byte| u64::from(byte).into());
        Self { flag, escape, escaped_bit, ..Self::default() }
    }
}

impl Logic for FrameSender {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, held, holding, trailer);
        clock!(self, clock, checksum);
        self.is_free.next = !self.holding.q.val() && !self.trailer.q.val().any();
        self.ready.next = self.is_free.val();
        self.checksum.take.next = self.is_free.val() && self.offered.val();
        self.checksum.octet.next = self.offer.val();
        self.checksum.clear.next = self.trailer.q.val().get_bit(3);

        self.needs_escape.next =
            (self.held.q.val() == self.flag.val()) || (self.held.q.val() == self.escape.val());
        self.sends.next = self.holding.q.val() || self.trailer.q.val().get_bit(3);
        if !self.holding.q.val() {
            self.octet.next = self.flag.val();
        } else if self.needs_escape.val() {
            self.octet.next = self.escape.val();
        } else {
            self.octet.next = self.held.q.val();
        }

        if self.holding.q.val() {
            if self.line_free.val() {
                self.holding.d.next = self.needs_escape.val();
                self.held.d.next = self.held.q.val() ^ self.escaped_bit.val();
            }
        } else if self.trailer.q.val().get_bit(3) {
            if self.line_free.val() {
                self.trailer.d.next = 0.into();
            }
        } else if self.trailer.q.val().any() {
            self.place.next = self.trailer.q.val().get_bits::<2>(0);
            self.sum.next = self.checksum.value.val();
            self.held.d.next = self.sum.val().get_bits::<8>(self.place.val().index() * 8);
            self.holding.d.next = true;
            self.trailer.d.next = self.trailer.q.val() + 1;
        } else if self.offered.val() {
            self.held.d.next = self.offer.val();
            self.holding.d.next = true;
        } else if self.ends.val() {
            self.trailer.d.next = 4.into();
        }
    }
}
