//! Where the host meets the network.

use super::{Credits, LinkReceiver};
use crate::MachineConfig;
use crate::prelude::*;

/// Turns a link into two streams of flits with a plain handshake.
///
/// The host writes whole packets, without credit bits, and must keep reading.
#[derive(LogicBlock, Default)]
pub struct HostPort {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub rx: Signal<In, Flit>,
    pub tx: Signal<Out, Flit>,
    /// It enters the machine in a cycle in which its header is valid and `write_ready` is high.
    pub write: Signal<In, Flit>,
    pub write_ready: Signal<Out, Bit>,
    /// It leaves the machine in a cycle in which `read_valid` and `read_ready` are high. It is zero
    /// unless it is valid, so that no unwritten RAM word shows.
    pub read: Signal<Out, Flit>,
    pub read_valid: Signal<Out, Bit>,
    pub read_ready: Signal<In, Bit>,
    /// Nothing changes until something arrives, from either side.
    pub idle: Signal<Out, Bit>,

    receiver: LinkReceiver,
    credits: Credits,
    sending: DFF<Flit>,
    written: Signal<Local, Header>,
    accept: Signal<Local, Bit>,
    take: Signal<Local, Bit>,
    header: Signal<Local, Header>,

    the_host_writes_no_credit: Assertion,
}

impl HostPort {
    pub fn new(config: &MachineConfig) -> Self {
        Self { receiver: LinkReceiver::new(config), credits: Credits::new(config), ..Self::default() }
    }
}

impl Logic for HostPort {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, sending);
        clock!(self, clock, receiver, credits);
        self.tx.next = self.sending.q.val();
        self.idle.next = !self.receiver.occupied.val().any() && !self.sending.q.val().header.any();

        self.take.next = self.receiver.offered.val() && self.read_ready.val();
        self.receiver.rx.next = self.rx.val();
        self.receiver.take.next = self.take.val();
        self.receiver.keep.next = self.receiver.offered.val();
        self.read.next.header = 0.into();
        self.read.next.word0 = 0.into();
        self.read.next.word1 = 0.into();
        self.read.next.word2 = 0.into();
        if self.receiver.offered.val() {
            self.read.next = self.receiver.offer.val();
        }
        self.read_valid.next = self.receiver.offered.val();

        self.written.next = self.write.val().header.into();
        self.write_ready.next = !self.credits.full.val().any();
        self.accept.next = self.written.val().valid && !self.credits.full.val().any();
        self.credits.sent.next =
            bit_cast::<4, 1>(self.accept.val().into()) << self.written.val().net.to_bits();
        self.credits.returning.next = self.rx.val().header.into();

        self.header.next = bits::<64>(0).into();
        if self.accept.val() {
            self.the_host_writes_no_credit.next = !self.written.val().credit;
            self.header.next = self.written.val();
            self.sending.d.next = self.write.val();
        }
        if self.take.val() {
            self.header.next.credit = true;
            self.header.next.credit_net = self.receiver.offer_net.val();
        }
        self.sending.d.next.header = self.header.val().into();
    }
}
