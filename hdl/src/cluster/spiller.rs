//! Extends the event queues of all of a cluster's lanes into global memory.

use super::bundles::{QueueNumber, SpillRecord, WordAccess, WordAnswer, WordCount};
use crate::BuildLimits;
use crate::lane::narrow::bus::{Downward, Errand, LocalLane, LocalLanes};
use crate::prelude::*;

/// It counts words, and wraps. A ring has at most half as many.
type Position = Bits<20>;

#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Ring {
    head: Position,
    tail: Position,
    /// The longest message since it was last empty.
    longest: WordCount,
}

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum RingTask {
    Spill,
    /// Ask the oldest message back.
    Refill,
    /// That message has been delivered.
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum RingPhase {
    Choosing,
    Reading,
    Loading,
    Advancing,
    Measuring,
    Judging,
    Storing,
    Moving,
}

/// A ring of words for each queue. It does one task at a time, and has one refill under way.
///
/// A refill reads as many words as the ring's longest message has, and drops those that its event word says are too many.
/// The ring counts as in use until that message is delivered, so no later one can pass it.
#[derive(LogicBlock, Default)]
pub struct ClusterSpiller {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// It takes its settings from here.
    pub down: Signal<In, Downward>,
    /// A bit for each queue.
    pub crowded: Signal<In, Bits<32>>,
    pub stored: Signal<Out, Bits<32>>,

    /// A message of `length` words is to be spilled, and `word` is its next.
    pub spill: Signal<In, Bit>,
    pub queue: Signal<In, QueueNumber>,
    pub length: Signal<In, WordCount>,
    pub has_word: Signal<In, Bit>,
    pub word: Signal<In, Bits<64>>,
    pub takes_word: Signal<Out, Bit>,

    /// A whole message has come back.
    pub has_refill: Signal<Out, Bit>,
    pub shows_word: Signal<Out, Bit>,
    pub refill: Signal<Out, Bits<64>>,
    pub take: Signal<In, Bit>,
    pub is_last: Signal<In, Bit>,

    pub access: Signal<Out, WordAccess>,
    pub is_taken: Signal<In, Bit>,
    pub answer: Signal<In, WordAnswer>,

    pub backlogged: Signal<Out, LocalLanes>,
    /// A message was dropped, for want of room, and the class of the first.
    pub overflowed: Signal<Out, LocalLanes>,
    pub overflowed_class: Signal<Out, Bits<2>>,
    /// That of `asked_lane`, a cycle later.
    pub asked_lane: Signal<In, LocalLane>,
    pub record: Signal<Out, SpillRecord>,
    pub is_active: Signal<Out, Bit>,

    word_bits: Param<Bits<45>>,
    queue_bits: Param<QueueNumber>,
    no_ring: Param<Ring>,
    no_record: Param<SpillRecord>,
    /// The settings of each lane. Its base is in words.
    bases: Ram<Bits<45>, 1>,
    sizes_log2: Ram<Bits<5>, 1>,
    marks: Ram<Bits<18>, 1>,
    rings: Ram<Ring, 1>,
    records: Ram<SpillRecord, 2>,
    refills: Fifo<Bits<64>, 5>,
    /// The entries of `rings` and of `records` that are not all zeros.
    in_use: DFF<Bits<32>>,
    has_record: DFF<LocalLanes>,
    asked_has_record: DFF<Bit>,
    over_mark: DFF<LocalLanes>,
    has_overflowed: DFF<LocalLanes>,
    first_overflow: DFF<Bits<2>>,

    phase: DFF<RingPhase>,
    duty: DFF<RingTask>,
    served: DFF<QueueNumber>,
    ring: DFF<Ring>,
    tally: DFF<SpillRecord>,
    start: DFF<Bits<45>>,
    wrap: DFF<Position>,
    position: DFF<Position>,
    words: DFF<WordCount>,
    is_first: DFF<Bit>,
    filled: DFF<Position>,
    is_full: DFF<Bit>,

    /// The queue that is looked at for a refill. It stays while one is under way.
    candidate: DFF<QueueNumber>,
    is_refilling: DFF<Bit>,
    refill_length: DFF<WordCount>,
    /// The words of that refill that memory has given.
    returned: DFF<WordCount>,
    is_whole: DFF<Bit>,
    is_delivered: DFF<Bit>,

    setting: Signal<Local, Setting>,
    sets: Signal<Local, Bit>,
    set_lane: Signal<Local, LocalLane>,
    lane: Signal<Local, LocalLane>,
    wanting: Signal<Local, Bits<32>>,
    flits_held: Signal<Local, Position>,
    moves: Signal<Local, Bit>,
    stores: Signal<Local, Bit>,
    returning: Signal<Local, EventWord>,
}

impl ClusterSpiller {
    pub fn new(limits: BuildLimits) -> Self {
        let lanes = BuildLimits::MOST_LANES;
        Self {
            word_bits: (limits.memory_bytes / 8 - 1).into(),
            queue_bits: (4 * limits.lanes - 1).into(),
            bases: Ram::new("spill_bases", lanes),
            sizes_log2: Ram::new("spill_sizes", lanes),
            marks: Ram::new("spill_marks", lanes),
            rings: Ram::packed("rings", 4 * lanes),
            records: Ram::packed("spill_records", lanes),
            refills: Fifo::new("refills", 16),
            ..Self::default()
        }
    }
}

impl Logic for ClusterSpiller {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            in_use,
            has_record,
            asked_has_record,
            over_mark,
            has_overflowed,
            first_overflow
        );
        dff_setup!(
            self, clock, phase, duty, served, ring, tally, start, wrap, position, words, is_first, filled,
            is_full
        );
        dff_setup!(self, clock, candidate, is_refilling, refill_length, returned, is_whole, is_delivered);
        clock!(self, clock, bases, sizes_log2, marks, rings, records, refills);
        self.stored.next = self.in_use.q.val();
        self.backlogged.next = self.over_mark.q.val();
        self.overflowed.next = self.has_overflowed.q.val();
        self.overflowed_class.next = self.first_overflow.q.val();
        self.wanting.next = self.in_use.q.val() & !self.crowded.val();
        self.is_active.next = (self.phase.q.val() != RingPhase::Choosing)
            || (self.wanting.val().any() && !self.is_refilling.q.val())
            || self.is_whole.q.val()
            || self.is_delivered.q.val();

        // Settings. Each is for one lane.
        self.setting.next = self.down.val().address.get_bits::<4>(0).into();
        self.sets.next = self.down.val().lanes.any() && (self.down.val().errand == Errand::Setting);
        self.set_lane.next = 0.into();
        for i in 1..8 {
            if self.down.val().lanes.get_bit(i) {
                self.set_lane.next = self.set_lane.val() | i.to_bits::<3>();
            }
        }
        self.bases.write.next = self.sets.val() && (self.setting.val() == Setting::SpillBase);
        self.bases.write_address.next = bit_cast::<16, 3>(self.set_lane.val());
        self.bases.write_data.next = self.down.val().word.get_bits::<45>(3) & self.word_bits.val();
        self.sizes_log2.write.next = self.sets.val() && (self.setting.val() == Setting::SpillLog2);
        self.sizes_log2.write_address.next = bit_cast::<16, 3>(self.set_lane.val());
        self.sizes_log2.write_data.next = self.down.val().word.get_bits::<5>(0);
        self.marks.write.next = self.sets.val() && (self.setting.val() == Setting::BacklogMark);
        self.marks.write_address.next = bit_cast::<16, 3>(self.set_lane.val());
        self.marks.write_data.next = self.down.val().word.get_bits::<18>(0);

        // The entries of the queue that is served.
        self.lane.next = self.served.q.val().get_bits::<3>(2);
        self.bases.read[0].next = true;
        self.bases.read_address[0].next = bit_cast::<16, 3>(self.lane.val());
        self.sizes_log2.read[0].next = true;
        self.sizes_log2.read_address[0].next = bit_cast::<16, 3>(self.lane.val());
        self.marks.read[0].next = true;
        self.marks.read_address[0].next = bit_cast::<16, 3>(self.lane.val());
        self.stores.next = (self.phase.q.val() == RingPhase::Storing) && !self.is_full.q.val();
        self.rings.read[0].next = self.phase.q.val() == RingPhase::Reading;
        self.rings.read_address[0].next = bit_cast::<16, 5>(self.served.q.val());
        self.rings.write.next = self.stores.val();
        self.rings.write_address.next = bit_cast::<16, 5>(self.served.q.val());
        self.rings.write_data.next = self.ring.q.val();
        self.records.read[0].next = self.phase.q.val() == RingPhase::Reading;
        self.records.read_address[0].next = bit_cast::<16, 3>(self.lane.val());
        self.records.write.next = self.stores.val();
        self.records.write_address.next = bit_cast::<16, 3>(self.lane.val());
        self.records.write_data.next = self.tally.q.val();
        self.records.read[1].next = !self.stores.val();
        self.records.read_address[1].next = bit_cast::<16, 3>(self.asked_lane.val());
        self.record.next = self.no_record.val();
        if self.asked_has_record.q.val() {
            self.record.next = self.records.read_data[1].val();
        }
        if !self.stores.val() {
            self.asked_has_record.d.next = self.has_record.q.val().get_bit(self.asked_lane.val().index());
        }

        self.moves.next = (self.phase.q.val() == RingPhase::Moving)
            && (self.has_word.val() || (self.duty.q.val() == RingTask::Refill));
        self.access.next.valid = self.moves.val() && !self.is_full.q.val();
        self.access.next.writes = self.duty.q.val() == RingTask::Spill;
        self.access.next.first = self.is_first.q.val();
        self.access.next.last = (self.duty.q.val() == RingTask::Refill) && (self.words.q.val() == 1);
        self.access.next.address = (self.start.q.val()
            + bit_cast::<45, 20>(self.position.q.val() & self.wrap.q.val()))
            & self.word_bits.val();
        self.access.next.word = self.word.val();
        self.takes_word.next = (self.phase.q.val() == RingPhase::Moving)
            && (self.duty.q.val() == RingTask::Spill)
            && self.is_taken.val();

        self.flits_held.next = (self.filled.q.val() + 3) >> 2;
        match self.phase.q.val() {
            RingPhase::Choosing => {
                self.served.d.next = self.candidate.q.val();
                self.phase.d.next = RingPhase::Reading;
                if self.is_delivered.q.val() {
                    self.duty.d.next = RingTask::Release;
                    self.words.d.next = self.refill_length.q.val();
                    self.is_delivered.d.next = false;
                    self.is_refilling.d.next = false;
                } else if self.spill.val() {
                    self.duty.d.next = RingTask::Spill;
                    self.served.d.next = self.queue.val();
                    self.words.d.next = self.length.val();
                } else if !self.is_refilling.q.val()
                    && self.wanting.val().get_bit(self.candidate.q.val().index())
                {
                    self.duty.d.next = RingTask::Refill;
                    self.words.d.next = 0.into();
                    self.is_refilling.d.next = true;
                } else {
                    self.phase.d.next = RingPhase::Choosing;
                    if !self.is_refilling.q.val() && self.wanting.val().any() {
                        self.candidate.d.next = (self.candidate.q.val() + 1) & self.queue_bits.val();
                    }
                }
            }
            RingPhase::Reading => self.phase.d.next = RingPhase::Loading,
            RingPhase::Loading => {
                // An empty ring starts again at 0, which keeps the memory in use as small as the longest backlog.
                self.ring.d.next = self.no_ring.val();
                if self.in_use.q.val().get_bit(self.served.q.val().index()) {
                    self.ring.d.next = self.rings.read_data[0].val();
                }
                self.tally.d.next = self.no_record.val();
                if self.has_record.q.val().get_bit(self.lane.val().index()) {
                    self.tally.d.next = self.records.read_data[0].val();
                }
                // The host gives each flit four words.
                self.wrap.d.next = !(!bits::<20>(3) << self.sizes_log2.read_data[0].val());
                self.start.d.next = (self.bases.read_data[0].val()
                    + ((bit_cast::<45, 2>(self.served.q.val().get_bits::<2>(0)) << 2)
                        << self.sizes_log2.read_data[0].val()))
                    & self.word_bits.val();
                self.phase.d.next = RingPhase::Advancing;
            }
            RingPhase::Advancing => {
                self.is_first.d.next = true;
                if self.duty.q.val() == RingTask::Spill {
                    self.position.d.next = self.ring.q.val().tail;
                    self.ring.d.next.tail = self.ring.q.val().tail + bit_cast::<20, 4>(self.words.q.val());
                    if self.words.q.val() > self.ring.q.val().longest {
                        self.ring.d.next.longest = self.words.q.val();
                    }
                    self.tally.d.next.flits = self.tally.q.val().flits
                        + bit_cast::<32, 3>(
                            bits::<3>(1)
                                + (self.words.q.val() > 3)
                                + (self.words.q.val() > 6)
                                + (self.words.q.val() > 9),
                        );
                } else {
                    self.position.d.next = self.ring.q.val().head;
                    self.ring.d.next.head = self.ring.q.val().head + bit_cast::<20, 4>(self.words.q.val());
                    self.words.d.next = self.ring.q.val().longest;
                }
                self.phase.d.next = RingPhase::Measuring;
            }
            RingPhase::Measuring => {
                self.filled.d.next = self.ring.q.val().tail - self.ring.q.val().head;
                self.phase.d.next = RingPhase::Judging;
            }
            RingPhase::Judging => {
                self.is_full.d.next = (self.filled.q.val() & !self.wrap.q.val()).any();
                if self.flits_held.val() > self.tally.q.val().peak {
                    self.tally.d.next.peak = self.flits_held.val();
                }
                self.phase.d.next = RingPhase::Storing;
            }
            RingPhase::Storing => {
                for i in 0..8 {
                    if self.lane.val().index() == i {
                        if self.is_full.q.val() {
                            self.has_overflowed.d.next = self.has_overflowed.q.val().replace_bit(i, true);
                        } else {
                            self.has_record.d.next = self.has_record.q.val().replace_bit(i, true);
                        }
                        if self.served.q.val().get_bits::<2>(0) == Class::Reduce.to_bits() {
                            self.over_mark.d.next = self.over_mark.q.val().replace_bit(
                                i,
                                self.flits_held.val() > bit_cast::<20, 18>(self.marks.read_data[0].val()),
                            );
                        }
                    }
                }
                if !self.has_overflowed.q.val().any() {
                    self.first_overflow.d.next = self.served.q.val().get_bits::<2>(0);
                }
                if !self.is_full.q.val() {
                    self.in_use.d.next = (self.in_use.q.val() & !(bits::<32>(1) << self.served.q.val()))
                        | (bit_cast::<32, 1>(self.filled.q.val().any().into()) << self.served.q.val());
                }
                self.phase.d.next = RingPhase::Moving;
                if self.duty.q.val() == RingTask::Release {
                    self.phase.d.next = RingPhase::Choosing;
                }
            }
            RingPhase::Moving => {
                if self.moves.val() && self.is_taken.val() {
                    self.position.d.next = self.position.q.val() + 1;
                    self.words.d.next = self.words.q.val() - 1;
                    self.is_first.d.next = false;
                    if self.words.q.val() == 1 {
                        self.phase.d.next = RingPhase::Choosing;
                    }
                }
            }
        }

        // What comes back.
        self.returning.next = self.answer.val().word.into();
        self.refills.push.next = self.answer.val().has_word
            && (!self.returned.q.val().any() || (self.returned.q.val() < self.refill_length.q.val()));
        self.refills.item.next = self.answer.val().word;
        if self.answer.val().has_word {
            self.returned.d.next = self.returned.q.val() + 1;
            if !self.returned.q.val().any() {
                self.refill_length.d.next = self.returning.val().count + 1 + self.returning.val().linked;
            }
            if self.answer.val().ends {
                self.returned.d.next = 0.into();
                self.is_whole.d.next = true;
            }
        }
        self.has_refill.next = self.is_whole.q.val() && self.refills.ready.val();
        self.shows_word.next = self.refills.ready.val();
        self.refill.next = self.refills.front.val();
        self.refills.pop.next = self.take.val();
        if self.take.val() && self.is_last.val() {
            self.is_whole.d.next = false;
            self.is_delivered.d.next = true;
        }
    }
}
