//! Division, two bits a cycle, and square root, one bit a cycle. Both recurrences restore.
//!
//! The quotient or root has 56 bits and a sticky bit, and at most one leading zero. A quotient is on offer
//! 31 cycles after the request and a root 59, or later if an operand is subnormal. A special verdict cuts
//! the work short, and so does a divisor that is a power of two.

use super::format::{Double, Outcome, Unrounded, Verdict};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Recurrence {
    Idle,
    /// The same as the next, in the cycle that brings the verdict.
    Starting,
    Normalizing,
    Dividing,
    Rooting,
    Denormalizing,
}

#[derive(LogicBlock, Default)]
pub struct FloatDivide {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, UnitRequest>,
    /// A cycle after the request.
    pub verdict: Signal<In, Verdict>,
    /// It stays valid until `is_taken`.
    pub quotient: Signal<Out, Unrounded>,
    pub is_taken: Signal<In, Bit>,

    phase: DFF<Recurrence>,
    is_root: DFF<Bit>,
    /// Until the last phase its exponent is in two's complement, and may be below 1.
    result: DFF<Unrounded>,
    /// Bit 55 stands for one here, and in the other words of 58 bits or more.
    remainder: DFF<Bits<58>>,
    divisor: DFF<Bits<53>>,
    thrice_divisor: DFF<Bits<55>>,
    /// Cycles of the recurrence that follow this one.
    cycles_left: DFF<Bits<6>>,

    a: Signal<Local, Double>,
    b: Signal<Local, Double>,
    exponent: Signal<Local, Bits<13>>,
    /// Twice the remainder, and that less each multiple of the divisor. Bit 59 is the sign.
    partial: Signal<Local, Bits<60>>,
    less_once: Signal<Local, Bits<60>>,
    less_twice: Signal<Local, Bits<60>>,
    less_thrice: Signal<Local, Bits<60>>,
    digit: Signal<Local, Bits<2>>,
    /// The one bit of a root that is being decided.
    place: Signal<Local, Bits<58>>,
    root: Signal<Local, Bits<58>>,
    less_trial: Signal<Local, Bits<59>>,
    distance: Signal<Local, Bits<13>>,
    sticky: Signal<Local, Bit>,

    is_asked_only_when_idle: Assertion,
}

