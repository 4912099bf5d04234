//! The ALU's shifts.

use crate::lane::bundles::Op;
use crate::opcodes::AluFunction;
use crate::prelude::*;

/// One rotator and a mask serve both directions, which is fewer gates than two shifters.
#[derive(LogicBlock, Default)]
pub struct Shifter {
    name: Name<Self>,
    pub op: Signal<In, Op>,
    pub a: Signal<In, Bits<64>>,
    pub distance: Signal<In, Bits<6>>,
    /// Of a word's shift, only the low half means anything.
    pub shifted: Signal<Out, Bits<64>>,

    alu_function: Signal<Local, AluFunction>,
    /// To the right.
    turn: Signal<Local, Bits<6>>,
    turned: Signal<Local, Bits<64>>,
    /// The bits that come from `a`.
    kept: Signal<Local, Bits<64>>,
    brings_ones: Signal<Local, Bit>,
}

impl Logic for Shifter {
    #[hdl_gen]
    fn update(&mut self) {
        self.shifted.next = 0.into();
        self.alu_function.next = self.op.val().funct3.into();
        if (self.alu_function.val() == AluFunction::ShiftLeft)
            || (self.alu_function.val() == AluFunction::ShiftRight)
        {
            self.turn.next = self.distance.val();
            self.turned.next = self.a.val();
            if self.op.val().is_word {
                self.turn.next = self.turn.val() & 31;
                self.turned.next = (self.a.val() << 32) | (self.a.val() & 0xffff_ffff_u64);
            }
            // Bit 5 of `funct7` makes a shift arithmetic, and bit 2 of `funct3` sends it to the right.
            self.brings_ones.next = self.op.val().funct7.get_bit(5) && self.turned.val().get_bit(63);
            if self.op.val().funct3.get_bit(2) {
                self.kept.next = !bits::<64>(0)
                    >> (self.turn.val() | (bit_cast::<6, 1>(self.op.val().is_word.into()) << 5));
            } else {
                self.kept.next = !bits::<64>(0) << self.turn.val();
                // A turn of `n` to the left is one of 1, and then of `63 - n`, to the right.
                self.turned.next = (self.turned.val() >> 1) | (self.turned.val() << 63);
                self.turn.next = !self.turn.val();
            }
            if self.turn.val().get_bit(0) {
                self.turned.next = (self.turned.val() >> 1) | (self.turned.val() << 63);
            }
            if self.turn.val().get_bit(1) {
                self.turned.next = (self.turned.val() >> 2) | (self.turned.val() << 62);
            }
            if self.turn.val().get_bit(2) {
                self.turned.next = (self.turned.val() >> 4) | (self.turned.val() << 60);
            }
            if self.turn.val().get_bit(3) {
                self.turned.next = (self.turned.val() >> 8) | (self.turned.val() << 56);
            }
            if self.turn.val().get_bit(4) {
                self.turned.next = (self.turned.val() >> 16) | (self.turned.val() << 48);
            }
            if self.turn.val().get_bit(5) {
                self.turned.next = (self.turned.val() >> 32) | (self.turned.val() << 32);
            }
            self.shifted.next = self.turned.val() & self.kept.val();
            if self.brings_ones.val() {
                self.shifted.next = self.turned.val() | !self.kept.val();
            }
        }
    }
}
