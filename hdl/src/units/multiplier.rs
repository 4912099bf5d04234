//! A 64 by 64 multiplier of two stages.

use kvmsr_isa::instruction::Kind as IsaKind;

use crate::opcodes::{MultiplyFunction, kinds};
use crate::prelude::*;

/// Which part of the product an instruction wants.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum ProductPart {
    Nothing,
    Low,
    High,
    Word,
    /// The floating-point unit reads it all.
    Significand,
}

/// The first stage multiplies sixteen pairs of 16-bit digits, each of which fits an FPGA's DSP block.
/// The second adds them up. So the product appears two cycles after the request.
#[derive(LogicBlock, Default)]
pub struct Multiplier {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, UnitRequest>,
    /// For doubles, that of their significands.
    pub product: Signal<Out, Bits<128>>,
    /// For integers.
    pub reply: Signal<Out, UnitReply>,

    multiplies_doubles: Param<Bits<64>>,
    /// For each digit of `b`: its products with digits 0 and 2 of `a`, side by side, and with 1 and 3.
    even_products: [DFF<Bits<64>>; 4],
    odd_products: [DFF<Bits<64>>; 4],
    /// The digits are unsigned, and a double's hidden bit is taken to be 1, as there is no time to look.
    /// This is what the product needs added from bit 52 up, where a factor is negative or subnormal.
    correction: DFF<Bits<76>>,
    summing: DFF<ProductPart>,
    total: DFF<Bits<128>>,
    showing: DFF<ProductPart>,

    part: Signal<Local, ProductPart>,
    function_code: Signal<Local, MultiplyFunction>,
    a: Signal<Local, Bits<64>>,
    b: Signal<Local, Bits<64>>,
    digit: Signal<Local, Bits<16>>,
    excess_of_a: Signal<Local, Bits<76>>,
    excess_of_b: Signal<Local, Bits<76>>,
    row: Signal<Local, Bits<64>>,
    sum: Signal<Local, Bits<128>>,
}

impl Multiplier {
    pub fn new() -> Self {
        let multiplies_doubles = kinds(|kind| kind == IsaKind::FloatMul || kind >= IsaKind::FloatMulAdd);
        Self { multiplies_doubles, ..Self::default() }
    }
}

impl Logic for Multiplier {
    #[hdl_gen]
    fn update(&mut self) {
        for i in 0..4 {
            self.even_products[i].clock.next = self.clock.val();
            self.even_products[i].d.next = self.even_products[i].q.val();
            self.odd_products[i].clock.next = self.clock.val();
            self.odd_products[i].d.next = self.odd_products[i].q.val();
        }
        dff_setup!(self, clock, correction, summing, total, showing);

        self.part.next = ProductPart::Nothing;
        if self.request.val().valid {
            self.function_code.next = self.request.val().funct3.get_bits::<2>(0).into();
            if self.multiplies_doubles.val().get_bit(self.request.val().kind.index()) {
                self.part.next = ProductPart::Significand;
            } else if self.request.val().kind == Kind::MultiplyWord {
                self.part.next = ProductPart::Word;
            } else if self.request.val().kind == Kind::Multiply {
                self.part.next = ProductPart::High;
                if self.function_code.val() == MultiplyFunction::Low {
                    self.part.next = ProductPart::Low;
                }
            }
            if self.part.val() != ProductPart::Nothing {
                self.a.next = self.request.val().a;
                self.b.next = self.request.val().b;
                self.excess_of_a.next = 0.into();
                self.excess_of_b.next = 0.into();
                // The codes of the floating-point kinds start at 32.
                if self.request.val().kind.to_bits().get_bit(5) {
                    self.a.next = bit_cast::<64, 52>(self.a.val().get_bits::<52>(0)) | (bits::<64>(1) << 52);
                    self.b.next = bit_cast::<64, 52>(self.b.val().get_bits::<52>(0)) | (bits::<64>(1) << 52);
                    if !self.request.val().a.get_bits::<11>(52).any() {
                        self.excess_of_a.next = bit_cast::<76, 64>(self.b.val());
                    }
                    if !self.request.val().b.get_bits::<11>(52).any() {
                        self.excess_of_b.next = bit_cast::<76, 52>(self.a.val().get_bits::<52>(0))
                            | (bit_cast::<76, 1>(self.request.val().a.get_bits::<11>(52).any().into()) << 52);
                    }
                } else {
                    if self.a.val().get_bit(63)
                        && (self.function_code.val() != MultiplyFunction::HighUnsigned)
                    {
                        self.excess_of_a.next = bit_cast::<76, 64>(self.b.val()) << 12;
                    }
                    if self.b.val().get_bit(63) && (self.function_code.val() == MultiplyFunction::High) {
                        self.excess_of_b.next = bit_cast::<76, 64>(self.a.val()) << 12;
                    }
                }
                self.correction.d.next = bits::<76>(0) - self.excess_of_a.val() - self.excess_of_b.val();
                for i in 0..4 {
                    self.digit.next = self.b.val().get_bits::<16>(i * 16);
                    self.even_products[i].d.next =
                        bit_cast::<64, 32>(self.a.val().get_bits::<16>(0) * self.digit.val())
                            | (bit_cast::<64, 32>(self.a.val().get_bits::<16>(32) * self.digit.val()) << 32);
                    self.odd_products[i].d.next =
                        bit_cast::<64, 32>(self.a.val().get_bits::<16>(16) * self.digit.val())
                            | (bit_cast::<64, 32>(self.a.val().get_bits::<16>(48) * self.digit.val()) << 32);
                }
            }
        }
        self.summing.d.next = self.part.val();

        self.showing.d.next = self.summing.q.val();
        if self.summing.q.val() != ProductPart::Nothing {
            self.sum.next = bit_cast::<128, 76>(self.correction.q.val()) << 52;
            for i in 0..4 {
                self.row.next = self.even_products[i].q.val();
                self.sum.next =
                    self.sum.val() + (bit_cast::<128, 64>(self.row.val()) << (i * 16).to_bits::<8>());
                self.row.next = self.odd_products[i].q.val();
                self.sum.next =
                    self.sum.val() + (bit_cast::<128, 64>(self.row.val()) << (i * 16 + 16).to_bits::<8>());
            }
            self.total.d.next = self.sum.val();
        }

        self.product.next = self.total.q.val();
        self.reply.next.valid = (self.showing.q.val() != ProductPart::Nothing)
            && (self.showing.q.val() != ProductPart::Significand);
        self.reply.next.flags = 0.into();
        match self.showing.q.val() {
            ProductPart::High => self.reply.next.value = self.total.q.val().get_bits::<64>(64),
            ProductPart::Word => {
                self.reply.next.value = signed_cast_to::<64, 32>(self.total.q.val().get_bits::<32>(0))
            }
            _ => self.reply.next.value = self.total.q.val().get_bits::<64>(0),
        }
    }
}

const _: () = assert!(IsaKind::FloatAdd as u32 == 1 << 5);
