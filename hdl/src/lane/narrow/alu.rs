//! The narrow lane's integer arithmetic.

use kvmsr_isa::instruction::Kind as IsaKind;

use crate::lane::bundles::Op;
use crate::opcodes::{AluFunction, kinds};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Bitwise {
    /// `b` alone.
    Second,
    And,
    Or,
    Xor,
}

/// Which of its parts give the result. It is worked out a stage ahead, so that each bit has few gates to pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Steering {
    is_bitwise: Bit,
    bitwise: Bitwise,
    adds: Bit,
    subtracts: Bit,
    compares: Bit,
    /// With no shift it passes `a` on.
    rotates: Bit,
    shifts_left: Bit,
    shifts_right: Bit,
    is_word: Bit,
    aims_event: Bit,
}

/// A shift, as the [`Aligner`](super::aligner::Aligner) must finish it.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Shift {
    pub left: Bit,
    pub right: Bit,
    pub is_arithmetic: Bit,
    /// The instruction is on 32 bits, whether or not it shifts.
    pub is_word: Bit,
    /// The whole bytes of the distance, and those of the rotation to the right that is still to do.
    pub bytes: Bits<3>,
    pub turn: Bits<3>,
}

/// Gives the result of the instruction in the execute stage, in time for the next instruction's operands.
/// It only begins a shift, by rotating up to seven bits. It leaves the sign of a 32-bit result unextended.
#[derive(LogicBlock, Default)]
pub struct NarrowAlu {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub reading: Signal<In, Op>,
    /// The result of `reading` is its `b`.
    pub passes_b: Signal<In, Bit>,
    pub op: Signal<In, Op>,
    pub a: Signal<In, Bits<64>>,
    pub b: Signal<In, Bits<64>>,
    pub result: Signal<Out, Bits<64>>,
    pub shift: Signal<Out, Shift>,

    /// These are masks of kinds.
    computes: Param<Bits<64>>,
    gives_constant: Param<Bits<64>>,
    steering: DFF<Steering>,

    alu_function: Signal<Local, AluFunction>,
    addend: Signal<Local, Bits<64>>,
    /// With the carry on top.
    sum: Signal<Local, Bits<65>>,
    is_less: Signal<Local, Bit>,
    distance: Signal<Local, Bits<6>>,
    turn: Signal<Local, Bits<6>>,
    turned: Signal<Local, Bits<64>>,
    /// In the byte where the two ends of `a` meet, the bits that have come round.
    wrapped: Signal<Local, Bits<8>>,
    /// The bits that a shift brings in.
    vacated: Signal<Local, Bits<64>>,
    brings_ones: Signal<Local, Bit>,
    word: Signal<Local, EventWord>,
    answer: Signal<Local, Bits<64>>,
}

impl NarrowAlu {
    pub fn new() -> Self {
        use IsaKind::*;
        Self {
            computes: kinds(|kind| matches!(kind, Alu | AluImmediate | AluWord | AluWordImmediate)),
            gives_constant: kinds(|kind| matches!(kind, Lui | Auipc | Jal | Jalr | Label)),
            ..Self::default()
        }
    }
}

