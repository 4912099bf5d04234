//! Bytes on a serial line: a start bit, eight bits from the lowest, and a stop bit.
//!
//! Timers count sixteenths of a cycle, since 3 Mbaud is no whole number of cycles. Registers hold the
//! line's inverse, so that reset leaves it idle.

use kvmsr_hdl::prelude::*;

use crate::Design;

#[derive(LogicBlock, Default)]
pub struct UartReceiver {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// It need not be in step with the clock.
    pub line: Signal<In, Bit>,
    pub arrived: Signal<Out, Bit>,
    pub octet: Signal<Out, Bits<8>>,

    bit_time: Param<Bits<16>>,
    settling: DFF<Bit>,
    is_low: DFF<Bit>,
    timer: DFF<Bits<16>>,
    bits_left: DFF<Bits<4>>,
    shifter: DFF<Bits<8>>,
    is_whole: DFF<Bit>,
    is_high: Signal<Local, Bit>,
}

impl UartReceiver {
    pub fn new(design: &Design) -> Self {
        Self { bit_time: design.sixteenths_in_a_bit().into(), ..Self::default() }
    }
}

impl Logic for UartReceiver {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, settling, is_low, timer, bits_left, shifter, is_whole);
        self.arrived.next = self.is_whole.q.val();
        self.octet.next = self.shifter.q.val();
        self.settling.d.next = !self.line.val();
        self.is_low.d.next = self.settling.q.val();

        self.is_high.next = !self.is_low.q.val();
        self.is_whole.d.next = false;
        if !self.bits_left.q.val().any() {
            if self.is_low.q.val() {
                self.bits_left.d.next = 10.into();
                // The edge was half a cycle ago, on average, and this cycle counts too.
                self.timer.d.next = (self.bit_time.val() >> 1) - 16;
            }
        } else if self.timer.q.val() >= 16 {
            self.timer.d.next = self.timer.q.val() - 16;
        } else {
            self.timer.d.next = self.timer.q.val() + (self.bit_time.val() - 16);
            self.bits_left.d.next = self.bits_left.q.val() - 1;
            if self.bits_left.q.val() == 1 {
                self.is_whole.d.next = true;
            } else if (self.bits_left.q.val() == 10) && self.is_high.val() {
                // A glitch, and no start bit.
                self.bits_left.d.next = 0.into();
            } else {
                self.shifter.d.next =
                    (self.shifter.q.val() >> 1) | (bit_cast::<8, 1>(self.is_high.val().into()) << 7);
            }
        }
    }
}

#[derive(LogicBlock, Default)]
pub struct UartSender {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// The offer is taken while it is `ready`.
    pub offered: Signal<In, Bit>,
    pub offer: Signal<In, Bits<8>>,
    pub ready: Signal<Out, Bit>,
    pub line: Signal<Out, Bit>,

    bit_time: Param<Bits<16>>,
    timer: DFF<Bits<16>>,
    bits_left: DFF<Bits<4>>,
    shifter: DFF<Bits<9>>,
}

impl UartSender {
    pub fn new(design: &Design) -> Self {
        Self { bit_time: design.sixteenths_in_a_bit().into(), ..Self::default() }
    }
}

impl Logic for UartSender {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, timer, bits_left, shifter);
        self.ready.next = !self.bits_left.q.val().any();
        self.line.next = !self.shifter.q.val().get_bit(0);

        if !self.bits_left.q.val().any() {
            if self.offered.val() {
                self.shifter.d.next = (bit_cast::<9, 8>(!self.offer.val()) << 1) | 1;
                self.bits_left.d.next = 10.into();
                self.timer.d.next = self.bit_time.val() - 8;
            }
        } else if self.timer.q.val() >= 16 {
            self.timer.d.next = self.timer.q.val() - 16;
        } else {
            self.timer.d.next = self.timer.q.val() + (self.bit_time.val() - 16);
            self.bits_left.d.next = self.bits_left.q.val() - 1;
            self.shifter.d.next = self.shifter.q.val() >> 1;
        }
    }
}
