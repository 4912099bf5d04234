//! Makes the words that a narrow lane sends, and checks them.

use kvmsr_isa::address::MEMORY_START;
use kvmsr_isa::instruction::Kind as IsaKind;
use kvmsr_isa::message::HOST_LANE;

use super::bus::{MemoryHead, Traffic, UnitHead};
use super::parts::{Part, Role};
use crate::BuildLimits;
use crate::lane::bundles::{Op, Settings, Stop};
use crate::opcodes::kinds;
use crate::prelude::*;

/// A word for the outbox.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Said {
    pub traffic: Traffic,
    /// It ends its message.
    pub last: Bit,
    pub word: Bits<64>,
}

/// What the word in the commit stage is.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Wording {
    traffic: Traffic,
    last: Bit,
    is_head: Bit,
    is_emit: Bit,
    /// It is the event word of a read, or of a long write.
    names_reply: Bit,
    names_done: Bit,
    is_long: Bit,
    is_read: Bit,
    count: Bits<4>,
    has_bad_count: Bit,
    /// The part's `a` is zero.
    is_zero: Bit,
}

/// In the commit stage a part's word is its `a`. This fills in the fields that the instruction gives.
///
/// All of a cluster's memory is one stack, so an access may cross from one block of a striped array into the next.
#[derive(LogicBlock, Default)]
pub struct NarrowMessageUnit {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub settings: Signal<In, Settings>,
    pub executing: Signal<In, Op>,
    pub part: Signal<In, Part>,
    pub a: Signal<In, Bits<64>>,
    pub b: Signal<In, Bits<64>>,

    pub committing: Signal<In, Op>,
    pub result: Signal<In, Bits<64>>,
    /// The event word that resumes the running thread.
    pub own_event: Signal<In, Bits<64>>,
    /// The lane that an emitted key is dealt to.
    pub owner: Signal<In, LaneNumber>,
    pub dynamic_rounding: Signal<In, Bits<3>>,
    pub said: Signal<Out, Said>,
    /// It names a task or a reduce.
    pub work_sent: Signal<Out, Bit>,
    /// It begins a write.
    pub write_sent: Signal<Out, Bit>,
    pub stop: Signal<Out, Stop>,

    host_lane: Param<LaneNumber>,
    memory_start: Param<Bits<48>>,
    /// The bits of an offset that memory can have.
    offset_bits: Param<Bits<48>>,
    /// These are masks of kinds.
    sends_event: Param<Bits<64>>,
    needs_unit: Param<Bits<64>>,
    floats: Param<Bits<64>>,
    wording: DFF<Wording>,
    /// The number of the word that follows the access in the commit stage.
    end_of_access: DFF<Bits<46>>,

    count: Signal<Local, Bits<4>>,
    offset: Signal<Local, Bits<48>>,
    named: Signal<Local, EventWord>,
    event_word: Signal<Local, EventWord>,
    address: Signal<Local, GlobalAddress>,
    memory_head: Signal<Local, MemoryHead>,
    unit_head: Signal<Local, UnitHead>,
    made: Signal<Local, Bits<64>>,
}

impl NarrowMessageUnit {
    pub fn new(limits: BuildLimits) -> Self {
        Self {
            host_lane: HOST_LANE.into(),
            memory_start: MEMORY_START.into(),
            offset_bits: (limits.memory_bytes - 1).into(),
            sends_event: kinds(IsaKind::sends_event),
            needs_unit: kinds(IsaKind::needs_unit),
            floats: kinds(IsaKind::is_float),
            ..Self::default()
        }
    }
}

