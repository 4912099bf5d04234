//! The memory port.

use super::queues::BeatQueues;
use crate::MachineConfig;
use crate::memory::{DramAnswer, DramRequest};
use crate::prelude::*;

const MOST_TRANSFERS: u64 = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct BusRequest {
    pub awid: Bit,
    pub awaddr: Bits<64>,
    pub awlen: Bits<8>,
    pub awsize: Bits<3>,
    pub awburst: Bits<2>,
    pub awprot: Bits<3>,
    pub awvalid: Bit,
    pub wdata: Bits<64>,
    pub wstrb: Bits<8>,
    pub wlast: Bit,
    pub wvalid: Bit,
    pub bready: Bit,
    pub arid: Bit,
    pub araddr: Bits<64>,
    pub arlen: Bits<8>,
    pub arsize: Bits<3>,
    pub arburst: Bits<2>,
    pub arprot: Bits<3>,
    pub arvalid: Bit,
    pub rready: Bit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct BusReply {
    pub awready: Bit,
    pub wready: Bit,
    pub bid: Bit,
    pub bresp: Bits<2>,
    pub bvalid: Bit,
    pub arready: Bit,
    pub rid: Bit,
    pub rdata: Bits<64>,
    pub rresp: Bits<2>,
    pub rlast: Bit,
    pub rvalid: Bit,
}

/// A word whose reply is awaited.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Transfer {
    controller: Bits<16>,
    system: Bit,
    is_second: Bit,
    ends_beat: Bit,
    /// A beat of no words needs no bus, but its answer must keep its place.
    on_bus: Bit,
}

/// What is on offer to the bus.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Offer {
    awvalid: Bit,
    wvalid: Bit,
    arvalid: Bit,
    address: Bits<64>,
    word: Bits<64>,
}

/// Makes each word of a beat one transfer, with one ID, so that replies come in order.
///
/// AXI keeps no order between reads and writes, so all of one kind end before the first of the other begins.
/// A beat that reaches past the limit is an error, and none of its words goes to the bus.
/// From the first error on nothing is asked or answered, lest the machine compute with a wrong word.
#[derive(LogicBlock, Default)]
pub struct AxiMaster {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub dram: Vec<Signal<In, DramRequest>>,
    pub answer: Vec<Signal<Out, DramAnswer>>,
    pub request: Signal<Out, BusRequest>,
    pub reply: Signal<In, BusReply>,
    pub base: Signal<In, Bits<64>>,
    /// The bytes that the machine may use, from `base` on.
    pub limit: Signal<In, Bits<64>>,
    /// Begin no transfer.
    pub halt: Signal<In, Bit>,
    /// None is under way.
    pub drained: Signal<Out, Bit>,
    /// Nor is one waiting.
    pub idle: Signal<Out, Bit>,
    pub failed: Signal<Out, Bit>,

    numbers: Vec<Param<Bits<16>>>,
    beats: BeatQueues,
    awaited: Fifo<Transfer>,
    offer: DFF<Offer>,
    writing: DFF<Bit>,
    at_second: DFF<Bit>,
    answering: DFF<DramAnswer>,
    answered: DFF<Bits<16>>,
    has_failed: DFF<Bit>,

    beat: Signal<Local, Beat>,
    trespasses: Signal<Local, Bit>,
    left: Signal<Local, Offer>,
    begins: Signal<Local, Bit>,
    ends_beat: Signal<Local, Bit>,
    listens: Signal<Local, Bit>,
    ends: Signal<Local, Bit>,
    is_error: Signal<Local, Bit>,
    word: Signal<Local, Bits<64>>,
    shown: Signal<Local, DramAnswer>,

    never_reads_and_writes_at_once: Assertion,
    awaits_a_reply_to_each_read: Assertion,
}

impl AxiMaster {
    pub fn new(config: &MachineConfig, controllers: usize) -> Self {
        Self {
            dram: several(controllers),
            answer: several(controllers),
            numbers: (0..controllers as u64).map(Param::from).collect(),
            beats: BeatQueues::new(config, controllers),
            awaited: Fifo::new("transfers", MOST_TRANSFERS),
            ..Self::default()
        }
    }
}

