//! The registers of the control port.

use kvmsr_isa::axi::{FIRST_ATTRIBUTES, IDENTITY};

use super::loader::Load;
use crate::MachineConfig;
use crate::network::Shape;
use crate::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct LiteRequest {
    pub awaddr: Bits<12>,
    pub awvalid: Bit,
    pub wdata: Bits<32>,
    pub wstrb: Bits<4>,
    pub wvalid: Bit,
    pub bready: Bit,
    pub araddr: Bits<12>,
    pub arvalid: Bit,
    pub rready: Bit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct LiteReply {
    pub awready: Bit,
    pub wready: Bit,
    pub bresp: Bits<2>,
    pub bvalid: Bit,
    pub arready: Bit,
    pub rdata: Bits<32>,
    pub rresp: Bits<2>,
    pub rvalid: Bit,
}

/// Serves [`Register`]. An access that it cannot serve changes nothing and gets SLVERR, so the bus never hangs.
#[derive(LogicBlock, Default)]
pub struct AxiControl {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, LiteRequest>,
    pub reply: Signal<Out, LiteReply>,
    pub irq: Signal<Out, Bit>,
    pub sent: Signal<Out, Flit>,
    pub is_taken: Signal<In, Bit>,
    pub offer: Signal<In, Flit>,
    pub offered: Signal<In, Bit>,
    pub take: Signal<Out, Bit>,
    pub base: Signal<Out, Bits<64>>,
    pub limit: Signal<Out, Bits<64>>,
    pub attributes: Signal<Out, Bits<7>>,
    pub load: Signal<Out, Load>,
    pub is_loading: Signal<In, Bit>,
    pub quiet: Signal<In, Bit>,
    pub memory_error: Signal<In, Bit>,
    pub restarting: Signal<Out, Bit>,
    /// The machine is being reset, which ends a restart.
    pub cleared: Signal<In, Bit>,

    identity: Param<Bits<32>>,
    signature: Param<Bits<32>>,
    first_attributes: Param<Bits<7>>,
    lanes: Param<Bits<32>>,
    longest_link: Param<Bits<16>>,
    slave_error: Param<Bits<2>>,
    writable: Param<Condition>,
    answer: DFF<LiteReply>,
    enabled: DFF<Bits<8>>,
    raised: DFF<Bit>,
    base_low: DFF<Bits<32>>,
    base_high: DFF<Bits<32>>,
    limit_low: DFF<Bits<32>>,
    limit_high: DFF<Bits<32>>,
    /// The bits that differ from `first_attributes`, as a reset leaves zeros.
    changed_attributes: DFF<Bits<7>>,
    loading: DFF<Load>,
    outgoing: DFF<Flit>,
    words_written: DFF<Bits<3>>,
    sending: DFF<Bit>,
    words_read: DFF<Bits<3>>,
    quiet_cycles: DFF<Bits<16>>,
    restarts: DFF<Bit>,

    status: Signal<Local, Bits<8>>,
    /// The host port is in use.
    is_busy: Signal<Local, Bit>,
    accepts: Signal<Local, Bit>,
    written: Signal<Local, Register>,
    asked: Signal<Local, Register>,
    word: Signal<Local, Bits<64>>,

    answers_one_write_at_a_time: Assertion,
    answers_one_read_at_a_time: Assertion,
}

impl AxiControl {
    pub fn new(config: &MachineConfig, shape: &Shape, signature: u64) -> Self {
        Self {
            identity: IDENTITY.into(),
            signature: signature.into(),
            first_attributes: FIRST_ATTRIBUTES.into(),
            lanes: shape.lanes.into(),
            longest_link: (shape.longest_link() * config.link_latency_cycles).into(),
            slave_error: 0b10.into(),
            writable: Param(Condition::Restarting),
            ..Self::default()
        }
    }
}

impl Logic for AxiControl {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, answer, enabled, raised, base_low, base_high, outgoing, words_written);
        dff_setup!(self, clock, sending, words_read, quiet_cycles, restarts, limit_low, limit_high);
        dff_setup!(self, clock, changed_attributes, loading);
        self.attributes.next = self.changed_attributes.q.val() ^ self.first_attributes.val();
        self.load.next = self.loading.q.val();
        self.loading.d.next.valid = false;
        self.is_busy.next = self.sending.q.val() || self.is_loading.val();
        self.reply.next = self.answer.q.val();
        self.irq.next = self.raised.q.val();
        self.restarting.next = self.restarts.q.val();
        self.base.next =
            (bit_cast::<64, 32>(self.base_high.q.val()) << 32) | bit_cast::<64, 32>(self.base_low.q.val());
        self.limit.next =
            (bit_cast::<64, 32>(self.limit_high.q.val()) << 32) | bit_cast::<64, 32>(self.limit_low.q.val());
        self.sent.next = self.outgoing.q.val();
        if !self.sending.q.val() {
            self.sent.next.header = 0.into();
        }

        self.status.next = 0.into();
        self.status.next = self.status.val().replace_bit(Condition::Received.index(), self.offered.val());
        self.status.next = self.status.val().replace_bit(Condition::Sending.index(), self.sending.q.val());
        self.status.next = self.status.val().replace_bit(
            Condition::AtRest.index(),
            (self.quiet_cycles.q.val() > self.longest_link.val()) && !self.is_busy.val(),
        );
        self.status.next =
            self.status.val().replace_bit(Condition::MemoryError.index(), self.memory_error.val());
        self.status.next =
            self.status.val().replace_bit(Condition::Restarting.index(), self.restarts.q.val());
        self.status.next = self.status.val().replace_bit(Condition::Loading.index(), self.is_loading.val());
        self.raised.d.next = (self.status.val() & self.enabled.q.val()).any();
        if !self.quiet.val() || self.is_busy.val() {
            self.quiet_cycles.d.next = 0.into();
        } else if self.quiet_cycles.q.val() <= self.longest_link.val() {
            self.quiet_cycles.d.next = self.quiet_cycles.q.val() + 1;
        }
        if self.is_taken.val() {
            self.sending.d.next = false;
        }

        // AXI lets no output follow an input within a cycle, so each `ready` comes a cycle after its `valid`.
        self.accepts.next = self.request.val().awvalid
            && self.request.val().wvalid
            && !self.answer.q.val().awready
            && !self.answer.q.val().bvalid;
        self.answer.d.next.awready = self.accepts.val();
        self.answer.d.next.wready = self.accepts.val();
        self.answer.d.next.bvalid =
            self.answer.q.val().awready || (self.answer.q.val().bvalid && !self.request.val().bready);
        self.written.next = self.request.val().awaddr.get_bits::<4>(2).into();
        if self.answer.q.val().awready {
            self.answer.d.next.bresp = 0.into();
            if self.request.val().awaddr.get_bits::<6>(6).any() || !self.request.val().wstrb.all() {
                self.answer.d.next.bresp = self.slave_error.val();
            } else if self.written.val() == Register::Status {
                if self.request.val().wdata.get_bit(self.writable.val().index()) {
                    self.restarts.d.next = true;
                }
            } else if self.written.val() == Register::InterruptEnable {
                self.enabled.d.next = self.request.val().wdata.get_bits::<8>(0);
            } else if self.written.val() == Register::BaseLow {
                self.base_low.d.next = self.request.val().wdata & !bits::<32>(7);
            } else if self.written.val() == Register::BaseHigh {
                self.base_high.d.next = self.request.val().wdata;
            } else if self.written.val() == Register::LimitLow {
                self.limit_low.d.next = self.request.val().wdata;
            } else if self.written.val() == Register::LimitHigh {
                self.limit_high.d.next = self.request.val().wdata;
            } else if self.written.val() == Register::Attributes {
                self.changed_attributes.d.next =
                    self.request.val().wdata.get_bits::<7>(0) ^ self.first_attributes.val();
            } else if self.is_busy.val() || self.restarts.q.val() {
                self.answer.d.next.bresp = self.slave_error.val();
            } else if self.written.val() == Register::LoadFrom {
                self.loading.d.next.from = self.request.val().wdata;
            } else if self.written.val() == Register::LoadTo {
                self.loading.d.next.to = self.request.val().wdata;
            } else if self.written.val() == Register::LoadBytes {
                self.loading.d.next.bytes = self.request.val().wdata;
                self.loading.d.next.valid = true;
            } else if self.written.val() == Register::Send {
                self.outgoing.d.next.header =
                    (self.outgoing.q.val().header >> 32) | (self.outgoing.q.val().word0 << 32);
                self.outgoing.d.next.word0 =
                    (self.outgoing.q.val().word0 >> 32) | (self.outgoing.q.val().word1 << 32);
                self.outgoing.d.next.word1 =
                    (self.outgoing.q.val().word1 >> 32) | (self.outgoing.q.val().word2 << 32);
                self.outgoing.d.next.word2 = (self.outgoing.q.val().word2 >> 32)
                    | (bit_cast::<64, 32>(self.request.val().wdata) << 32);
                self.words_written.d.next = self.words_written.q.val() + 1;
                self.sending.d.next = self.words_written.q.val().all();
            } else {
                self.answer.d.next.bresp = self.slave_error.val();
            }
        }

        self.answer.d.next.arready =
            self.request.val().arvalid && !self.answer.q.val().arready && !self.answer.q.val().rvalid;
        self.answer.d.next.rvalid =
            self.answer.q.val().arready || (self.answer.q.val().rvalid && !self.request.val().rready);
        self.asked.next = self.request.val().araddr.get_bits::<4>(2).into();
        match self.words_read.q.val().get_bits::<2>(1).index() {
            0 => self.word.next = self.offer.val().header,
            1 => self.word.next = self.offer.val().word0,
            2 => self.word.next = self.offer.val().word1,
            _ => self.word.next = self.offer.val().word2,
        }
        self.take.next = false;
        if self.answer.q.val().arready {
            self.answer.d.next.rresp = 0.into();
            self.answer.d.next.rdata = 0.into();
            if self.request.val().araddr.get_bits::<6>(6).any() {
                self.answer.d.next.rresp = self.slave_error.val();
            } else if self.asked.val() == Register::Identity {
                self.answer.d.next.rdata = self.identity.val();
            } else if self.asked.val() == Register::Lanes {
                self.answer.d.next.rdata = self.lanes.val();
            } else if self.asked.val() == Register::Status {
                self.answer.d.next.rdata = bit_cast::<32, 8>(self.status.val());
            } else if self.asked.val() == Register::InterruptEnable {
                self.answer.d.next.rdata = bit_cast::<32, 8>(self.enabled.q.val());
            } else if self.asked.val() == Register::BaseLow {
                self.answer.d.next.rdata = self.base_low.q.val();
            } else if self.asked.val() == Register::BaseHigh {
                self.answer.d.next.rdata = self.base_high.q.val();
            } else if self.asked.val() == Register::LimitLow {
                self.answer.d.next.rdata = self.limit_low.q.val();
            } else if self.asked.val() == Register::LimitHigh {
                self.answer.d.next.rdata = self.limit_high.q.val();
            } else if self.asked.val() == Register::Attributes {
                self.answer.d.next.rdata =
                    bit_cast::<32, 7>(self.changed_attributes.q.val() ^ self.first_attributes.val());
            } else if self.asked.val() == Register::Signature {
                self.answer.d.next.rdata = self.signature.val();
            } else if (self.asked.val() == Register::Receive) && self.offered.val() {
                self.answer.d.next.rdata = self.word.val().get_bits::<32>(0);
                if self.words_read.q.val().get_bit(0) {
                    self.answer.d.next.rdata = self.word.val().get_bits::<32>(32);
                }
                self.words_read.d.next = self.words_read.q.val() + 1;
                self.take.next = self.words_read.q.val().all();
            } else {
                self.answer.d.next.rresp = self.slave_error.val();
            }
        }

        self.answers_one_write_at_a_time.next = !(self.answer.q.val().awready && self.answer.q.val().bvalid);
        self.answers_one_read_at_a_time.next = !(self.answer.q.val().arready && self.answer.q.val().rvalid);
        if self.cleared.val() {
            self.restarts.d.next = false;
            self.sending.d.next = false;
            self.words_written.d.next = 0.into();
            self.words_read.d.next = 0.into();
        }
    }
}
