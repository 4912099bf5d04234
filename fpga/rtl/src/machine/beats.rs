//! Serves the cluster's beats, which are one word each.

use kvmsr_hdl::memory::{DramAnswer, DramRequest};
use kvmsr_hdl::prelude::*;

use crate::Design;
use crate::memory::{Client, WordReply, WordRequest};

/// It never refuses a beat: its queue holds all that the cluster can have asked.
#[derive(LogicBlock, Default)]
pub struct BeatPort {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub dram: Signal<In, DramRequest>,
    pub answer: Signal<Out, DramAnswer>,
    pub request: Signal<Out, WordRequest>,
    pub is_taken: Signal<In, Bit>,
    pub reply: Signal<In, WordReply>,
    pub idle: Signal<Out, Bit>,

    queue: Fifo<WordRequest>,
    /// Memory is not reset with the machine, so a reply that none of these awaits is from the run before.
    in_flight: DFF<Bits<3>>,

    beat: Signal<Local, Beat>,
    goes: Signal<Local, Bit>,
    is_answered: Signal<Local, Bit>,
}

impl BeatPort {
    pub fn new(design: &Design) -> Self {
        let depth = kvmsr_hdl::memory::most_unanswered_beats(&design.config);
        Self { queue: Fifo::packed("beats", depth), ..Self::default() }
    }
}

impl Logic for BeatPort {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, in_flight);
        clock!(self, clock, queue);
        self.idle.next = self.queue.empty.val() && !self.in_flight.q.val().any();

        self.beat.next = self.dram.val().beat.into();
        self.queue.push.next = self.dram.val().valid;
        self.queue.item.next.valid = true;
        self.queue.item.next.write = self.beat.val().write;
        self.queue.item.next.client = Client::Lanes;
        if self.beat.val().system {
            self.queue.item.next.client = Client::Spiller;
        }
        self.queue.item.next.address = self.beat.val().address.get_bits::<22>(3);
        self.queue.item.next.word = self.dram.val().word1;
        self.request.next = self.queue.front.val();
        self.request.next.valid = self.queue.ready.val();
        self.goes.next = self.queue.ready.val() && self.is_taken.val();
        self.queue.pop.next = self.goes.val();

        self.is_answered.next = self.in_flight.q.val().any()
            && ((self.reply.val().client == Client::Lanes) || (self.reply.val().client == Client::Spiller));
        self.answer.next.valid = self.is_answered.val();
        self.answer.next.system = self.reply.val().client == Client::Spiller;
        self.answer.next.word1 = self.reply.val().word;
        self.answer.next.word2 = 0.into();
        self.in_flight.d.next =
            self.in_flight.q.val() + self.goes.val() - bit_cast::<3, 1>(self.is_answered.val().into());
    }
}