impl Logic for AxiMaster {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, offer, writing, at_second, answering, answered, has_failed);
        clock!(self, clock, beats, awaited);
        self.drained.next = self.awaited.empty.val();
        self.idle.next = self.awaited.empty.val() && self.beats.empty.val() && !self.answering.q.val().valid;
        self.failed.next = self.has_failed.q.val();
        for i in 0..self.dram.len() {
            self.beats.dram[i].next = self.dram[i].val();
            self.shown.next = self.answering.q.val();
            self.shown.next.valid =
                self.answering.q.val().valid && (self.answered.q.val() == self.numbers[i].val());
            self.answer[i].next = self.shown.val();
        }

        // One word of eight bytes, incrementing, as unprivileged and non-secure data.
        self.request.next.awid = false;
        self.request.next.awlen = 0.into();
        self.request.next.awsize = 3.into();
        self.request.next.awburst = 1.into();
        self.request.next.awprot = 2.into();
        self.request.next.wstrb = 0xff.into();
        self.request.next.wlast = true;
        self.request.next.arid = false;
        self.request.next.arlen = 0.into();
        self.request.next.arsize = 3.into();
        self.request.next.arburst = 1.into();
        self.request.next.arprot = 2.into();
        self.request.next.awaddr = self.offer.q.val().address;
        self.request.next.awvalid = self.offer.q.val().awvalid;
        self.request.next.wdata = self.offer.q.val().word;
        self.request.next.wvalid = self.offer.q.val().wvalid;
        self.request.next.araddr = self.offer.q.val().address;
        self.request.next.arvalid = self.offer.q.val().arvalid;
        self.listens.next = self.awaited.ready.val() && self.awaited.front.val().on_bus;
        self.request.next.bready = self.listens.val() && self.writing.q.val();
        self.request.next.rready = self.listens.val() && !self.writing.q.val();

        self.never_reads_and_writes_at_once.next =
            !(self.offer.q.val().arvalid && (self.offer.q.val().awvalid || self.offer.q.val().wvalid));
        self.awaits_a_reply_to_each_read.next = !(self.offer.q.val().arvalid && self.awaited.empty.val());
        self.left.next = self.offer.q.val();
        self.left.next.awvalid = self.offer.q.val().awvalid && !self.reply.val().awready;
        self.left.next.wvalid = self.offer.q.val().wvalid && !self.reply.val().wready;
        self.left.next.arvalid = self.offer.q.val().arvalid && !self.reply.val().arready;
        self.offer.d.next = self.left.val();
        self.beat.next = self.beats.front.val().beat.into();
        self.trespasses.next = self.beats.front.val().valid
            && self.beat.val().words.any()
            && ((bit_cast::<64, 58>(self.beat.val().address)
                + (bit_cast::<64, 2>(self.beat.val().words) << 3))
                > self.limit.val());
        self.begins.next = self.beats.front.val().valid
            && !self.trespasses.val()
            && !(self.left.val().awvalid || self.left.val().wvalid || self.left.val().arvalid)
            && !(self.awaited.full.val() || self.halt.val() || self.has_failed.q.val())
            && (self.awaited.empty.val() || (self.writing.q.val() == self.beat.val().write));
        self.ends_beat.next = self.at_second.q.val() || (self.beat.val().words != 2);
        self.beats.take.next = self.begins.val() && self.ends_beat.val();
        self.awaited.push.next = self.begins.val();
        self.awaited.item.next.controller = self.beats.controller.val();
        self.awaited.item.next.system = self.beat.val().system;
        self.awaited.item.next.is_second = self.at_second.q.val();
        self.awaited.item.next.ends_beat = self.ends_beat.val();
        self.awaited.item.next.on_bus = self.beat.val().words.any();
        if self.begins.val() {
            self.writing.d.next = self.beat.val().write;
            self.at_second.d.next = !self.ends_beat.val();
            self.offer.d.next.awvalid = self.beat.val().words.any() && self.beat.val().write;
            self.offer.d.next.wvalid = self.beat.val().words.any() && self.beat.val().write;
            self.offer.d.next.arvalid = self.beat.val().words.any() && !self.beat.val().write;
            self.offer.d.next.address = self.base.val()
                + bit_cast::<64, 58>(self.beat.val().address)
                + ((bits::<64>(0) + self.at_second.q.val()) << 3);
            self.offer.d.next.word = self.beats.front.val().word1;
            if self.at_second.q.val() {
                self.offer.d.next.word = self.beats.front.val().word2;
            }
        }

        self.ends.next = self.awaited.ready.val();
        self.is_error.next = false;
        self.word.next = 0.into();
        if self.listens.val() && self.writing.q.val() {
            self.ends.next = self.reply.val().bvalid;
            self.is_error.next = self.reply.val().bresp.get_bit(1);
        } else if self.listens.val() {
            self.ends.next = self.reply.val().rvalid;
            self.is_error.next = self.reply.val().rresp.get_bit(1);
            self.word.next = self.reply.val().rdata;
        }
        self.awaited.pop.next = self.ends.val();
        self.answering.d.next.valid = false;
        self.has_failed.d.next =
            self.has_failed.q.val() || self.trespasses.val() || (self.ends.val() && self.is_error.val());
        if self.ends.val() {
            self.answered.d.next = self.awaited.front.val().controller;
            self.answering.d.next.valid =
                self.awaited.front.val().ends_beat && !self.has_failed.q.val() && !self.is_error.val();
            self.answering.d.next.system = self.awaited.front.val().system;
            if self.awaited.front.val().is_second {
                self.answering.d.next.word2 = self.word.val();
            } else {
                self.answering.d.next.word1 = self.word.val();
                self.answering.d.next.word2 = 0.into();
            }
        }
    }
}
