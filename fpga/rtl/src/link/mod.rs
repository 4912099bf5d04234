//! The board's end of the serial link. [`kvmsr_isa::link`] has the protocol.

mod checksum;
mod command_processor;
mod frame_receiver;
mod frame_sender;
mod uart;

use kvmsr_hdl::Identity;
use kvmsr_hdl::prelude::*;

use self::command_processor::CommandProcessor;
use self::frame_receiver::FrameReceiver;
use self::frame_sender::FrameSender;
use self::uart::{UartReceiver, UartSender};
use crate::Design;
use crate::machine::{Control, Outlook};
use crate::memory::{WordReply, WordRequest};

#[derive(LogicBlock, Default)]
pub struct HostLink {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub serial_in: Signal<In, Bit>,
    pub serial_out: Signal<Out, Bit>,
    pub control: Signal<Out, Control>,
    pub flit: Signal<Out, Flit>,
    pub outlook: Signal<In, Outlook>,
    pub request: Signal<Out, WordRequest>,
    pub reply: Signal<In, WordReply>,
    pub busy: Signal<Out, Bit>,
    pub saw_damage: Signal<Out, Bit>,

    uart_in: UartReceiver,
    frames_in: FrameReceiver,
    processor: CommandProcessor,
    frames_out: FrameSender,
    uart_out: UartSender,
    has_damage: DFF<Bit>,
}

impl HostLink {
    pub fn new(design: &Design, identity: &Identity) -> Self {
        Self {
            uart_in: UartReceiver::new(design),
            frames_in: FrameReceiver::new(),
            processor: CommandProcessor::new(identity),
            frames_out: FrameSender::new(),
            uart_out: UartSender::new(design),
            ..Self::default()
        }
    }
}

impl Logic for HostLink {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, has_damage);
        clock!(self, clock, uart_in, frames_in, processor, frames_out, uart_out);
        self.uart_in.line.next = self.serial_in.val();
        self.frames_in.arrives.next = self.uart_in.arrived.val();
        self.frames_in.arrival.next = self.uart_in.octet.val();
        self.processor.inbox.next = self.frames_in.inbox.val();
        self.frames_in.take.next = self.processor.take.val();
        self.frames_in.discard.next = self.processor.discard.val();
        self.frames_in.forgive.next = self.processor.forgive.val();

        self.frames_out.offered.next = self.processor.says.val();
        self.frames_out.offer.next = self.processor.saying.val();
        self.frames_out.ends.next = self.processor.ends.val();
        self.processor.may_speak.next = self.frames_out.ready.val();
        self.uart_out.offered.next = self.frames_out.sends.val();
        self.uart_out.offer.next = self.frames_out.octet.val();
        self.frames_out.line_free.next = self.uart_out.ready.val();
        self.serial_out.next = self.uart_out.line.val();

        self.control.next = self.processor.control.val();
        self.flit.next = self.processor.flit.val();
        self.processor.outlook.next = self.outlook.val();
        self.request.next = self.processor.request.val();
        self.processor.reply.next = self.reply.val();

        self.busy.next =
            self.frames_in.inbox.val().holding || !self.frames_out.ready.val() || !self.uart_out.ready.val();
        self.saw_damage.next = self.has_damage.q.val();
        self.has_damage.d.next = self.frames_in.inbox.val().damaged
            || (self.has_damage.q.val() && !self.processor.control.val().restart);
    }
}
