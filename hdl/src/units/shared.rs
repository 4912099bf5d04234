//! One set of units for several lanes.

use super::Units;
use crate::prelude::*;

/// Serves one request at a time, and the lanes in turn. So to a lane every request is a slow one.
#[derive(LogicBlock, Default)]
pub struct SharedUnits {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// A lane asks nothing more until it has its reply.
    pub request: Vec<Signal<In, UnitRequest>>,
    pub reply: Vec<Signal<Out, UnitReply>>,

    units: Units,
    waiting: Vec<DFF<UnitRequest>>,
    started: DFF<UnitRequest>,
    is_serving: DFF<Bit>,
    /// The lane that is served, or was last, as a mask.
    owner: DFF<Bits<8>>,

    answer: Signal<Local, UnitReply>,
    own_answer: Signal<Local, UnitReply>,
    own_request: Signal<Local, UnitRequest>,
    asking: Signal<Local, Bits<8>>,
    candidates: Signal<Local, Bits<8>>,
    chosen: Signal<Local, Bits<8>>,

    a_lane_asks_one_thing_at_a_time: Assertion,
}

impl SharedUnits {
    pub fn new(lanes: usize) -> Self {
        Self {
            request: several(lanes),
            reply: several(lanes),
            waiting: several(lanes),
            units: Units::new(),
            ..Self::default()
        }
    }
}

impl Logic for SharedUnits {
    #[hdl_gen]
    fn update(&mut self) {
        for i in 0..self.waiting.len() {
            self.waiting[i].clock.next = self.clock.val();
            self.waiting[i].d.next = self.waiting[i].q.val();
        }
        dff_setup!(self, clock, started, is_serving, owner);
        clock!(self, clock, units);
        self.units.request.next = self.started.q.val();
        self.answer.next = self.units.reply.val();
        if self.units.slow_reply.val().valid {
            self.answer.next = self.units.slow_reply.val();
        }
        self.asking.next = 0.into();
        for i in 0..self.waiting.len() {
            self.own_answer.next = self.answer.val();
            self.own_answer.next.valid = self.answer.val().valid && self.owner.q.val().get_bit(i);
            self.reply[i].next = self.own_answer.val();
            self.own_request.next = self.waiting[i].q.val();
            self.asking.next = self.asking.val().replace_bit(i, self.own_request.val().valid);
        }

        self.started.d.next.valid = false;
        self.chosen.next = 0.into();
        if self.is_serving.q.val() {
            self.is_serving.d.next = !self.answer.val().valid;
        } else if self.asking.val().any() {
            self.candidates.next = self.asking.val() & !((self.owner.q.val() << 1) - 1);
            if !self.candidates.val().any() {
                self.candidates.next = self.asking.val();
            }
            self.chosen.next = self.candidates.val() & !(self.candidates.val() - 1);
            self.owner.d.next = self.chosen.val();
            self.is_serving.d.next = true;
        }
        for i in 0..self.waiting.len() {
            self.own_request.next = self.waiting[i].q.val();
            if self.chosen.val().get_bit(i) {
                self.started.d.next = self.own_request.val();
            }
            self.own_request.next.valid = self.own_request.val().valid && !self.chosen.val().get_bit(i);
            self.waiting[i].d.next = self.own_request.val();
            self.own_request.next = self.request[i].val();
            if self.own_request.val().valid {
                self.a_lane_asks_one_thing_at_a_time.next = !self.asking.val().get_bit(i);
                self.waiting[i].d.next = self.own_request.val();
            }
        }
    }
}
