//! One of each unit, behind one port.

use super::divider::Divider;
use super::fpu::Fpu;
use super::multiplier::Multiplier;
use crate::prelude::*;

/// Takes a request in any cycle. One multiplier serves integers and doubles.
///
/// A request of fixed latency is answered that many cycles later, less one. The user sees to it that no two
/// replies fall in one cycle, and that one division or square root is under way at a time.
#[derive(LogicBlock, Default)]
pub struct Units {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, UnitRequest>,
    /// To a request of fixed latency.
    pub reply: Signal<Out, UnitReply>,
    /// To a division or a square root.
    pub slow_reply: Signal<Out, UnitReply>,

    multiplier: Multiplier,
    divider: Divider,
    fpu: Fpu,

    replies_never_collide: Assertion,
    slow_replies_never_collide: Assertion,
}

impl Units {
    pub fn new() -> Self {
        Self { multiplier: Multiplier::new(), ..Self::default() }
    }

    /// For a user whose operands stand in the request a cycle before it is valid. That shortens the longest path.
    pub fn looking_ahead() -> Self {
        Self { fpu: Fpu::looking_ahead(), ..Self::new() }
    }
}

impl Logic for Units {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, multiplier, divider, fpu);
        self.multiplier.request.next = self.request.val();
        self.divider.request.next = self.request.val();
        self.fpu.request.next = self.request.val();
        self.fpu.product.next = self.multiplier.product.val().get_bits::<106>(0);

        self.reply.next = self.fpu.reply.val();
        if self.multiplier.reply.val().valid {
            self.reply.next = self.multiplier.reply.val();
        }
        self.slow_reply.next = self.fpu.slow_reply.val();
        if self.divider.reply.val().valid {
            self.slow_reply.next = self.divider.reply.val();
        }
        self.replies_never_collide.next = !(self.multiplier.reply.val().valid && self.fpu.reply.val().valid);
        self.slow_replies_never_collide.next =
            !(self.divider.reply.val().valid && self.fpu.slow_reply.val().valid);
    }
}
