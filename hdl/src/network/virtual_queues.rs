//! Which of a link's buffered flits is on offer.

use crate::prelude::*;

/// Keeps four rings in one RAM, which is its user's. It offers the flits of one virtual network at a
/// time, oldest first.
///
/// It turns to the next network, at the cost of a cycle, when an offer is neither taken nor kept, and
/// at least every eight flits. So a blocked network never holds up another.
///
/// `take` and `keep` only choose among values that come from registers, so they may settle late in the cycle.
#[derive(LogicBlock, Default)]
pub struct VirtualQueues {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub arrives: Signal<In, Bit>,
    pub arrival_net: Signal<In, Net>,
    /// Where the arrival goes in the RAM.
    pub write_address: Signal<Out, Bits<16>>,
    /// What the RAM must read now, to show the next cycle's offer.
    pub read: Signal<Out, Bit>,
    pub read_address: Signal<Out, Bits<16>>,

    pub offered: Signal<Out, Bit>,
    pub offer_net: Signal<Out, Net>,
    pub offer_address: Signal<Out, Bits<16>>,
    /// Where the flit behind the offer is, unless the offer is the last of its ring.
    pub next_address: Signal<Out, Bits<16>>,
    pub offer_is_last: Signal<Out, Bit>,
    pub take: Signal<In, Bit>,
    /// Offer the same flit again next cycle.
    pub keep: Signal<In, Bit>,
    /// The virtual networks that hold a flit.
    pub occupied: Signal<Out, Bits<4>>,

    /// The user keeps the offer in a register, so one that finds the rings empty is offered at once.
    bypasses: Param<Bit>,
    wrap: Param<Bits<64>>,
    /// Sixteen bits for each ring.
    tails: DFF<Bits<64>>,
    heads: DFF<Bits<64>>,
    holding: DFF<Bits<4>>,
    showing: DFF<Bit>,
    shown_net: DFF<Net>,

    head: Signal<Local, Bits<16>>,
    after_head: Signal<Local, Bits<16>>,
    shown_bit: Signal<Local, Bits<4>>,
    /// The networks that still hold a flit after this cycle, without the arrival.
    left: Signal<Local, Bits<4>>,
    yields: Signal<Local, Bit>,
    /// The rings, from the one on offer upwards.
    rotated: Signal<Local, Bits<8>>,

    takes_only_an_offer: Assertion,
    never_overflows: Assertion,
}

impl VirtualQueues {
    /// Rings of `depth` flits, in the module `kvmsr_virtual_queues_PURPOSE`.
    pub fn new(purpose: &'static str, depth: u64) -> Self {
        Self {
            name: Name::variant(purpose),
            wrap: ((depth - 1) * 0x0001_0001_0001_0001).into(),
            ..Self::default()
        }
    }

    #[must_use]
    pub fn with_bypass(self) -> Self {
        Self { bypasses: Param(true), ..self }
    }
}

impl Logic for VirtualQueues {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, tails, heads, holding, showing, shown_net);
        self.offered.next = self.showing.q.val();
        self.offer_net.next = self.shown_net.q.val();
        self.occupied.next = self.holding.q.val();
        self.takes_only_an_offer.next = !self.take.val() || self.showing.q.val();

        self.head.next = self.heads.q.val().get_bits::<16>(self.shown_net.q.val().index() * 16);
        self.after_head.next = (self.head.val() + 1) & self.wrap.val().get_bits::<16>(0);
        self.offer_address.next =
            (self.head.val() << 2) | bit_cast::<16, 2>(self.shown_net.q.val().to_bits());
        self.read.next = self.holding.q.val().any();
        self.read_address.next = self.offer_address.val();
        self.next_address.next =
            (self.after_head.val() << 2) | bit_cast::<16, 2>(self.shown_net.q.val().to_bits());
        if self.take.val() {
            self.read_address.next = self.next_address.val();
        }
        self.offer_is_last.next =
            self.after_head.val() == self.tails.q.val().get_bits::<16>(self.shown_net.q.val().index() * 16);
        self.write_address.next = (self.tails.q.val().get_bits::<16>(self.arrival_net.val().index() * 16)
            << 2)
            | bit_cast::<16, 2>(self.arrival_net.val().to_bits());

        if self.holding.q.val().any() || self.arrives.val() {
            self.shown_bit.next = bits::<4>(1) << self.shown_net.q.val().to_bits();
            self.left.next = self.holding.q.val();
            self.yields.next = self.showing.q.val() && !self.keep.val();
            if self.take.val() {
                self.heads.d.next = (self.heads.q.val()
                    + (bits::<64>(1) << (bit_cast::<6, 2>(self.shown_net.q.val().to_bits()) << 4)))
                    & self.wrap.val();
                self.yields.next = self.offer_is_last.val() || !self.after_head.val().get_bits::<3>(0).any();
                if self.offer_is_last.val() {
                    self.left.next = self.holding.q.val() & !self.shown_bit.val();
                }
            }

            self.showing.d.next = true;
            if self.yields.val() && (self.holding.q.val() & !self.shown_bit.val()).any() {
                self.showing.d.next = false;
                self.rotated.next = ((bit_cast::<8, 4>(self.holding.q.val()) << 4)
                    | bit_cast::<8, 4>(self.holding.q.val()))
                    >> self.shown_net.q.val().to_bits();
                if self.rotated.val().get_bit(1) {
                    self.shown_net.d.next = (self.shown_net.q.val().to_bits() + 1).into();
                } else if self.rotated.val().get_bit(2) {
                    self.shown_net.d.next = (self.shown_net.q.val().to_bits() + 2).into();
                } else {
                    self.shown_net.d.next = (self.shown_net.q.val().to_bits() + 3).into();
                }
            } else if !self.left.val().any() {
                self.shown_net.d.next = self.arrival_net.val();
                self.showing.d.next = self.bypasses.val() && self.arrives.val();
            }

            if self.arrives.val() {
                self.never_overflows.next = !self.left.val().get_bit(self.arrival_net.val().index())
                    || (self.take.val() && (self.arrival_net.val() == self.shown_net.q.val()))
                    || (self.tails.q.val().get_bits::<16>(self.arrival_net.val().index() * 16)
                        != self.heads.q.val().get_bits::<16>(self.arrival_net.val().index() * 16));
                self.left.next = self.left.val() | (bits::<4>(1) << self.arrival_net.val().to_bits());
                self.tails.d.next = (self.tails.q.val()
                    + (bits::<64>(1) << (bit_cast::<6, 2>(self.arrival_net.val().to_bits()) << 4)))
                    & self.wrap.val();
            }
            self.holding.d.next = self.left.val();
        } else {
            // Empty rings start again, so light traffic stays in a few words of the host's cache. The
            // tile is never idle in the first such cycle, as it still has a credit to return.
            self.heads.d.next = 0.into();
            self.tails.d.next = 0.into();
        }
    }
}
