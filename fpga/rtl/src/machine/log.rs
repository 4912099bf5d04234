//! Keeps what the machine says until the host asks for it.

use kvmsr_hdl::prelude::*;

use super::Control;

/// Enough for the notices of fifty jobs.
const WORDS: u64 = 1024;

/// A ring with four words for each flit: a [`Stamp`], and the flit's own three.
#[derive(LogicBlock, Default)]
pub struct Log {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub now: Signal<In, Bits<32>>,
    pub offered: Signal<In, Bit>,
    pub offer: Signal<In, Flit>,
    pub take: Signal<Out, Bit>,
    pub control: Signal<In, Control>,
    pub word: Signal<Out, Bits<64>>,
    /// The words of whole flits so far.
    pub logged: Signal<Out, Bits<16>>,
    pub held_up: Signal<Out, Bit>,

    capacity: Param<Bits<16>>,
    ring: Ram<Bits<64>, 1>,
    written: DFF<Bits<16>>,
    freed: DFF<Bits<16>>,
    was_full: DFF<Bit>,

    writes: Signal<Local, Bit>,
    header: Signal<Local, Header>,
    stamp: Signal<Local, Stamp>,
}

impl Log {
    pub fn new() -> Self {
        Self { capacity: WORDS.into(), ring: Ram::new("log", WORDS), ..Self::default() }
    }
}

impl Logic for Log {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, written, freed, was_full);
        clock!(self, clock, ring);
        self.logged.next = self.written.q.val() & !bits::<16>(3);
        self.held_up.next = self.was_full.q.val();
        self.ring.read[0].next = true;
        self.ring.read_address[0].next = self.control.val().log_position;
        self.word.next = self.ring.read_data[0].val();

        self.header.next = self.offer.val().header.into();
        self.stamp.next.cycle = self.now.val();
        self.stamp.next.from = self.header.val().from;
        self.stamp.next.last = self.header.val().last;
        self.stamp.next.net = self.header.val().net;
        self.stamp.next.cargo = self.header.val().cargo;
        self.stamp.next.spare = 0.into();

        self.writes.next =
            self.offered.val() && ((self.written.q.val() - self.freed.q.val()) != self.capacity.val());
        self.take.next = self.writes.val() && self.written.q.val().get_bits::<2>(0).all();
        self.ring.write.next = self.writes.val();
        self.ring.write_address.next = self.written.q.val();
        match self.written.q.val().get_bits::<2>(0).index() {
            0 => self.ring.write_data.next = self.stamp.val().into(),
            1 => self.ring.write_data.next = self.offer.val().word0,
            2 => self.ring.write_data.next = self.offer.val().word1,
            _ => self.ring.write_data.next = self.offer.val().word2,
        }

        self.written.d.next = self.written.q.val() + self.writes.val();
        if self.offered.val() && !self.writes.val() {
            self.was_full.d.next = true;
        }
        if self.control.val().frees_log {
            self.freed.d.next = self.control.val().log_position;
        }
    }
}
