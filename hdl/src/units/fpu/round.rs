//! The rounder that every double result shares. It also raises the flags.
//!
//! It replies in the next cycle. A special verdict replaces the number.

use super::format::{Flags, Outcome, Rounding, Unrounded, Verdict};
use crate::prelude::*;

#[derive(LogicBlock, Default)]
pub struct FloatRound {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub sum: Signal<In, Unrounded>,
    pub normalized: Signal<In, Unrounded>,
    /// It waits for a cycle in which there is no other input.
    pub quotient: Signal<In, Unrounded>,
    pub takes_quotient: Signal<Out, Bit>,
    pub reply: Signal<Out, UnitReply>,
    /// For a quotient.
    pub slow_reply: Signal<Out, UnitReply>,

    answer: DFF<UnitReply>,
    answers_quotient: DFF<Bit>,

    is_free: Signal<Local, Bit>,
    number: Signal<Local, Unrounded>,
    verdict: Signal<Local, Verdict>,
    sign: Signal<Local, Bit>,
    exponent: Signal<Local, Bits<13>>,
    /// Bit 63 is the hidden bit, and the 11 lowest are rounded off.
    significand: Signal<Local, Bits<64>>,
    to_nearest: Signal<Local, Bit>,
    away_from_zero: Signal<Local, Bit>,
    increments: Signal<Local, Bit>,
    /// The increment leaves the fraction, for the exponent.
    carries: Signal<Local, Bit>,
    reaches_normal: Signal<Local, Bit>,
    magnitude: Signal<Local, Bits<63>>,
    flags: Signal<Local, Flags>,

    has_one_input: Assertion,
}

impl Logic for FloatRound {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, answer, answers_quotient);
        self.reply.next = self.answer.q.val();
        self.slow_reply.next.valid = self.answers_quotient.q.val();
        self.slow_reply.next.value = self.answer.q.val().value;
        self.slow_reply.next.flags = self.answer.q.val().flags;
        self.is_free.next = !self.sum.val().valid && !self.normalized.val().valid;
        self.takes_quotient.next = self.is_free.val();

        self.answer.d.next.valid = !self.is_free.val();
        self.answers_quotient.d.next = self.is_free.val() && self.quotient.val().valid;
        if !self.is_free.val() || self.quotient.val().valid {
            self.has_one_input.next = !(self.sum.val().valid && self.normalized.val().valid);
            if self.sum.val().valid {
                self.number.next = self.sum.val();
            } else if self.normalized.val().valid {
                self.number.next = self.normalized.val();
            } else {
                self.number.next = self.quotient.val();
            }
            self.verdict.next = self.number.val().verdict;
            self.flags.next = bits::<5>(0).into();
            if self.verdict.val().outcome == Outcome::Ordinary {
                self.significand.next =
                    self.number.val().significand << self.number.val().shift.get_bits::<3>(0);
                self.exponent.next = self.number.val().exponent - bit_cast::<13, 8>(self.number.val().shift);
                self.sign.next = self.number.val().sign;
                if self.number.val().may_cancel && !self.number.val().significand.any() {
                    self.sign.next = self.verdict.val().rounding == Rounding::Down;
                }

                self.to_nearest.next = (self.verdict.val().rounding == Rounding::NearestEven)
                    || (self.verdict.val().rounding == Rounding::NearestAway);
                self.away_from_zero.next = ((self.verdict.val().rounding == Rounding::Down)
                    && self.number.val().sign)
                    || ((self.verdict.val().rounding == Rounding::Up) && !self.number.val().sign);
                self.flags.next.inexact = self.significand.val().get_bits::<11>(0).any();
                if self.to_nearest.val() {
                    self.increments.next = self.significand.val().get_bit(10)
                        && (self.significand.val().get_bits::<10>(0).any()
                            || self.significand.val().get_bit(11)
                            || (self.verdict.val().rounding == Rounding::NearestAway));
                } else {
                    self.increments.next = self.away_from_zero.val() && self.flags.val().inexact;
                }
                self.carries.next = self.increments.val() && self.significand.val().get_bits::<52>(11).all();

                self.magnitude.next =
                    bit_cast::<63, 52>(self.significand.val().get_bits::<52>(11) + self.increments.val());
                if !self.significand.val().get_bit(63) {
                    self.magnitude.next =
                        self.magnitude.val() | (bit_cast::<63, 1>(self.carries.val().into()) << 52);
                    // RISC-V judges tininess after rounding to 53 bits, one more than a subnormal keeps.
                    self.reaches_normal.next = self.significand.val().get_bits::<53>(10).all()
                        && ((self.to_nearest.val() && self.significand.val().get_bit(9))
                            || (self.away_from_zero.val() && self.significand.val().get_bits::<10>(0).any()));
                    self.flags.next.underflow = self.flags.val().inexact && !self.reaches_normal.val();
                } else if self.exponent.val() >= 0x7ff {
                    self.flags.next.overflow = true;
                    self.flags.next.inexact = true;
                    if self.to_nearest.val() || self.away_from_zero.val() {
                        self.magnitude.next = 0x7ff0_0000_0000_0000_u64.into();
                    } else {
                        self.magnitude.next = 0x7fef_ffff_ffff_ffff_u64.into();
                    }
                } else if self.carries.val() {
                    // From the largest exponent this gives an infinity, as any mode that increments must.
                    self.magnitude.next = self.magnitude.val()
                        | (bit_cast::<63, 11>(self.exponent.val().get_bits::<11>(0) + 1) << 52);
                    self.flags.next.overflow = self.exponent.val() == 0x7fe;
                } else {
                    self.magnitude.next = self.magnitude.val()
                        | (bit_cast::<63, 11>(self.exponent.val().get_bits::<11>(0)) << 52);
                }
            } else {
                self.sign.next = self.verdict.val().sign;
                self.magnitude.next = 0x7ff0_0000_0000_0000_u64.into();
                self.flags.next.divide_by_zero = self.verdict.val().outcome == Outcome::DivisionByZero;
                self.flags.next.invalid = self.verdict.val().outcome == Outcome::Invalid;
                if self.verdict.val().outcome == Outcome::Zero {
                    self.magnitude.next = 0.into();
                } else if self.verdict.val().outcome == Outcome::QuietNan || self.flags.val().invalid {
                    self.sign.next = false;
                    self.magnitude.next = 0x7ff8_0000_0000_0000_u64.into();
                }
            }
            self.answer.d.next.value =
                (bit_cast::<64, 1>(self.sign.val().into()) << 63) | bit_cast::<64, _>(self.magnitude.val());
            self.answer.d.next.flags = self.flags.val().into();
        }
    }
}
