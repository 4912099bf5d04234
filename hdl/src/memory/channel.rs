//! Replies that wait for their data.

use super::DramAnswer;
use crate::MachineConfig;
use crate::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Data {
    word1: Bits<64>,
    word2: Bits<64>,
}

/// Pairs each planned reply flit with the answer to its beat.
///
/// There is room for an answer to every planned flit, so answers are never refused. A flit whose
/// header is not valid stands for a beat that needs no reply.
#[derive(LogicBlock, Default)]
pub struct MemoryChannel {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub push: Signal<In, Bit>,
    pub planned: Signal<In, Flit>,
    pub full: Signal<Out, Bit>,
    pub answered: Signal<In, Bit>,
    pub answer: Signal<In, DramAnswer>,
    pub ready: Signal<Out, Bit>,
    pub reply: Signal<Out, Flit>,
    pub pop: Signal<In, Bit>,
    pub idle: Signal<Out, Bit>,

    plans: Fifo<Flit>,
    data: Fifo<Data>,

    answers_only_a_planned_beat: Assertion,
}

impl MemoryChannel {
    /// A link buffer's worth of beats covers the default DRAM latency at a beat a cycle.
    pub fn depth(config: &MachineConfig) -> u64 {
        config.router_buffer_depth.max(4)
    }

    pub fn new(config: &MachineConfig) -> Self {
        let depth = Self::depth(config);
        Self { plans: Fifo::new("plans", depth), data: Fifo::new("answers", depth), ..Self::default() }
    }
}

impl Logic for MemoryChannel {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, plans, data);
        self.plans.push.next = self.push.val();
        self.plans.item.next = self.planned.val();
        self.plans.pop.next = self.pop.val();
        self.data.push.next = self.answered.val();
        self.data.item.next.word1 = self.answer.val().word1;
        self.data.item.next.word2 = self.answer.val().word2;
        self.data.pop.next = self.pop.val();

        self.answers_only_a_planned_beat.next = !self.answered.val() || !self.plans.empty.val();
        self.full.next = self.plans.full.val();
        self.ready.next = self.plans.ready.val() && self.data.ready.val();
        self.reply.next = self.plans.front.val();
        self.reply.next.word1 = self.plans.front.val().word1 | self.data.front.val().word1;
        self.reply.next.word2 = self.plans.front.val().word2 | self.data.front.val().word2;
        self.idle.next = self.data.empty.val() && (self.plans.ready.val() || self.plans.empty.val());
    }
}
