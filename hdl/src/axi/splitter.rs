//! Cuts beats into words, at their addresses on the bus.

use super::bus::{Transfer, WordAddress};
use crate::memory::DramRequest;
use crate::prelude::*;

/// A beat that reaches past the limit goes no further.
#[derive(LogicBlock, Default)]
pub struct BeatSplitter {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub base: Signal<In, Bits<64>>,
    /// The bytes that the machine may use, from `base` on.
    pub limit: Signal<In, Bits<64>>,
    pub front: Signal<In, DramRequest>,
    pub client: Signal<In, Bits<16>>,
    pub takes_beat: Signal<Out, Bit>,

    /// These stay until they are taken.
    pub has_word: Signal<Out, Bit>,
    pub transfer: Signal<Out, Transfer>,
    pub address: Signal<Out, WordAddress>,
    pub word: Signal<Out, Bits<64>>,
    pub take: Signal<In, Bit>,
    pub trespasses: Signal<Out, Bit>,
    pub idle: Signal<Out, Bit>,

    at_second: DFF<Bit>,
    is_holding: DFF<Bit>,
    held: DFF<Transfer>,
    held_address: DFF<WordAddress>,
    held_word: DFF<Bits<64>>,
    /// The words from that of `held` to the limit, less those of its beat. It is negative if the beat trespasses.
    room: DFF<Bits<62>>,

    beat: Signal<Local, Beat>,
    offset: Signal<Local, WordAddress>,
    has_room: Signal<Local, Bit>,
    is_beyond: Signal<Local, Bit>,
    ends_beat: Signal<Local, Bit>,
}

impl Logic for BeatSplitter {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, at_second, is_holding, held, held_address, held_word, room);
        self.is_beyond.next =
            self.is_holding.q.val() && self.held.q.val().on_bus && self.room.q.val().get_bit(61);
        self.trespasses.next = self.is_beyond.val();
        self.has_word.next = self.is_holding.q.val() && !self.is_beyond.val();
        self.idle.next = !self.is_holding.q.val();
        self.transfer.next = self.held.q.val();
        self.address.next = self.held_address.q.val();
        self.word.next = self.held_word.q.val();

        self.beat.next = self.front.val().beat.into();
        self.has_room.next = self.take.val() || !self.is_holding.q.val();
        self.ends_beat.next = self.at_second.q.val() || (self.beat.val().words != 2);
        self.takes_beat.next = self.has_room.val() && self.front.val().valid && self.ends_beat.val();
        if self.has_room.val() {
            self.is_holding.d.next = self.front.val().valid;
            self.at_second.d.next = self.front.val().valid && !self.ends_beat.val();
            self.held.d.next.client = self.client.val();
            self.held.d.next.system = self.beat.val().system;
            self.held.d.next.writes = self.beat.val().write;
            self.held.d.next.is_second = self.at_second.q.val();
            self.held.d.next.ends_beat = self.ends_beat.val();
            self.held.d.next.on_bus = self.beat.val().words.any();
            self.offset.next = bit_cast::<61, 55>(self.beat.val().address.get_bits::<55>(3));
            self.held_address.d.next =
                self.base.val().get_bits::<61>(3) + self.offset.val() + self.at_second.q.val();
            // Adding the inverse takes the first word off too.
            self.room.d.next = bit_cast::<62, 61>(self.limit.val().get_bits::<61>(3))
                + !bit_cast::<62, 61>(self.offset.val())
                - bit_cast::<62, 1>((self.beat.val().words == 2).into());
            self.held_word.d.next = self.front.val().word1;
            if self.at_second.q.val() {
                self.held_word.d.next = self.front.val().word2;
            }
        }
    }
}
