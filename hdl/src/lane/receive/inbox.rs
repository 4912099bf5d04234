//! Sorts arriving flits.

use crate::lane::bundles::Piece;
use crate::prelude::*;

/// Sends each offered flit to the event queue, to the spill area, or to the host's agent.
///
/// It needs nothing from the pipeline. The only thing it ever waits for is a credit of the system
/// network, to spill with, and while it waits it still takes system flits.
///
/// It works on one message at a time. The rest of that message is sure to follow, since a packet
/// holds its path.
#[derive(LogicBlock, Default)]
pub struct Inbox {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub offered: Signal<In, Bit>,
    pub offer: Signal<In, Flit>,
    pub take: Signal<Out, Bit>,

    /// The classes whose queue is full or has spilled. Their new messages spill.
    pub closed: Signal<In, Bits<4>>,
    pub piece: Signal<Out, Piece>,
    /// Spill `piece`, whose `valid` is then low.
    pub spill: Signal<Out, Bit>,
    pub spill_begun: Signal<In, Bit>,
    pub spill_done: Signal<In, Bit>,
    /// It has begun a message, and not ended it.
    pub mid_message: Signal<Out, Bit>,
    /// `piece` has come back from the spill area.
    pub refilled: Signal<Out, Bit>,

    pub command: Signal<Out, Bit>,
    pub command_ready: Signal<In, Bit>,
    /// It took a write's acknowledgement in the last cycle.
    pub write_done: Signal<Out, Bit>,
    /// The offer is a neighbour's status.
    pub load: Signal<Out, Bit>,

    open: DFF<Bit>,
    open_net: DFF<Net>,
    open_queue: DFF<Bits<2>>,
    open_spills: DFF<Bit>,
    part: DFF<Bits<2>>,
    /// The first flit of a refill: word 0 of the piece, and its class, part and end mark.
    refill_word: DFF<Bits<64>>,
    refill_tag: DFF<Bits<5>>,
    took_acknowledgement: DFF<Bit>,

    header: Signal<Local, Header>,
    word: Signal<Local, EventWord>,
    queue: Signal<Local, Bits<2>>,
    is_message: Signal<Local, Bit>,
    spills: Signal<Local, Bit>,
    passes: Signal<Local, Bit>,
    taken: Signal<Local, Bit>,

    only_a_piece_to_spill_is_spilled: Assertion,
}

impl Logic for Inbox {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            open,
            open_net,
            open_queue,
            open_spills,
            part,
            refill_word,
            refill_tag,
            took_acknowledgement
        );
        self.mid_message.next = self.open.q.val();
        self.header.next = self.offer.val().header.into();
        self.word.next = self.offer.val().word0.into();
        self.piece.next.word1 = self.offer.val().word1;
        self.piece.next.word2 = self.offer.val().word2;

        self.piece.next.valid = false;
        self.piece.next.part = self.part.q.val();
        self.piece.next.last = self.header.val().last;
        self.piece.next.word0 = self.offer.val().word0;
        self.queue.next = self.open_queue.q.val();
        self.is_message.next = false;
        self.spills.next = false;
        self.passes.next = false;
        self.refilled.next = false;
        self.command.next = false;
        self.load.next = false;
        if self.offered.val() {
            if self.header.val().net == Net::System {
                if self.header.val().cargo == Cargo::Command {
                    self.passes.next = self.command_ready.val();
                    self.command.next = self.command_ready.val();
                } else if self.header.val().cargo == Cargo::Status {
                    self.passes.next = true;
                    self.load.next = true;
                } else if self.header.val().last {
                    self.passes.next = true;
                    self.refilled.next = true;
                    self.piece.next.valid = true;
                    self.piece.next.word0 = self.refill_word.q.val();
                    self.queue.next = self.refill_tag.q.val().get_bits::<2>(0);
                    self.piece.next.part = self.refill_tag.q.val().get_bits::<2>(2);
                    self.piece.next.last = self.refill_tag.q.val().get_bit(4);
                } else {
                    self.passes.next = true;
                    self.refill_word.d.next = self.offer.val().word1;
                    self.refill_tag.d.next = self.offer.val().word2.get_bits::<5>(0);
                }
            } else if self.open.q.val() {
                if self.header.val().net == self.open_net.q.val() {
                    self.is_message.next = true;
                    self.spills.next = self.open_spills.q.val();
                    self.passes.next = !self.open_spills.q.val();
                    self.piece.next.valid = !self.open_spills.q.val();
                }
            } else if self.word.val().live {
                self.is_message.next = true;
                self.queue.next = self.word.val().class.to_bits();
                self.spills.next = self.closed.val().get_bit(self.word.val().class.index());
                self.passes.next = !self.spills.val();
                self.piece.next.valid = !self.spills.val();
            } else {
                // An acknowledgement that names no event.
                self.passes.next = true;
            }
        }
        self.piece.next.queue = self.queue.val();
        self.spill.next = self.spills.val();
        self.taken.next = self.passes.val() || self.spill_done.val();
        self.take.next = self.taken.val();
        self.write_done.next = self.took_acknowledgement.q.val();
        self.took_acknowledgement.d.next =
            self.taken.val() && (self.header.val().cargo == Cargo::Acknowledgement);
        self.only_a_piece_to_spill_is_spilled.next =
            self.spills.val() || !(self.spill_begun.val() || self.spill_done.val());

        if self.is_message.val() && (self.taken.val() || self.spill_begun.val()) {
            self.open.d.next = !(self.taken.val() && self.header.val().last);
            self.open_net.d.next = self.header.val().net;
            self.open_queue.d.next = self.queue.val();
            self.open_spills.d.next = self.spills.val();
            self.part.d.next = self.part.q.val() + self.taken.val();
            if self.taken.val() && self.header.val().last {
                self.part.d.next = 0.into();
            }
        }
    }
}
