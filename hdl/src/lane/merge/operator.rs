//! The merge unit's arithmetic.

use crate::prelude::*;
use crate::units::FloatSum;

/// Gives `a`, or `a` merged with `b`, three cycles later. A sum of doubles needs them all, and the other results wait for it.
#[derive(LogicBlock, Default)]
pub struct MergeOperator {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub op: Signal<In, MergeOp>,
    /// It is high while a value comes in or is under way.
    pub advances: Signal<In, Bit>,
    pub merges: Signal<In, Bit>,
    pub a: Signal<In, Bits<64>>,
    pub b: Signal<In, Bits<64>>,
    pub b_is_older: Signal<In, Bit>,
    pub result: Signal<Out, Bits<64>>,

    float_sum: FloatSum,
    results: [DFF<Bits<64>>; 3],

    is_float: Signal<Local, Bit>,
    is_unsigned: Signal<Local, Bit>,
    wants_max: Signal<Local, Bit>,
    a_is_less: Signal<Local, Bit>,
    a_is_nan: Signal<Local, Bit>,
    b_is_nan: Signal<Local, Bit>,
}

impl Logic for MergeOperator {
    #[hdl_gen]
    fn update(&mut self) {
        for i in 0..3 {
            self.results[i].clock.next = self.clock.val();
            self.results[i].d.next = self.results[i].q.val();
        }
        clock!(self, clock, float_sum);
        self.float_sum.adds.next = self.merges.val() && (self.op.val() == MergeOp::AddFloat);
        self.float_sum.a.next = self.a.val();
        self.float_sum.b.next = self.b.val();
        self.result.next = self.results[2].q.val();
        if self.float_sum.has_sum.val() {
            self.result.next = self.float_sum.sum.val();
        }

        if self.advances.val() {
            self.results[2].d.next = self.results[1].q.val();
            self.results[1].d.next = self.results[0].q.val();
            self.results[0].d.next = self.a.val();
        }
        if self.merges.val() {
            match self.op.val() {
                MergeOp::Off => {}
                MergeOp::AddFloat => {}
                MergeOp::Add => self.results[0].d.next = self.a.val() + self.b.val(),
                MergeOp::Or => self.results[0].d.next = self.a.val() | self.b.val(),
                MergeOp::First => {
                    if self.b_is_older.val() {
                        self.results[0].d.next = self.b.val();
                    }
                }
                _ => {
                    self.is_float.next =
                        (self.op.val() == MergeOp::MinFloat) || (self.op.val() == MergeOp::MaxFloat);
                    self.is_unsigned.next =
                        (self.op.val() == MergeOp::MinUnsigned) || (self.op.val() == MergeOp::MaxUnsigned);
                    self.wants_max.next = self.op.val().to_bits() >= MergeOp::MaxUnsigned.to_bits();
                    // Signs that differ reverse the order of the bits, and for doubles so do two negative ones.
                    self.a_is_less.next = (self.a.val() < self.b.val())
                        ^ ((!self.is_unsigned.val()
                            && (self.a.val().get_bit(63) != self.b.val().get_bit(63)))
                            || (self.is_float.val() && self.a.val().get_bit(63)));
                    self.a_is_nan.next = self.is_float.val()
                        && self.a.val().get_bits::<11>(52).all()
                        && self.a.val().get_bits::<52>(0).any();
                    self.b_is_nan.next = self.is_float.val()
                        && self.b.val().get_bits::<11>(52).all()
                        && self.b.val().get_bits::<52>(0).any();
                    if self.a_is_nan.val() && self.b_is_nan.val() {
                        self.results[0].d.next = 0x7ff8_0000_0000_0000_u64.into();
                    } else if self.a_is_nan.val()
                        || (!self.b_is_nan.val() && (self.a_is_less.val() == self.wants_max.val()))
                    {
                        self.results[0].d.next = self.b.val();
                    }
                }
            }
        }
    }
}