impl Logic for NarrowMessageUnit {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, wording, end_of_access);

        // Execute
        self.wording.d.next.traffic = Traffic::Request;
        if self.sends_event.val().get_bit(self.executing.val().kind.index()) {
            self.wording.d.next.traffic = Traffic::Event;
        } else if self.needs_unit.val().get_bit(self.executing.val().kind.index()) {
            self.wording.d.next.traffic = Traffic::Unit;
        }
        self.wording.d.next.last = self.part.val().ends_message;
        self.wording.d.next.is_head = self.executing.val().sends && (self.part.val().role == Role::Head);
        self.wording.d.next.is_emit =
            (self.executing.val().kind == Kind::Emit) || (self.executing.val().kind == Kind::EmitLong);
        self.wording.d.next.names_reply =
            (self.executing.val().kind == Kind::Read) && (self.part.val().role == Role::Second);
        self.wording.d.next.names_done =
            (self.executing.val().kind == Kind::WriteLong) && (self.part.val().role == Role::Second);
        self.wording.d.next.is_long = false;
        self.wording.d.next.is_read = self.executing.val().kind == Kind::Read;
        self.wording.d.next.has_bad_count = false;
        self.wording.d.next.is_zero = !self.a.val().any();
        self.count.next = self.executing.val().count;
        if self.executing.val().kind == Kind::Read {
            self.count.next = self.b.val().get_bits::<4>(0);
            self.wording.d.next.has_bad_count =
                self.b.val().get_bits::<60>(4).any() || !self.count.val().any() || (self.count.val() > 8);
        } else if (self.executing.val().kind == Kind::SendLong)
            || (self.executing.val().kind == Kind::WriteLong)
        {
            self.count.next = self.count.val() + 1;
            self.wording.d.next.is_long = true;
        } else if (self.executing.val().kind == Kind::Emit) || (self.executing.val().kind == Kind::EmitLong) {
            self.count.next = 2.into();
        }
        self.wording.d.next.count = self.count.val();
        self.offset.next = self.a.val().get_bits::<48>(0) & self.offset_bits.val();
        self.end_of_access.d.next =
            bit_cast::<46, 45>(self.offset.val().get_bits::<45>(3)) + bit_cast::<46, 4>(self.count.val());

        // Commit
        self.made.next = self.result.val();
        self.named.next = self.result.val().into();
        self.work_sent.next = false;
        self.write_sent.next = false;
        self.stop.next.valid = false;
        self.stop.next.cause = Cause::BadEvent;
        self.stop.next.value = 0.into();
        if (self.wording.q.val().is_head && (self.wording.q.val().traffic == Traffic::Event))
            || ((self.wording.q.val().names_reply || self.wording.q.val().names_done)
                && !self.wording.q.val().is_zero)
        {
            self.work_sent.next = self.committing.val().sends
                && ((self.named.val().class == Class::Task) || (self.named.val().class == Class::Reduce));
            if !self.named.val().live
                || (self.wording.q.val().names_done && (self.named.val().lane != self.settings.val().lane))
            {
                self.stop.next.valid = true;
            } else if !self.wording.q.val().is_emit {
                self.stop.next.valid = (self.named.val().lane & !(self.settings.val().lanes - 1)).any()
                    && (self.named.val().lane != self.host_lane.val());
                self.stop.next.cause = Cause::AbsentLane;
            }
        }
        if self.wording.q.val().names_reply && self.wording.q.val().is_zero {
            self.made.next = self.result.val() | self.own_event.val();
        } else if self.wording.q.val().is_head && (self.wording.q.val().traffic == Traffic::Event) {
            self.event_word.next = self.named.val();
            self.event_word.next.count = self.wording.q.val().count;
            self.event_word.next.linked = self.wording.q.val().is_long;
            if self.wording.q.val().is_emit {
                // The event word's lane is a mask here, of the bits that the receiver shares with this lane.
                self.event_word.next.lane = (self.owner.val() & !self.named.val().lane)
                    | (self.settings.val().lane & self.named.val().lane);
                self.event_word.next.generation = bit_cast::<7, 1>(
                    ((self.owner.val() ^ self.settings.val().lane) & self.named.val().lane).any().into(),
                );
            }
            self.made.next = self.event_word.val().into();
        } else if self.wording.q.val().is_head && (self.wording.q.val().traffic == Traffic::Unit) {
            self.unit_head.next = self.result.val().into();
            self.unit_head.next.kind = self.committing.val().kind.to_bits();
            self.unit_head.next.funct3 = self.committing.val().funct3;
            // Only an instruction that rounds can have 7 there.
            if self.floats.val().get_bit(self.committing.val().kind.index())
                && self.committing.val().funct3.all()
            {
                self.unit_head.next.funct3 = self.dynamic_rounding.val();
            }
            self.unit_head.next.integer_type = self.committing.val().rs2.get_bits::<2>(0);
            self.made.next = self.unit_head.val().into();
        } else if self.wording.q.val().is_head {
            self.write_sent.next = self.committing.val().sends && !self.wording.q.val().is_read;
            self.memory_head.next = self.result.val().into();
            self.memory_head.next.count = self.wording.q.val().count;
            self.memory_head.next.writes = !self.wording.q.val().is_read;
            self.memory_head.next.names_event = self.wording.q.val().is_read || self.wording.q.val().is_long;
            self.made.next = self.memory_head.val().into();

            self.address.next = self.result.val().into();
            self.stop.next.valid = true;
            if self.wording.q.val().has_bad_count {
                self.stop.next.cause = Cause::BadCount;
            } else if self.result.val().get_bits::<3>(0).any() {
                self.stop.next.cause = Cause::MisalignedMemory;
            } else {
                self.stop.next.cause = Cause::BadMemory;
                self.stop.next.valid = ((self.address.val().offset & self.offset_bits.val())
                    < self.memory_start.val())
                    || (self.address.val().offset & !self.offset_bits.val()).any()
                    || self.address.val().reserved.any()
                    || (self.end_of_access.q.val() > self.settings.val().memory_end.get_bits::<46>(3));
            }
        }
        self.said.next.traffic = self.wording.q.val().traffic;
        self.said.next.last = self.wording.q.val().last;
        self.said.next.word = self.made.val();
    }
}
