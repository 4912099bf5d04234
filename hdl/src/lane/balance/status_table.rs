//! What a lane knows of the *status* of each lane in its neighbourhood.

use super::load_meter::LoadMeter;
use crate::lane::bundles::{Sharing, SystemFlit};
use crate::prelude::*;

/// Keeps two bits for each of 64 lanes: whether it is busy, and whether it offers work.
///
/// ```text
///   a lane whose bits change ──▶ the neighbourhood's first lane ──▶ each other lane in turn
/// ```
///
/// Nothing travels while nothing changes, and a status uses the link only in a cycle that is free.
#[derive(LogicBlock, Default)]
pub struct StatusTable {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub lane: Signal<In, LaneNumber>,
    pub lanes: Signal<In, LaneNumber>,
    pub sharing: Signal<In, Sharing>,
    pub is_running: Signal<In, Bit>,
    /// `offer` is a status.
    pub heard: Signal<In, Bit>,
    pub offer: Signal<In, Flit>,

    pub news: Signal<Out, SystemFlit>,
    pub listener: Signal<Out, LaneNumber>,
    pub sent: Signal<In, Bit>,

    pub busy_lanes: Signal<Out, Bits<64>>,
    pub donors: Signal<Out, Bits<64>>,
    pub idle: Signal<Out, Bit>,

    meter: LoadMeter,
    told_busy: DFF<Bit>,
    told_offering: DFF<Bit>,
    busy_table: DFF<Bits<64>>,
    donor_table: DFF<Bits<64>>,
    /// At the first lane: the tables have changed since the last round began.
    stale: DFF<Bit>,
    /// The next lane of the round, or 0 between rounds.
    round: DFF<Bits<6>>,
    /// A round sends in every fourth cycle at most.
    pause: DFF<Bits<2>>,

    is_first: Signal<Local, Bit>,
    changed: Signal<Local, Bit>,
    own_bit: Signal<Local, Bits<64>>,
    next_listener: Signal<Local, LaneNumber>,

    only_news_is_sent: Assertion,
}

impl Logic for StatusTable {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, told_busy, told_offering, busy_table, donor_table);
        dff_setup!(self, clock, stale, round, pause);
        clock!(self, clock, meter);
        self.meter.is_working.next = self.is_running.val() && self.sharing.val().helpers.any();
        self.busy_lanes.next = self.busy_table.q.val();
        self.donors.next = self.donor_table.q.val();
        self.is_first.next = !self.lane.val().get_bits::<6>(0).any();
        self.changed.next = (self.meter.is_busy.val() != self.told_busy.q.val())
            || (self.sharing.val().offering != self.told_offering.q.val());
        self.idle.next = self.meter.is_empty.val()
            && !self.changed.val()
            && !self.stale.q.val()
            && !self.round.q.val().any();

        self.news.next.valid = false;
        self.news.next.word0 = self.busy_table.q.val();
        self.news.next.word1 = self.donor_table.q.val();
        self.news.next.word2 = !bits::<64>(0);
        self.next_listener.next = self.lane.val() | bit_cast::<LANE_BITS, 6>(self.round.q.val());
        if self.round.q.val().any() {
            self.news.next.valid = !self.pause.q.val().any();
        } else if self.changed.val() && !self.is_first.val() {
            self.own_bit.next = bits::<64>(1) << self.lane.val().get_bits::<6>(0);
            self.news.next.valid = true;
            self.news.next.word0 = bits::<64>(0) - (bits::<64>(0) + self.meter.is_busy.val());
            self.news.next.word1 = bits::<64>(0) - (bits::<64>(0) + self.sharing.val().offering);
            self.news.next.word2 = self.own_bit.val();
            self.next_listener.next = self.lane.val() & !bits::<LANE_BITS>(63);
        }
        self.only_news_is_sent.next = !self.sent.val() || self.news.val().valid;
        self.listener.next = self.next_listener.val();

        if self.round.q.val().any() {
            if self.sent.val() {
                self.pause.d.next = 3.into();
                self.round.d.next = self.round.q.val() + 1;
                if self.next_listener.val() == (self.lanes.val() - 1) {
                    self.round.d.next = 0.into();
                }
            } else if self.pause.q.val().any() {
                self.pause.d.next = self.pause.q.val() - 1;
            }
        } else if self.stale.q.val() {
            self.stale.d.next = false;
            self.round.d.next = bits::<6>(0) + (self.lanes.val() != 1);
        }

        if self.heard.val() {
            self.busy_table.d.next = (self.busy_table.q.val() & !self.offer.val().word2)
                | (self.offer.val().word0 & self.offer.val().word2);
            self.donor_table.d.next = (self.donor_table.q.val() & !self.offer.val().word2)
                | (self.offer.val().word1 & self.offer.val().word2);
            self.stale.d.next = self.is_first.val();
        }
        if self.changed.val() {
            if self.is_first.val() && !self.heard.val() {
                self.busy_table.d.next = self.busy_table.q.val().replace_bit(0, self.meter.is_busy.val());
                self.donor_table.d.next =
                    self.donor_table.q.val().replace_bit(0, self.sharing.val().offering);
                self.stale.d.next = true;
            }
            if (self.is_first.val() && !self.heard.val()) || (!self.is_first.val() && self.sent.val()) {
                self.told_busy.d.next = self.meter.is_busy.val();
                self.told_offering.d.next = self.sharing.val().offering;
            }
        }
    }
}
