//! The double-precision unit: all of Zdinx, with every rounding mode, flag and subnormal.
//!
//! ```text
//!  cycle               0            1            2        3           4
//!  sign, compare     inspect ───▶ (wait)
//!  to integer        shift ─────▶ round ─────▶ saturate
//!  far add           align ─────▶ add ───────▶ ROUND
//!  near add, from    subtract ──▶ NORMALIZE ─▶ ROUND
//!  multiply, fused   exponent ──▶ align ─────▶ add ───▶ NORMALIZE ─▶ ROUND
//!                    (the shared multiplier)
//! ```
//!
//! The reply follows the last stage. The stages in capitals are shared, and since no two replies fall in one
//! cycle, neither is ever wanted twice. A quotient or a root takes the rounder in a cycle that is free.
//!
//! Each stage's outputs are its registers and its inputs are plain wires, so a simulator skips an
//! idle stage after one test.

mod add;
mod divide;
mod format;
mod fused;
mod inspect;
mod normalize;
mod round;
mod special;
mod sum;
mod to_integer;

pub use self::sum::FloatSum;
use crate::prelude::*;

/// Runs every `Kind` that `is_float`.
#[derive(LogicBlock, Default)]
pub struct Fpu {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, UnitRequest>,
    /// That of the significands, two cycles after the request.
    pub product: Signal<In, Bits<106>>,
    pub reply: Signal<Out, UnitReply>,
    /// To a division or a square root.
    pub slow_reply: Signal<Out, UnitReply>,

    inspect: inspect::FloatInspect,
    to_integer: to_integer::FloatToInteger,
    special: special::FloatSpecial,
    add: add::FloatAdd,
    fused: fused::FloatFused,
    divide: divide::FloatDivide,
    normalize: normalize::FloatNormalize,
    round: round::FloatRound,

    replies_never_collide: Assertion,
}

impl Fpu {
    pub fn looking_ahead() -> Self {
        Self { add: add::FloatAdd::looking_ahead(), ..Self::default() }
    }
}

impl Logic for Fpu {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, inspect, to_integer, special, add, fused, divide, normalize, round);
        self.inspect.request.next = self.request.val();
        self.to_integer.request.next = self.request.val();
        self.special.request.next = self.request.val();
        self.add.request.next = self.request.val();
        self.fused.request.next = self.request.val();
        self.divide.request.next = self.request.val();

        self.fused.product.next = self.product.val();
        self.add.verdict.next = self.special.verdict.val();
        self.fused.verdict.next = self.special.verdict.val();
        self.divide.verdict.next = self.special.verdict.val();
        self.normalize.difference.next = self.add.difference.val();
        self.normalize.difference_digits.next = self.add.difference_digits.val();
        self.normalize.difference_verdict.next = self.special.verdict.val();
        self.normalize.sum.next = self.fused.sum.val();
        self.normalize.sum_digits.next = self.fused.sum_digits.val();
        self.normalize.sum_verdict.next = self.fused.sum_verdict.val();
        self.round.sum.next = self.add.sum.val();
        self.round.normalized.next = self.normalize.normalized.val();
        self.round.quotient.next = self.divide.quotient.val();
        self.divide.is_taken.next = self.round.takes_quotient.val();

        self.slow_reply.next = self.round.slow_reply.val();
        self.reply.next = self.round.reply.val();
        if self.inspect.reply.val().valid {
            self.replies_never_collide.next =
                !self.to_integer.reply.val().valid && !self.round.reply.val().valid;
            self.reply.next = self.inspect.reply.val();
        } else if self.to_integer.reply.val().valid {
            self.replies_never_collide.next = !self.round.reply.val().valid;
            self.reply.next = self.to_integer.reply.val();
        }
    }
}
