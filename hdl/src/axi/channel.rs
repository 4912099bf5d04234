//! One of the two address channels, and the bursts that are in flight on it.

use super::bus::{Burst, MOST_BURSTS};
use crate::prelude::*;

/// Which words a burst touches. Lines whose low bits agree are taken for one, which only costs time.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Footprint {
    line: Bits<10>,
    words: Bits<8>,
}

/// All bursts have one ID, so they end in order.
#[derive(LogicBlock, Default)]
pub struct AddressChannel {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// It may be of either direction.
    pub burst: Signal<In, Burst>,
    /// It shares a word with one that is in flight here.
    pub overlaps: Signal<Out, Bit>,
    pub has_room: Signal<Out, Bit>,
    pub issues: Signal<In, Bit>,
    /// The oldest burst ends.
    pub ends: Signal<In, Bit>,
    pub is_drained: Signal<Out, Bit>,

    pub valid: Signal<Out, Bit>,
    pub ready: Signal<In, Bit>,
    pub address: Signal<Out, Bits<64>>,
    pub length: Signal<Out, Bits<8>>,

    /// Log2 of the bytes of a transfer.
    size: Param<Bits<3>>,
    footprints: Vec<DFF<Footprint>>,
    /// A bit for each entry that is in flight, and the places of the next to begin and to end.
    in_flight: DFF<Bits<16>>,
    newest: DFF<Bits<4>>,
    oldest: DFF<Bits<4>>,
    is_offering: DFF<Bit>,
    offered_address: DFF<Bits<64>>,
    offered_length: DFF<Bits<4>>,

    footprint: Signal<Local, Footprint>,
    own: Signal<Local, Footprint>,
    meets: Signal<Local, Bit>,
    /// The transfers of the line that have its first byte and its last.
    first_transfer: Signal<Local, Bits<6>>,
    last_transfer: Signal<Local, Bits<6>>,
    begun: Signal<Local, Bits<16>>,

    ends_only_a_burst_in_flight: Assertion,
}

impl AddressChannel {
    pub fn new(bus_bits: u64) -> Self {
        const { assert!(MOST_BURSTS == 16) };
        Self {
            size: u64::from((bus_bits / 8).ilog2()).into(),
            footprints: several(MOST_BURSTS as usize),
            ..Self::default()
        }
    }
}

impl Logic for AddressChannel {
    #[hdl_gen]
    fn update(&mut self) {
        for i in 0..self.footprints.len() {
            self.footprints[i].clock.next = self.clock.val();
            self.footprints[i].d.next = self.footprints[i].q.val();
        }
        dff_setup!(self, clock, in_flight, newest, oldest, is_offering, offered_address, offered_length);
        self.valid.next = self.is_offering.q.val();
        self.address.next = self.offered_address.q.val();
        self.length.next = bit_cast::<8, 4>(self.offered_length.q.val());
        self.has_room.next = !self.is_offering.q.val() && !self.in_flight.q.val().all();
        self.is_drained.next = !self.in_flight.q.val().any();
        self.ends_only_a_burst_in_flight.next = !self.ends.val() || self.in_flight.q.val().any();

        self.footprint.next.line = self.burst.val().line.get_bits::<10>(0);
        self.footprint.next.words = self.burst.val().words;
        self.meets.next = false;
        for i in 0..self.footprints.len() {
            self.own.next = self.footprints[i].q.val();
            self.meets.next = self.meets.val()
                || (self.in_flight.q.val().get_bit(i)
                    && (self.own.val().line == self.footprint.val().line)
                    && (self.own.val().words & self.footprint.val().words).any());
            // The next free entry follows the burst on offer, so that it need not wait to hear of the issue.
            if (self.newest.q.val().index() == i) && !self.in_flight.q.val().get_bit(i) {
                self.footprints[i].d.next = self.footprint.val();
            }
        }
        self.overlaps.next = self.meets.val();

        self.is_offering.d.next = self.issues.val() || (self.is_offering.q.val() && !self.ready.val());
        if !self.is_offering.q.val() {
            self.first_transfer.next = (bit_cast::<6, 3>(self.burst.val().first) << 3) >> self.size.val();
            self.last_transfer.next = ((bit_cast::<6, 3>(self.burst.val().last) << 3) | 7) >> self.size.val();
            self.offered_address.d.next = (bit_cast::<64, 58>(self.burst.val().line) << 6)
                | bit_cast::<64, 6>(self.first_transfer.val() << self.size.val());
            self.offered_length.d.next =
                self.last_transfer.val().get_bits::<4>(0) - self.first_transfer.val().get_bits::<4>(0);
        }
        self.begun.next = self.in_flight.q.val();
        if self.issues.val() {
            self.begun.next = self.begun.val() | (bits::<16>(1) << self.newest.q.val());
            self.newest.d.next = self.newest.q.val() + 1;
        }
        if self.ends.val() {
            self.begun.next = self.begun.val() & !(bits::<16>(1) << self.oldest.q.val());
            self.oldest.d.next = self.oldest.q.val() + 1;
        }
        self.in_flight.d.next = self.begun.val();
    }
}
