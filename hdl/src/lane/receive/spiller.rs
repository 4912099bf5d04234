//! Extends each class of the event queue into global memory.

use crate::MachineConfig;
use crate::lane::bundles::{Piece, Settings, Stop, SystemFlit};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum SpillStep {
    Nothing,
    /// Ask the oldest entry back.
    Refill,
    FirstHalf,
    SecondHalf,
}

/// A ring of 32-byte entries for each class, one entry for each flit.
///
/// An entry is word 0, a tag, word 1 and word 2. It is written as two packets and read as one. All
/// take one path through the system network, so a read never passes the write before it. A read
/// goes out only when the queue is sure to have a slot for it, so its reply never waits.
///
/// It has three stages: one decides what to send, the next works out the address, and the last looks at the ring's length.
#[derive(LogicBlock, Default)]
pub struct Spiller {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub settings: Signal<In, Settings>,
    pub piece: Signal<In, Piece>,
    /// The inbox wants `piece` spilled.
    pub spill: Signal<In, Bit>,
    /// It takes a detour instead.
    pub is_diverted: Signal<In, Bit>,
    /// The first half of `piece` goes now, or the second.
    pub begun: Signal<Out, Bit>,
    pub done: Signal<Out, Bit>,
    /// `piece` has come back from memory.
    pub refilled: Signal<In, Bit>,
    /// The slots in use, in sixteen bits for each class.
    pub held: Signal<In, Bits<64>>,

    /// The link is not in use, and has a credit.
    pub may_send: Signal<In, Bit>,
    /// It asks for a refill now, which goes before a detour.
    pub asks: Signal<Out, Bit>,
    /// Its word 0 follows in the next cycle, as `request`.
    pub flit: Signal<Out, SystemFlit>,
    pub request: Signal<Out, Bits<64>>,
    /// The classes that have flits in memory or on the way back.
    pub active: Signal<Out, Bits<4>>,
    pub wants_refill: Signal<Out, Bit>,
    pub backlogged: Signal<Out, Bit>,
    /// The most flits that one ring has held.
    pub peak: Signal<Out, Bits<32>>,
    pub stop: Signal<Out, Stop>,

    depth: Param<Bits<16>>,
    own_reply: Param<Bits<64>>,
    /// Flits written and flits asked back, since the ring was last empty.
    tails: [DFF<Bits<32>>; 4],
    heads: [DFF<Bits<32>>; 4],
    /// The classes that have flits in memory.
    stored: DFF<Bits<4>>,
    returning: Tally,
    /// A piece's first half has gone, and its second has not.
    is_half_sent: DFF<Bit>,
    /// For the second stage.
    addressing: DFF<SpillStep>,
    addressed_queue: DFF<Bits<2>>,
    /// For the third: the step has changed its ring's length to `length`.
    has_length: DFF<Bit>,
    length: DFF<Bits<32>>,
    measured_queue: DFF<Bits<2>>,
    over_mark: DFF<Bit>,
    most: DFF<Bits<32>>,
    is_overflowing: DFF<Bit>,
    overflowing_queue: DFF<Bits<2>>,

    refill: Signal<Local, Bit>,
    queue: Signal<Local, Bits<2>>,
    refills: Signal<Local, Bit>,
    writes: Signal<Local, Bit>,
    begins: Signal<Local, Bit>,
    ends: Signal<Local, Bit>,
    reply: Signal<Local, EventWord>,
    still_stored: Signal<Local, Bits<4>>,
    head: Signal<Local, Bits<32>>,
    after_head: Signal<Local, Bits<32>>,
    carries: Signal<Local, Bits<32>>,
    tail: Signal<Local, Bits<32>>,
    position: Signal<Local, Bits<32>>,
    offset: Signal<Local, Bits<58>>,
    addressed: Signal<Local, Request>,

    refills_only_what_is_stored: Assertion,
}

