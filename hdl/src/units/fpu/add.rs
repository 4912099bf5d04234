//! Addition and subtraction, by two paths, and conversion from an integer.
//!
//! A difference of numbers whose exponents are within one may lose any number of leading digits, but needs
//! next to no alignment. It takes the *near* path, with a converted integer, to the normalizer. All other sums
//! lose at most one digit, and take the *far* path, which spends that cycle on alignment.

use super::format::{Double, Unnormalized, Unrounded, Verdict};
use crate::opcodes::IntegerType;
use crate::prelude::*;

/// The terms of a far sum. The hidden bit of `larger` is bit 62, under the carry.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct AlignedTerms {
    valid: Bit,
    sign: Bit,
    subtracts: Bit,
    exponent: Bits<11>,
    larger: Bits<53>,
    smaller: Bits<64>,
}

#[derive(LogicBlock, Default)]
pub struct FloatAdd {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, UnitRequest>,
    /// A cycle after the request.
    pub verdict: Signal<In, Verdict>,
    /// The near path's result, a cycle after the request. It is exact.
    pub difference: Signal<Out, Unnormalized>,
    pub difference_digits: Signal<Out, Bits<64>>,
    /// The far path's, a cycle later still.
    pub sum: Signal<Out, Unrounded>,

    /// The request's operands come a cycle ahead of it, so their exponents are compared then.
    looks_ahead: Param<Bit>,
    early_a_over_b: Optional<DFF<Bits<12>>>,
    early_b_over_a: Optional<DFF<Bits<12>>>,
    near: DFF<Unnormalized>,
    near_digits: DFF<Bits<64>>,
    aligned: DFF<AlignedTerms>,
    far: DFF<Unrounded>,

    integer_type: Signal<Local, IntegerType>,
    a: Signal<Local, Double>,
    b: Signal<Local, Double>,
    a_digits: Signal<Local, Bits<55>>,
    b_digits: Signal<Local, Bits<55>>,
    subtracts: Signal<Local, Bit>,
    /// The differences of the exponents, both ways. Bit 11 is the sign.
    a_over_b: Signal<Local, Bits<12>>,
    b_over_a: Signal<Local, Bits<12>>,
    b_is_larger: Signal<Local, Bit>,
    exponent: Signal<Local, Bits<11>>,
    distance: Signal<Local, Bits<11>>,
    gap: Signal<Local, Bits<55>>,
    digits: Signal<Local, Bits<64>>,
    sticky: Signal<Local, Bit>,
    total: Signal<Local, Bits<64>>,

    a_sum_takes_one_path: Assertion,
}

impl FloatAdd {
    pub fn looking_ahead() -> Self {
        Self {
            looks_ahead: Param(true),
            early_a_over_b: Optional::present_if(true),
            early_b_over_a: Optional::present_if(true),
            ..Self::default()
        }
    }
}

