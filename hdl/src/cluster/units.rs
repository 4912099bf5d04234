//! One set of units for all of a cluster's lanes.

use crate::BuildLimits;
use crate::lane::narrow::bus::{Downward, Errand, LocalLane, Traffic, UnitHead, Upward};
use crate::prelude::*;
use crate::units::Units;

#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct UnitWord {
    from: LocalLane,
    last: Bit,
    word: Bits<64>,
}

/// Runs one instruction at a time, in the order of their arrival, and gathers the next meanwhile.
#[derive(LogicBlock, Default)]
pub struct UnitServer {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub up: Signal<In, Upward>,
    /// It cannot wait.
    pub has_result: Signal<Out, Bit>,
    pub down: Signal<Out, Downward>,

    words: Fifo<UnitWord, 6>,
    units: Units,
    request: DFF<UnitRequest>,
    gathered: DFF<Bits<2>>,
    is_whole: DFF<Bit>,
    asker: DFF<LocalLane>,
    is_serving: DFF<Bit>,
    owner: DFF<LocalLane>,
    result: DFF<UnitReply>,

    gathers: Signal<Local, Bit>,
    head: Signal<Local, UnitHead>,
}

impl UnitServer {
    pub fn new() -> Self {
        // A lane asks one thing at a time, in at most four words.
        Self {
            words: Fifo::packed("unit_words", 4 * BuildLimits::MOST_LANES),
            units: Units::looking_ahead(),
            ..Self::default()
        }
    }
}

impl Logic for UnitServer {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, request, gathered, is_whole, asker, is_serving, owner, result);
        clock!(self, clock, words, units);
        self.words.push.next = self.up.val().valid && (self.up.val().traffic == Traffic::Unit);
        self.words.item.next.from = self.up.val().from;
        self.words.item.next.last = self.up.val().last;
        self.words.item.next.word = self.up.val().word;

        self.gathers.next = self.words.ready.val() && !self.is_whole.q.val();
        self.words.pop.next = self.gathers.val();
        self.request.d.next.valid = false;
        if self.gathers.val() {
            self.head.next = self.words.front.val().word.into();
            match self.gathered.q.val().index() {
                0 => {
                    self.request.d.next.kind = self.head.val().kind.into();
                    self.request.d.next.funct3 = self.head.val().funct3;
                    self.request.d.next.integer_type = self.head.val().integer_type;
                }
                1 => self.request.d.next.a = self.words.front.val().word,
                2 => self.request.d.next.b = self.words.front.val().word,
                _ => self.request.d.next.c = self.words.front.val().word,
            }
            self.asker.d.next = self.words.front.val().from;
            self.is_whole.d.next = self.words.front.val().last;
            self.gathered.d.next = self.gathered.q.val() + 1;
        } else if self.is_whole.q.val() && (!self.is_serving.q.val() || self.result.q.val().valid) {
            self.request.d.next.valid = true;
            self.owner.d.next = self.asker.q.val();
            self.is_whole.d.next = false;
            self.gathered.d.next = 0.into();
        }
        self.units.request.next = self.request.q.val();
        if self.result.q.val().valid || !self.is_serving.q.val() {
            self.is_serving.d.next = self.is_whole.q.val();
        }

        self.result.d.next = self.units.reply.val();
        if self.units.slow_reply.val().valid {
            self.result.d.next = self.units.slow_reply.val();
        }
        self.has_result.next = self.result.q.val().valid;
        self.down.next.lanes = bits::<8>(1) << self.owner.q.val();
        self.down.next.errand = Errand::UnitResult;
        self.down.next.address = bit_cast::<16, 5>(self.result.q.val().flags);
        self.down.next.class = Class::Resume;
        self.down.next.last = false;
        self.down.next.word = self.result.q.val().value;
    }
}
