//! Which results are still on their way.
//!
//! The register file has one write port. Every result of fixed latency has a *write slot*, the cycle in which it
//! uses that port, and an instruction issues only if its slot is free. Counting cycles from the execute stage:
//!
//! | Latency | Instructions | Can be forwarded in | Is written in |
//! |--:|---|--:|--:|
//! | 1 | the ALU's | 0 | 2 |
//! | 2 | loads, CSRs, `spread`, `locate` | 1 | 2 |
//! | 3 | products, and doubles that need no rounding | 2 | 2 |
//! | 4 | sums of doubles, and conversions | 3 | 3 |
//! | 6 | products of doubles, fused or not | 5 | 5 |
//!
//! The first three are *short*, and as all write in the same stage, they never meet. A *slow* result, such as a
//! quotient, has no slot. It is written in a cycle that is free, and only one is on its way at a time.

use crate::lane::bundles::{Latency, Op, RegisterPlace};
use crate::prelude::*;

/// A result that a unit owes.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Owed {
    pub valid: Bit,
    /// Both are 0 unless it is valid.
    pub rd: RegisterNumber,
    pub place: RegisterPlace,
}

/// What stands in the way of an instruction that would issue now.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Hazards {
    /// The registers that it may neither read nor write, as they await a short result or another.
    /// They go by number, whichever thread's they are.
    pub pending_short: Bits<32>,
    pub pending_long: Bits<32>,
    /// A unit's result is on its way, and comes too late for an access to the flags, or may have taken a write slot.
    pub has_late_result: Bit,
    pub has_slow: Bit,
    /// The write slot of a short result, and that of a result of latency 4.
    pub short_slot_is_taken: Bit,
    pub slot_of_four_is_taken: Bit,
}

/// A shift register of write slots. The read and execute stages stand for its far end, so an instruction on a
/// wrong path leaves nothing to undo.
#[derive(LogicBlock, Default)]
pub struct Scoreboard {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub reading: Signal<In, Op>,
    pub executing: Signal<In, Op>,
    pub halt: Signal<In, Bit>,
    pub hazards: Signal<Out, Hazards>,
    /// What a unit gives in the next cycle.
    pub due: Signal<Out, Owed>,
    pub slow: Signal<Out, Owed>,
    /// The slow result is written in the next cycle.
    pub slow_is_taken: Signal<In, Bit>,
    pub is_empty: Signal<Out, Bit>,

    /// By the cycles until they are written.
    in_one: DFF<Owed>,
    in_two: DFF<Owed>,
    in_three: DFF<Owed>,
    in_four: DFF<Owed>,
    slow_result: DFF<Owed>,

    reading_is_long: Signal<Local, Bit>,
    executing_is_long: Signal<Local, Bit>,
    /// A long result has left the execute stage.
    is_owed: Signal<Local, Bit>,
    has_long: Signal<Local, Bit>,
    pending_short: Signal<Local, Bits<32>>,
    pending_long: Signal<Local, Bits<32>>,
    owed: Signal<Local, Owed>,

    no_slot_is_taken_twice: Assertion,
}

impl Logic for Scoreboard {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, in_one, in_two, in_three, in_four, slow_result);
        self.due.next = self.in_one.q.val();
        self.slow.next = self.slow_result.q.val();

        self.reading_is_long.next = self.reading.val().latency.to_bits() > Latency::Three.to_bits();
        self.executing_is_long.next = self.executing.val().latency.to_bits() > Latency::Three.to_bits();
        self.is_owed.next = self.in_two.q.val().valid
            || self.in_three.q.val().valid
            || self.in_four.q.val().valid
            || self.slow_result.q.val().valid;
        self.has_long.next = self.reading_is_long.val() || self.executing_is_long.val() || self.is_owed.val();
        self.is_empty.next = !self.has_long.val() && !self.in_one.q.val().valid;
        self.pending_short.next = 0.into();
        if self.reading.val().latency != Latency::One {
            self.pending_short.next = bits::<32>(1) << self.reading.val().rd;
        }
        if self.executing.val().latency == Latency::Three {
            self.pending_short.next = self.pending_short.val() | (bits::<32>(1) << self.executing.val().rd);
        }
        self.pending_long.next = 0.into();
        if self.is_owed.val() {
            self.pending_long.next = (bits::<32>(1) << self.in_two.q.val().rd)
                | (bits::<32>(1) << self.in_three.q.val().rd)
                | (bits::<32>(1) << self.in_four.q.val().rd)
                | (bits::<32>(1) << self.slow_result.q.val().rd);
        }
        if self.reading_is_long.val() {
            self.pending_long.next = self.pending_long.val() | (bits::<32>(1) << self.reading.val().rd);
        }
        if self.executing_is_long.val() {
            self.pending_long.next = self.pending_long.val() | (bits::<32>(1) << self.executing.val().rd);
        }
        self.hazards.next.pending_short = self.pending_short.val() & !bits::<32>(1);
        self.hazards.next.pending_long = self.pending_long.val() & !bits::<32>(1);
        self.hazards.next.has_late_result =
            self.has_long.val() || (self.reading.val().latency == Latency::Three);
        self.hazards.next.has_slow = (self.reading.val().latency == Latency::Slow)
            || (self.executing.val().latency == Latency::Slow)
            || self.slow_result.q.val().valid;
        self.hazards.next.short_slot_is_taken =
            (self.reading.val().latency == Latency::Four) || self.in_four.q.val().valid;
        self.hazards.next.slot_of_four_is_taken = self.executing.val().latency == Latency::Six;

        self.in_one.d.next = self.in_two.q.val();
        self.in_two.d.next = self.in_three.q.val();
        self.in_three.d.next = self.in_four.q.val();
        self.owed.next.valid = false;
        self.owed.next.rd = 0.into();
        self.owed.next.place = 0.into();
        self.in_four.d.next = self.owed.val();
        if self.slow_is_taken.val() {
            self.slow_result.d.next = self.owed.val();
        }
        if !self.halt.val() {
            self.owed.next.valid = true;
            self.owed.next.rd = self.executing.val().rd;
            self.owed.next.place = self.executing.val().place;
            match self.executing.val().latency {
                Latency::Three => {
                    self.no_slot_is_taken_twice.next = !self.in_two.q.val().valid;
                    self.in_one.d.next = self.owed.val();
                }
                Latency::Four => {
                    self.no_slot_is_taken_twice.next = !self.in_three.q.val().valid;
                    self.in_two.d.next = self.owed.val();
                }
                Latency::Six => self.in_four.d.next = self.owed.val(),
                Latency::Slow => {
                    self.no_slot_is_taken_twice.next = !self.slow_result.q.val().valid;
                    self.slow_result.d.next = self.owed.val();
                }
                _ => {}
            }
        }
    }
}
