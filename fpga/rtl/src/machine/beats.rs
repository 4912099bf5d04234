//! Serves the memory controller's beats, a word at a time.

use kvmsr_hdl::memory::{DramAnswer, DramRequest};
use kvmsr_hdl::prelude::*;

use crate::Design;
use crate::memory::{WordReply, WordRequest};

#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Pending {
    address: Bits<22>,
    words: Bits<2>,
    write: Bit,
    system: Bit,
    word1: Bits<64>,
    word2: Bits<64>,
}

/// It never refuses a beat: its queue holds all that the controller can have planned.
#[derive(LogicBlock, Default)]
pub struct BeatPort {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub dram: Signal<In, DramRequest>,
    pub answer: Signal<Out, DramAnswer>,
    pub request: Signal<Out, WordRequest>,
    pub reply: Signal<In, WordReply>,
    pub idle: Signal<Out, Bit>,

    queue: Fifo<Pending>,
    served: DFF<Bits<2>>,
    answering: DFF<DramAnswer>,

    beat: Signal<Local, Beat>,
    is_done: Signal<Local, Bit>,
}

impl BeatPort {
    pub fn new(design: &Design) -> Self {
        let depth = kvmsr_hdl::memory::most_unanswered_beats(&design.config);
        Self { queue: Fifo::new("beats", depth), ..Self::default() }
    }
}

impl Logic for BeatPort {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, served, answering);
        clock!(self, clock, queue);
        self.answer.next = self.answering.q.val();
        self.idle.next = self.queue.empty.val() && !self.answering.q.val().valid;

        self.beat.next = self.dram.val().beat.into();
        self.queue.push.next = self.dram.val().valid;
        self.queue.item.next.address = self.beat.val().address.get_bits::<22>(3);
        self.queue.item.next.words = self.beat.val().words;
        self.queue.item.next.write = self.beat.val().write;
        self.queue.item.next.system = self.beat.val().system;
        self.queue.item.next.word1 = self.dram.val().word1;
        self.queue.item.next.word2 = self.dram.val().word2;

        self.is_done.next = self.queue.ready.val() && (self.served.q.val() == self.queue.front.val().words);
        self.queue.pop.next = self.is_done.val();
        self.request.next.valid = self.queue.ready.val() && !self.is_done.val();
        self.request.next.write = self.queue.front.val().write;
        self.request.next.address = self.queue.front.val().address + self.served.q.val().get_bit(0);
        self.request.next.word = self.queue.front.val().word1;
        if self.served.q.val().get_bit(0) {
            self.request.next.word = self.queue.front.val().word2;
        }

        self.answering.d.next.valid = self.is_done.val();
        if self.answering.q.val().valid {
            self.answering.d.next.word1 = 0.into();
            self.answering.d.next.word2 = 0.into();
        }
        if self.is_done.val() {
            self.answering.d.next.system = self.queue.front.val().system;
            self.served.d.next = 0.into();
        } else if self.queue.ready.val() && self.reply.val().valid {
            self.served.d.next = self.served.q.val() + 1;
            if !self.queue.front.val().write {
                if self.served.q.val().get_bit(0) {
                    self.answering.d.next.word2 = self.reply.val().word;
                } else {
                    self.answering.d.next.word1 = self.reply.val().word;
                }
            }
        }
    }
}
