//! Integer division and remainder, with RISC-V's results for a zero divisor and for overflow.
//!
//! It divides magnitudes, two bits a cycle, and skips the dividend's leading zero nibbles. The reply
//! comes 3 cycles after the request, and 2 for each nibble: 5 to 35.

use crate::opcodes::DivideFunction;
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum DividerPhase {
    Idle,
    Skipping,
    Dividing,
    Signing,
}

/// Runs `Kind::Divide` and `Kind::DivideWord`.
#[derive(LogicBlock, Default)]
pub struct Divider {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, UnitRequest>,
    pub reply: Signal<Out, UnitReply>,

    phase: DFF<DividerPhase>,
    is_replying: DFF<Bit>,
    /// Cycles of dividing that follow this one.
    cycles_left: DFF<Bits<5>>,
    /// The dividend leaves at the top as the quotient enters at the bottom. It ends as the answer.
    digits: DFF<Bits<64>>,
    remainder: DFF<Bits<64>>,
    divisor: DFF<Bits<64>>,
    thrice_divisor: DFF<Bits<66>>,
    wants_remainder: DFF<Bit>,
    wants_word: DFF<Bit>,
    negates_answer: DFF<Bit>,

    function_code: Signal<Local, DivideFunction>,
    is_signed: Signal<Local, Bit>,
    is_remainder: Signal<Local, Bit>,
    a: Signal<Local, Bits<64>>,
    b: Signal<Local, Bits<64>>,
    a_negative: Signal<Local, Bit>,
    b_negative: Signal<Local, Bit>,
    skipped_pairs: Signal<Local, Bits<5>>,
    /// The remainder with two more bits, and that less each multiple of the divisor. Bit 66 is the sign.
    partial: Signal<Local, Bits<67>>,
    less_once: Signal<Local, Bits<67>>,
    less_twice: Signal<Local, Bits<67>>,
    less_thrice: Signal<Local, Bits<67>>,
    digit: Signal<Local, Bits<2>>,
    answer: Signal<Local, Bits<64>>,

    is_asked_only_when_idle: Assertion,
}

