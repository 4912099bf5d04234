//! Multiplication and fused multiply-add, in the three cycles before the normalizer.
//!
//! The product and the addend share a frame of 164 bits:
//!
//! | Bits | Hold |
//! |---|---|
//! | 163 to 111 | the addend, before it shifts right |
//! | 110 and 109 | a gap, so that a product too small to align only ever acts as a sticky bit |
//! | 108 to 3 | the product |
//! | 2 to 0 | guard, round and sticky bits, which a product with a subnormal factor needs |
//!
//! A plain product has an addend of zero. As that has the scale of a subnormal, the frame's exponent is never
//! below 1, and no result has to shift right.

use super::format::{Double, Unnormalized, Verdict};
use crate::prelude::*;

/// What is known of a fused sum from its exponents and signs.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Frame {
    valid: Bit,
    product_sign: Bit,
    /// The addend has the other sign.
    subtracts: Bit,
    /// The biased exponent of the frame's top bit.
    exponent: Bits<13>,
}

#[derive(LogicBlock, Default)]
pub struct FloatFused {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, UnitRequest>,
    /// A cycle after the request.
    pub verdict: Signal<In, Verdict>,
    /// That of the significands, two cycles after the request.
    pub product: Signal<In, Bits<106>>,
    /// Three cycles after the request.
    pub sum: Signal<Out, Unnormalized>,
    pub sum_digits: Signal<Out, Bits<164>>,
    pub sum_verdict: Signal<Out, Verdict>,

    aligning: DFF<Frame>,
    addend_digits: DFF<Bits<53>>,
    /// How far the addend shifts right, or 255 if that is further.
    addend_shift: DFF<Bits<8>>,
    adding: DFF<Frame>,
    /// In the frame, with a sign bit on top. It is inverted if it is to be subtracted.
    addend: DFF<Bits<165>>,
    adding_verdict: DFF<Verdict>,
    result: DFF<Unnormalized>,
    result_digits: DFF<Bits<164>>,
    result_verdict: DFF<Verdict>,

    kind: Signal<Local, Kind>,
    a: Signal<Local, Double>,
    b: Signal<Local, Double>,
    c: Signal<Local, Double>,
    exponent: Signal<Local, Bits<13>>,
    distance: Signal<Local, Bits<13>>,
    shifted: Signal<Local, Bits<217>>,
    aligned: Signal<Local, Bits<165>>,
    sticky: Signal<Local, Bit>,
    total: Signal<Local, Bits<165>>,
    total_and_one: Signal<Local, Bits<165>>,
}

