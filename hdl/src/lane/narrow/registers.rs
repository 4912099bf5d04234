//! The narrow lane's register file, and its read stage.

use super::bus::{SLOT_WORDS, SlotPlace};
use super::parts::Part;
use crate::MachineConfig;
use crate::lane::bundles::{Handler, Op, PLACE_BITS, RegisterPlace, Writeback};
use crate::lane::pipeline::register_map::{OPERAND_REGISTERS, saved_registers};
use crate::prelude::*;

/// Two read ports, and a write port that the commit stage has to itself.
///
/// Each thread has a bank of 32 words, as a block RAM has room to spare. Thread 0's also holds the registers that all share.
/// Until a handler writes one of `a0` to `a7`, reads of it go to its message's slot. So do those of `Event` and `Continuation`.
#[derive(LogicBlock, Default)]
pub struct NarrowRegisters {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// `handler` begins in the decode stage.
    pub begins: Signal<In, Bit>,
    pub handler: Signal<In, Handler>,
    pub decoding: Signal<In, Part>,
    /// Words of the event queue, which show in the next cycle.
    pub slot_addresses: [Signal<Out, Bits<16>>; 2],
    pub slot_words: [Signal<In, Bits<64>>; 2],

    pub reading: Signal<In, Op>,
    pub part: Signal<In, Part>,
    /// It is zero if the part reads `b`.
    pub constant: Signal<In, Bits<64>>,
    /// The place of its `rd`.
    pub destination: Signal<Out, RegisterPlace>,
    /// It reads a CSR that is a word of the message, and gets that as `b`.
    pub reads_message: Signal<Out, Bit>,

    pub executing: Signal<In, Op>,
    /// The results in the execute and commit stages.
    pub executed: Signal<In, Writeback>,
    pub committed: Signal<In, Writeback>,
    /// `a` and `b`, in the execute stage.
    pub values: [Signal<Out, Bits<64>>; 2],
    /// What the last cycle committed.
    pub written: Signal<Out, Bits<64>>,

    saved: Param<Bits<32>>,
    operand_registers: Param<Bits<32>>,
    slot_shift: Param<Bits<3>>,
    file: Ram<Bits<64>, 2>,
    /// Those of the handler in the decode and read stages.
    thread: DFF<ThreadNumber>,
    slot: DFF<Bits<9>>,
    is_queued: DFF<Bit>,
    is_linked: DFF<Bit>,
    /// The registers that still stand for the message's operands.
    fresh: DFF<Bits<32>>,
    /// The write that the file's read just missed.
    last_write: DFF<Writeback>,
    read_places: [DFF<RegisterPlace>; 2],
    found: [DFF<Bits<64>>; 2],

    bank: Signal<Local, RegisterPlace>,
    number: Signal<Local, RegisterNumber>,
    in_slot: Signal<Local, SlotPlace>,
    addresses: [Signal<Local, Bits<16>>; 2],
    message: Signal<Local, EventWord>,
    csr: Signal<Local, Csr>,
    is_message_word: Signal<Local, Bit>,
    read_number: Signal<Local, RegisterNumber>,
    is_register: Signal<Local, Bit>,
    is_fresh: Signal<Local, Bit>,
    /// At most one of these holds.
    from_execute: Signal<Local, Bit>,
    from_commit: Signal<Local, Bit>,
    from_slot: Signal<Local, Bit>,
    from_last_write: Signal<Local, Bit>,
    from_file: Signal<Local, Bit>,
    value: Signal<Local, Bits<64>>,
}

impl NarrowRegisters {
    pub fn new(config: &MachineConfig) -> Self {
        Self {
            saved: saved_registers().into(),
            operand_registers: OPERAND_REGISTERS.into(),
            slot_shift: u64::from(SLOT_WORDS.ilog2()).into(),
            file: Ram::new("registers", 32 * config.threads_per_lane),
            ..Self::default()
        }
    }
}