impl Logic for Divider {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, phase, is_replying, cycles_left, digits, remainder, divisor, thrice_divisor);
        dff_setup!(self, clock, wants_remainder, wants_word, negates_answer);
        self.reply.next.valid = self.is_replying.q.val();
        self.reply.next.value = self.digits.q.val();
        self.reply.next.flags = 0.into();

        self.is_replying.d.next = false;
        if self.request.val().valid
            && ((self.request.val().kind == Kind::Divide) || (self.request.val().kind == Kind::DivideWord))
        {
            self.is_asked_only_when_idle.next = self.phase.q.val() == DividerPhase::Idle;
            self.function_code.next = self.request.val().funct3.get_bits::<2>(0).into();
            self.is_signed.next = (self.function_code.val() == DivideFunction::Quotient)
                || (self.function_code.val() == DivideFunction::Remainder);
            self.is_remainder.next = (self.function_code.val() == DivideFunction::Remainder)
                || (self.function_code.val() == DivideFunction::RemainderUnsigned);
            self.a.next = self.request.val().a;
            self.b.next = self.request.val().b;
            if self.request.val().kind == Kind::DivideWord {
                if self.is_signed.val() {
                    self.a.next = signed_cast_to::<64, _>(self.a.val().get_bits::<32>(0));
                    self.b.next = signed_cast_to::<64, _>(self.b.val().get_bits::<32>(0));
                } else {
                    self.a.next = bit_cast::<64, _>(self.a.val().get_bits::<32>(0));
                    self.b.next = bit_cast::<64, _>(self.b.val().get_bits::<32>(0));
                }
            }
            self.a_negative.next = self.is_signed.val() && self.a.val().get_bit(63);
            self.b_negative.next = self.is_signed.val() && self.b.val().get_bit(63);
            if self.a_negative.val() {
                self.a.next = !self.a.val() + 1;
            }
            if self.b_negative.val() {
                self.b.next = !self.b.val() + 1;
            }
            self.digits.d.next = self.a.val();
            self.divisor.d.next = self.b.val();
            self.wants_remainder.d.next = self.is_remainder.val();
            self.wants_word.d.next = self.request.val().kind == Kind::DivideWord;
            self.negates_answer.d.next =
                self.a_negative.val() ^ (self.b_negative.val() && !self.is_remainder.val());
            self.phase.d.next = DividerPhase::Skipping;
        } else {
            match self.phase.q.val() {
                DividerPhase::Idle => {}
                DividerPhase::Skipping => {
                    self.a.next = self.digits.q.val();
                    self.skipped_pairs.next = 0.into();
                    if !self.a.val().get_bits::<32>(32).any() {
                        self.a.next = self.a.val() << 32;
                        self.skipped_pairs.next = 16.into();
                    }
                    if !self.a.val().get_bits::<16>(48).any() {
                        self.a.next = self.a.val() << 16;
                        self.skipped_pairs.next = self.skipped_pairs.val() | 8;
                    }
                    if !self.a.val().get_bits::<8>(56).any() {
                        self.a.next = self.a.val() << 8;
                        self.skipped_pairs.next = self.skipped_pairs.val() | 4;
                    }
                    if !self.a.val().get_bits::<4>(60).any() {
                        self.a.next = self.a.val() << 4;
                        self.skipped_pairs.next = self.skipped_pairs.val() | 2;
                    }
                    self.cycles_left.d.next = !self.skipped_pairs.val();
                    self.digits.d.next = self.a.val();
                    self.thrice_divisor.d.next = bit_cast::<66, 64>(self.divisor.q.val())
                        + (bit_cast::<66, 64>(self.divisor.q.val()) << 1);
                    self.remainder.d.next = 0.into();
                    self.phase.d.next = DividerPhase::Dividing;
                }
                DividerPhase::Dividing => {
                    self.partial.next = (bit_cast::<67, 64>(self.remainder.q.val()) << 2)
                        | bit_cast::<67, 2>(self.digits.q.val().get_bits::<2>(62));
                    self.less_once.next = self.partial.val() - bit_cast::<67, 64>(self.divisor.q.val());
                    self.less_twice.next =
                        self.partial.val() - (bit_cast::<67, 64>(self.divisor.q.val()) << 1);
                    self.less_thrice.next =
                        self.partial.val() - bit_cast::<67, 66>(self.thrice_divisor.q.val());
                    if !self.less_thrice.val().get_bit(66) {
                        self.digit.next = 3.into();
                        self.remainder.d.next = self.less_thrice.val().get_bits::<64>(0);
                    } else if !self.less_twice.val().get_bit(66) {
                        self.digit.next = 2.into();
                        self.remainder.d.next = self.less_twice.val().get_bits::<64>(0);
                    } else if !self.less_once.val().get_bit(66) {
                        self.digit.next = 1.into();
                        self.remainder.d.next = self.less_once.val().get_bits::<64>(0);
                    } else {
                        self.digit.next = 0.into();
                        self.remainder.d.next = self.partial.val().get_bits::<64>(0);
                    }
                    self.digits.d.next = (self.digits.q.val() << 2) | bit_cast::<64, 2>(self.digit.val());
                    self.cycles_left.d.next = self.cycles_left.q.val() - 1;
                    if !self.cycles_left.q.val().any() {
                        self.phase.d.next = DividerPhase::Signing;
                    }
                }
                DividerPhase::Signing => {
                    self.answer.next = self.digits.q.val();
                    if self.wants_remainder.q.val() {
                        self.answer.next = self.remainder.q.val();
                    }
                    if !self.wants_remainder.q.val() && !self.divisor.q.val().any() {
                        self.answer.next = !bits::<64>(0);
                    } else if self.negates_answer.q.val() {
                        self.answer.next = !self.answer.val() + 1;
                    }
                    if self.wants_word.q.val() {
                        self.answer.next = signed_cast_to::<64, _>(self.answer.val().get_bits::<32>(0));
                    }
                    self.digits.d.next = self.answer.val();
                    self.is_replying.d.next = true;
                    self.phase.d.next = DividerPhase::Idle;
                }
            }
        }
    }
}
