//! Branches, jumps, and the instructions that stop the lane.

use kvmsr_isa::address::CODE_BASE;

use crate::MachineConfig;
use crate::lane::bundles::{CODE_ADDRESS_BITS, Op, Stop};
use crate::opcodes::BranchTest;
use crate::prelude::*;

/// In the execute stage it corrects a wrong prediction. In the commit stage it checks where a jump has led.
#[derive(LogicBlock, Default)]
pub struct BranchUnit {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub op: Signal<In, Op>,
    pub a: Signal<In, Bits<64>>,
    pub b: Signal<In, Bits<64>>,
    /// The sum of `a` and the immediate.
    pub address: Signal<In, Bits<64>>,
    /// The instruction uses `frm`, which holds a reserved mode.
    pub lacks_rounding: Signal<In, Bit>,
    /// The two instructions behind it are on a wrong path, and fetch must go on at `redirect_pc`.
    pub redirects: Signal<Out, Bit>,
    pub redirect_pc: Signal<Out, Label>,

    pub committing: Signal<In, Op>,
    pub committed_address: Signal<In, Bits<64>>,
    /// The status of `ecall`.
    pub result: Signal<In, Bits<64>>,
    pub stop: Signal<Out, Stop>,

    code_base: Param<Bits<64>>,
    /// The bits in which the addresses of instructions differ.
    within_code: Param<Bits<64>>,
    has_jumped: DFF<Bit>,
    lacked_rounding: DFF<Bit>,

    test: Signal<Local, BranchTest>,
    is_taken: Signal<Local, Bit>,
    destination: Signal<Local, Bits<64>>,
}

impl BranchUnit {
    pub fn new(config: &MachineConfig) -> Self {
        Self {
            code_base: CODE_BASE.into(),
            within_code: (config.instruction_bytes - 4).into(),
            ..Self::default()
        }
    }
}

impl Logic for BranchUnit {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, has_jumped, lacked_rounding);
        self.is_taken.next = self.op.val().kind == Kind::Jal;
        self.redirects.next = false;
        self.redirect_pc.next = self.op.val().target.get_bits::<LABEL_BITS>(2);
        if self.op.val().kind == Kind::Branch {
            self.test.next = self.op.val().funct3.get_bits::<2>(1).into();
            match self.test.val() {
                BranchTest::Less => {
                    self.is_taken.next = signed_cast(self.a.val()) < signed_cast(self.b.val())
                }
                BranchTest::LessUnsigned => self.is_taken.next = self.a.val() < self.b.val(),
                _ => self.is_taken.next = self.a.val() == self.b.val(),
            }
            self.is_taken.next = self.is_taken.val() ^ self.op.val().funct3.get_bit(0);
            self.redirects.next = self.is_taken.val() != self.op.val().is_predicted_taken;
            if self.op.val().is_predicted_taken {
                self.redirect_pc.next = self.op.val().pc + 1;
            }
        } else if self.op.val().kind == Kind::Jalr {
            self.is_taken.next = true;
            self.redirects.next = true;
            self.redirect_pc.next = self.address.val().get_bits::<LABEL_BITS>(2);
        }
        self.has_jumped.d.next = self.is_taken.val();
        self.lacked_rounding.d.next = self.lacks_rounding.val();

        self.stop.next.valid = false;
        self.stop.next.cause = Cause::IllegalInstruction;
        self.stop.next.value = self.result.val();
        if self.committing.val().valid {
            if self.has_jumped.q.val() {
                self.destination.next = bit_cast::<64, CODE_ADDRESS_BITS>(self.committing.val().target);
                if self.committing.val().kind == Kind::Jalr {
                    self.destination.next = self.committed_address.val() & !bits::<64>(1);
                }
                self.stop.next.valid =
                    (self.destination.val() & !self.within_code.val()) != self.code_base.val();
                self.stop.next.cause = Cause::BadJump;
                self.stop.next.value = self.destination.val();
            } else if self.committing.val().kind == Kind::Ecall {
                self.stop.next.valid = true;
                self.stop.next.cause = Cause::Exit;
            } else if self.committing.val().kind == Kind::Ebreak {
                self.stop.next.valid = true;
                self.stop.next.cause = Cause::Breakpoint;
            } else {
                self.stop.next.valid =
                    (self.committing.val().kind == Kind::Illegal) || self.lacked_rounding.q.val();
            }
        }
    }
}