impl Spiller {
    pub fn new(config: &MachineConfig) -> Self {
        let own_reply = kvmsr_isa::message::EventWord { live: true, ..Default::default() }.pack().into();
        let depth = config.event_queue_depth;
        Self { depth: depth.into(), own_reply, returning: Tally::new("queue", depth), ..Self::default() }
    }
}

impl Logic for Spiller {
    #[hdl_gen]
    fn update(&mut self) {
        for i in 0..4 {
            self.tails[i].clock.next = self.clock.val();
            self.tails[i].d.next = self.tails[i].q.val();
            self.heads[i].clock.next = self.clock.val();
            self.heads[i].d.next = self.heads[i].q.val();
        }
        dff_setup!(
            self,
            clock,
            stored,
            is_half_sent,
            addressing,
            addressed_queue,
            has_length,
            length,
            measured_queue
        );
        dff_setup!(self, clock, over_mark, most, is_overflowing, overflowing_queue);
        clock!(self, clock, returning);
        self.active.next = self.stored.q.val() | self.returning.nonzero.val();
        self.backlogged.next = self.over_mark.q.val();
        self.peak.next = self.most.q.val();
        self.stop.next.valid = self.is_overflowing.q.val();
        self.stop.next.cause = Cause::SpillFull;
        self.stop.next.value = bit_cast::<64, 2>(self.overflowing_queue.q.val());

        // Decide. After a refill, `stored` is a cycle behind.
        self.refill.next = false;
        self.queue.next = 0.into();
        if self.stored.q.val().any() && (self.addressing.q.val() != SpillStep::Refill) {
            for i in 0..4 {
                // Each flit on its way back may fill one more slot.
                if self.stored.q.val().get_bit(3 - i)
                    && ((self.held.val().get_bits::<16>(48 - i * 16)
                        + self.returning.counts.val().get_bits::<16>(48 - i * 16))
                        < self.depth.val())
                {
                    self.refill.next = true;
                    self.queue.next = (3 - i).to_bits();
                }
            }
        }
        self.wants_refill.next = self.refill.val();
        self.refills.next = self.may_send.val() && self.refill.val();
        self.writes.next = self.may_send.val() && !self.refill.val() && self.spill.val();
        self.begins.next = self.writes.val() && !self.is_half_sent.q.val() && !self.is_diverted.val();
        self.ends.next = self.writes.val() && self.is_half_sent.q.val();
        self.asks.next = self.refills.val();
        self.begun.next = self.begins.val();
        self.done.next = self.ends.val();
        self.returning.up.next = bit_cast::<4, 1>(self.refills.val().into()) << self.queue.val();
        self.returning.down.next = bit_cast::<4, 1>(self.refilled.val().into()) << self.piece.val().queue;

        self.flit.next.valid = self.refills.val() || self.begins.val() || self.ends.val();
        self.flit.next.word0 = 0.into();
        self.flit.next.word1 = self.piece.val().word1;
        self.flit.next.word2 = self.piece.val().word2;
        if self.refill.val() {
            self.reply.next = self.own_reply.val().into();
            self.reply.next.lane = self.settings.val().lane;
            self.flit.next.word1 = self.reply.val().into();
            self.flit.next.word2 = 0.into();
        } else if !self.is_half_sent.q.val() {
            self.flit.next.word1 = self.piece.val().word0;
            self.flit.next.word2 = bit_cast::<64, 2>(self.piece.val().queue)
                | (bit_cast::<64, 2>(self.piece.val().part) << 2)
                | (bit_cast::<64, 1>(self.piece.val().last.into()) << 4);
        }

        self.addressing.d.next = SpillStep::Nothing;
        if self.refills.val() {
            self.addressing.d.next = SpillStep::Refill;
            self.addressed_queue.d.next = self.queue.val();
        } else if self.begins.val() || self.ends.val() {
            self.addressing.d.next = SpillStep::SecondHalf;
            if self.begins.val() {
                self.addressing.d.next = SpillStep::FirstHalf;
            }
            self.addressed_queue.d.next = self.piece.val().queue;
            self.is_half_sent.d.next = self.begins.val();
        }

        // Address.
        self.request.next = 0.into();
        self.still_stored.next = self.stored.q.val();
        self.has_length.d.next = false;
        if self.addressing.q.val() != SpillStep::Nothing {
            self.head.next = self.heads[0].q.val();
            self.tail.next = self.tails[0].q.val();
            for i in 1..4 {
                if self.addressed_queue.q.val().index() == i {
                    self.head.next = self.heads[i].q.val();
                    self.tail.next = self.tails[i].q.val();
                }
            }
            self.position.next = self.tail.val();
            self.addressed.next.access = Access::Spill;
            self.addressed.next.count = 2.into();
            if self.addressing.q.val() == SpillStep::Refill {
                self.position.next = self.head.val();
                self.addressed.next.access = Access::Read;
                self.addressed.next.count = 4.into();
            }
            self.offset.next = (((bit_cast::<58, 2>(self.addressed_queue.q.val())
                << self.settings.val().spill_log2)
                | bit_cast::<58, 32>(
                    self.position.val() & !(!bits::<32>(0) << self.settings.val().spill_log2),
                ))
                << 5)
                | (bit_cast::<58, 1>((self.addressing.q.val() == SpillStep::SecondHalf).into()) << 4);
            self.addressed.next.address = self.settings.val().spill_base + self.offset.val();
            self.request.next = self.addressed.val().into();

            self.measured_queue.d.next = self.addressed_queue.q.val();
            self.has_length.d.next = true;
            if self.addressing.q.val() != SpillStep::Refill {
                // The first half counts already. In a full ring it overwrites the oldest entry, which a refill may
                // then take before the second half comes.
                self.length.d.next = self.tail.val() - self.head.val() + 1;
                for i in 0..4 {
                    if (self.addressing.q.val() == SpillStep::SecondHalf)
                        && (self.addressed_queue.q.val().index() == i)
                    {
                        self.tails[i].d.next = self.tail.val() + 1;
                    }
                }
            } else {
                self.refills_only_what_is_stored.next = self.head.val() != self.tail.val();
                self.length.d.next = self.tail.val() + !self.head.val();
                self.after_head.next = self.head.val() + 1;
                // If `head + 1` is `tail`, these are the carries of that sum. So the test need not wait for it.
                self.carries.next = ((self.head.val() & !self.tail.val()) << 1) | 1;
                for i in 0..4 {
                    if self.addressed_queue.q.val().index() == i {
                        self.heads[i].d.next = self.after_head.val();
                        if (self.head.val() ^ self.tail.val()) == self.carries.val() {
                            self.still_stored.next = self.still_stored.val().replace_bit(i, false);
                            // Starting again at 0 keeps the memory in use as small as the longest backlog.
                            // It must not come between the halves of an entry.
                            if !self.is_half_sent.q.val() {
                                self.heads[i].d.next = 0.into();
                                self.tails[i].d.next = 0.into();
                            }
                        }
                    }
                }
            }
        }
        self.stored.d.next =
            self.still_stored.val() | (bit_cast::<4, 1>(self.ends.val().into()) << self.piece.val().queue);

        // Measure.
        self.is_overflowing.d.next = false;
        if self.has_length.q.val() {
            if self.length.q.val() > self.most.q.val() {
                self.most.d.next = self.length.q.val();
            }
            if self.measured_queue.q.val() == Class::Reduce.to_bits() {
                self.over_mark.d.next = self.length.q.val() > self.settings.val().backlog_mark;
            }
            self.is_overflowing.d.next =
                self.length.q.val() > (bits::<32>(1) << self.settings.val().spill_log2);
            self.overflowing_queue.d.next = self.measured_queue.q.val();
        }
    }
}