impl Logic for NarrowRegisters {
    #[hdl_gen]
    fn update(&mut self) {
        for i in 0..2 {
            self.read_places[i].clock.next = self.clock.val();
            self.found[i].clock.next = self.clock.val();
        }
        dff_setup!(self, clock, thread, slot, is_queued, is_linked, fresh, last_write);
        clock!(self, clock, file);
        self.bank.next = bit_cast::<PLACE_BITS, THREAD_BITS>(self.thread.q.val()) << 5;

        // Decode
        for i in 0..2 {
            self.number.next = self.decoding.val().a;
            if i == 1 {
                self.number.next = self.decoding.val().b;
            }
            self.addresses[i].next = bit_cast::<16, 5>(self.number.val());
            if self.saved.val().get_bit(self.number.val().index()) {
                self.addresses[i].next =
                    self.addresses[i].val() | bit_cast::<16, PLACE_BITS>(self.bank.val());
            }
            self.file.read[i].next = true;
            self.file.read_address[i].next = self.addresses[i].val();
            self.read_places[i].d.next = self.addresses[i].val().get_bits::<PLACE_BITS>(0);
            self.in_slot.next = self.number.val().get_bits::<4>(0);
            self.slot_addresses[i].next = (bit_cast::<16, 9>(self.slot.q.val()) << self.slot_shift.val())
                | bit_cast::<16, 4>(self.in_slot.val());
            if (i == 1) && self.decoding.val().is_result {
                self.slot_addresses[i].next = bit_cast::<16, 4>(self.in_slot.val());
            }
        }
        if self.begins.val() {
            self.message.next = self.handler.val().event_word.into();
            self.thread.d.next = self.handler.val().thread;
            self.slot.d.next = self.handler.val().slot;
            self.is_queued.d.next = self.handler.val().queued;
            self.is_linked.d.next = self.message.val().linked;
        }

        // Read
        self.destination.next = bit_cast::<PLACE_BITS, 5>(self.reading.val().rd);
        if self.saved.val().get_bit(self.reading.val().rd.index()) {
            self.destination.next = bit_cast::<PLACE_BITS, 5>(self.reading.val().rd) | self.bank.val();
        }
        self.csr.next = self.reading.val().rs2.into();
        self.is_message_word.next = ((self.reading.val().kind == Kind::Csr)
            || (self.reading.val().kind == Kind::CsrImmediate))
            && (((self.csr.val() == Csr::Event) && self.is_queued.q.val())
                || ((self.csr.val() == Csr::Continuation) && self.is_linked.q.val()));
        self.reads_message.next = self.is_message_word.val();
        for i in 0..2 {
            self.read_number.next = self.part.val().a;
            self.is_register.next = self.part.val().reads_a && self.part.val().a.any();
            self.value.next = 0.into();
            if i == 1 {
                self.read_number.next = self.part.val().b;
                self.is_register.next = self.part.val().reads_b && self.part.val().b.any();
                self.value.next = self.constant.val();
            }
            // A write from the commit stage on has either ended the freshness, or is the last handler's.
            self.is_fresh.next = self.fresh.q.val().get_bit(self.read_number.val().index());
            self.from_execute.next = false;
            self.from_commit.next = false;
            self.from_slot.next = (i == 1) && (self.is_message_word.val() || self.part.val().is_result);
            self.from_last_write.next = false;
            self.from_file.next = false;
            if self.is_register.val() {
                if self.read_places[i].q.val() == self.executed.val().place {
                    self.from_execute.next = true;
                } else if self.is_fresh.val() {
                    self.from_slot.next = true;
                } else if self.read_places[i].q.val() == self.committed.val().place {
                    self.from_commit.next = true;
                } else if self.read_places[i].q.val() == self.last_write.q.val().place {
                    self.from_last_write.next = true;
                } else {
                    self.from_file.next = true;
                }
            }
            // An OR takes fewer gates than a choice.
            self.found[i].d.next = self.value.val()
                | (self.last_write.q.val().value
                    & signed_cast_to::<64, 1>(self.from_last_write.val().into()))
                | (self.file.read_data[i].val() & signed_cast_to::<64, 1>(self.from_file.val().into()))
                | (self.slot_words[i].val() & signed_cast_to::<64, 1>(self.from_slot.val().into()))
                | (self.executed.val().value & signed_cast_to::<64, 1>(self.from_execute.val().into()))
                | (self.committed.val().value & signed_cast_to::<64, 1>(self.from_commit.val().into()));
            self.values[i].next = self.found[i].q.val();
        }
        if self.reading.val().begins {
            self.fresh.d.next = self.operand_registers.val();
        } else {
            self.fresh.d.next = self.fresh.q.val()
                & !(bits::<32>(1) << self.executing.val().rd)
                & self.operand_registers.val();
        }

        // Commit
        self.file.write.next = self.committed.val().place.any();
        self.file.write_address.next = bit_cast::<16, PLACE_BITS>(self.committed.val().place);
        self.file.write_data.next = self.committed.val().value;
        self.last_write.d.next = self.committed.val();
        self.written.next = self.last_write.q.val().value;
    }
}
