//! Whether a lane counts as busy.

use crate::prelude::*;

/// A leaky bucket: up 1 in a cycle of work, and down 4 in any other. The lane is busy from when it is full until it is empty.
#[derive(LogicBlock, Default)]
pub struct LoadMeter {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub is_working: Signal<In, Bit>,
    pub is_busy: Signal<Out, Bit>,
    pub is_empty: Signal<Out, Bit>,

    level: DFF<Bits<8>>,
    has_filled: DFF<Bit>,
}

impl Logic for LoadMeter {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, level, has_filled);
        self.is_busy.next = self.has_filled.q.val();
        self.is_empty.next = !self.level.q.val().any();
        if self.is_working.val() {
            if self.level.q.val().all() {
                self.has_filled.d.next = true;
            } else {
                self.level.d.next = self.level.q.val() + 1;
            }
        } else if self.level.q.val() > 4 {
            self.level.d.next = self.level.q.val() - 4;
        } else {
            self.level.d.next = 0.into();
            self.has_filled.d.next = false;
        }
    }
}
