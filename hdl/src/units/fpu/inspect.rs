//! The instructions that never round: sign injection, min, max, compare and class.
//!
//! The answer is known a cycle after the request. It waits one more, to be written in the same stage as an integer.

use super::format::{Double, Flags};
use crate::opcodes::{FloatComparison, SignInjection};
use crate::prelude::*;

#[derive(LogicBlock, Default)]
pub struct FloatInspect {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, UnitRequest>,
    pub reply: Signal<Out, UnitReply>,

    answer: DFF<UnitReply>,
    delayed: DFF<UnitReply>,

    injection: Signal<Local, SignInjection>,
    comparison: Signal<Local, FloatComparison>,
    wants_max: Signal<Local, Bit>,
    a: Signal<Local, Double>,
    b: Signal<Local, Double>,
    a_nan: Signal<Local, Bit>,
    b_nan: Signal<Local, Bit>,
    signalling: Signal<Local, Bit>,
    /// Whether `a` comes first, in the order that puts -0 before +0.
    precedes: Signal<Local, Bit>,
    equal: Signal<Local, Bit>,
    holds: Signal<Local, Bit>,
    /// How far from the zeros the class lies: zero, subnormal, normal, infinite.
    rank: Signal<Local, Bits<2>>,
    value: Signal<Local, Bits<64>>,
    flags: Signal<Local, Flags>,
}

impl Logic for FloatInspect {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, answer, delayed);
        self.reply.next = self.delayed.q.val();
        self.delayed.d.next = self.answer.q.val();

        self.answer.d.next.valid = false;
        if self.request.val().valid
            && (self.request.val().kind == Kind::FloatSign
                || self.request.val().kind == Kind::FloatMinMax
                || self.request.val().kind == Kind::FloatCompare
                || self.request.val().kind == Kind::FloatClass)
        {
            self.a.next = self.request.val().a.into();
            self.b.next = self.request.val().b.into();
            self.a_nan.next = self.a.val().exponent.all() && self.a.val().fraction.any();
            self.b_nan.next = self.b.val().exponent.all() && self.b.val().fraction.any();
            self.signalling.next = (self.a_nan.val() && !self.a.val().fraction.get_bit(51))
                || (self.b_nan.val() && !self.b.val().fraction.get_bit(51));
            self.precedes.next =
                (self.request.val().a < self.request.val().b) ^ (self.a.val().sign || self.b.val().sign);
            self.equal.next = self.request.val().a == self.request.val().b
                || !(self.request.val().a | self.request.val().b).get_bits::<63>(0).any();

            self.injection.next = self.request.val().funct3.get_bits::<2>(0).into();
            self.comparison.next = self.request.val().funct3.get_bits::<2>(0).into();
            self.wants_max.next = self.request.val().funct3.get_bit(0);
            self.value.next = self.request.val().a;
            self.flags.next = bits::<5>(0).into();
            match self.request.val().kind {
                Kind::FloatSign => match self.injection.val() {
                    SignInjection::Copy => {
                        self.value.next = self.value.val().replace_bit(63, self.b.val().sign)
                    }
                    SignInjection::Negate => {
                        self.value.next = self.value.val().replace_bit(63, !self.b.val().sign)
                    }
                    _ => {
                        self.value.next =
                            self.value.val().replace_bit(63, self.a.val().sign ^ self.b.val().sign);
                    }
                },
                Kind::FloatMinMax => {
                    if self.a_nan.val() && self.b_nan.val() {
                        self.value.next = 0x7ff8_0000_0000_0000_u64.into();
                    } else if self.a_nan.val()
                        || (!self.b_nan.val() && self.precedes.val() == self.wants_max.val())
                    {
                        self.value.next = self.request.val().b;
                    }
                    self.flags.next.invalid = self.signalling.val();
                }
                Kind::FloatCompare => {
                    match self.comparison.val() {
                        FloatComparison::LessOrEqual => {
                            self.holds.next = self.precedes.val() || self.equal.val()
                        }
                        FloatComparison::Less => self.holds.next = self.precedes.val() && !self.equal.val(),
                        _ => self.holds.next = self.equal.val(),
                    }
                    if self.a_nan.val() || self.b_nan.val() {
                        self.holds.next = false;
                        // Only `feq` is quiet.
                        self.flags.next.invalid =
                            self.signalling.val() || self.comparison.val() != FloatComparison::Equal;
                    }
                    self.value.next = bit_cast::<64, 1>(self.holds.val().into());
                }
                _ => {
                    if self.a.val().exponent.all() {
                        self.rank.next = 3.into();
                    } else if self.a.val().exponent.any() {
                        self.rank.next = 2.into();
                    } else {
                        self.rank.next = bit_cast::<2, 1>(self.a.val().fraction.any().into());
                    }
                    if self.a_nan.val() {
                        self.value.next = bits::<64>(0x100) << self.a.val().fraction.get_bits::<1>(51);
                    } else if self.a.val().sign {
                        self.value.next = bits::<64>(0x08) >> self.rank.val();
                    } else {
                        self.value.next = bits::<64>(0x10) << self.rank.val();
                    }
                }
            }
            self.answer.d.next.valid = true;
            self.answer.d.next.value = self.value.val();
            self.answer.d.next.flags = self.flags.val().into();
        }
    }
}