impl Logic for FloatDivide {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, phase, is_root, result, remainder, divisor, thrice_divisor, cycles_left);
        self.quotient.next = self.result.q.val();

        if self.is_taken.val() {
            self.result.d.next.valid = false;
        }
        if self.request.val().valid
            && ((self.request.val().kind == Kind::FloatDiv) || (self.request.val().kind == Kind::FloatSqrt))
        {
            self.is_asked_only_when_idle.next =
                (self.phase.q.val() == Recurrence::Idle) && !self.result.q.val().valid;
            self.a.next = self.request.val().a.into();
            self.b.next = self.request.val().b.into();
            self.remainder.d.next = (bit_cast::<58, _>(self.a.val().fraction) << 3)
                | (bit_cast::<58, 1>(self.a.val().exponent.any().into()) << 55);
            // A subnormal has the scale of exponent 1.
            self.a.next.exponent =
                self.a.val().exponent | bit_cast::<11, 1>((!self.a.val().exponent.any()).into());
            self.exponent.next = bit_cast::<13, _>(self.a.val().exponent) + 1023;
            if self.request.val().kind == Kind::FloatDiv {
                self.divisor.d.next = bit_cast::<53, _>(self.b.val().fraction)
                    | (bit_cast::<53, 1>(self.b.val().exponent.any().into()) << 52);
                self.b.next.exponent =
                    self.b.val().exponent | bit_cast::<11, 1>((!self.b.val().exponent.any()).into());
                self.exponent.next = self.exponent.val() - bit_cast::<13, _>(self.b.val().exponent);
                self.result.d.next.sign = self.a.val().sign ^ self.b.val().sign;
            } else {
                self.divisor.d.next = bits::<53>(1) << 52;
                self.result.d.next.sign = false;
            }
            self.is_root.d.next = self.request.val().kind == Kind::FloatSqrt;
            self.result.d.next.exponent = self.exponent.val();
            self.result.d.next.significand = 0.into();
            self.phase.d.next = Recurrence::Starting;
        } else if (self.phase.q.val() == Recurrence::Starting)
            || (self.phase.q.val() == Recurrence::Normalizing)
        {
            self.phase.d.next = Recurrence::Normalizing;
            self.exponent.next = self.result.q.val().exponent;
            if !self.remainder.q.val().get_bits::<8>(48).any() {
                self.remainder.d.next = self.remainder.q.val() << 8;
                self.exponent.next = self.exponent.val() - 8;
            } else if !self.remainder.q.val().get_bit(55) {
                self.remainder.d.next = self.remainder.q.val() << 1;
                self.exponent.next = self.exponent.val() - 1;
            } else if !self.divisor.q.val().get_bits::<8>(45).any() {
                self.divisor.d.next = self.divisor.q.val() << 8;
                self.exponent.next = self.exponent.val() + 8;
            } else if !self.divisor.q.val().get_bit(52) {
                self.divisor.d.next = self.divisor.q.val() << 1;
                self.exponent.next = self.exponent.val() + 1;
            } else if self.is_root.q.val() {
                // A root halves the exponent, so an odd one lends a factor of two.
                if self.exponent.val().get_bit(0) {
                    self.remainder.d.next = self.remainder.q.val() << 1;
                }
                self.exponent.next = self.exponent.val() >> 1;
                self.cycles_left.d.next = 55.into();
                self.phase.d.next = Recurrence::Rooting;
            } else if self.divisor.q.val().get_bits::<52>(0).any() {
                self.thrice_divisor.d.next = bit_cast::<55, 53>(self.divisor.q.val())
                    + (bit_cast::<55, 53>(self.divisor.q.val()) << 1);
                self.cycles_left.d.next = 27.into();
                self.phase.d.next = Recurrence::Dividing;
            } else {
                self.result.d.next.significand = bit_cast::<64, _>(self.remainder.q.val()) << 8;
                self.remainder.d.next = 0.into();
                self.phase.d.next = Recurrence::Denormalizing;
            }
            self.result.d.next.exponent = self.exponent.val();
            if self.phase.q.val() == Recurrence::Starting {
                self.result.d.next.verdict = self.verdict.val();
                if self.verdict.val().outcome != Outcome::Ordinary {
                    self.phase.d.next = Recurrence::Denormalizing;
                }
            }
        } else if self.phase.q.val() == Recurrence::Dividing {
            self.partial.next = bit_cast::<60, _>(self.remainder.q.val()) << 1;
            self.less_once.next = self.partial.val() - (bit_cast::<60, _>(self.divisor.q.val()) << 3);
            self.less_twice.next = self.partial.val() - (bit_cast::<60, _>(self.divisor.q.val()) << 4);
            self.less_thrice.next =
                self.partial.val() - (bit_cast::<60, _>(self.thrice_divisor.q.val()) << 3);
            self.digit.next = 0.into();
            if !self.less_thrice.val().get_bit(59) {
                self.digit.next = 3.into();
                self.partial.next = self.less_thrice.val();
            } else if !self.less_twice.val().get_bit(59) {
                self.digit.next = 2.into();
                self.partial.next = self.less_twice.val();
            } else if !self.less_once.val().get_bit(59) {
                self.digit.next = 1.into();
                self.partial.next = self.less_once.val();
            }
            self.remainder.d.next = self.partial.val().get_bits::<58>(0) << 1;
            self.result.d.next.significand =
                (self.result.q.val().significand << 2) | (bit_cast::<64, 2>(self.digit.val()) << 8);
            self.cycles_left.d.next = self.cycles_left.q.val() - 1;
            if !self.cycles_left.q.val().any() {
                self.phase.d.next = Recurrence::Denormalizing;
            }
        } else if self.phase.q.val() == Recurrence::Rooting {
            self.root.next = bit_cast::<58, _>(self.result.q.val().significand.get_bits::<56>(8));
            self.place.next = bits::<58>(1) << self.cycles_left.q.val();
            // Adding `place` to the root adds `place` times the trial to its square.
            self.less_trial.next = bit_cast::<59, _>(self.remainder.q.val())
                - bit_cast::<59, 58>((self.root.val() << 1) | self.place.val());
            if self.less_trial.val().get_bit(58) {
                self.remainder.d.next = self.remainder.q.val() << 1;
            } else {
                self.remainder.d.next = self.less_trial.val().get_bits::<58>(0) << 1;
                self.result.d.next.significand = bit_cast::<64, 58>(self.root.val() | self.place.val()) << 8;
            }
            self.cycles_left.d.next = self.cycles_left.q.val() - 1;
            if !self.cycles_left.q.val().any() {
                self.phase.d.next = Recurrence::Denormalizing;
            }
        } else if self.phase.q.val() == Recurrence::Denormalizing {
            self.exponent.next = self.result.q.val().exponent;
            self.sticky.next = self.remainder.q.val().any();
            if self.exponent.val().get_bit(12) || !self.exponent.val().any() {
                self.distance.next = bits::<13>(1) - self.exponent.val();
                self.sticky.next = self.sticky.val()
                    || (self.result.q.val().significand & !(!bits::<64>(0) << self.distance.val())).any();
                self.result.d.next.significand = (self.result.q.val().significand >> self.distance.val())
                    | bit_cast::<64, 1>(self.sticky.val().into());
                self.result.d.next.exponent = 1.into();
                self.result.d.next.shift = 0.into();
            } else {
                self.result.d.next.significand =
                    self.result.q.val().significand | bit_cast::<64, 1>(self.sticky.val().into());
                self.result.d.next.shift = bit_cast::<8, 1>(
                    (!self.result.q.val().significand.get_bit(63) && (self.exponent.val() != 1)).into(),
                );
            }
            self.result.d.next.valid = true;
            self.phase.d.next = Recurrence::Idle;
        }
    }
}
