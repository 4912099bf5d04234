//! Where a narrow lane's messages wait for the bus.

use super::bus::{Bulletin, LocalLane, Traffic, Upward};
use super::message::Said;
use super::token::Station;
use crate::prelude::*;

/// As many as two block RAMs hold.
const WORDS: u64 = 512;

/// A queue that shows only whole messages, so none stalls on the bus, and none leaves that a fault has cut short.
#[derive(LogicBlock, Default)]
pub struct NarrowOutbox {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub lane: Signal<In, LocalLane>,
    pub push: Signal<In, Bit>,
    pub said: Signal<In, Said>,
    /// The lane stops now, or has stopped. In the cycle after it stops, `said` goes to the host as its last word.
    pub halt: Signal<In, Bit>,
    pub is_halted: Signal<In, Bit>,
    /// It has no room for the longest instruction and all that are in the pipeline.
    pub is_blocked: Signal<Out, Bit>,
    pub idle: Signal<Out, Bit>,

    pub bulletin: Signal<In, Bulletin>,
    pub token_in: Signal<In, Bit>,
    pub token_out: Signal<Out, Bit>,
    pub up: Signal<Out, Upward>,

    ring: Ram<Said, 1>,
    station: Station,
    /// The words that were pushed, those of whole messages, and those that have been read.
    pushed: DFF<Bits<9>>,
    whole: DFF<Bits<9>>,
    fetched: DFF<Bits<9>>,
    showing: DFF<Bit>,
    blocks: DFF<Bit>,
    has_told_stop: DFF<Bit>,

    tells_stop: Signal<Local, Bit>,
    fetches: Signal<Local, Bit>,
    held: Signal<Local, Bits<9>>,
    front: Signal<Local, Said>,

    never_overflows: Assertion,
    a_message_has_no_gap: Assertion,
}

impl NarrowOutbox {
    pub fn new() -> Self {
        Self { ring: Ram::packed("outbox", WORDS), ..Self::default() }
    }
}

impl Logic for NarrowOutbox {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, pushed, whole, fetched, showing, blocks, has_told_stop);
        clock!(self, clock, ring, station);
        self.is_blocked.next = self.blocks.q.val();
        self.tells_stop.next = self.is_halted.val() && !self.has_told_stop.q.val();
        self.idle.next =
            !self.showing.q.val() && (self.whole.q.val() == self.fetched.q.val()) && !self.tells_stop.val();

        // The place after the last word is free, so it may be written in any cycle.
        self.ring.write.next = true;
        self.ring.write_address.next = bit_cast::<16, 9>(self.pushed.q.val());
        self.ring.write_data.next = self.said.val();
        self.has_told_stop.d.next = self.is_halted.val();
        if self.tells_stop.val() {
            self.ring.write_data.next.traffic = Traffic::Stop;
            self.ring.write_data.next.last = true;
        }
        if self.halt.val() && !self.is_halted.val() {
            self.pushed.d.next = self.whole.q.val();
        } else if self.push.val() || self.tells_stop.val() {
            self.pushed.d.next = self.pushed.q.val() + 1;
            if self.said.val().last || self.tells_stop.val() {
                self.whole.d.next = self.pushed.q.val() + 1;
            }
        }
        self.held.next = self.pushed.q.val() - self.fetched.q.val();
        self.blocks.d.next = self.held.val().get_bits::<3>(6).all();
        self.never_overflows.next = !self.held.val().all();

        self.front.next = self.ring.read_data[0].val();
        self.station.token_in.next = self.token_in.val();
        self.token_out.next = self.station.token_out.val();
        self.station.circulates.next = self.bulletin.val().circulates;
        self.station.wants.next = self.showing.q.val() && self.bulletin.val().is_open;
        self.station.is_last.next = self.front.val().last;
        self.a_message_has_no_gap.next = !self.station.sends.val() || self.showing.q.val();
        self.fetches.next = (self.whole.q.val() != self.fetched.q.val())
            && (self.station.sends.val() || !self.showing.q.val());
        self.ring.read[0].next = self.fetches.val();
        self.ring.read_address[0].next = bit_cast::<16, 9>(self.fetched.q.val());
        if self.fetches.val() {
            self.fetched.d.next = self.fetched.q.val() + 1;
        }
        self.showing.d.next = self.fetches.val() || (self.showing.q.val() && !self.station.sends.val());

        self.up.next.valid = self.station.sends.val();
        self.up.next.traffic = Traffic::Event;
        self.up.next.last = false;
        self.up.next.from = 0.into();
        self.up.next.word = 0.into();
        if self.station.sends.val() {
            self.up.next.traffic = self.front.val().traffic;
            self.up.next.last = self.front.val().last;
            self.up.next.from = self.lane.val();
            self.up.next.word = self.front.val().word;
        }
    }
}
