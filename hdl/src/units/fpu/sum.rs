//! An adder of doubles that stands alone.

use super::format::{Unnormalized, Unrounded};
use super::{add, normalize, round, special};
use crate::prelude::*;

/// The stages of the floating-point unit that a sum passes, rounding to nearest. Their other inputs are tied to zero,
/// so synthesis drops the logic behind those.
#[derive(LogicBlock, Default)]
pub struct FloatSum {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub adds: Signal<In, Bit>,
    pub a: Signal<In, Bits<64>>,
    pub b: Signal<In, Bits<64>>,
    /// Three cycles later.
    pub has_sum: Signal<Out, Bit>,
    pub sum: Signal<Out, Bits<64>>,

    no_product: Param<Unnormalized>,
    no_quotient: Param<Unrounded>,
    special: special::FloatSpecial,
    add: add::FloatAdd,
    normalize: normalize::FloatNormalize,
    round: round::FloatRound,

    request: Signal<Local, UnitRequest>,
}

impl Logic for FloatSum {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, special, add, normalize, round);
        self.request.next.valid = self.adds.val();
        self.request.next.kind = Kind::FloatAdd;
        self.request.next.funct3 = 0.into();
        self.request.next.integer_type = 0.into();
        self.request.next.a = self.a.val();
        self.request.next.b = self.b.val();
        self.request.next.c = 0.into();
        self.special.request.next = self.request.val();
        self.add.request.next = self.request.val();
        self.add.verdict.next = self.special.verdict.val();
        self.normalize.difference.next = self.add.difference.val();
        self.normalize.difference_digits.next = self.add.difference_digits.val();
        self.normalize.difference_verdict.next = self.special.verdict.val();
        self.normalize.sum.next = self.no_product.val();
        self.normalize.sum_digits.next = 0.into();
        self.normalize.sum_verdict.next = self.special.verdict.val();
        self.round.sum.next = self.add.sum.val();
        self.round.normalized.next = self.normalize.normalized.val();
        self.round.quotient.next = self.no_quotient.val();
        self.has_sum.next = self.round.reply.val().valid;
        self.sum.next = self.round.reply.val().value;
    }
}
