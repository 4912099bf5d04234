//! The board's global memory.

mod sdram;
mod word_port;

use kvmsr_hdl::prelude::*;

use self::sdram::Sdram;
pub use self::sdram::SdramPins;
pub use self::word_port::{Client, WordReply, WordRequest};
use crate::Design;

/// Shares the SDRAM between the link and the machine.
#[derive(LogicBlock, Default)]
pub struct GlobalMemory {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub machine_request: Signal<In, WordRequest>,
    pub takes_machine: Signal<Out, Bit>,
    pub machine_reply: Signal<Out, WordReply>,
    pub link_request: Signal<In, WordRequest>,
    pub link_reply: Signal<Out, WordReply>,
    pub sdram: Signal<Out, SdramPins>,
    pub sdram_in: Signal<In, Bits<16>>,
    pub refresh_begins: Signal<Out, Bit>,

    controller: Sdram,
    serves_link: DFF<Bit>,
    /// The link's request has been taken, and it has not seen the reply.
    link_waits: DFF<Bit>,
    link_has_written: DFF<Bit>,

    answers_link: Signal<Local, Bit>,
}

impl GlobalMemory {
    pub fn new(design: &Design) -> Self {
        Self { controller: Sdram::new(design.clock_hz()), ..Self::default() }
    }
}

impl Logic for GlobalMemory {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, serves_link, link_waits, link_has_written);
        clock!(self, clock, controller);
        self.sdram.next = self.controller.pins.val();
        self.controller.data_in.next = self.sdram_in.val();
        self.refresh_begins.next = self.controller.refresh_begins.val();
        self.controller.request.next = self.machine_request.val();
        if self.serves_link.q.val() {
            self.controller.request.next = self.link_request.val();
        }
        self.takes_machine.next = self.controller.ready.val() && !self.serves_link.q.val();
        self.machine_reply.next = self.controller.reply.val();

        // The link's write is answered at once, so that the next can follow it closely.
        self.answers_link.next =
            self.link_has_written.q.val() || (self.controller.reply.val().client == Client::Link);
        self.link_reply.next.word = self.controller.reply.val().word;
        self.link_reply.next.client = Client::Nobody;
        self.link_has_written.d.next = false;
        if self.answers_link.val() {
            self.link_reply.next.client = Client::Link;
            self.link_waits.d.next = false;
        } else if !self.serves_link.q.val() {
            self.serves_link.d.next = self.link_request.val().valid && !self.link_waits.q.val();
        } else if self.controller.ready.val() {
            self.serves_link.d.next = false;
            self.link_waits.d.next = true;
            self.link_has_written.d.next = self.link_request.val().write;
        }
    }
}
