//! Cuts requests into beats, and plans a reply flit for each.

use super::DramRequest;
use crate::prelude::*;

/// A request of which some beats have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Progress {
    beats: Bits<2>,
    request: Bits<64>,
    /// The event that a long write sends when it is done.
    done_event: Bits<64>,
}

/// A read is one flit and makes a beat for each flit of its reply. A write makes a beat for each of
/// its own flits, and the last one plans the acknowledgement.
#[derive(LogicBlock, Default)]
pub struct BeatSequencer {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// Make a beat from `flit` now.
    pub go: Signal<In, Bit>,
    pub flit: Signal<In, Flit>,
    pub is_system: Signal<In, Bit>,
    pub finishes_flit: Signal<Out, Bit>,
    pub reply: Signal<Out, Flit>,
    pub dram: Signal<Out, DramRequest>,

    ordinary_progress: DFF<Progress>,
    system_progress: DFF<Progress>,
    asking: DFF<DramRequest>,
    accesses: DFF<Bits<48>>,
    hops: DFF<Bits<48>>,

    progress: Signal<Local, Progress>,
    progress_after: Signal<Local, Progress>,
    header: Signal<Local, Header>,
    request: Signal<Local, Request>,
    stores: Signal<Local, Bit>,
    words_before: Signal<Local, Bits<4>>,
    last_beat: Signal<Local, Bit>,
    done: Signal<Local, Bit>,
    done_event: Signal<Local, Bits<64>>,
    reply_event: Signal<Local, EventWord>,
    reply_header: Signal<Local, Header>,
    beat: Signal<Local, Beat>,

    a_request_ends_within_four_beats: Assertion,
}

impl Logic for BeatSequencer {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, ordinary_progress, system_progress, asking, accesses, hops);
        self.dram.next = self.asking.q.val();
        self.asking.d.next.valid = self.go.val();
        self.done.next = false;
        self.reply.next.header = 0.into();
        self.reply.next.word0 = 0.into();
        self.reply.next.word1 = 0.into();
        self.reply.next.word2 = 0.into();

        if self.go.val() {
            self.header.next = self.flit.val().header.into();
            self.progress.next = self.ordinary_progress.q.val();
            if self.is_system.val() {
                self.progress.next = self.system_progress.q.val();
            }
            self.request.next = self.progress.val().request.into();
            self.done_event.next = self.progress.val().done_event;
            if self.progress.val().beats == 0 {
                self.request.next = self.flit.val().word0.into();
                self.done_event.next = 0.into();
            } else if self.progress.val().beats == 1 {
                self.done_event.next = self.flit.val().word0;
            }
            self.stores.next =
                (self.request.val().access == Access::Write) || (self.request.val().access == Access::Spill);
            self.words_before.next = bit_cast::<4, 2>(self.progress.val().beats) << 1;

            self.reply_header.next = bits::<64>(0).into();
            self.reply_header.next.net = Net::Reply;
            if self.is_system.val() {
                self.reply_header.next.net = Net::System;
            }
            self.reply_header.next.from = self.header.val().from;
            if self.stores.val() {
                self.last_beat.next = self.header.val().last;
                self.reply_header.next.valid =
                    self.last_beat.val() && (self.request.val().access == Access::Write);
                self.reply_header.next.cargo = Cargo::Acknowledgement;
                self.reply_header.next.to = self.header.val().from;
                self.reply_event.next = self.done_event.val().into();
                self.reply_event.next.count = 0.into();
                self.reply_event.next.linked = false;
                self.reply.next.word0 = self.reply_event.val().into();
            } else {
                // The second flit carries the address, so there always is one.
                self.last_beat.next = self.progress.val().beats.any()
                    && ((self.words_before.val() + 2) >= self.request.val().count);
                self.reply_event.next = self.flit.val().word1.into();
                self.reply_event.next.count = self.request.val().count;
                self.reply_event.next.linked = true;
                self.reply_header.next.valid = true;
                self.reply_header.next.to = self.reply_event.val().lane;
                if self.progress.val().beats == 0 {
                    self.reply.next.word0 = self.reply_event.val().into();
                } else if self.progress.val().beats == 1 {
                    self.reply.next.word0 = bit_cast::<64, 58>(self.request.val().address);
                }
            }
            if self.request.val().access == Access::Status {
                self.reply.next.word1 = bit_cast::<64, 48>(self.accesses.q.val());
                self.reply.next.word2 = bit_cast::<64, 48>(self.hops.q.val());
            }
            self.reply_header.next.last = self.last_beat.val();
            if self.reply_header.val().valid {
                self.reply.next.header = self.reply_header.val().into();
            }
            self.done.next = self.stores.val() || self.last_beat.val();

            self.a_request_ends_within_four_beats.next =
                self.last_beat.val() || !self.progress.val().beats.all();
            self.progress_after.next.beats = self.progress.val().beats + 1;
            if self.last_beat.val() {
                self.progress_after.next.beats = 0.into();
            }
            self.progress_after.next.request = self.request.val().into();
            self.progress_after.next.done_event = self.done_event.val();
            if self.is_system.val() {
                self.system_progress.d.next = self.progress_after.val();
            } else {
                self.ordinary_progress.d.next = self.progress_after.val();
            }

            self.beat.next.address = bit_cast::<58, 48>(self.request.val().address.get_bits::<48>(0))
                + (bit_cast::<58, 4>(self.words_before.val()) << 3);
            self.beat.next.words = 0.into();
            if self.request.val().access != Access::Status {
                if self.request.val().count >= (self.words_before.val() + 2) {
                    self.beat.next.words = 2.into();
                } else if self.request.val().count > self.words_before.val() {
                    self.beat.next.words = 1.into();
                }
                if self.done.val() {
                    self.hops.d.next = self.hops.q.val() + bit_cast::<48, 4>(self.header.val().hops);
                }
            }
            self.beat.next.opens = self.beat.val().words.any()
                && ((self.progress.val().beats == 0) || (self.beat.val().address.get_bits::<2>(3) == 0));
            self.beat.next.straddles =
                (self.beat.val().words == 2) && (self.beat.val().address.get_bits::<2>(3) == 3);
            self.beat.next.write = self.stores.val();
            self.beat.next.system = self.is_system.val();
            self.accesses.d.next = self.accesses.q.val() + self.beat.val().opens + self.beat.val().straddles;
            self.asking.d.next.beat = self.beat.val().into();
            self.asking.d.next.word1 = self.flit.val().word1;
            self.asking.d.next.word2 = self.flit.val().word2;
        }
        self.finishes_flit.next = self.done.val();
    }
}
