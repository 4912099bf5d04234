//! The memory port.
//!
//! ```text
//!  beats ─▶ queues ─▶ splitter ─▶ gatherer ─▶ address channels ─▶ AR, AW
//!                         ├─ words ─▶ writer ─▶ W
//!  answers ◀───── awaited ◀┘    ◀─ reader ◀─ R, and B
//! ```

use super::bus::{BusReply, BusRequest, MOST_WORDS, Span, Transfer};
use super::channel::AddressChannel;
use super::gatherer::BurstGatherer;
use super::queues::BeatQueues;
use super::reader::DataReader;
use super::splitter::BeatSplitter;
use super::writer::DataWriter;
use crate::MachineConfig;
use crate::memory::{DramAnswer, DramRequest};
use crate::prelude::*;

/// Reads and writes are in flight together. AXI keeps no order between the two, so a burst waits for those of the other
/// direction that share a word with it. Answers keep the order of their beats.
///
/// From the first error on nothing is asked or answered, lest the machine compute with a wrong word.
#[derive(LogicBlock, Default)]
pub struct AxiMaster {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub dram: Vec<Signal<In, DramRequest>>,
    pub answer: Vec<Signal<Out, DramAnswer>>,
    pub request: Signal<Out, BusRequest>,
    pub reply: Signal<In, BusReply>,
    /// The bus's lanes of 32 bits, and a bit for each that is written.
    pub write_lanes: Vec<Signal<Out, Bits<32>>>,
    pub strobes: Signal<Out, Bits<16>>,
    pub read_lanes: Vec<Signal<In, Bits<32>>>,

    pub base: Signal<In, Bits<64>>,
    /// The bytes that the machine may use, from `base` on.
    pub limit: Signal<In, Bits<64>>,
    /// `AxPROT`, above `AxCACHE`.
    pub attributes: Signal<In, Bits<7>>,
    /// Begin no burst.
    pub halt: Signal<In, Bit>,
    /// None is under way.
    pub drained: Signal<Out, Bit>,
    /// Nor is one waiting.
    pub idle: Signal<Out, Bit>,
    pub failed: Signal<Out, Bit>,

    size: Param<Bits<3>>,
    numbers: Vec<Param<Bits<16>>>,
    beats: BeatQueues,
    splitter: BeatSplitter,
    gatherer: BurstGatherer,
    reads: AddressChannel,
    writes: AddressChannel,
    reader: DataReader,
    writer: DataWriter,
    awaited: Fifo<Transfer>,
    /// `awaited` has room for a word, even if it took one in the last cycle.
    has_room: DFF<Bit>,
    /// The bursts that have been written, and whose first word has not been answered.
    written: DFF<Bits<8>>,
    answering: DFF<DramAnswer>,
    answered: DFF<Bits<16>>,
    has_failed: DFF<Bit>,

    transfer: Signal<Local, Transfer>,
    span: Signal<Local, Span>,
    may_issue: Signal<Local, Bit>,
    issues_read: Signal<Local, Bit>,
    issues_write: Signal<Local, Bit>,
    ends: Signal<Local, Bit>,
    ends_write: Signal<Local, Bit>,
    word: Signal<Local, Bits<64>>,
    shown: Signal<Local, DramAnswer>,
}

impl AxiMaster {
    pub fn new(config: &MachineConfig, clients: usize, bus_bits: u64) -> Self {
        Self {
            dram: several(clients),
            answer: several(clients),
            write_lanes: several(bus_bits as usize / 32),
            read_lanes: several(bus_bits as usize / 32),
            size: u64::from((bus_bits / 8).ilog2()).into(),
            numbers: (0..clients as u64).map(Param::from).collect(),
            beats: BeatQueues::new(config, clients),
            reads: AddressChannel::new(bus_bits),
            writes: AddressChannel::new(bus_bits),
            reader: DataReader::new(bus_bits),
            writer: DataWriter::new(bus_bits),
            awaited: Fifo::packed("transfers", MOST_WORDS).with_level(),
            ..Self::default()
        }
    }
}

