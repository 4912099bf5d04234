//! Where the beats of all memory controllers wait for the one bus.

use crate::MachineConfig;
use crate::memory::{DramRequest, most_unanswered_beats};
use crate::prelude::*;

/// A controller cannot be told to wait, so each has a queue for all that it may ask. They take turns
/// of up to four beats, which keeps most requests together for a burst.
#[derive(LogicBlock, Default)]
pub struct BeatQueues {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub dram: Vec<Signal<In, DramRequest>>,
    /// It stays, with the number of its controller, until it is taken.
    pub front: Signal<Out, DramRequest>,
    pub controller: Signal<Out, Bits<16>>,
    pub take: Signal<In, Bit>,
    pub empty: Signal<Out, Bit>,

    numbers: Vec<Param<Bits<16>>>,
    queues: Vec<Fifo<DramRequest, 9>>,
    held: DFF<DramRequest>,
    turn: DFF<Bits<16>>,
    beats_in_turn: DFF<Bits<2>>,

    arriving: Signal<Local, DramRequest>,
    has_room: Signal<Local, Bit>,
    found: Signal<Local, Bit>,
    chosen: Signal<Local, Bits<16>>,

    gives_only_a_beat_that_it_holds: Assertion,
}

impl BeatQueues {
    pub fn new(config: &MachineConfig, controllers: usize) -> Self {
        Self {
            dram: several(controllers),
            numbers: (0..controllers as u64).map(Param::from).collect(),
            queues: (0..controllers).map(|_| Fifo::packed("beats", most_unanswered_beats(config))).collect(),
            ..Self::default()
        }
    }
}

impl Logic for BeatQueues {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, held, turn, beats_in_turn);
        self.front.next = self.held.q.val();
        self.controller.next = self.turn.q.val();
        self.empty.next = !self.held.q.val().valid;
        self.found.next = false;
        self.chosen.next = self.turn.q.val();
        for i in 0..self.queues.len() {
            self.queues[i].clock.next = self.clock.val();
            self.arriving.next = self.dram[i].val();
            self.queues[i].push.next = self.arriving.val().valid;
            self.queues[i].item.next = self.arriving.val();
            self.empty.next = self.empty.val() && self.queues[i].empty.val();
            if self.queues[i].ready.val() {
                self.found.next = true;
                self.chosen.next = self.numbers[i].val();
            }
        }
        // The turn goes down, and from the lowest that waits to the highest.
        for i in 0..self.queues.len() {
            if self.queues[i].ready.val() && (self.numbers[i].val() < self.turn.q.val()) {
                self.chosen.next = self.numbers[i].val();
            }
        }

        for i in 0..self.queues.len() {
            if self.queues[i].ready.val()
                && (self.numbers[i].val() == self.turn.q.val())
                && !self.beats_in_turn.q.val().all()
            {
                self.chosen.next = self.numbers[i].val();
            }
        }

        self.gives_only_a_beat_that_it_holds.next = !self.take.val() || self.held.q.val().valid;
        self.has_room.next = self.take.val() || !self.held.q.val().valid;
        if self.has_room.val() {
            self.held.d.next.valid = false;
            self.turn.d.next = self.chosen.val();
            self.beats_in_turn.d.next = 0.into();
            if self.held.q.val().valid && (self.chosen.val() == self.turn.q.val()) {
                self.beats_in_turn.d.next = self.beats_in_turn.q.val() + 1;
            }
        }
        for i in 0..self.queues.len() {
            self.queues[i].pop.next = false;
            if self.has_room.val() && self.found.val() && (self.chosen.val() == self.numbers[i].val()) {
                self.queues[i].pop.next = true;
                self.held.d.next = self.queues[i].front.val();
            }
        }
    }
}
