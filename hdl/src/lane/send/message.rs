//! Makes the flits of sends, emits, reads and writes.

use kvmsr_isa::address::MEMORY_START;
use kvmsr_isa::message::HOST_LANE;

use crate::lane::bundles::{Location, Op, Settings, Stop, SystemFlit};
use crate::opcodes::kinds;
use crate::prelude::*;

/// In the execute stage it lines up an instruction's operands. In the commit stage it checks them, while the
/// sender's pc is still known, and makes the header and word 0.
#[derive(LogicBlock, Default)]
pub struct MessageUnit {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub settings: Signal<In, Settings>,
    pub executing: Signal<In, Op>,
    pub values: [Signal<In, Bits<64>>; 3],
    /// The event word that resumes the running thread.
    pub own_event: Signal<In, Bits<64>>,
    pub net: Signal<Out, Net>,
    /// The operands. A read has the event word of its reply in word 1, and its count in word 2.
    pub words: Signal<Out, SystemFlit>,

    pub committing: Signal<In, Op>,
    /// The last cycle's `words`.
    pub staged: Signal<In, SystemFlit>,
    pub location: Signal<In, Location>,
    /// It is valid only if the instruction sends, and is not at fault.
    pub header: Signal<Out, Header>,
    pub word0: Signal<Out, Bits<64>>,
    /// It names a task or a reduce.
    pub work_sent: Signal<Out, Bit>,
    /// It begins a write.
    pub write_sent: Signal<Out, Bit>,
    pub stop: Signal<Out, Stop>,

    host_lane: Param<LaneNumber>,
    memory_start: Param<Bits<48>>,
    sends_event: Param<Bits<64>>,
    /// The offset of the last word that the access in the commit stage reaches.
    last_word: DFF<Bits<49>>,
    /// Where the first flit of the packet went.
    receiver: DFF<LaneNumber>,

    asked: Signal<Local, Bits<4>>,
    is_event: Signal<Local, Bit>,
    is_emit: Signal<Local, Bit>,
    is_read: Signal<Local, Bit>,
    is_first: Signal<Local, Bit>,
    names_event: Signal<Local, Bit>,
    named: Signal<Local, EventWord>,
    event_word: Signal<Local, EventWord>,
    address: Signal<Local, GlobalAddress>,
    request: Signal<Local, Request>,
    made: Signal<Local, Header>,
    fault: Signal<Local, Stop>,
}

impl MessageUnit {
    pub fn new() -> Self {
        Self {
            host_lane: HOST_LANE.into(),
            memory_start: MEMORY_START.into(),
            sends_event: kinds(|kind| kind.sends_event()),
            ..Self::default()
        }
    }
}

