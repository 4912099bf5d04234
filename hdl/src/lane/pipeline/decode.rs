//! The decode stage, the only one in which an instruction waits.

use super::fetch::{FetchState, Fetched};
use super::register_map::{A0, SP};
use super::register_test::RegisterTest;
use super::scoreboard::Hazards;
use crate::lane::bundles::{Bubble, Handler, Latency, Op, SendCredit};
use crate::opcodes::{AccessWidth, AluFunction, CsrOperation, Instruction, kinds};
use crate::prelude::*;

/// Issues one [`Op`] a cycle: a part of an instruction, the bubble that begins a handler, or a plain bubble.
#[derive(LogicBlock, Default)]
pub struct Decode {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub fetched: Signal<In, Fetched>,
    pub instruction: Signal<In, Instruction>,
    /// The scheduler has `handler` ready.
    pub is_ready: Signal<In, Bit>,
    pub handler: Signal<In, Handler>,
    pub hazards: Signal<In, Hazards>,
    pub credit: Signal<In, SendCredit>,
    /// The instruction is on a wrong path.
    pub redirects: Signal<In, Bit>,
    pub halt: Signal<In, Bit>,

    /// The registers that the instruction reads, or 0.
    pub sources: [Signal<Out, RegisterNumber>; 3],
    /// Its last part issues now, unless `redirects`.
    pub advances: Signal<Out, Bit>,
    /// The handler begins now, unless `redirects`.
    pub begins: Signal<Out, Bit>,
    /// What is in the read stage.
    pub op: Signal<Out, Op>,

    sp: Param<RegisterNumber>,
    a0: Param<RegisterNumber>,
    /// These are masks of kinds.
    reads_rs1: Param<Bits<64>>,
    reads_rs2: Param<Bits<64>>,
    reads_rs3: Param<Bits<64>>,
    writes_rd: Param<Bits<64>>,
    sends: Param<Bits<64>>,
    sends_event: Param<Bits<64>>,
    takes_two: Param<Bits<64>>,
    takes_three: Param<Bits<64>>,
    takes_four: Param<Bits<64>>,
    takes_six: Param<Bits<64>>,
    is_slow: Param<Bits<64>>,
    part: DFF<Bits<3>>,
    /// That of the handler's message, counted from `a0`.
    last_key: DFF<Bits<3>>,
    issued: DFF<Op>,

    kind: Signal<Local, Kind>,
    is_long_send: Signal<Local, Bit>,
    is_csr: Signal<Local, Bit>,
    csr: Signal<Local, Csr>,
    csr_operation: Signal<Local, CsrOperation>,
    width: Signal<Local, AccessWidth>,
    alu_function: Signal<Local, AluFunction>,
    /// Of a long send, counted from `a0`.
    last_operand: Signal<Local, Bits<3>>,
    operand: Signal<Local, Bits<3>>,
    last_part: Signal<Local, Bit>,
    /// It reads or writes a register that awaits a short result, or a long one.
    awaits_short: RegisterTest,
    awaits_long: RegisterTest,
    /// Reasons to wait.
    lacks_register: Signal<Local, Bit>,
    lacks_unit: Signal<Local, Bit>,
    lacks_credit: Signal<Local, Bit>,
    issues: Signal<Local, Bit>,
    starts: Signal<Local, Bit>,
    message: Signal<Local, EventWord>,

    a_later_part_has_its_instruction: Assertion,
}

impl Decode {
    pub fn new() -> Self {
        let taking = |cycles| kinds(|kind| kind.latency() == cycles);
        Self {
            sp: SP.into(),
            a0: A0.into(),
            reads_rs1: kinds(|kind| kind.sources() >= 1),
            reads_rs2: kinds(|kind| kind.sources() >= 2),
            reads_rs3: kinds(|kind| kind.sources() >= 3),
            writes_rd: kinds(|kind| kind.writes()),
            sends: kinds(|kind| kind.sends()),
            sends_event: kinds(|kind| kind.sends_event()),
            takes_two: taking(Some(2)),
            takes_three: taking(Some(3)),
            takes_four: taking(Some(4)),
            takes_six: taking(Some(6)),
            is_slow: taking(None),
            awaits_short: RegisterTest::new(),
            awaits_long: RegisterTest::new(),
            ..Self::default()
        }
    }
}

