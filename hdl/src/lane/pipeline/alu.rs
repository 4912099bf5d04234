//! Integer arithmetic of one cycle.

use super::shifter::Shifter;
use crate::lane::bundles::Op;
use crate::opcodes::AluFunction;
use crate::prelude::*;

/// Gives the result of the instruction in the execute stage, in time for the next instruction's operands.
/// For one whose result comes later, it passes `a` on to the commit stage.
#[derive(LogicBlock, Default)]
pub struct Alu {
    name: Name<Self>,
    pub op: Signal<In, Op>,
    pub a: Signal<In, Bits<64>>,
    /// `rs2` or the immediate.
    pub b: Signal<In, Bits<64>>,
    /// The result, where it needs no register.
    pub c: Signal<In, Bits<64>>,
    pub result: Signal<Out, Bits<64>>,

    shifter: Shifter,
    alu_function: Signal<Local, AluFunction>,
    addend: Signal<Local, Bits<64>>,
    /// With the carry on top.
    sum: Signal<Local, Bits<65>>,
    is_less: Signal<Local, Bit>,
    answer: Signal<Local, Bits<64>>,
    word: Signal<Local, EventWord>,
}

impl Logic for Alu {
    #[hdl_gen]
    fn update(&mut self) {
        self.shifter.op.next = self.op.val();
        self.shifter.a.next = self.a.val();
        self.shifter.distance.next = self.b.val().get_bits::<6>(0);

        if (self.op.val().kind == Kind::Alu)
            || (self.op.val().kind == Kind::AluImmediate)
            || (self.op.val().kind == Kind::AluWord)
            || (self.op.val().kind == Kind::AluWordImmediate)
        {
            self.addend.next = self.b.val();
            if self.op.val().subtracts {
                self.addend.next = !self.b.val();
            }
            self.sum.next = bit_cast::<65, 64>(self.a.val())
                + bit_cast::<65, 64>(self.addend.val())
                + self.op.val().subtracts;
            self.alu_function.next = self.op.val().funct3.into();
            match self.alu_function.val() {
                AluFunction::Add => self.answer.next = self.sum.val().get_bits::<64>(0),
                AluFunction::Less => {
                    self.is_less.next =
                        !self.sum.val().get_bit(64) ^ (self.a.val().get_bit(63) ^ self.b.val().get_bit(63));
                    self.answer.next = bit_cast::<64, 1>(self.is_less.val().into());
                }
                AluFunction::LessUnsigned => {
                    self.is_less.next = !self.sum.val().get_bit(64);
                    self.answer.next = bit_cast::<64, 1>(self.is_less.val().into());
                }
                AluFunction::Xor => self.answer.next = self.a.val() ^ self.b.val(),
                AluFunction::Or => self.answer.next = self.a.val() | self.b.val(),
                AluFunction::And => self.answer.next = self.a.val() & self.b.val(),
                _ => self.answer.next = self.shifter.shifted.val(),
            }
            if self.op.val().is_word {
                self.answer.next = signed_cast_to::<64, 32>(self.answer.val().get_bits::<32>(0));
            }
        } else {
            match self.op.val().kind {
                Kind::Lui => self.answer.next = self.c.val(),
                Kind::Auipc => self.answer.next = self.c.val(),
                Kind::Jal => self.answer.next = self.c.val(),
                Kind::Jalr => self.answer.next = self.c.val(),
                Kind::Label => self.answer.next = self.c.val(),
                Kind::Event => {
                    self.word.next = self.a.val().into();
                    self.word.next.lane = self.b.val().get_bits::<LANE_BITS>(0);
                    if self.b.val().get_bits::<39>(25).any() {
                        // No machine has this lane, so a send to it faults.
                        self.word.next.lane = !bits::<LANE_BITS>(1);
                    }
                    self.word.next.class = self.op.val().funct7.get_bits::<2>(0).into();
                    self.answer.next = self.word.val().into();
                }
                _ => self.answer.next = self.a.val(),
            }
        }
        self.result.next = self.answer.val();
    }
}
