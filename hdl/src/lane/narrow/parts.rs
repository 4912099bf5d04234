//! Cuts instructions into the parts that pass through the narrow pipeline.
//!
//! A part reads two registers, `a` and `b`, and hands at most one word to the outbox, which is its `a`.
//!
//! | Instruction | Its parts read |
//! |---|---|
//! | most | `rs1` and `rs2` |
//! | a store of less than 64 bits | the same, twice |
//! | `send`, `write` | `rs1`; then each operand |
//! | `sendl`, `writel` | `rs1`; `rs2`; then each operand |
//! | `read` | `rs1` and `rs2`; `rs3` |
//! | `emit` | `rs1` and `rs2`; `rs2`; `rs3` |
//! | `emitl` | nothing; then as `emit`, for each key |
//! | one for a unit | nothing; each source; then the result, once that has come |
//! | `spread` | nothing; `rs3` and `rs2`; nothing; `rs1` |
//! | `ecall` | nothing; `a0` |
//!
//! A first part reads only `rs1` and `rs2`, so only those can meet a result that is late. The later parts are worked
//! out a cycle ahead, which keeps this table off the path from the code RAM.

use kvmsr_isa::instruction::Kind as IsaKind;

use super::bus::RESULT_PLACE;
use crate::lane::pipeline::register_map::A0;
use crate::opcodes::{AccessWidth, Instruction, kinds};
use crate::prelude::*;

/// Which word of a message a part sends.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
pub enum Role {
    Nothing,
    Head,
    /// The continuation, or the event word that a read or a write names.
    Second,
    Operand,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Part {
    pub a: RegisterNumber,
    pub b: RegisterNumber,
    pub reads_a: Bit,
    pub reads_b: Bit,
    /// Its `b` is a unit's result.
    pub is_result: Bit,
    /// It only takes time.
    pub is_filler: Bit,
    pub role: Role,
    pub ends_message: Bit,
    pub is_last: Bit,
}

#[derive(LogicBlock, Default)]
pub struct Parts {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub instruction: Signal<In, Instruction>,
    /// That of the handler's message, counted from `a0`.
    pub last_key: Signal<In, Bits<3>>,
    /// The part that is next to issue.
    pub part: Signal<Out, Part>,
    pub is_later: Signal<Out, Bit>,
    pub issues: Signal<In, Bit>,
    /// The instruction is on a wrong path.
    pub cancels: Signal<In, Bit>,

    a0: Param<RegisterNumber>,
    result_place: Param<RegisterNumber>,
    /// These are masks of kinds.
    needs_unit: Param<Bits<64>>,
    has_rs2: Param<Bits<64>>,
    has_rs3: Param<Bits<64>>,
    first_reads_a: Param<Bits<64>>,
    first_reads_b: Param<Bits<64>>,
    first_is_filler: Param<Bits<64>>,
    first_is_head: Param<Bits<64>>,
    has_later: DFF<Bit>,
    later: DFF<Part>,
    /// That of `later`, counted from 0. For `emitl` it starts at 1 again for each key.
    index: DFF<Bits<4>>,
    key: DFF<Bits<3>>,

    kind: Signal<Local, Kind>,
    width: Signal<Local, AccessWidth>,
    first: Signal<Local, Part>,
    current: Signal<Local, Part>,
    coming: Signal<Local, Part>,
    coming_index: Signal<Local, Bits<4>>,
    coming_key: Signal<Local, Bits<3>>,
    rs3: Signal<Local, RegisterNumber>,
}

impl Parts {
    pub fn new() -> Self {
        use IsaKind::*;
        let is_filler = |kind| matches!(kind, Spread | EmitLong | Ecall);
        Self {
            a0: A0.into(),
            result_place: RESULT_PLACE.into(),
            needs_unit: kinds(IsaKind::needs_unit),
            has_rs2: kinds(|kind| kind.sources() >= 2),
            has_rs3: kinds(|kind| kind.sources() >= 3),
            first_reads_a: kinds(|kind| kind.sources() >= 1 && !kind.needs_unit() && !is_filler(kind)),
            first_reads_b: kinds(|kind| matches!(kind, Alu | AluWord | Branch | Store | Event | Read | Emit)),
            first_is_filler: kinds(is_filler),
            first_is_head: kinds(|kind| (kind.sends() || kind.needs_unit()) && !is_filler(kind)),
            ..Self::default()
        }
    }
}

impl Logic for Parts {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, has_later, later, index, key);
        self.kind.next = self.instruction.val().kind;
        self.width.next = self.instruction.val().funct3.get_bits::<2>(0).into();
        self.first.next.a = self.instruction.val().rs1;
        self.first.next.b = self.instruction.val().rs2;
        self.first.next.reads_a = self.first_reads_a.val().get_bit(self.kind.val().index());
        self.first.next.reads_b = self.first_reads_b.val().get_bit(self.kind.val().index());
        self.first.next.is_result = false;
        self.first.next.is_filler = self.first_is_filler.val().get_bit(self.kind.val().index());
        self.first.next.role = Role::Nothing;
        if self.first_is_head.val().get_bit(self.kind.val().index()) {
            self.first.next.role = Role::Head;
        }
        self.first.next.ends_message =
            (self.kind.val() == Kind::Send) && !self.instruction.val().rd.get_bits::<2>(0).any();
        self.first.next.is_last = self.first.val().ends_message
            || !(self.first.val().is_filler
                || (self.first.val().role == Role::Head)
                || ((self.kind.val() == Kind::Store) && (self.width.val() != AccessWidth::Double)));
        self.current.next = self.first.val();
        if self.has_later.q.val() {
            self.current.next = self.later.q.val();
        }
        self.part.next = self.current.val();
        self.is_later.next = self.has_later.q.val();

