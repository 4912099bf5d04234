//! The register file, and the read stage.

use kvmsr_isa::address::CODE_BASE;

use super::operand::OperandPort;
use super::register_map::{A0, OPERAND_REGISTERS, RegisterMap, file_words};
use crate::MachineConfig;
use crate::lane::bundles::{Handler, Op, OperandPair, OperandRead, PLACE_BITS, RegisterPlace, Writeback};
use crate::prelude::*;

/// Each thread has its own `sp` and `s` registers. The others are shared, since a thread keeps none
/// of them across `wait`. Until a handler writes one of `a0` to `a7`, reads of it go to the message
/// in the event queue, so operands are never copied.
///
/// After decode a register goes by its place, so one thread's results may still be on their way while the next runs.
#[derive(LogicBlock, Default)]
pub struct Registers {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub lane: Signal<In, LaneNumber>,
    /// `handler` begins in the decode stage.
    pub begins: Signal<In, Bit>,
    pub handler: Signal<In, Handler>,
    /// From the decode stage. 0 is for none.
    pub sources: [Signal<In, RegisterNumber>; 3],
    pub operand_reads: [Signal<Out, OperandRead>; 3],

    pub reading: Signal<In, Op>,
    /// That of a thread that starts.
    pub stack: Signal<In, Bits<20>>,
    /// The place of its `rd`.
    pub destination: Signal<Out, RegisterPlace>,
    pub pairs: [Signal<In, OperandPair>; 3],
    pub executing: Signal<In, Op>,
    /// The results in the execute, commit and write stages.
    pub executed: Signal<In, Writeback>,
    pub committed: Signal<In, Writeback>,
    pub writeback: Signal<In, Writeback>,
    /// In the execute stage. An immediate takes the second's place, and a result that needs no register the third's.
    pub values: [Signal<Out, Bits<64>>; 3],

    code_base: Param<Bits<64>>,
    a0: Param<RegisterNumber>,
    operand_registers: Param<Bits<32>>,
    file: Ram<Bits<64>, 3>,
    source_maps: [RegisterMap; 3],
    destination_map: RegisterMap,
    ports: [OperandPort; 3],
    /// Those of the handler in the decode and read stages.
    thread: DFF<ThreadNumber>,
    slot: DFF<Bits<9>>,
    /// The registers that still stand for the message's operands.
    fresh: DFF<Bits<32>>,
    last_write: DFF<Writeback>,

    operand_read: Signal<Local, OperandRead>,
    place: Signal<Local, RegisterPlace>,
    upper: Signal<Local, Bits<32>>,
    address: Signal<Local, Bits<64>>,
    label: Signal<Local, EventWord>,
    message: Signal<Local, EventWord>,
}

impl Registers {
    pub fn new(config: &MachineConfig) -> Self {
        Self {
            code_base: CODE_BASE.into(),
            a0: A0.into(),
            operand_registers: OPERAND_REGISTERS.into(),
            file: Ram::new("registers", file_words(config.threads_per_lane)),
            ..Self::default()
        }
    }
}

impl Logic for Registers {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, thread, slot, fresh, last_write);
        clock!(self, clock, file);
        for i in 0..3 {
            self.source_maps[i].number.next = self.sources[i].val();
            self.source_maps[i].thread.next = self.thread.q.val();
            self.place.next = self.source_maps[i].place.val();
            self.file.read[i].next = self.sources[i].val().any();
            self.file.read_address[i].next = bit_cast::<16, PLACE_BITS>(self.place.val());
            self.operand_read.next.valid =
                self.operand_registers.val().get_bit(self.sources[i].val().index());
            self.operand_read.next.slot = self.slot.q.val();
            self.operand_read.next.part =
                self.sources[i].val().get_bits::<2>(1) - self.a0.val().get_bits::<2>(1);
            self.operand_reads[i].next = self.operand_read.val();

            self.ports[i].clock.next = self.clock.val();
            self.ports[i].number.next = self.sources[i].val();
            self.ports[i].place.next = self.source_maps[i].place.val();
            self.ports[i].fresh.next = self.fresh.q.val();
            self.ports[i].pair.next = self.pairs[i].val();
            self.ports[i].executed.next = self.executed.val();
            self.ports[i].committed.next = self.committed.val();
            self.ports[i].writeback.next = self.writeback.val();
            self.ports[i].last_write.next = self.last_write.q.val();
            self.ports[i].file_word.next = self.file.read_data[i].val();
            self.values[i].next = self.ports[i].value.val();
        }
        self.destination_map.number.next = self.reading.val().rd;
        self.destination_map.thread.next = self.thread.q.val();
        self.destination.next = self.destination_map.place.val();

        self.ports[0].constant.next = 0.into();
        self.ports[1].constant.next = 0.into();
        self.ports[2].constant.next = 0.into();
        if (self.reading.val().kind == Kind::AluImmediate)
            || (self.reading.val().kind == Kind::AluWordImmediate)
        {
            self.ports[1].constant.next = signed_cast_to::<64, 12>(self.reading.val().immediate);
        } else if self.reading.val().begins {
            self.ports[2].constant.next = bit_cast::<64, 20>(self.stack.val());
        } else if self.reading.val().rd.any() {
            self.upper.next = (bit_cast::<32, 12>(self.reading.val().immediate) << 20)
                | (bit_cast::<32, 5>(self.reading.val().rs1) << 15)
                | (bit_cast::<32, 3>(self.reading.val().funct3) << 12);
            self.address.next =
                self.code_base.val() | (bit_cast::<64, LABEL_BITS>(self.reading.val().pc) << 2);
            match self.reading.val().kind {
                Kind::Lui => self.ports[2].constant.next = signed_cast_to::<64, 32>(self.upper.val()),
                Kind::Auipc => {
                    self.ports[2].constant.next =
                        self.address.val() + signed_cast_to::<64, 32>(self.upper.val())
                }
                Kind::Jal => self.ports[2].constant.next = self.address.val() + 4,
                Kind::Jalr => self.ports[2].constant.next = self.address.val() + 4,
                Kind::Label => {
                    self.label.next = bits::<64>(0).into();
                    self.label.next.lane = self.lane.val();
                    self.label.next.label = self.reading.val().target.get_bits::<LABEL_BITS>(2);
                    self.label.next.class = Class::Service;
                    self.label.next.live = true;
                    self.ports[2].constant.next = self.label.val().into();
                }
                _ => {}
            }
        }

        self.file.write.next = self.writeback.val().place.any();
        self.file.write_address.next = bit_cast::<16, PLACE_BITS>(self.writeback.val().place);
        self.file.write_data.next = self.writeback.val().value;
        self.last_write.d.next = self.writeback.val();

        if self.begins.val() {
            self.thread.d.next = self.handler.val().thread;
            self.slot.d.next = self.handler.val().slot;
        }
        if self.reading.val().begins {
            self.message.next = self.handler.val().event_word.into();
            self.fresh.d.next = (!(!bits::<32>(0) << self.message.val().count) << self.a0.val())
                & self.operand_registers.val();
        } else {
            self.fresh.d.next = self.fresh.q.val() & !(bits::<32>(1) << self.executing.val().rd);
        }
    }
}
