//! Results that need no arithmetic: those of NaNs, infinities, and zeros in a division or a root.
//!
//! The verdict appears in the cycle after the request. The other stages
//! treat every operand as finite, and the rounder lets the verdict overrule them.

use super::format::{Double, Outcome, Verdict};
use crate::prelude::*;

/// What one operand is.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Traits {
    zero: Bit,
    infinite: Bit,
    nan: Bit,
    signalling: Bit,
}

#[derive(LogicBlock, Default)]
pub struct FloatSpecial {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, UnitRequest>,
    pub verdict: Signal<Out, Verdict>,

    held: DFF<Verdict>,

    kind: Signal<Local, Kind>,
    a: Signal<Local, Double>,
    b: Signal<Local, Double>,
    c: Signal<Local, Double>,
    a_is: Signal<Local, Traits>,
    b_is: Signal<Local, Traits>,
    c_is: Signal<Local, Traits>,
    /// The operand at hand is finite, or the instruction does not read it.
    finite: Signal<Local, Bit>,
    fused: Signal<Local, Bit>,
    addend_sign: Signal<Local, Bit>,
    sign: Signal<Local, Bit>,
    outcome: Signal<Local, Outcome>,
}

impl Logic for FloatSpecial {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, held);
        self.verdict.next = self.held.q.val();

        if self.request.val().valid {
            self.kind.next = self.request.val().kind;
            self.a.next = self.request.val().a.into();
            self.b.next = self.request.val().b.into();
            self.c.next = self.request.val().c.into();
            self.held.d.next.outcome = Outcome::Ordinary;
            self.held.d.next.rounding = self.request.val().funct3.into();

            // Finite sums and products stop here, which spares a simulator the rest.
            if self.kind.val() != Kind::FloatFromInt
                && (self.a.val().exponent.all()
                    || self.b.val().exponent.all()
                    || self.c.val().exponent.all()
                    || self.kind.val() == Kind::FloatDiv
                    || self.kind.val() == Kind::FloatSqrt)
            {
                self.fused.next = self.kind.val().to_bits() >= Kind::FloatMulAdd.to_bits();
                self.a_is.next.zero = !self.a.val().exponent.any() && !self.a.val().fraction.any();
                self.b_is.next.zero = !self.b.val().exponent.any() && !self.b.val().fraction.any();
                self.finite.next = !self.a.val().exponent.all();
                self.a_is.next.infinite = !self.finite.val() && !self.a.val().fraction.any();
                self.a_is.next.nan = !self.finite.val() && self.a.val().fraction.any();
                self.a_is.next.signalling = self.a_is.val().nan && !self.a.val().fraction.get_bit(51);
                self.finite.next = !self.b.val().exponent.all() || self.kind.val() == Kind::FloatSqrt;
                self.b_is.next.infinite = !self.finite.val() && !self.b.val().fraction.any();
                self.b_is.next.nan = !self.finite.val() && self.b.val().fraction.any();
                self.b_is.next.signalling = self.b_is.val().nan && !self.b.val().fraction.get_bit(51);
                self.finite.next = !self.c.val().exponent.all() || !self.fused.val();
                self.c_is.next.infinite = !self.finite.val() && !self.c.val().fraction.any();
                self.c_is.next.nan = !self.finite.val() && self.c.val().fraction.any();
                self.c_is.next.signalling = self.c_is.val().nan && !self.c.val().fraction.get_bit(51);

                self.outcome.next = Outcome::Ordinary;
                self.sign.next = self.a.val().sign ^ self.b.val().sign;
                if self.a_is.val().nan || self.b_is.val().nan {
                    self.outcome.next = Outcome::QuietNan;
                } else if self.kind.val() == Kind::FloatAdd || self.kind.val() == Kind::FloatSub {
                    self.addend_sign.next = self.b.val().sign ^ (self.kind.val() == Kind::FloatSub);
                    if self.a_is.val().infinite {
                        self.outcome.next = Outcome::Infinity;
                        self.sign.next = self.a.val().sign;
                        if self.b_is.val().infinite && self.addend_sign.val() != self.sign.val() {
                            self.outcome.next = Outcome::Invalid;
                        }
                    } else if self.b_is.val().infinite {
                        self.outcome.next = Outcome::Infinity;
                        self.sign.next = self.addend_sign.val();
                    }
                } else if self.kind.val() == Kind::FloatDiv {
                    if (self.a_is.val().infinite && self.b_is.val().infinite)
                        || (self.a_is.val().zero && self.b_is.val().zero)
                    {
                        self.outcome.next = Outcome::Invalid;
                    } else if self.a_is.val().infinite {
                        self.outcome.next = Outcome::Infinity;
                    } else if self.b_is.val().zero {
                        self.outcome.next = Outcome::DivisionByZero;
                    } else if self.a_is.val().zero || self.b_is.val().infinite {
                        self.outcome.next = Outcome::Zero;
                    }
                } else if self.kind.val() == Kind::FloatSqrt {
                    self.sign.next = self.a.val().sign;
                    if self.a_is.val().zero {
                        self.outcome.next = Outcome::Zero;
                    } else if self.a.val().sign {
                        self.outcome.next = Outcome::Invalid;
                    } else if self.a_is.val().infinite {
                        self.outcome.next = Outcome::Infinity;
                    }
                } else {
                    if self.kind.val() == Kind::FloatNegMulSub || self.kind.val() == Kind::FloatNegMulAdd {
                        self.sign.next = !self.sign.val();
                    }
                    self.addend_sign.next = self.c.val().sign
                        ^ (self.kind.val() == Kind::FloatMulSub || self.kind.val() == Kind::FloatNegMulAdd);
                    if self.a_is.val().infinite || self.b_is.val().infinite {
                        self.outcome.next = Outcome::Infinity;
                        if self.a_is.val().zero
                            || self.b_is.val().zero
                            || (self.c_is.val().infinite && self.addend_sign.val() != self.sign.val())
                        {
                            self.outcome.next = Outcome::Invalid;
                        }
                    } else if self.c_is.val().infinite {
                        self.outcome.next = Outcome::Infinity;
                        self.sign.next = self.addend_sign.val();
                    }
                    // Infinity times zero is invalid even beside a quiet NaN.
                    if self.c_is.val().nan && self.outcome.val() != Outcome::Invalid {
                        self.outcome.next = Outcome::QuietNan;
                    }
                }
                if self.a_is.val().signalling || self.b_is.val().signalling || self.c_is.val().signalling {
                    self.outcome.next = Outcome::Invalid;
                }
                self.held.d.next.outcome = self.outcome.val();
                self.held.d.next.sign = self.sign.val();
            }
        }
    }
}
