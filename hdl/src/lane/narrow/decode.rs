//! The narrow lane's decode stage, the only one in which an instruction waits.

use kvmsr_isa::instruction::Kind as IsaKind;

use super::parts::{Part, Parts, Role};
use crate::lane::bundles::{Bubble, Handler, Latency, Op};
use crate::lane::pipeline::fetch::{FetchState, Fetched};
use crate::lane::pipeline::register_map::SP;
use crate::opcodes::{AluFunction, CsrOperation, Instruction, kinds};
use crate::prelude::*;

/// It needs no scoreboard. Every result is written in the commit stage, so only the instruction just before can be too late.
/// One for a unit stays here until its result has come.
#[derive(LogicBlock, Default)]
pub struct NarrowDecode {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub fetched: Signal<In, Fetched>,
    pub instruction: Signal<In, Instruction>,
    /// The scheduler has `handler` ready.
    pub is_ready: Signal<In, Bit>,
    pub handler: Signal<In, Handler>,
    /// The outbox has no room for all that an instruction may send.
    pub is_blocked: Signal<In, Bit>,
    pub result_arrives: Signal<In, Bit>,
    /// The instruction is on a wrong path.
    pub redirects: Signal<In, Bit>,
    pub is_halted: Signal<In, Bit>,

    pub decoding: Signal<Out, Part>,
    /// The instruction's last part issues now, unless `redirects`.
    pub advances: Signal<Out, Bit>,
    /// The handler begins now, unless `redirects`.
    pub begins: Signal<Out, Bit>,
    /// What is in the read stage.
    pub op: Signal<Out, Op>,
    pub part: Signal<Out, Part>,

    sp: Param<RegisterNumber>,
    /// These are masks of kinds.
    writes_rd: Param<Bits<64>>,
    takes_two: Param<Bits<64>>,
    may_shift: Param<Bits<64>>,
    parts: Parts,
    last_key: DFF<Bits<3>>,
    has_result: DFF<Bit>,
    issued: DFF<Op>,
    issued_part: DFF<Part>,
    /// The result of `issued` comes too late for the next instruction.
    is_late: DFF<Bit>,

    kind: Signal<Local, Kind>,
    csr_operation: Signal<Local, CsrOperation>,
    alu_function: Signal<Local, AluFunction>,
    lacks_register: Signal<Local, Bit>,
    issues: Signal<Local, Bit>,
    starts: Signal<Local, Bit>,
    message: Signal<Local, EventWord>,

    a_result_finds_its_instruction: Assertion,
}

impl NarrowDecode {
    pub fn new() -> Self {
        use IsaKind::*;
        Self {
            sp: SP.into(),
            writes_rd: kinds(IsaKind::writes),
            takes_two: kinds(|kind| {
                matches!(kind, Load | Csr | CsrImmediate | Locate | AluWord | AluWordImmediate)
            }),
            may_shift: kinds(|kind| matches!(kind, Alu | AluImmediate)),
            parts: Parts::new(),
            ..Self::default()
        }
    }
}

impl Logic for NarrowDecode {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, last_key, has_result, issued, issued_part, is_late);
        clock!(self, clock, parts);
        self.op.next = self.issued.q.val();
        self.part.next = self.issued_part.q.val();
        self.kind.next = self.instruction.val().kind;
        self.parts.instruction.next = self.instruction.val();
        self.parts.last_key.next = self.last_key.q.val();
        self.decoding.next = self.parts.part.val();

        // The fields are compared whether or not they name a register, which is quicker and seldom costs a cycle.
        // A CSR is written in the commit stage, and some are read a stage earlier.
        self.lacks_register.next = self.issued.q.val().writes_csr
            || (self.is_late.q.val()
                && ((self.instruction.val().rs1 == self.issued.q.val().rd)
                    || (self.instruction.val().rs2 == self.issued.q.val().rd)));
        if self.parts.is_later.val() {
            self.issues.next = self.has_result.q.val() || !self.parts.part.val().is_result;
        } else {
            self.issues.next = (self.fetched.val().state == FetchState::Fetched)
                && !self.lacks_register.val()
                && !self.is_blocked.val();
        }
        self.parts.issues.next = self.issues.val();
        self.parts.cancels.next = self.redirects.val() || self.is_halted.val();
        self.advances.next = self.issues.val() && self.parts.part.val().is_last;
        self.starts.next = (self.fetched.val().state == FetchState::Free) && self.is_ready.val();
        self.begins.next = self.starts.val();
        self.has_result.d.next = self.result_arrives.val();
        self.a_result_finds_its_instruction.next =
            !self.has_result.q.val() || self.parts.part.val().is_result || self.is_halted.val();

        // The fields that a bubble may have too. They do not wait for the decision.
        self.issued_part.d.next = self.parts.part.val();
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
        self.issued.d.next.count = self.instruction.val().rd.get_bits::<4>(0);
        self.issued.d.next.target = self.fetched.val().target;
        self.issued.d.next.is_predicted_taken = self.instruction.val().is_predicted_taken;
        self.issued.d.next.part = bit_cast::<2, 1>(self.parts.is_later.val().into());
        self.issued.d.next.last_part = self.parts.part.val().is_last;
        if self.fetched.val().state == FetchState::Fetched {
            self.issued.d.next.pc = self.fetched.val().pc;
        } else {
            self.issued_part.d.next.reads_a = false;
            self.issued_part.d.next.reads_b = false;
        }
        if self.starts.val() {
            self.issued.d.next.pc = self.handler.val().pc;
        }
        // After a `wait` or an `end` on a wrong path, the handler goes on with its own message.
        if self.starts.val() && !self.redirects.val() {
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
        self.is_late.d.next = false;
        if self.redirects.val() || self.is_halted.val() {
            self.issued.d.next.bubble = Bubble::Branch;
        } else if self.issues.val() {
            self.issued.d.next.valid = true;
            if !self.parts.part.val().is_filler {
                self.issued.d.next.kind = self.kind.val();
            }
            self.issued.d.next.sends = self.parts.part.val().role != Role::Nothing;
            // A set or a clear with `x0` only reads.
            self.csr_operation.next = self.instruction.val().funct3.get_bits::<2>(0).into();
            self.issued.d.next.writes_csr = ((self.kind.val() == Kind::Csr)
                || (self.kind.val() == Kind::CsrImmediate))
                && ((self.csr_operation.val() == CsrOperation::Write) || self.instruction.val().rs1.any());
            if self.writes_rd.val().get_bit(self.kind.val().index()) && self.parts.part.val().is_last {
                self.issued.d.next.rd = self.instruction.val().rd;
            }
            self.alu_function.next = self.instruction.val().funct3.into();
            self.is_late.d.next = self.instruction.val().rd.any()
                && (self.takes_two.val().get_bit(self.kind.val().index())
                    || (self.may_shift.val().get_bit(self.kind.val().index())
                        && ((self.alu_function.val() == AluFunction::ShiftLeft)
                            || (self.alu_function.val() == AluFunction::ShiftRight))));
        } else if self.starts.val() {
            self.issued.d.next.begins = true;
            if self.handler.val().starts {
                self.issued.d.next.kind = Kind::Lui;
                self.issued.d.next.rd = self.sp.val();
            }
        } else if self.parts.is_later.val() {
            self.issued.d.next.bubble = Bubble::Unit;
        } else if self.fetched.val().state == FetchState::Fetched {
            self.issued.d.next.bubble = Bubble::Send;
            if self.lacks_register.val() {
                self.issued.d.next.bubble = Bubble::Hazard;
            }
        }
    }
}
