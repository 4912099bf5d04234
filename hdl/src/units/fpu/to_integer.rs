//! Conversion to `w`, `wu`, `l` and `lu`.
//!
//! The request's cycle shifts the magnitude, the next rounds it, and the third saturates it and gives it a sign.

use super::format::{Double, Flags, Rounding};
use crate::opcodes::IntegerType;
use crate::prelude::*;

/// A conversion on its way.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Conversion {
    valid: Bit,
    integer_type: IntegerType,
    rounding: Rounding,
    /// A NaN never is, so that it saturates upward.
    negative: Bit,
    /// The magnitude is 2^64 or more.
    is_huge: Bit,
    magnitude: Bits<64>,
    /// The first bit after the point, and whether any later one is set.
    half: Bit,
    sticky: Bit,
}

#[derive(LogicBlock, Default)]
pub struct FloatToInteger {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, UnitRequest>,
    pub reply: Signal<Out, UnitReply>,

    shifted: DFF<Conversion>,
    rounded: DFF<Conversion>,
    answer: DFF<UnitReply>,

    a: Signal<Local, Double>,
    distance: Signal<Local, Bits<11>>,
    /// The magnitude, with one bit after the point.
    halves: Signal<Local, Bits<65>>,
    inexact: Signal<Local, Bit>,
    increments: Signal<Local, Bit>,
    /// The largest magnitude of this sign that the type holds.
    limit: Signal<Local, Bits<64>>,
    value: Signal<Local, Bits<64>>,
    flags: Signal<Local, Flags>,
}

impl Logic for FloatToInteger {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, shifted, rounded, answer);
        self.reply.next = self.answer.q.val();

        self.shifted.d.next.valid = false;
        if self.request.val().valid && (self.request.val().kind == Kind::FloatToInt) {
            self.a.next = self.request.val().a.into();
            self.halves.next = bit_cast::<65, _>(self.a.val().fraction) << 12;
            self.halves.next = self.halves.val().replace_bit(64, self.a.val().exponent.any());
            // 1086 is the biased exponent of 2^63.
            self.distance.next = bits::<11>(1086) - self.a.val().exponent;
            self.shifted.d.next.sticky = (self.halves.val() & !(!bits::<65>(0) << self.distance.val())).any();
            self.halves.next = self.halves.val() >> self.distance.val();
            self.shifted.d.next.valid = true;
            self.shifted.d.next.integer_type = self.request.val().integer_type.into();
            self.shifted.d.next.rounding = self.request.val().funct3.into();
            self.shifted.d.next.negative =
                self.a.val().sign && !(self.a.val().exponent.all() && self.a.val().fraction.any());
            self.shifted.d.next.is_huge = self.a.val().exponent > 1086;
            self.shifted.d.next.magnitude = self.halves.val().get_bits::<64>(1);
            self.shifted.d.next.half = self.halves.val().get_bit(0);
        }

        self.rounded.d.next.valid = false;
        if self.shifted.q.val().valid {
            self.inexact.next = self.shifted.q.val().half || self.shifted.q.val().sticky;
            match self.shifted.q.val().rounding {
                Rounding::NearestEven => {
                    self.increments.next = self.shifted.q.val().half
                        && (self.shifted.q.val().sticky || self.shifted.q.val().magnitude.get_bit(0));
                }
                Rounding::TowardZero => self.increments.next = false,
                Rounding::Down => self.increments.next = self.inexact.val() && self.shifted.q.val().negative,
                Rounding::Up => self.increments.next = self.inexact.val() && !self.shifted.q.val().negative,
                _ => self.increments.next = self.shifted.q.val().half,
            }
            self.rounded.d.next = self.shifted.q.val();
            self.rounded.d.next.magnitude = self.shifted.q.val().magnitude + self.increments.val();
        }

        self.answer.d.next.valid = self.rounded.q.val().valid;
        if self.rounded.q.val().valid {
            if self.rounded.q.val().negative {
                match self.rounded.q.val().integer_type {
                    IntegerType::Word => self.limit.next = 0x8000_0000_u64.into(),
                    IntegerType::Long => self.limit.next = 0x8000_0000_0000_0000_u64.into(),
                    _ => self.limit.next = 0.into(),
                }
                self.value.next = !self.rounded.q.val().magnitude + 1;
            } else {
                match self.rounded.q.val().integer_type {
                    IntegerType::Word => self.limit.next = 0x7fff_ffff.into(),
                    IntegerType::WordUnsigned => self.limit.next = 0xffff_ffff_u64.into(),
                    IntegerType::Long => self.limit.next = 0x7fff_ffff_ffff_ffff_u64.into(),
                    _ => self.limit.next = !bits::<64>(0),
                }
                self.value.next = self.rounded.q.val().magnitude;
            }
            self.flags.next = bits::<5>(0).into();
            if self.rounded.q.val().is_huge || (self.rounded.q.val().magnitude > self.limit.val()) {
                // Within its type, the most negative value has the same bits as its magnitude.
                self.value.next = self.limit.val();
                self.flags.next.invalid = true;
            } else {
                self.flags.next.inexact = self.rounded.q.val().half || self.rounded.q.val().sticky;
            }
            if (self.rounded.q.val().integer_type == IntegerType::Word)
                || (self.rounded.q.val().integer_type == IntegerType::WordUnsigned)
            {
                self.value.next = signed_cast_to::<64, _>(self.value.val().get_bits::<32>(0));
            }
            self.answer.d.next.value = self.value.val();
            self.answer.d.next.flags = self.flags.val().into();
        }
    }
}
