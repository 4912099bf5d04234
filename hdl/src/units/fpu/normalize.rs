//! Removes leading zero bytes, and counts the zero bits that are left for the rounder to remove.
//!
//! It stops where the exponent would fall below 1, which leaves a subnormal. The result appears a cycle after its input.

use super::format::{Unnormalized, Unrounded, Verdict};
use crate::prelude::*;

/// Those of the widest input.
const BYTES: usize = 21;

#[derive(LogicBlock, Default)]
pub struct FloatNormalize {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// From the adder's near path.
    pub difference: Signal<In, Unnormalized>,
    pub difference_digits: Signal<In, Bits<64>>,
    pub difference_verdict: Signal<In, Verdict>,
    /// From the fused path.
    pub sum: Signal<In, Unnormalized>,
    pub sum_digits: Signal<In, Bits<164>>,
    pub sum_verdict: Signal<In, Verdict>,
    pub normalized: Signal<Out, Unrounded>,

    result: DFF<Unrounded>,

    /// The digits, at the top of a word that has room for a window of 64 bits at each of their bytes.
    digits: Signal<Local, Bits<224>>,
    /// The same, with a one at the last place that may become the top.
    marked: Signal<Local, Bits<224>>,
    /// A bit for each byte, with the top byte's lowest.
    nonzero_bytes: Signal<Local, Bits<BYTES>>,
    marked_bytes: Signal<Local, Bits<BYTES>>,
    leading: Signal<Local, Bits<BYTES>>,
    own_shift: Signal<Local, Bits<8>>,
    shift: Signal<Local, Bits<8>>,
    window: Signal<Local, Bits<64>>,
    sticky: Signal<Local, Bit>,

    has_one_input: Assertion,
}

impl Logic for FloatNormalize {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, result);
        self.normalized.next = self.result.q.val();

        self.result.d.next.valid = false;
        if self.difference.val().valid || self.sum.val().valid {
            // The other input is all zeros, so an OR picks this one.
            self.has_one_input.next = !(self.difference.val().valid && self.sum.val().valid);
            self.digits.next = (bit_cast::<224, _>(self.difference_digits.val()) << 160)
                | (bit_cast::<224, _>(self.sum_digits.val()) << 60);
            self.marked.next = self.digits.val()
                | ((bits::<224>(1) << 223) >> (self.difference.val().headroom | self.sum.val().headroom));
            self.nonzero_bytes.next = 0.into();
            self.marked_bytes.next = 0.into();
            for i in 0..BYTES {
                self.nonzero_bytes.next = self
                    .nonzero_bytes
                    .val()
                    .replace_bit(i, self.digits.val().get_bits::<8>(216 - i * 8).any());
                self.marked_bytes.next = self
                    .marked_bytes
                    .val()
                    .replace_bit(i, self.marked.val().get_bits::<8>(216 - i * 8).any());
            }
            self.leading.next = self.marked_bytes.val() & !(self.marked_bytes.val() - 1);

            self.window.next = 0.into();
            self.shift.next = 0.into();
            self.sticky.next = false;
            for i in 0..BYTES {
                if self.leading.val().get_bit(i) {
                    self.window.next = self.window.val() | self.digits.val().get_bits::<64>(160 - i * 8);
                    self.sticky.next =
                        self.sticky.val() || (self.nonzero_bytes.val() >> (i + 8).to_bits::<8>()).any();
                    self.own_shift.next = (i * 8 + 7).to_bits();
                    for place in 1..8 {
                        if self.marked.val().get_bit(216 - i * 8 + place) {
                            self.own_shift.next = (i * 8 + 7 - place).to_bits();
                        }
                    }
                    self.shift.next = self.shift.val() | self.own_shift.val();
                }
            }
            self.result.d.next.valid = true;
            self.result.d.next.sign = self.difference.val().sign || self.sum.val().sign;
            self.result.d.next.may_cancel = self.difference.val().may_cancel || self.sum.val().may_cancel;
            self.result.d.next.exponent = self.difference.val().exponent | self.sum.val().exponent;
            self.result.d.next.shift = self.shift.val();
            self.result.d.next.significand = self.window.val() | bit_cast::<64, 1>(self.sticky.val().into());
            self.result.d.next.verdict = self.difference_verdict.val();
            if self.sum.val().valid {
                self.result.d.next.verdict = self.sum_verdict.val();
            }
        }
    }
}
