//! Four counts in one register: one for each class, or for each virtual network.

use crate::prelude::*;

/// Each cycle each count may rise or fall by one. The user keeps each within 0 and the limit.
///
/// `up` and `down` only choose among values that come from registers, so they may settle late in the cycle.
#[derive(LogicBlock, Default)]
pub struct Tally {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// A bit for each count.
    pub up: Signal<In, Bits<4>>,
    pub down: Signal<In, Bits<4>>,
    /// Sixteen bits each.
    pub counts: Signal<Out, Bits<64>>,
    pub nonzero: Signal<Out, Bits<4>>,
    /// The counts that are at the limit.
    pub full: Signal<Out, Bits<4>>,

    nearly_full: Param<Bits<16>>,
    /// The bits that a count can use. Synthesis drops the others.
    used_bits: Param<Bits<16>>,
    value: DFF<Bits<64>>,
    is_nonzero: DFF<Bits<4>>,
    is_full: DFF<Bits<4>>,

    changing: Signal<Local, Bits<4>>,
    rising: Signal<Local, Bits<4>>,
    falling: Signal<Local, Bits<4>>,
    count: Signal<Local, Bits<16>>,
    all: Signal<Local, Bits<64>>,
    emptied: Signal<Local, Bits<4>>,
    filled: Signal<Local, Bits<4>>,

    never_overflows: Assertion,
    never_underflows: Assertion,
}

impl Tally {
    /// Counts up to `limit`, a power of two, in the module `kvmsr_tally_PURPOSE`.
    pub fn new(purpose: &'static str, limit: u64) -> Self {
        let (nearly_full, used_bits) = ((limit - 1).into(), (2 * limit - 1).into());
        Self { name: Name::variant(purpose), nearly_full, used_bits, ..Self::default() }
    }
}

impl Logic for Tally {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, value, is_nonzero, is_full);
        self.counts.next = self.value.q.val();
        self.nonzero.next = self.is_nonzero.q.val();
        self.full.next = self.is_full.q.val();

        self.changing.next = self.up.val() ^ self.down.val();
        if self.changing.val().any() {
            self.rising.next = self.changing.val() & self.up.val();
            self.falling.next = self.changing.val() & !self.up.val();
            self.never_overflows.next = !(self.rising.val() & self.is_full.q.val()).any();
            self.never_underflows.next = !(self.falling.val() & !self.is_nonzero.q.val()).any();
            self.all.next = 0.into();
            self.emptied.next = 0.into();
            self.filled.next = 0.into();
            for i in 0..4 {
                self.count.next = self.value.q.val().get_bits::<16>(i * 16);
                if self.rising.val().get_bit(i) {
                    self.filled.next =
                        self.filled.val().replace_bit(i, self.count.val() == self.nearly_full.val());
                    self.count.next = self.count.val() + 1;
                } else if self.falling.val().get_bit(i) {
                    self.emptied.next = self.emptied.val().replace_bit(i, self.count.val() == 1);
                    self.count.next = self.count.val() - 1;
                }
                self.all.next = self.all.val()
                    | (bit_cast::<64, 16>(self.count.val() & self.used_bits.val())
                        << (i * 16).to_bits::<8>());
            }
            self.value.d.next = self.all.val();
            self.is_nonzero.d.next = (self.is_nonzero.q.val() | self.rising.val()) & !self.emptied.val();
            self.is_full.d.next = (self.is_full.q.val() | self.filled.val()) & !self.falling.val();
        }
    }
}
