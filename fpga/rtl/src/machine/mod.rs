//! All that a new run resets: the cluster, its count of cycles, and its ways to the host and to memory.

mod beats;
mod control;
mod log;

use kvmsr_hdl::Cluster;
use kvmsr_hdl::prelude::*;

use self::beats::BeatPort;
pub use self::control::{Control, Outlook};
use self::log::Log;
use crate::Design;
use crate::memory::{WordReply, WordRequest};

/// Cycles count from the launch, which waits for the SDRAM's next refresh. So a run takes the same cycles each time.
#[derive(LogicBlock, Default)]
pub struct Machine {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub control: Signal<In, Control>,
    pub flit: Signal<In, Flit>,
    pub outlook: Signal<Out, Outlook>,
    pub request: Signal<Out, WordRequest>,
    pub is_taken: Signal<In, Bit>,
    pub reply: Signal<In, WordReply>,
    pub refresh_begins: Signal<In, Bit>,
    pub working_lanes: Signal<Out, Bits<8>>,

    cluster: Cluster,
    beats: BeatPort,
    log: Log,
    launched: DFF<Bit>,
    resting: DFF<Bit>,
    now: DFF<Bits<32>>,

    header: Signal<Local, Header>,
    may_enter: Signal<Local, Bit>,
    enters: Signal<Local, Bit>,
    ticks: Signal<Local, Bit>,
}

impl Machine {
    pub fn new(design: &Design) -> Self {
        Self { cluster: design.cluster(), beats: BeatPort::new(design), log: Log::new(), ..Self::default() }
    }
}

impl Logic for Machine {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, launched, resting, now);
        clock!(self, clock, cluster, beats, log);
        self.header.next = self.flit.val().header.into();
        self.may_enter.next =
            self.launched.q.val() || self.refresh_begins.val() || (self.header.val().net != Net::Event);
        self.enters.next =
            self.header.val().valid && self.may_enter.val() && self.cluster.host_write_ready.val();
        self.cluster.host_write.next = self.flit.val();
        self.cluster.host_write.next.header = self.flit.val().header.replace_bit(0, self.enters.val());
        self.ticks.next = self.launched.q.val() && !self.resting.q.val() && !self.now.q.val().all();
        self.cluster.ticks.next = self.ticks.val();

        self.beats.dram.next = self.cluster.dram.val();
        self.cluster.answer.next = self.beats.answer.val();
        self.request.next = self.beats.request.val();
        self.beats.is_taken.next = self.is_taken.val();
        self.beats.reply.next = self.reply.val();

        self.log.now.next = self.now.q.val();
        self.log.control.next = self.control.val();
        self.log.offered.next = self.cluster.host_read_valid.val();
        self.log.offer.next = self.cluster.host_read.val();
        self.cluster.host_read_ready.next = self.log.take.val();

        self.outlook.next.takes_flit = self.enters.val();
        self.outlook.next.now = self.now.q.val();
        self.outlook.next.at_rest = self.resting.q.val();
        self.outlook.next.logged = self.log.logged.val();
        self.outlook.next.held_up = self.log.held_up.val();
        self.outlook.next.log_word = self.log.word.val();
        self.working_lanes.next = self.cluster.working_lanes.val();

        self.resting.d.next = self.cluster.quiet.val() && self.beats.idle.val() && !self.enters.val();
        if self.enters.val() && (self.header.val().net == Net::Event) {
            self.launched.d.next = true;
        }
        if self.ticks.val() {
            self.now.d.next = self.now.q.val() + 1;
        }
    }
}