impl Logic for FloatAdd {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, near, near_digits, aligned, far);
        self.difference.next = self.near.q.val();
        self.difference_digits.next = self.near_digits.q.val();
        self.sum.next = self.far.q.val();

        self.a_sum_takes_one_path.next = !(self.near.q.val().valid && self.aligned.q.val().valid);
        if self.near.q.val().valid {
            self.near.d.next.valid = false;
            self.near.d.next.sign = false;
            self.near.d.next.may_cancel = false;
            self.near.d.next.exponent = 0.into();
            self.near.d.next.headroom = 0.into();
            self.near_digits.d.next = 0.into();
        }
        self.aligned.d.next.valid = false;
        if self.looks_ahead.val() {
            self.early_a_over_b.clock.next = self.clock.val();
            self.early_b_over_a.clock.next = self.clock.val();
            self.a.next = self.request.val().a.into();
            self.b.next = self.request.val().b.into();
            self.a.next.exponent =
                self.a.val().exponent | bit_cast::<11, 1>((!self.a.val().exponent.any()).into());
            self.b.next.exponent =
                self.b.val().exponent | bit_cast::<11, 1>((!self.b.val().exponent.any()).into());
            self.early_a_over_b.d.next =
                bit_cast::<12, _>(self.a.val().exponent) - bit_cast::<12, _>(self.b.val().exponent);
            self.early_b_over_a.d.next =
                bit_cast::<12, _>(self.b.val().exponent) - bit_cast::<12, _>(self.a.val().exponent);
        }
        if self.request.val().valid && (self.request.val().kind == Kind::FloatFromInt) {
            self.integer_type.next = self.request.val().integer_type.into();
            match self.integer_type.val() {
                IntegerType::Word => {
                    self.digits.next = signed_cast_to::<64, _>(self.request.val().a.get_bits::<32>(0))
                }
                IntegerType::WordUnsigned => {
                    self.digits.next = bit_cast::<64, _>(self.request.val().a.get_bits::<32>(0))
                }
                _ => self.digits.next = self.request.val().a,
            }
            self.subtracts.next =
                self.digits.val().get_bit(63) && (self.integer_type.val() != IntegerType::LongUnsigned);
            if self.subtracts.val() {
                self.digits.next = !self.digits.val() + 1;
            }
            self.near_digits.d.next = self.digits.val();
            self.near.d.next.valid = true;
            self.near.d.next.sign = self.subtracts.val();
            self.near.d.next.may_cancel = false;
            self.near.d.next.exponent = bits::<13>(1023 + 63);
            self.near.d.next.headroom = 255.into();
        } else if self.request.val().valid
            && ((self.request.val().kind == Kind::FloatAdd) || (self.request.val().kind == Kind::FloatSub))
        {
            self.a.next = self.request.val().a.into();
            self.b.next = self.request.val().b.into();
            self.b.next.sign = self.b.val().sign ^ (self.request.val().kind == Kind::FloatSub);
            self.subtracts.next = self.a.val().sign ^ self.b.val().sign;
            self.a_digits.next = bit_cast::<55, _>(self.a.val().fraction)
                | (bit_cast::<55, 1>(self.a.val().exponent.any().into()) << 52);
            self.b_digits.next = bit_cast::<55, _>(self.b.val().fraction)
                | (bit_cast::<55, 1>(self.b.val().exponent.any().into()) << 52);
            // A subnormal has the scale of exponent 1.
            self.a.next.exponent =
                self.a.val().exponent | bit_cast::<11, 1>((!self.a.val().exponent.any()).into());
            self.b.next.exponent =
                self.b.val().exponent | bit_cast::<11, 1>((!self.b.val().exponent.any()).into());
            if self.looks_ahead.val() {
                self.a_over_b.next = self.early_a_over_b.q.val();
                self.b_over_a.next = self.early_b_over_a.q.val();
            } else {
                self.a_over_b.next =
                    bit_cast::<12, _>(self.a.val().exponent) - bit_cast::<12, _>(self.b.val().exponent);
                self.b_over_a.next =
                    bit_cast::<12, _>(self.b.val().exponent) - bit_cast::<12, _>(self.a.val().exponent);
            }
            self.b_is_larger.next = self.a_over_b.val().get_bit(11);
            if self.b_is_larger.val() {
                self.exponent.next = self.b.val().exponent;
                self.distance.next = self.b_over_a.val().get_bits::<11>(0);
                self.digits.next = bit_cast::<64, _>(self.a_digits.val()) << 10;
                self.aligned.d.next.sign = self.b.val().sign;
                self.aligned.d.next.larger = self.b_digits.val().get_bits::<53>(0);
            } else {
                self.exponent.next = self.a.val().exponent;
                self.distance.next = self.a_over_b.val().get_bits::<11>(0);
                self.digits.next = bit_cast::<64, _>(self.b_digits.val()) << 10;
                self.aligned.d.next.sign = self.a.val().sign;
                self.aligned.d.next.larger = self.a_digits.val().get_bits::<53>(0);
            }
            self.sticky.next = (self.digits.val() & !(!bits::<64>(0) << self.distance.val())).any();
            self.aligned.d.next.smaller =
                (self.digits.val() >> self.distance.val()) | bit_cast::<64, 1>(self.sticky.val().into());
            self.aligned.d.next.exponent = self.exponent.val();
            self.aligned.d.next.subtracts = self.subtracts.val();

            if !self.subtracts.val() || self.distance.val().get_bits::<10>(1).any() {
                self.aligned.d.next.valid = true;
            } else {
                // Each case has a subtractor of its own, so none waits for the exponents.
                self.near.d.next.sign = self.a.val().sign;
                if self.b_is_larger.val() {
                    self.gap.next = (self.b_digits.val() << 1) - self.a_digits.val();
                    self.near.d.next.sign = self.b.val().sign;
                } else if self.b_over_a.val().get_bit(11) {
                    self.gap.next = (self.a_digits.val() << 1) - self.b_digits.val();
                } else {
                    self.gap.next = (self.a_digits.val() << 1) - (self.b_digits.val() << 1);
                    if self.gap.val().get_bit(54) {
                        self.gap.next = (self.b_digits.val() << 1) - (self.a_digits.val() << 1);
                        self.near.d.next.sign = self.b.val().sign;
                    }
                }
                self.near_digits.d.next = bit_cast::<64, 54>(self.gap.val().get_bits::<54>(0)) << 10;
                self.near.d.next.valid = true;
                self.near.d.next.may_cancel = true;
                self.near.d.next.exponent = bit_cast::<13, _>(self.exponent.val());
                self.near.d.next.headroom = self.exponent.val().get_bits::<8>(0) - 1;
                if self.exponent.val().get_bits::<3>(8).any() {
                    self.near.d.next.headroom = 255.into();
                }
            }
        }

        self.far.d.next.valid = self.aligned.q.val().valid;
        if self.aligned.q.val().valid {
            self.digits.next = self.aligned.q.val().smaller;
            if self.aligned.q.val().subtracts {
                self.digits.next = !self.digits.val();
            }
            self.total.next = (bit_cast::<64, _>(self.aligned.q.val().larger) << 10)
                + self.digits.val()
                + self.aligned.q.val().subtracts;
            self.far.d.next.significand = self.total.val();
            self.far.d.next.sign = self.aligned.q.val().sign;
            self.far.d.next.may_cancel = false;
            self.far.d.next.exponent = bit_cast::<13, _>(self.aligned.q.val().exponent) + 1;
            self.far.d.next.verdict = self.verdict.val();
            // A sum of subnormals stays where it is. A far difference has an exponent of at least 3.
            if self.total.val().get_bit(63) {
                self.far.d.next.shift = 0.into();
            } else if self.total.val().get_bit(62) || !self.aligned.q.val().subtracts {
                self.far.d.next.shift = 1.into();
            } else {
                self.far.d.next.shift = 2.into();
            }
        }
    }
}