impl Logic for FloatFused {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, aligning, addend_digits, addend_shift, adding, addend, adding_verdict);
        dff_setup!(self, clock, result, result_digits, result_verdict);
        self.sum.next = self.result.q.val();
        self.sum_digits.next = self.result_digits.q.val();
        self.sum_verdict.next = self.result_verdict.q.val();

        self.aligning.d.next.valid = false;
        self.kind.next = self.request.val().kind;
        if self.request.val().valid
            && ((self.kind.val() == Kind::FloatMul)
                || (self.kind.val().to_bits() >= Kind::FloatMulAdd.to_bits()))
        {
            self.a.next = self.request.val().a.into();
            self.b.next = self.request.val().b.into();
            self.c.next = self.request.val().c.into();
            if self.kind.val() == Kind::FloatMul {
                self.c.next = bits::<64>(0).into();
            }
            self.aligning.d.next.valid = true;
            self.aligning.d.next.product_sign = self.a.val().sign
                ^ self.b.val().sign
                ^ (self.kind.val() == Kind::FloatNegMulSub || self.kind.val() == Kind::FloatNegMulAdd);
            self.aligning.d.next.subtracts = self.kind.val() != Kind::FloatMul
                && self.a.val().sign
                    ^ self.b.val().sign
                    ^ self.c.val().sign
                    ^ (self.kind.val() == Kind::FloatMulSub || self.kind.val() == Kind::FloatNegMulSub);
            self.addend_digits.d.next = bit_cast::<53, _>(self.c.val().fraction)
                | (bit_cast::<53, 1>(self.c.val().exponent.any().into()) << 52);

            // A subnormal has the scale of exponent 1.
            self.a.next.exponent =
                self.a.val().exponent | bit_cast::<11, 1>((!self.a.val().exponent.any()).into());
            self.b.next.exponent =
                self.b.val().exponent | bit_cast::<11, 1>((!self.b.val().exponent.any()).into());
            self.c.next.exponent =
                self.c.val().exponent | bit_cast::<11, 1>((!self.c.val().exponent.any()).into());
            // The product of the hidden bits lies 56 places under the top of the frame.
            self.exponent.next = bit_cast::<13, _>(self.a.val().exponent)
                + bit_cast::<13, _>(self.b.val().exponent)
                - (1023 - 56);
            self.distance.next = bit_cast::<13, _>(self.a.val().exponent) - (1023 - 56)
                + bit_cast::<13, _>(self.b.val().exponent)
                - bit_cast::<13, _>(self.c.val().exponent);
            if self.distance.val().get_bit(12)
                || !self.request.val().a.get_bits::<63>(0).any()
                || !self.request.val().b.get_bits::<63>(0).any()
            {
                self.addend_shift.d.next = 0.into();
                self.aligning.d.next.exponent = bit_cast::<13, _>(self.c.val().exponent);
            } else {
                self.addend_shift.d.next = self.distance.val().get_bits::<8>(0);
                if self.distance.val().get_bits::<4>(8).any() {
                    self.addend_shift.d.next = 255.into();
                }
                self.aligning.d.next.exponent = self.exponent.val();
            }
        }

        self.adding.d.next = self.aligning.q.val();
        if self.aligning.q.val().valid {
            // The 53 bits under the frame catch what leaves it, unless all does.
            self.shifted.next =
                (bit_cast::<217, _>(self.addend_digits.q.val()) << 164) >> self.addend_shift.q.val();
            self.sticky.next = self.shifted.val().get_bits::<53>(0).any();
            if self.addend_shift.q.val() >= 164 {
                self.sticky.next = self.addend_digits.q.val().any();
            }
            self.aligned.next = bit_cast::<165, 164>(self.shifted.val().get_bits::<164>(53))
                | bit_cast::<165, 1>(self.sticky.val().into());
            if self.aligning.q.val().subtracts {
                self.aligned.next = !self.aligned.val();
            }
            self.addend.d.next = self.aligned.val();
            self.adding_verdict.d.next = self.verdict.val();
        }

        if self.adding.q.val().valid {
            self.total.next = (bit_cast::<165, _>(self.product.val()) << 3) + self.addend.q.val();
            self.result.d.next.sign = self.adding.q.val().product_sign;
            if self.adding.q.val().subtracts {
                // `p + !a` is one less than `p - a`, and its inverse is `a - p`.
                self.total_and_one.next =
                    ((bit_cast::<165, _>(self.product.val()) << 3) | 1) + self.addend.q.val();
                if self.total_and_one.val().get_bit(164) {
                    self.total.next = !self.total.val();
                    self.result.d.next.sign = !self.adding.q.val().product_sign;
                } else {
                    self.total.next = self.total_and_one.val();
                }
            }
            self.result_digits.d.next = self.total.val().get_bits::<164>(0);
            self.result_verdict.d.next = self.adding_verdict.q.val();
            self.result.d.next.valid = true;
            self.result.d.next.may_cancel = self.adding.q.val().subtracts;
            self.result.d.next.exponent = self.adding.q.val().exponent;
            self.result.d.next.headroom = self.adding.q.val().exponent.get_bits::<8>(0) - 1;
            if self.adding.q.val().exponent.get_bits::<5>(8).any() {
                self.result.d.next.headroom = 255.into();
            }
        } else if self.result.q.val().valid {
            self.result_digits.d.next = 0.into();
            self.result.d.next.valid = false;
            self.result.d.next.sign = false;
            self.result.d.next.may_cancel = false;
            self.result.d.next.exponent = 0.into();
            self.result.d.next.headroom = 0.into();
        }
    }
}