impl Logic for AxiMaster {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, has_room, written, answering, answered, has_failed);
        clock!(self, clock, beats, splitter, gatherer, reads, writes, reader, writer, awaited);
        self.drained.next = self.reads.is_drained.val() && self.writes.is_drained.val();
        self.idle.next = self.awaited.empty.val()
            && self.beats.empty.val()
            && self.splitter.idle.val()
            && !self.answering.q.val().valid;
        self.failed.next = self.has_failed.q.val();
        for i in 0..self.dram.len() {
            self.beats.dram[i].next = self.dram[i].val();
            self.shown.next = self.answering.q.val();
            self.shown.next.valid =
                self.answering.q.val().valid && (self.answered.q.val() == self.numbers[i].val());
            self.answer[i].next = self.shown.val();
        }

        // From beats to bursts.
        self.splitter.base.next = self.base.val();
        self.splitter.limit.next = self.limit.val();
        self.splitter.front.next = self.beats.front.val();
        self.splitter.client.next = self.beats.controller.val();
        self.beats.take.next = self.splitter.takes_beat.val();
        self.has_room.d.next = !self.awaited.level.val().get_bits::<4>(3).all();
        self.gatherer.has_word.next = self.splitter.has_word.val() && self.has_room.q.val();
        self.gatherer.transfer.next = self.splitter.transfer.val();
        self.gatherer.address.next = self.splitter.address.val();
        self.splitter.take.next = self.gatherer.takes_word.val();
        self.transfer.next = self.splitter.transfer.val();
        self.transfer.next.begins_burst = self.gatherer.begins_burst.val();
        self.awaited.push.next = self.gatherer.takes_word.val();
        self.awaited.item.next = self.transfer.val();
        self.writer.push.next =
            self.gatherer.takes_word.val() && self.transfer.val().on_bus && self.transfer.val().writes;
        self.writer.word.next = self.splitter.word.val();

        self.reads.burst.next = self.gatherer.burst.val();
        self.writes.burst.next = self.gatherer.burst.val();
        self.may_issue.next = self.gatherer.burst.val().valid && !self.halt.val() && !self.has_failed.q.val();
        self.issues_read.next = self.may_issue.val()
            && !self.gatherer.burst.val().writes
            && self.reads.has_room.val()
            && !self.writes.overlaps.val();
        self.issues_write.next = self.may_issue.val()
            && self.gatherer.burst.val().writes
            && self.writes.has_room.val()
            && !self.reads.overlaps.val();
        self.gatherer.is_issued.next = self.issues_read.val() || self.issues_write.val();
        self.span.next.first = self.gatherer.burst.val().first;
        self.span.next.last = self.gatherer.burst.val().last;
        self.reads.issues.next = self.issues_read.val();
        self.reader.issues.next = self.issues_read.val();
        self.reader.span.next = self.span.val();
        self.writes.issues.next = self.issues_write.val();
        self.writer.issues.next = self.issues_write.val();
        self.writer.span.next = self.span.val();

        // The bus. Each burst increments, in transfers of its full width.
        self.request.next.awid = false;
        self.request.next.awaddr = self.writes.address.val();
        self.request.next.awlen = self.writes.length.val();
        self.request.next.awsize = self.size.val();
        self.request.next.awburst = 1.into();
        self.request.next.awcache = self.attributes.val().get_bits::<4>(0);
        self.request.next.awprot = self.attributes.val().get_bits::<3>(4);
        self.request.next.awvalid = self.writes.valid.val();
        self.writes.ready.next = self.reply.val().awready;
        self.request.next.wlast = self.writer.last.val();
        self.request.next.wvalid = self.writer.valid.val();
        self.writer.ready.next = self.reply.val().wready;
        self.strobes.next = self.writer.strobes.val();
        self.request.next.bready = true;
        self.writes.ends.next = self.reply.val().bvalid;
        self.request.next.arid = false;
        self.request.next.araddr = self.reads.address.val();
        self.request.next.arlen = self.reads.length.val();
        self.request.next.arsize = self.size.val();
        self.request.next.arburst = 1.into();
        self.request.next.arcache = self.attributes.val().get_bits::<4>(0);
        self.request.next.arprot = self.attributes.val().get_bits::<3>(4);
        self.request.next.arvalid = self.reads.valid.val();
        self.reads.ready.next = self.reply.val().arready;
        self.request.next.rready = self.reader.ready.val();
        self.reader.valid.next = self.reply.val().rvalid;
        self.reads.ends.next = self.reader.ends_burst.val();
        for i in 0..self.write_lanes.len() {
            self.write_lanes[i].next = self.writer.lanes[i].val();
            self.reader.lanes[i].next = self.read_lanes[i].val();
        }
        self.has_failed.d.next = self.has_failed.q.val()
            || self.splitter.trespasses.val()
            || (self.reply.val().rvalid && self.reply.val().rresp.get_bit(1))
            || (self.reply.val().bvalid && self.reply.val().bresp.get_bit(1));

        // From words to answers.
        self.ends.next = self.awaited.ready.val();
        self.ends_write.next = false;
        self.reader.take.next = false;
        self.word.next = 0.into();
        if self.awaited.ready.val() && self.awaited.front.val().on_bus {
            if !self.awaited.front.val().writes {
                self.ends.next = self.reader.has_word.val();
                self.reader.take.next = self.reader.has_word.val();
                self.word.next = self.reader.word.val();
            } else if self.awaited.front.val().begins_burst {
                self.ends.next = self.written.q.val().any();
                self.ends_write.next = self.written.q.val().any();
            }
        }
        self.awaited.pop.next = self.ends.val();
        if self.reply.val().bvalid && !self.ends_write.val() {
            self.written.d.next = self.written.q.val() + 1;
        } else if self.ends_write.val() && !self.reply.val().bvalid {
            self.written.d.next = self.written.q.val() - 1;
        }
        self.answering.d.next.valid = false;
        if self.ends.val() {
            self.answered.d.next = self.awaited.front.val().client;
            self.answering.d.next.valid = self.awaited.front.val().ends_beat && !self.has_failed.q.val();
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
