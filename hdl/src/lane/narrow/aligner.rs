//! Makes the result in the narrow lane's commit stage.

use super::alu::Shift;
use crate::lane::bundles::Op;
use crate::prelude::*;

/// What to do with the word in the commit stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Alignment {
    is_load: Bit,
    /// Bytes to the right.
    turn: Bits<3>,
    /// After that, the bytes that stay, and those that take the sign. The others are zero.
    kept: Bits<8>,
    filled: Bits<8>,
    /// Before it, the byte whose top bit is the sign.
    sign_byte: Bits<3>,
}

/// One rotator of bytes ends a shift, moves a load's bytes down, and extends the sign of either and of a 32-bit result.
#[derive(LogicBlock, Default)]
pub struct Aligner {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// In the execute stage.
    pub op: Signal<In, Op>,
    pub shift: Signal<In, Shift>,
    pub address: Signal<In, Bits<3>>,

    /// In the commit stage: what the ALU gave, and the scratchpad's word.
    pub result: Signal<In, Bits<64>>,
    pub loaded: Signal<In, Bits<64>>,
    /// The result of a CSR instruction or of `locate`, and otherwise zero.
    pub other: Signal<In, Bits<64>>,
    pub value: Signal<Out, Bits<64>>,

    alignment: DFF<Alignment>,

    last_byte: Signal<Local, Bits<3>>,
    kept: Signal<Local, Bits<8>>,
    source: Signal<Local, Bits<64>>,
    turned: Signal<Local, Bits<64>>,
    sign: Signal<Local, Bit>,
    masked: Signal<Local, Bits<64>>,
    own_byte: Signal<Local, Bits<8>>,
}

impl Logic for Aligner {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, alignment);
        self.alignment.d.next.is_load = self.op.val().kind == Kind::Load;
        self.alignment.d.next.turn = self.shift.val().turn;
        self.alignment.d.next.filled = 0.into();
        self.alignment.d.next.sign_byte = 7.into();
        self.kept.next = 0xff.into();
        if self.shift.val().is_word {
            self.kept.next = 0x0f.into();
            self.alignment.d.next.filled = 0xf0.into();
            self.alignment.d.next.sign_byte = 3.into();
        }
        if self.op.val().kind == Kind::Load {
            self.last_byte.next = !(bits::<3>(7) << self.op.val().funct3.get_bits::<2>(0));
            self.kept.next = !(bits::<8>(0xfe) << self.last_byte.val());
            self.alignment.d.next.turn = self.address.val();
            self.alignment.d.next.sign_byte = self.address.val() | self.last_byte.val();
            // Bit 2 of `funct3` makes it unsigned.
            if !self.op.val().funct3.get_bit(2) {
                self.alignment.d.next.filled = !self.kept.val();
            }
        } else if (self.op.val().kind == Kind::Csr)
            || (self.op.val().kind == Kind::CsrImmediate)
            || (self.op.val().kind == Kind::Locate)
        {
            self.kept.next = 0.into();
        } else if self.shift.val().left {
            self.kept.next = self.kept.val() & (bits::<8>(0xff) << self.shift.val().bytes);
            self.alignment.d.next.sign_byte = self.shift.val().turn + 3;
        } else if self.shift.val().right {
            self.kept.next = self.kept.val() >> self.shift.val().bytes;
            if self.shift.val().is_arithmetic {
                self.alignment.d.next.filled = !self.kept.val();
            } else if self.shift.val().bytes.any() {
                self.alignment.d.next.filled = 0.into();
            }
        }
        self.alignment.d.next.kept = self.kept.val();

        self.source.next = self.result.val();
        if self.alignment.q.val().is_load {
            self.source.next = self.loaded.val();
        }
        self.sign.next = false;
        for i in 0..8 {
            if self.alignment.q.val().sign_byte.index() == i {
                self.sign.next = self.source.val().get_bit(i * 8 + 7);
            }
        }
        self.turned.next = self.source.val();
        if self.alignment.q.val().turn.get_bit(0) {
            self.turned.next = (self.turned.val() >> 8) | (self.turned.val() << 56);
        }
        if self.alignment.q.val().turn.get_bit(1) {
            self.turned.next = (self.turned.val() >> 16) | (self.turned.val() << 48);
        }
        if self.alignment.q.val().turn.get_bit(2) {
            self.turned.next = (self.turned.val() >> 32) | (self.turned.val() << 32);
        }
        self.masked.next = self.other.val();
        for i in 0..8 {
            self.own_byte.next =
                signed_cast_to::<8, 1>((self.alignment.q.val().filled.get_bit(i) && self.sign.val()).into());
            if self.alignment.q.val().kept.get_bit(i) {
                self.own_byte.next = self.own_byte.val() | self.turned.val().get_bits::<8>(i * 8);
            }
            self.masked.next =
                self.masked.val() | (bit_cast::<64, 8>(self.own_byte.val()) << (i * 8).to_bits::<8>());
        }
        self.value.next = self.masked.val();
    }
}
