//! Takes turns on the bus from the lanes.

use crate::prelude::*;

/// One station of a token ring. With the token it sends one message, if it has one, and passes the token on.
/// The next station's first word follows this one's last with no gap.
#[derive(LogicBlock, Default)]
pub struct Station {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub token_in: Signal<In, Bit>,
    pub token_out: Signal<Out, Bit>,
    /// Otherwise a station with nothing to send keeps the token, so that a machine at rest does not change.
    pub circulates: Signal<In, Bit>,
    /// A whole message waits, and the cluster has room for it.
    pub wants: Signal<In, Bit>,
    /// A word goes now, and whether it ends the message.
    pub sends: Signal<Out, Bit>,
    pub is_last: Signal<In, Bit>,

    /// It has the token after a reset.
    is_first: Param<Bit>,
    has_started: DFF<Bit>,
    holds: DFF<Bit>,
    is_mid_message: DFF<Bit>,
    passes: DFF<Bit>,

    has_turn: Signal<Local, Bit>,
    goes: Signal<Local, Bit>,
    is_done: Signal<Local, Bit>,

    there_is_one_token: Assertion,
}

impl Station {
    pub fn first() -> Self {
        Self { name: Name::variant("first"), is_first: Param(true), ..Self::default() }
    }
}

impl Logic for Station {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, has_started, holds, is_mid_message, passes);
        self.token_out.next = self.passes.q.val();
        self.there_is_one_token.next = !(self.token_in.val() && self.holds.q.val());
        self.has_turn.next = self.token_in.val() || self.holds.q.val();
        self.goes.next = self.is_mid_message.q.val() || (self.has_turn.val() && self.wants.val());
        self.sends.next = self.goes.val();
        self.is_done.next = self.circulates.val();
        if self.goes.val() {
            self.is_done.next = self.is_last.val();
        }
        self.is_mid_message.d.next = self.goes.val() && !self.is_done.val();
        self.passes.d.next = self.has_turn.val() && self.is_done.val();
        self.holds.d.next = self.has_turn.val() && !self.is_done.val();
        if self.is_first.val() {
            self.has_started.d.next = true;
            if !self.has_started.q.val() {
                self.holds.d.next = true;
            }
        }
    }
}
