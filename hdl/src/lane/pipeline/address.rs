//! The adder of scratchpad addresses and of `jalr`.

use crate::lane::bundles::Op;
use crate::prelude::*;

#[derive(LogicBlock, Default)]
pub struct AddressAdder {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// In the execute stage.
    pub op: Signal<In, Op>,
    pub a: Signal<In, Bits<64>>,
    pub sum: Signal<Out, Bits<64>>,
    /// In the commit stage, where it is checked.
    pub last_sum: Signal<Out, Bits<64>>,

    kept: DFF<Bits<64>>,
}

impl Logic for AddressAdder {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, kept);
        self.sum.next = self.a.val() + signed_cast_to::<64, 12>(self.op.val().immediate);
        self.last_sum.next = self.kept.q.val();
        self.kept.d.next = self.sum.val();
    }
}
