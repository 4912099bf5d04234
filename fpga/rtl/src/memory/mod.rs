//! The board's global memory.

mod sdram;
mod word_port;

use kvmsr_hdl::prelude::*;

use self::sdram::Sdram;
pub use self::sdram::SdramPins;
pub use self::word_port::{WordReply, WordRequest};
use crate::Design;

/// The first words are block RAM, which answers in the next cycle. The rest are SDRAM.
#[derive(LogicBlock, Default)]
pub struct GlobalMemory {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub machine_request: Signal<In, WordRequest>,
    pub machine_reply: Signal<Out, WordReply>,
    pub link_request: Signal<In, WordRequest>,
    pub link_reply: Signal<Out, WordReply>,
    pub sdram: Signal<Out, SdramPins>,
    pub sdram_in: Signal<In, Bits<16>>,
    pub refresh_begins: Signal<Out, Bit>,

    block_words: Param<Bits<22>>,
    blocks: Ram<Bits<64>, 1>,
    controller: Sdram,
    serves_link: DFF<Bit>,
    blocks_answer: DFF<Bit>,

    request: Signal<Local, WordRequest>,
    is_near: Signal<Local, Bit>,
    uses_blocks: Signal<Local, Bit>,
    reply: Signal<Local, WordReply>,
}

impl GlobalMemory {
    pub fn new(design: &Design) -> Self {
        let words = design.block_ram_bytes / 8;
        let (blocks, controller) = (Ram::new("global", words), Sdram::new());
        Self { block_words: words.into(), blocks, controller, ..Self::default() }
    }
}

impl Logic for GlobalMemory {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, serves_link, blocks_answer);
        clock!(self, clock, blocks, controller);
        self.sdram.next = self.controller.pins.val();
        self.controller.data_in.next = self.sdram_in.val();
        self.refresh_begins.next = self.controller.refresh_begins.val();

        self.request.next = self.machine_request.val();
        if self.serves_link.q.val() {
            self.request.next = self.link_request.val();
        }
        self.is_near.next = self.request.val().address < self.block_words.val();
        self.uses_blocks.next = self.request.val().valid && self.is_near.val() && !self.blocks_answer.q.val();
        self.blocks.write.next = self.uses_blocks.val() && self.request.val().write;
        self.blocks.write_address.next = self.request.val().address.get_bits::<16>(0);
        self.blocks.write_data.next = self.request.val().word;
        self.blocks.read[0].next = self.uses_blocks.val() && !self.request.val().write;
        self.blocks.read_address[0].next = self.request.val().address.get_bits::<16>(0);
        self.controller.request.next = self.request.val();
        self.controller.request.next.valid = self.request.val().valid && !self.is_near.val();

        self.reply.next = self.controller.reply.val();
        if self.blocks_answer.q.val() {
            self.reply.next.valid = true;
            self.reply.next.word = self.blocks.read_data[0].val();
        }
        self.machine_reply.next = self.reply.val();
        self.machine_reply.next.valid = self.reply.val().valid && !self.serves_link.q.val();
        self.link_reply.next = self.reply.val();
        self.link_reply.next.valid = self.reply.val().valid && self.serves_link.q.val();

        self.blocks_answer.d.next = self.uses_blocks.val();
        if !self.request.val().valid || self.reply.val().valid {
            self.serves_link.d.next = self.link_request.val().valid;
        }
    }
}
