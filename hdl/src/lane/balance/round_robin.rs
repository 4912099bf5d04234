//! Takes turns among the lanes of a neighbourhood.

use crate::prelude::*;

/// A round-robin arbiter: it names the first candidate after the one that it named last. A lane starts after the
/// place that has its own two octal digits swapped, so the lanes that it picks do not go on to pick the same ones.
#[derive(LogicBlock, Default)]
pub struct RoundRobin {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub lane: Signal<In, LaneNumber>,
    pub picks: Signal<In, Bit>,
    /// A bit for each lane. This lane's own is ignored.
    pub candidates: Signal<In, Bits<64>>,
    /// From the cycle after `picks` on. It is this lane, if there was no candidate.
    pub picked: Signal<Out, LaneNumber>,

    last_place: DFF<Bits<6>>,
    has_ever_found: DFF<Bit>,
    has_found: DFF<Bit>,

    own: Signal<Local, Bits<6>>,
    last: Signal<Local, Bits<6>>,
    others: Signal<Local, Bits<64>>,
    later: Signal<Local, Bits<64>>,
    winner: Signal<Local, Bits<64>>,
    place: Signal<Local, Bits<6>>,
}

impl Logic for RoundRobin {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, last_place, has_ever_found, has_found);
        self.picked.next = self.lane.val();
        if self.has_found.q.val() {
            self.picked.next = (self.lane.val() & !bits::<LANE_BITS>(63))
                | bit_cast::<LANE_BITS, 6>(self.last_place.q.val());
        }

        if self.picks.val() {
            self.own.next = self.lane.val().get_bits::<6>(0);
            self.last.next = (self.own.val() << 3) | (self.own.val() >> 3);
            if self.has_ever_found.q.val() {
                self.last.next = self.last_place.q.val();
            }
            self.others.next = self.candidates.val() & !(bits::<64>(1) << self.own.val());
            self.later.next = self.others.val() & (!bits::<64>(1) << self.last.val());
            if self.later.val().any() {
                self.winner.next = self.later.val() & !(self.later.val() - 1);
            } else {
                self.winner.next = self.others.val() & !(self.others.val() - 1);
            }
            self.place.next = 0.into();
            self.place.next =
                self.place.val().replace_bit(0, (self.winner.val() & 0xaaaa_aaaa_aaaa_aaaa_u64).any());
            self.place.next =
                self.place.val().replace_bit(1, (self.winner.val() & 0xcccc_cccc_cccc_cccc_u64).any());
            self.place.next =
                self.place.val().replace_bit(2, (self.winner.val() & 0xf0f0_f0f0_f0f0_f0f0_u64).any());
            self.place.next =
                self.place.val().replace_bit(3, (self.winner.val() & 0xff00_ff00_ff00_ff00_u64).any());
            self.place.next =
                self.place.val().replace_bit(4, (self.winner.val() & 0xffff_0000_ffff_0000_u64).any());
            self.place.next =
                self.place.val().replace_bit(5, (self.winner.val() & 0xffff_ffff_0000_0000_u64).any());
            self.has_found.d.next = self.others.val().any();
            if self.others.val().any() {
                self.has_ever_found.d.next = true;
                self.last_place.d.next = self.place.val();
            }
        }
    }
}
