//! Keeps the upper bits of all lanes' counters, in one RAM.

use crate::lane::narrow::bus::LocalLanes;
use crate::prelude::*;

/// A counter, and below it a lane.
pub type TotalNumber = Bits<7>;

/// A lane keeps eight bits of each of its first sixteen counters. This visits them all in turn, every 128 cycles, and sees
/// which have wrapped. The later counters are for what a cluster lacks.
#[derive(LogicBlock, Default)]
pub struct Totals {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub counter: Signal<Out, Bits<4>>,
    pub counted: Signal<Out, LocalLanes>,
    /// Four cycles later.
    pub count: Signal<In, Bits<8>>,
    /// The one that was visited last.
    pub visited: Signal<Out, TotalNumber>,
    pub total: Signal<Out, Bits<32>>,

    totals: Ram<Bits<32>, 1>,
    asking: DFF<TotalNumber>,
    /// Each entry of the RAM has been written.
    has_totals: DFF<Bit>,
    was_read: DFF<Bit>,
    newest: DFF<Bits<32>>,

    old: Signal<Local, Bits<32>>,
    upper: Signal<Local, Bits<24>>,
}

impl Totals {
    pub fn new() -> Self {
        Self { totals: Ram::new("totals", 128), ..Self::default() }
    }
}

impl Logic for Totals {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, asking, has_totals, was_read, newest);
        clock!(self, clock, totals);
        self.counter.next = self.asking.q.val().get_bits::<4>(3);
        self.counted.next = bits::<8>(1) << self.asking.q.val().get_bits::<3>(0);
        self.asking.d.next = self.asking.q.val() + 1;
        self.totals.read[0].next = true;
        self.totals.read_address[0].next = bit_cast::<16, 7>(self.asking.q.val() - 3);
        self.has_totals.d.next = self.has_totals.q.val() || self.asking.q.val().all();
        self.was_read.d.next = self.has_totals.q.val();

        self.old.next = 0.into();
        if self.was_read.q.val() {
            self.old.next = self.totals.read_data[0].val();
        }
        self.upper.next =
            self.old.val().get_bits::<24>(8) + (self.count.val() < self.old.val().get_bits::<8>(0));
        self.newest.d.next =
            (bit_cast::<32, 24>(self.upper.val()) << 8) | bit_cast::<32, 8>(self.count.val());

        self.visited.next = self.asking.q.val() - 5;
        self.total.next = self.newest.q.val();
        self.totals.write.next = true;
        self.totals.write_address.next = bit_cast::<16, 7>(self.asking.q.val() - 5);
        self.totals.write_data.next = self.newest.q.val();
    }
}
