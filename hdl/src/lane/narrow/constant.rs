//! The second operand of an instruction that reads no register for it.

use kvmsr_isa::address::CODE_BASE;

use crate::lane::bundles::Op;
use crate::prelude::*;

#[derive(LogicBlock, Default)]
pub struct ConstantOperand {
    name: Name<Self>,
    /// In the read stage.
    pub op: Signal<In, Op>,
    pub lane: Signal<In, LaneNumber>,
    /// That of a thread that starts.
    pub stack: Signal<In, Bits<20>>,
    /// What `spread` adds.
    pub spread: Signal<In, LaneNumber>,
    /// It is zero for any other instruction.
    pub value: Signal<Out, Bits<64>>,

    code_base: Param<Bits<33>>,
    upper: Signal<Local, Bits<32>>,
    /// A sum of the pc and a distance, either of which may be left out.
    origin: Signal<Local, Bits<33>>,
    distance: Signal<Local, Bits<33>>,
    sum: Signal<Local, Bits<33>>,
    label: Signal<Local, EventWord>,
    found: Signal<Local, Bits<64>>,
}

impl ConstantOperand {
    pub fn new() -> Self {
        Self { code_base: CODE_BASE.into(), ..Self::default() }
    }
}

impl Logic for ConstantOperand {
    #[hdl_gen]
    fn update(&mut self) {
        self.upper.next = (bit_cast::<32, 12>(self.op.val().immediate) << 20)
            | (bit_cast::<32, 5>(self.op.val().rs1) << 15)
            | (bit_cast::<32, 3>(self.op.val().funct3) << 12);
        self.origin.next = 0.into();
        self.distance.next = 0.into();
        if (self.op.val().kind == Kind::Auipc)
            || (self.op.val().kind == Kind::Jal)
            || (self.op.val().kind == Kind::Jalr)
        {
            self.origin.next = self.code_base.val() | (bit_cast::<33, LABEL_BITS>(self.op.val().pc) << 2);
        }
        if self.op.val().begins {
            self.distance.next = bit_cast::<33, 20>(self.stack.val());
        } else if (self.op.val().kind == Kind::Lui) || (self.op.val().kind == Kind::Auipc) {
            self.distance.next = signed_cast_to::<33, 32>(self.upper.val());
        } else if (self.op.val().kind == Kind::AluImmediate) || (self.op.val().kind == Kind::AluWordImmediate)
        {
            self.distance.next = signed_cast_to::<33, 12>(self.op.val().immediate);
        } else if (self.op.val().kind == Kind::Jal) || (self.op.val().kind == Kind::Jalr) {
            self.distance.next = 4.into();
        } else if (self.op.val().kind == Kind::Spread) && self.op.val().last_part {
            self.distance.next = bit_cast::<33, LANE_BITS>(self.spread.val());
        } else if self.op.val().kind == Kind::Label {
            self.distance.next = bit_cast::<33, LANE_BITS>(self.lane.val());
        }
        self.sum.next = self.origin.val() + self.distance.val();
        self.found.next = signed_cast_to::<64, 33>(self.sum.val());
        if self.op.val().kind == Kind::Label {
            self.label.next = bits::<64>(0).into();
            self.label.next.label = self.op.val().target.get_bits::<LABEL_BITS>(2);
            self.label.next.class = Class::Service;
            self.label.next.live = true;
            self.found.next = self.label.val().into();
            self.found.next = self.found.val() | signed_cast_to::<64, 33>(self.sum.val());
        }
        self.value.next = self.found.val();
    }
}