impl Logic for Decode {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, part, last_key, issued);
        self.op.next = self.issued.q.val();

        // Which registers the instruction names, and whether this is its last part.
        self.kind.next = self.instruction.val().kind;
        self.sources[0].next = 0.into();
        self.sources[1].next = 0.into();
        self.sources[2].next = 0.into();
        self.last_part.next = true;
        self.is_long_send.next = (self.kind.val() == Kind::SendLong) || (self.kind.val() == Kind::WriteLong);
        if self.fetched.val().state == FetchState::Fetched {
            if self.reads_rs1.val().get_bit(self.kind.val().index()) {
                self.sources[0].next = self.instruction.val().rs1;
            }
            if self.reads_rs2.val().get_bit(self.kind.val().index()) {
                self.sources[1].next = self.instruction.val().rs2;
            }
            if self.reads_rs3.val().get_bit(self.kind.val().index()) {
                self.sources[2].next = self.instruction.val().funct7.get_bits::<5>(2);
            }
            if self.is_long_send.val() {
                // Each part reads one word of the message's head, and two of `a0` to `a7`.
                if self.part.q.val() == 1 {
                    self.sources[0].next = self.instruction.val().rs2;
                } else if self.part.q.val().any() {
                    self.sources[0].next = 0.into();
                }
                self.last_operand.next = self.instruction.val().rd.get_bits::<3>(0);
                self.operand.next = self.part.q.val() << 1;
                self.sources[1].next = 0.into();
                if self.operand.val() <= self.last_operand.val() {
                    self.sources[1].next = self.a0.val() + bit_cast::<5, 3>(self.operand.val());
                }
                if self.operand.val() < self.last_operand.val() {
                    self.sources[2].next = self.a0.val() + bit_cast::<5, 3>(self.operand.val()) + 1;
                }
                self.last_part.next =
                    self.part.q.val().any() && (self.part.q.val() >= (self.last_operand.val() >> 1));
            } else if self.kind.val() == Kind::EmitLong {
                self.sources[1].next = self.a0.val() + bit_cast::<5, 3>(self.part.q.val());
                self.last_part.next = self.part.q.val() == self.last_key.q.val();
            } else if self.kind.val() == Kind::Store {
                self.width.next = self.instruction.val().funct3.get_bits::<2>(0).into();
                self.last_part.next = (self.width.val() == AccessWidth::Double) || self.part.q.val().any();
            } else if self.kind.val() == Kind::Ecall {
                // The exit status.
                self.sources[0].next = self.a0.val();
            }
        }

        // Whether it must wait. A CSR is written in the commit stage, and some are read a stage earlier.
        self.awaits_short.instruction.next = self.instruction.val();
        self.awaits_short.registers.next = self.hazards.val().pending_short;
        self.awaits_long.instruction.next = self.instruction.val();
        self.awaits_long.registers.next = self.hazards.val().pending_long;
        self.lacks_register.next = self.awaits_short.names_one.val()
            || self.awaits_long.names_one.val()
            || self.issued.q.val().writes_csr;
        self.is_csr.next = (self.kind.val() == Kind::Csr) || (self.kind.val() == Kind::CsrImmediate);
        self.lacks_unit.next = false;
        if self.hazards.val().has_late_result {
            self.csr.next = self.instruction.val().rs2.into();
            if self.is_csr.val() && ((self.csr.val() == Csr::Fflags) || (self.csr.val() == Csr::Fcsr)) {
                self.lacks_unit.next = true;
            } else if self.is_slow.val().get_bit(self.kind.val().index()) {
                self.lacks_unit.next = self.hazards.val().has_slow;
            } else if self.takes_four.val().get_bit(self.kind.val().index()) {
                self.lacks_unit.next = self.hazards.val().slot_of_four_is_taken;
            } else if !self.takes_six.val().get_bit(self.kind.val().index()) {
                self.lacks_unit.next = self.writes_rd.val().get_bit(self.kind.val().index())
                    && self.hazards.val().short_slot_is_taken;
            }
        }
        self.lacks_credit.next = false;
        if self.sends_event.val().get_bit(self.kind.val().index()) {
            self.lacks_credit.next = !self.credit.val().event;
        } else if self.sends.val().get_bit(self.kind.val().index()) {
            self.lacks_credit.next = !self.credit.val().request;
        }
        self.issues.next = (self.fetched.val().state == FetchState::Fetched)
            && !self.lacks_register.val()
            && !self.lacks_unit.val()
            && !self.lacks_credit.val();
        self.a_later_part_has_its_instruction.next =
            !self.part.q.val().any() || (self.fetched.val().state == FetchState::Fetched);
        self.advances.next = self.issues.val() && self.last_part.val();
        self.starts.next = (self.fetched.val().state == FetchState::Free)
            && self.is_ready.val()
            && !(self.handler.val().starts
                && (self.hazards.val().short_slot_is_taken
                    || (self.hazards.val().pending_short | self.hazards.val().pending_long)
                        .get_bit(self.sp.val().index())));
        self.begins.next = self.starts.val();

        // The fields that a bubble may have too. They do not wait for the decision.
        if self.fetched.val().state == FetchState::Fetched {
            self.issued.d.next.funct3 = self.instruction.val().funct3;
            self.issued.d.next.funct7 = self.instruction.val().funct7;
            self.issued.d.next.rs1 = self.instruction.val().rs1;
            self.issued.d.next.rs2 = self.instruction.val().rs2;
            self.issued.d.next.immediate = (bit_cast::<12, 7>(self.instruction.val().funct7) << 5)
                | bit_cast::<12, 5>(self.instruction.val().rs2);
            if self.kind.val() == Kind::Store {
                self.issued.d.next.immediate = (bit_cast::<12, 7>(self.instruction.val().funct7) << 5)
                    | bit_cast::<12, 5>(self.instruction.val().rd);
            }
            self.issued.d.next.count = self.instruction.val().rd.get_bits::<4>(0) + self.is_long_send.val();
            self.issued.d.next.is_word =
                (self.kind.val() == Kind::AluWord) || (self.kind.val() == Kind::AluWordImmediate);
            self.alu_function.next = self.instruction.val().funct3.into();
            self.issued.d.next.subtracts = (self.alu_function.val() != AluFunction::Add)
                || (((self.kind.val() == Kind::Alu) || (self.kind.val() == Kind::AluWord))
                    && self.instruction.val().funct7.get_bit(5));
            self.issued.d.next.pc = self.fetched.val().pc;
            self.issued.d.next.target = self.fetched.val().target;
            self.issued.d.next.is_predicted_taken = self.instruction.val().is_predicted_taken;
            self.issued.d.next.part = self.part.q.val().get_bits::<2>(0);
            if self.kind.val() == Kind::EmitLong {
                self.issued.d.next.part = 0.into();
            }
            self.issued.d.next.last_part = self.last_part.val();
        } else if self.is_ready.val() {
            self.issued.d.next.pc = self.handler.val().pc;
        }
        // After a `wait` or an `end` on a wrong path, the handler goes on with its own message.
        if (self.fetched.val().state == FetchState::Free) && self.is_ready.val() && !self.redirects.val() {
            self.message.next = self.handler.val().event_word.into();
            self.last_key.d.next = 0.into();
            if self.message.val().count.any() {
                self.last_key.d.next = self.message.val().count.get_bits::<3>(0) - 1;
            }
        }

        self.issued.d.next.valid = false;
        self.issued.d.next.bubble = Bubble::Uncounted;
        self.issued.d.next.begins = false;
        self.issued.d.next.kind = Kind::Fence;
        self.issued.d.next.rd = 0.into();
        self.issued.d.next.latency = Latency::One;
        self.issued.d.next.sends = false;
        self.issued.d.next.writes_csr = false;
        if self.redirects.val() || self.halt.val() {
            self.issued.d.next.bubble = Bubble::Branch;
            self.part.d.next = 0.into();
        } else if self.issues.val() {
            self.part.d.next = self.part.q.val() + 1;
            if self.last_part.val() {
                self.part.d.next = 0.into();
            }
            self.issued.d.next.valid = true;
            self.issued.d.next.kind = self.kind.val();
            self.issued.d.next.sends = self.sends.val().get_bit(self.kind.val().index());
            // A set or a clear with `x0` only reads.
            self.csr_operation.next = self.instruction.val().funct3.get_bits::<2>(0).into();
            self.issued.d.next.writes_csr = self.is_csr.val()
                && ((self.csr_operation.val() == CsrOperation::Write) || self.instruction.val().rs1.any());
            if self.writes_rd.val().get_bit(self.kind.val().index()) {
                self.issued.d.next.rd = self.instruction.val().rd;
            }
            if self.takes_two.val().get_bit(self.kind.val().index()) {
                self.issued.d.next.latency = Latency::Two;
            } else if self.takes_three.val().get_bit(self.kind.val().index()) {
                self.issued.d.next.latency = Latency::Three;
            } else if self.takes_four.val().get_bit(self.kind.val().index()) {
                self.issued.d.next.latency = Latency::Four;
            } else if self.takes_six.val().get_bit(self.kind.val().index()) {
                self.issued.d.next.latency = Latency::Six;
            } else if self.is_slow.val().get_bit(self.kind.val().index()) {
                self.issued.d.next.latency = Latency::Slow;
            }
        } else if self.starts.val() {
            self.issued.d.next.begins = true;
            if self.handler.val().starts {
                self.issued.d.next.kind = Kind::Lui;
                self.issued.d.next.rd = self.sp.val();
            }
        } else if self.fetched.val().state == FetchState::Fetched {
            if self.lacks_unit.val() || self.awaits_long.names_one.val() {
                self.issued.d.next.bubble = Bubble::Unit;
            } else if self.lacks_register.val() {
                self.issued.d.next.bubble = Bubble::Hazard;
            } else {
                self.issued.d.next.bubble = Bubble::Send;
            }
        }
    }
}
