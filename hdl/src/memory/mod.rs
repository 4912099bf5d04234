//! The memory controller: one port of a DRAM stack.
//!
//! ```text
//!            ┌─ channel: Request ─▶ Reply ──┐
//!  rx ─▶ receiver      │ beats   ▲ answers  ├─▶ tx
//!            └─ channel: System ─▶ System ──┘
//!                      ▼         │
//!                         DRAM
//! ```
//!
//! The two channels share only the DRAM port, which never blocks. So spills and refills go on while
//! replies wait for a lane that is spilling.

mod channel;
mod dram_port;
mod sequencer;

use channel::MemoryChannel;
use sequencer::BeatSequencer;

pub use self::dram_port::{DramAnswer, DramRequest};
use crate::MachineConfig;
use crate::network::{Credits, LinkReceiver};
use crate::prelude::*;

/// How many beats a controller can have asked of its DRAM without an answer.
pub fn most_unanswered_beats(config: &MachineConfig) -> u64 {
    2 * MemoryChannel::depth(config)
}

/// Serves reads and writes of one to eight words, two words a cycle, in the order of their arrival.
#[derive(LogicBlock, Default)]
pub struct MemoryController {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub rx: Signal<In, Flit>,
    pub tx: Signal<Out, Flit>,
    pub dram: Signal<Out, DramRequest>,
    pub answer: Signal<In, DramAnswer>,
    /// Nothing changes until a flit or an answer arrives.
    pub idle: Signal<Out, Bit>,

    receiver: LinkReceiver,
    credits: Credits,
    sequencer: BeatSequencer,
    ordinary: MemoryChannel,
    system: MemoryChannel,
    sending: DFF<Flit>,

    is_system: Signal<Local, Bit>,
    go: Signal<Local, Bit>,
    take: Signal<Local, Bit>,
    send_system: Signal<Local, Bit>,
    send_ordinary: Signal<Local, Bit>,
    header: Signal<Local, Header>,

    takes_only_requests_and_spills: Assertion,
}

impl MemoryController {
    pub fn new(config: &MachineConfig) -> Self {
        Self {
            receiver: LinkReceiver::new(config),
            credits: Credits::new(config),
            ordinary: MemoryChannel::new(config),
            system: MemoryChannel::new(config),
            ..Self::default()
        }
    }
}

impl Logic for MemoryController {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, sending);
        clock!(self, clock, receiver, credits, sequencer, ordinary, system);
        self.tx.next = self.sending.q.val();
        self.dram.next = self.sequencer.dram.val();

        self.is_system.next = self.receiver.offer_net.val() == Net::System;
        self.go.next = self.receiver.offered.val()
            && ((self.is_system.val() && !self.system.full.val())
                || (!self.is_system.val() && !self.ordinary.full.val()));
        self.takes_only_requests_and_spills.next =
            !self.go.val() || self.is_system.val() || (self.receiver.offer_net.val() == Net::Request);
        self.take.next = self.go.val() && self.sequencer.finishes_flit.val();
        self.receiver.rx.next = self.rx.val();
        self.receiver.take.next = self.take.val();
        self.receiver.keep.next = self.go.val();
        self.sequencer.go.next = self.go.val();
        self.sequencer.is_system.next = self.is_system.val();
        self.sequencer.flit.next = self.receiver.offer.val();

        self.ordinary.push.next = self.go.val() && !self.is_system.val();
        self.ordinary.planned.next = self.sequencer.reply.val();
        self.ordinary.answered.next = self.answer.val().valid && !self.answer.val().system;
        self.ordinary.answer.next = self.answer.val();
        self.system.push.next = self.go.val() && self.is_system.val();
        self.system.planned.next = self.sequencer.reply.val();
        self.system.answered.next = self.answer.val().valid && self.answer.val().system;
        self.system.answer.next = self.answer.val();

        self.send_system.next =
            self.system.ready.val() && !self.credits.full.val().get_bit(Net::System.index());
        self.send_ordinary.next = self.ordinary.ready.val()
            && !self.credits.full.val().get_bit(Net::Reply.index())
            && !self.send_system.val();
        self.system.pop.next = self.send_system.val();
        self.ordinary.pop.next = self.send_ordinary.val();

        self.header.next = bits::<64>(0).into();
        if self.send_system.val() {
            self.header.next = self.system.reply.val().header.into();
            self.sending.d.next = self.system.reply.val();
        } else if self.send_ordinary.val() {
            self.header.next = self.ordinary.reply.val().header.into();
            self.sending.d.next = self.ordinary.reply.val();
        }
        if self.take.val() {
            self.header.next.credit = true;
            self.header.next.credit_net = self.receiver.offer_net.val();
        }
        self.sending.d.next.header = self.header.val().into();
        self.credits.sent.next =
            bit_cast::<4, 1>(self.header.val().valid.into()) << self.header.val().net.to_bits();
        self.credits.returning.next = self.rx.val().header.into();

        self.idle.next = !self.receiver.occupied.val().any()
            && !self.sending.q.val().header.any()
            && !self.sequencer.dram.val().valid
            && self.ordinary.idle.val()
            && self.system.idle.val();
    }
}