impl Logic for MessageUnit {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, last_word, receiver);
        self.net.next = Net::Request;
        if self.sends_event.val().get_bit(self.executing.val().kind.index()) {
            self.net.next = Net::Event;
        }
        self.words.next.valid = true;
        self.words.next.word0 = self.values[0].val();
        self.words.next.word1 = self.values[1].val();
        self.words.next.word2 = self.values[2].val();
        if self.executing.val().kind == Kind::Read {
            self.words.next.word1 = self.values[2].val();
            if !self.values[2].val().any() {
                self.words.next.word1 = self.own_event.val();
            }
            self.words.next.word2 = self.values[1].val();
        }
        if self.executing.val().sends {
            self.asked.next = self.executing.val().count;
            if self.executing.val().kind == Kind::Read {
                self.asked.next = self.values[1].val().get_bits::<4>(0);
            }
            self.last_word.d.next = bit_cast::<49, 48>(self.values[0].val().get_bits::<48>(0))
                + (bit_cast::<49, 4>(self.asked.val() - 1) << 3);
        }

        self.made.next = bits::<64>(0).into();
        self.word0.next = self.staged.val().word0;
        self.work_sent.next = false;
        self.write_sent.next = false;
        self.fault.next.valid = false;
        self.fault.next.cause = Cause::BadEvent;
        self.fault.next.value = 0.into();
        if self.committing.val().sends {
            self.is_event.next = self.sends_event.val().get_bit(self.committing.val().kind.index());
            self.is_emit.next =
                (self.committing.val().kind == Kind::Emit) || (self.committing.val().kind == Kind::EmitLong);
            self.is_read.next = self.committing.val().kind == Kind::Read;
            self.is_first.next = !self.committing.val().part.any();
            self.named.next = self.staged.val().word0.into();
            if self.is_event.val() {
                self.names_event.next = self.is_first.val();
            } else if self.is_read.val() {
                self.names_event.next = true;
                self.named.next = self.staged.val().word1.into();
            } else {
                self.names_event.next = (self.committing.val().part == 1) && self.staged.val().word0.any();
            }
            if self.names_event.val() {
                self.work_sent.next =
                    (self.named.val().class == Class::Task) || (self.named.val().class == Class::Reduce);
                self.fault.next.value = self.named.val().into();
                if !self.named.val().live
                    || ((self.committing.val().kind == Kind::WriteLong)
                        && (self.named.val().lane != self.settings.val().lane))
                {
                    self.fault.next.valid = true;
                } else if !self.is_emit.val() {
                    self.fault.next.valid = (self.named.val().lane >= self.settings.val().lanes)
                        && (self.named.val().lane != self.host_lane.val());
                    self.fault.next.cause = Cause::AbsentLane;
                    self.fault.next.value = bit_cast::<64, LANE_BITS>(self.named.val().lane);
                }
            }

            self.made.next.to = self.receiver.q.val();
            if self.is_emit.val() {
                // The event word's lane is a mask here, of the bits that the receiver shares with this lane.
                self.made.next.to = (self.location.val().owner & !self.named.val().lane)
                    | (self.settings.val().lane & self.named.val().lane);
                self.event_word.next = self.named.val();
                self.event_word.next.lane = self.made.val().to;
                self.event_word.next.generation = bit_cast::<7, 1>(
                    ((self.location.val().owner ^ self.settings.val().lane) & self.named.val().lane)
                        .any()
                        .into(),
                );
                self.event_word.next.count = 2.into();
                self.event_word.next.linked = false;
                self.word0.next = self.event_word.val().into();
            } else if self.is_first.val() && self.is_event.val() {
                self.event_word.next = self.named.val();
                self.event_word.next.count = self.committing.val().count;
                self.event_word.next.linked = self.committing.val().kind == Kind::SendLong;
                self.word0.next = self.event_word.val().into();
                self.made.next.to = self.named.val().lane;
            } else if self.is_first.val() {
                self.made.next.to = self.location.val().twin;
                self.write_sent.next = !self.is_read.val();
                self.request.next.address = self.staged.val().word0.get_bits::<58>(0);
                self.request.next.access = Access::Write;
                self.request.next.count = self.committing.val().count;
                if self.is_read.val() {
                    self.request.next.access = Access::Read;
                    self.request.next.count = self.staged.val().word2.get_bits::<4>(0);
                }
                self.word0.next = self.request.val().into();

                self.address.next = self.staged.val().word0.into();
                if self.is_read.val() && (!self.staged.val().word2.any() || (self.staged.val().word2 > 8)) {
                    self.fault.next.valid = true;
                    self.fault.next.cause = Cause::BadCount;
                    self.fault.next.value = self.staged.val().word2;
                } else if self.staged.val().word0.get_bits::<3>(0).any() {
                    self.fault.next.valid = true;
                    self.fault.next.cause = Cause::MisalignedMemory;
                    self.fault.next.value = self.staged.val().word0;
                } else if (self.address.val().offset < self.memory_start.val())
                    || self.address.val().reserved.any()
                    || ((self.last_word.q.val() | 7) >= self.settings.val().memory_end)
                {
                    self.fault.next.valid = true;
                    self.fault.next.cause = Cause::BadMemory;
                    self.fault.next.value = self.staged.val().word0;
                } else if ((self.address.val().offset ^ (self.last_word.q.val().get_bits::<48>(0) | 7))
                    & !self.location.val().within_block)
                    .any()
                {
                    self.fault.next.valid = true;
                    self.fault.next.cause = Cause::CrossesBlock;
                    self.fault.next.value = self.staged.val().word0;
                }
            }
            self.made.next.valid = !self.fault.val().valid;
            self.made.next.last = self.committing.val().last_part || self.is_emit.val();
            self.made.next.from = self.settings.val().lane;
            if !self.is_event.val() {
                self.made.next.net = Net::Request;
                self.made.next.to_memory = true;
            }
            self.receiver.d.next = self.made.val().to;
        }
        self.header.next = self.made.val();
        self.stop.next = self.fault.val();
    }
}