        self.coming_index.next = 1.into();
        self.coming_key.next = 0.into();
        if self.has_later.q.val() {
            self.coming_index.next = self.index.q.val() + 1;
            self.coming_key.next = self.key.q.val();
            if self.later.q.val().ends_message {
                self.coming_index.next = 1.into();
                self.coming_key.next = self.key.q.val() + 1;
            }
        }

        // What most later parts are: the next operand of a message.
        self.rs3.next = self.instruction.val().funct7.get_bits::<5>(2);
        self.coming.next.a = self.rs3.val();
        if self.coming_index.val() == 1 {
            self.coming.next.a = self.instruction.val().rs2;
        }
        self.coming.next.b = self.instruction.val().rs2;
        self.coming.next.reads_a = true;
        self.coming.next.reads_b = false;
        self.coming.next.is_result = false;
        self.coming.next.is_filler = false;
        self.coming.next.role = Role::Operand;
        self.coming.next.ends_message = false;
        self.coming.next.is_last = false;
        if self.needs_unit.val().get_bit(self.kind.val().index()) {
            if self.has_later.q.val() && self.later.q.val().ends_message {
                self.coming.next.b = self.result_place.val();
                self.coming.next.reads_a = false;
                self.coming.next.is_result = true;
                self.coming.next.role = Role::Nothing;
                self.coming.next.is_last = true;
            } else if self.coming_index.val() == 1 {
                self.coming.next.a = self.instruction.val().rs1;
                self.coming.next.ends_message = !self.has_rs2.val().get_bit(self.kind.val().index());
            } else if self.coming_index.val() == 2 {
                self.coming.next.a = self.instruction.val().rs2;
                self.coming.next.ends_message = !self.has_rs3.val().get_bit(self.kind.val().index());
            } else {
                self.coming.next.ends_message = true;
            }
        } else if self.kind.val() == Kind::EmitLong {
            self.coming.next.b = self.a0.val() + bit_cast::<5, 3>(self.coming_key.val());
            if self.coming_index.val() == 1 {
                self.coming.next.a = self.instruction.val().rs1;
                self.coming.next.reads_b = true;
                self.coming.next.role = Role::Head;
            } else if self.coming_index.val() == 2 {
                self.coming.next.a = self.later.q.val().b;
            } else {
                self.coming.next.ends_message = true;
                self.coming.next.is_last = self.key.q.val() == self.last_key.val();
            }
        } else if self.first.val().role == Role::Head {
            if (self.kind.val() == Kind::SendLong) || (self.kind.val() == Kind::WriteLong) {
                if self.coming_index.val() == 1 {
                    self.coming.next.role = Role::Second;
                } else {
                    self.coming.next.a = bit_cast::<5, 4>(self.coming_index.val()) + (self.a0.val() - 2);
                }
                self.coming.next.is_last = self.coming_index.val()
                    == (bit_cast::<4, 3>(self.instruction.val().rd.get_bits::<3>(0)) + 2);
            } else if self.kind.val() == Kind::Read {
                self.coming.next.a = self.rs3.val();
                self.coming.next.role = Role::Second;
                self.coming.next.is_last = true;
            } else {
                self.coming.next.is_last =
                    (self.coming_index.val() == 2) || (self.instruction.val().rd.get_bits::<2>(0) == 1);
            }
            self.coming.next.ends_message = self.coming.val().is_last;
        } else {
            self.coming.next.a = self.instruction.val().rs1;
            self.coming.next.role = Role::Nothing;
            self.coming.next.is_last = true;
            if self.kind.val() == Kind::Store {
                self.coming.next.reads_b = true;
            } else if self.kind.val() == Kind::Ecall {
                self.coming.next.a = self.a0.val();
            } else if self.coming_index.val() == 1 {
                self.coming.next.a = self.rs3.val();
                self.coming.next.reads_b = true;
                self.coming.next.is_last = false;
            } else if self.coming_index.val() == 2 {
                // The locator's answer is not ready for the next part.
                self.coming.next.is_filler = true;
                self.coming.next.is_last = false;
            }
        }

        // Only a result ever waits among the later parts, so these need not know whether a part issues.
        if !(self.has_later.q.val() && self.later.q.val().is_result) {
            self.later.d.next = self.coming.val();
            self.index.d.next = self.coming_index.val();
            self.key.d.next = self.coming_key.val();
        }
        if self.cancels.val() {
            self.has_later.d.next = false;
        } else if self.issues.val() {
            self.has_later.d.next = !self.current.val().is_last;
        }
    }
}