impl Logic for NarrowAlu {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, steering);
        self.alu_function.next = self.reading.val().funct3.into();
        self.steering.d.next.bitwise = Bitwise::Second;
        self.steering.d.next.is_bitwise = false;
        self.steering.d.next.adds = false;
        self.steering.d.next.subtracts = false;
        self.steering.d.next.compares = false;
        self.steering.d.next.rotates = false;
        self.steering.d.next.shifts_left = false;
        self.steering.d.next.shifts_right = false;
        self.steering.d.next.is_word =
            (self.reading.val().kind == Kind::AluWord) || (self.reading.val().kind == Kind::AluWordImmediate);
        self.steering.d.next.aims_event = self.reading.val().kind == Kind::Event;
        if self.computes.val().get_bit(self.reading.val().kind.index()) {
            match self.alu_function.val() {
                AluFunction::Add => {
                    self.steering.d.next.adds = true;
                    self.steering.d.next.subtracts = self.reading.val().funct7.get_bit(5)
                        && ((self.reading.val().kind == Kind::Alu)
                            || (self.reading.val().kind == Kind::AluWord));
                }
                AluFunction::Xor => {
                    self.steering.d.next.is_bitwise = true;
                    self.steering.d.next.bitwise = Bitwise::Xor;
                }
                AluFunction::Or => {
                    self.steering.d.next.is_bitwise = true;
                    self.steering.d.next.bitwise = Bitwise::Or;
                }
                AluFunction::And => {
                    self.steering.d.next.is_bitwise = true;
                    self.steering.d.next.bitwise = Bitwise::And;
                }
                AluFunction::ShiftLeft => {
                    self.steering.d.next.rotates = true;
                    self.steering.d.next.shifts_left = true;
                }
                AluFunction::ShiftRight => {
                    self.steering.d.next.rotates = true;
                    self.steering.d.next.shifts_right = true;
                }
                _ => {
                    self.steering.d.next.compares = true;
                    self.steering.d.next.subtracts = true;
                }
            }
        } else if self.passes_b.val() || self.gives_constant.val().get_bit(self.reading.val().kind.index()) {
            self.steering.d.next.is_bitwise = true;
        } else if self.reading.val().kind == Kind::Spread {
            self.steering.d.next.adds = true;
        } else {
            self.steering.d.next.rotates = true;
        }

        self.addend.next = self.b.val() ^ signed_cast_to::<64, 1>(self.steering.q.val().subtracts.into());
        self.sum.next = bit_cast::<65, 64>(self.a.val())
            + bit_cast::<65, 64>(self.addend.val())
            + self.steering.q.val().subtracts;
        // Bit 0 of `funct3` makes the comparison unsigned.
        self.is_less.next = !self.sum.val().get_bit(64)
            ^ (!self.op.val().funct3.get_bit(0) && (self.a.val().get_bit(63) ^ self.b.val().get_bit(63)));

        self.distance.next = 0.into();
        if self.steering.q.val().shifts_left || self.steering.q.val().shifts_right {
            self.distance.next = self.b.val().get_bits::<6>(0);
        }
        if self.steering.q.val().is_word {
            self.distance.next = self.distance.val() & 31;
        }
        self.turn.next = self.distance.val();
        if self.steering.q.val().shifts_left {
            self.turn.next = bits::<6>(0) - self.distance.val();
        }
        self.turned.next = self.a.val();
        if self.turn.val().get_bit(0) {
            self.turned.next = (self.turned.val() >> 1) | (self.turned.val() << 63);
        }
        if self.turn.val().get_bit(1) {
            self.turned.next = (self.turned.val() >> 2) | (self.turned.val() << 62);
        }
        if self.turn.val().get_bit(2) {
            self.turned.next = (self.turned.val() >> 4) | (self.turned.val() << 60);
        }
        // Only that byte is vacated in part, so the aligner's mask needs one bit for each byte.
        self.wrapped.next = !(bits::<8>(0xff) >> self.turn.val().get_bits::<3>(0));
        self.vacated.next = bit_cast::<64, 8>(self.wrapped.val()) << 56;
        self.brings_ones.next = self.op.val().funct7.get_bit(5) && self.a.val().get_bit(63);
        if self.steering.q.val().shifts_left {
            self.brings_ones.next = false;
            if self.wrapped.val().any() {
                self.vacated.next = bit_cast::<64, 8>(!self.wrapped.val()) << 56;
            }
        } else if self.steering.q.val().is_word {
            self.vacated.next = bit_cast::<64, 8>(self.wrapped.val()) << 24;
            self.brings_ones.next = self.op.val().funct7.get_bit(5) && self.a.val().get_bit(31);
        }
        self.turned.next = (self.turned.val() & !self.vacated.val())
            | (self.vacated.val() & signed_cast_to::<64, 1>(self.brings_ones.val().into()));
        self.shift.next.left = self.steering.q.val().shifts_left;
        self.shift.next.right = self.steering.q.val().shifts_right;
        self.shift.next.is_arithmetic = self.op.val().funct7.get_bit(5);
        self.shift.next.is_word = self.steering.q.val().is_word;
        self.shift.next.bytes = self.distance.val().get_bits::<3>(3);
        self.shift.next.turn = self.turn.val().get_bits::<3>(3);

        if self.steering.q.val().aims_event {
            self.word.next = self.turned.val().into();
            self.word.next.lane = self.b.val().get_bits::<LANE_BITS>(0);
            if self.b.val().get_bits::<39>(25).any() {
                // No machine has this lane, so a send to it faults.
                self.word.next.lane = !bits::<LANE_BITS>(1);
            }
            self.word.next.class = self.op.val().funct7.get_bits::<2>(0).into();
            self.turned.next = self.word.val().into();
        }

        match self.steering.q.val().bitwise {
            Bitwise::Second => self.answer.next = self.b.val(),
            Bitwise::And => self.answer.next = self.a.val() & self.b.val(),
            Bitwise::Or => self.answer.next = self.a.val() | self.b.val(),
            Bitwise::Xor => self.answer.next = self.a.val() ^ self.b.val(),
        }
        self.result.next = (self.answer.val()
            & signed_cast_to::<64, 1>(self.steering.q.val().is_bitwise.into()))
            | (self.turned.val() & signed_cast_to::<64, 1>(self.steering.q.val().rotates.into()))
            | (self.sum.val().get_bits::<64>(0) & signed_cast_to::<64, 1>(self.steering.q.val().adds.into()))
            | bit_cast::<64, 1>((self.steering.q.val().compares && self.is_less.val()).into());
    }
}
