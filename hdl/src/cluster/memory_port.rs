//! A cluster's one port to its DRAM.

use super::bundles::{WordAccess, WordAnswer};
use crate::MachineConfig;
use crate::memory::{DramAnswer, DramRequest, most_unanswered_beats};
use crate::prelude::*;

/// What to do with an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Awaited {
    writes: Bit,
    last: Bit,
}

/// Makes a beat of each word. The spiller's go first.
#[derive(LogicBlock, Default)]
pub struct MemoryPort {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub of_spiller: Signal<In, WordAccess>,
    pub takes_spiller: Signal<Out, Bit>,
    pub to_spiller: Signal<Out, WordAnswer>,
    pub of_lanes: Signal<In, WordAccess>,
    pub takes_lanes: Signal<Out, Bit>,
    pub to_lanes: Signal<Out, WordAnswer>,
    pub dram: Signal<Out, DramRequest>,
    pub answer: Signal<In, DramAnswer>,
    /// Those of 32 bytes so far.
    pub accesses: Signal<Out, Bits<32>>,
    pub is_active: Signal<Out, Bit>,

    most_unanswered: Param<Bits<9>>,
    awaited: Fifo<Awaited, 9>,
    unanswered: DFF<Bits<9>>,
    is_full: DFF<Bit>,
    asking: DFF<DramRequest>,
    answered: DFF<DramAnswer>,
    access_count: DFF<Bits<32>>,

    access: Signal<Local, WordAccess>,
    goes: Signal<Local, Bit>,
    beat: Signal<Local, Beat>,
    asked: Signal<Local, Beat>,
    outcome: Signal<Local, WordAnswer>,
}

impl MemoryPort {
    pub fn new(config: &MachineConfig) -> Self {
        let most = most_unanswered_beats(config);
        Self { most_unanswered: most.into(), awaited: Fifo::packed("awaited", most), ..Self::default() }
    }
}

impl Logic for MemoryPort {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, unanswered, is_full, asking, answered, access_count);
        clock!(self, clock, awaited);
        self.dram.next = self.asking.q.val();
        self.accesses.next = self.access_count.q.val();
        self.is_active.next = self.asking.q.val().valid || self.answered.q.val().valid;

        self.takes_spiller.next = !self.is_full.q.val();
        self.takes_lanes.next = !self.is_full.q.val() && !self.of_spiller.val().valid;
        self.access.next = self.of_lanes.val();
        if self.of_spiller.val().valid {
            self.access.next = self.of_spiller.val();
        }
        self.goes.next = self.access.val().valid && !self.is_full.q.val();
        self.beat.next.address = bit_cast::<58, 45>(self.access.val().address) << 3;
        self.beat.next.words = 1.into();
        self.beat.next.opens = self.access.val().first || !self.access.val().address.get_bits::<2>(0).any();
        self.beat.next.straddles = false;
        self.beat.next.write = self.access.val().writes;
        self.beat.next.system = self.of_spiller.val().valid;
        self.asking.d.next.valid = self.goes.val();
        self.asking.d.next.beat = self.beat.val().into();
        self.asking.d.next.word1 = self.access.val().word;
        self.asked.next = self.asking.q.val().beat.into();
        if self.asking.q.val().valid && self.asked.val().opens {
            self.access_count.d.next = self.access_count.q.val() + 1;
        }

        self.awaited.push.next = self.goes.val();
        self.awaited.item.next.writes = self.access.val().writes;
        self.awaited.item.next.last = self.access.val().last;
        self.awaited.pop.next = self.answered.q.val().valid;
        if self.goes.val() && !self.answered.q.val().valid {
            self.unanswered.d.next = self.unanswered.q.val() + 1;
            self.is_full.d.next = self.unanswered.q.val() == (self.most_unanswered.val() - 1);
        } else if self.answered.q.val().valid && !self.goes.val() {
            self.unanswered.d.next = self.unanswered.q.val() - 1;
            self.is_full.d.next = false;
        }

        self.answered.d.next = self.answer.val();
        self.outcome.next.has_word = self.answered.q.val().valid && !self.awaited.front.val().writes;
        self.outcome.next.ends = self.answered.q.val().valid && self.awaited.front.val().last;
        self.outcome.next.word = self.answered.q.val().word1;
        self.to_spiller.next = self.outcome.val();
        self.to_lanes.next = self.outcome.val();
        if self.answered.q.val().system {
            self.to_lanes.next.has_word = false;
            self.to_lanes.next.ends = false;
        } else {
            self.to_spiller.next.has_word = false;
            self.to_spiller.next.ends = false;
        }
    }
}
