//! Runs the host's errands.

use kvmsr_hdl::Identity;
use kvmsr_hdl::prelude::*;
use kvmsr_isa::message as isa;

use super::frame_receiver::Inbox;
use crate::machine::{Control, Outlook};
use crate::memory::{Client, WordReply, WordRequest};

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Duty {
    Idle,
    /// The order has been read.
    Opening,
    /// Between two items of the frame.
    Choosing,
    /// An item has been read.
    Delivering,
    Reporting,
    /// Between two words of the answer.
    Answering,
    Fetching,
}

/// Reads an order, delivers each item that follows it, and answers with the status and any words.
///
/// Bytes that are due in or out hold up every duty.
#[derive(LogicBlock, Default)]
pub struct CommandProcessor {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub inbox: Signal<In, Inbox>,
    pub take: Signal<Out, Bit>,
    pub discard: Signal<Out, Bit>,
    pub forgive: Signal<Out, Bit>,

    pub may_speak: Signal<In, Bit>,
    pub says: Signal<Out, Bit>,
    pub saying: Signal<Out, Bits<8>>,
    pub ends: Signal<Out, Bit>,

    pub control: Signal<Out, Control>,
    pub flit: Signal<Out, Flit>,
    pub outlook: Signal<In, Outlook>,
    pub request: Signal<Out, WordRequest>,
    pub reply: Signal<In, WordReply>,

    identity: Vec<Param<Bits<64>>>,
    command_header: Param<Bits<64>>,
    duty: DFF<Duty>,
    order: DFF<Order>,
    /// Bytes enter at the top of its last word.
    item: DFF<Flit>,
    bytes_due_in: DFF<Bits<6>>,
    spoken: DFF<Bits<64>>,
    bytes_due_out: DFF<Bits<4>>,
    complaining: DFF<Bit>,
    begun: DFF<Bit>,

    op: Signal<Local, LinkOp>,
    delivers: Signal<Local, Bit>,
    stores: Signal<Local, Bit>,
    is_answered: Signal<Local, Bit>,
    is_finished: Signal<Local, Bit>,
    header: Signal<Local, Header>,
    command: Signal<Local, Command>,
    arrived: Signal<Local, Order>,
    status: Signal<Local, Status>,
    moves_on: Signal<Local, Bit>,
}

impl CommandProcessor {
    pub fn new(identity: &Identity) -> Self {
        // Addressed to the host itself, a command is for every lane.
        let (net, cargo, host) = (isa::Net::System, isa::Cargo::Command, isa::HOST_LANE);
        let header = isa::Header {
            valid: true,
            last: true,
            net,
            cargo,
            from: host,
            to: host,
            ..isa::Header::default()
        };
        Self {
            identity: identity.words().into_iter().map(Param::from).collect(),
            command_header: header.pack().into(),
            ..Self::default()
        }
    }
}

impl Logic for CommandProcessor {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, duty, order, item, bytes_due_in, spoken, bytes_due_out, complaining, begun);
        self.op.next = self.order.q.val().op;
        self.delivers.next = (self.duty.q.val() == Duty::Delivering) && !self.bytes_due_in.q.val().any();
        self.stores.next = (self.op.val() == LinkOp::WriteMemory) || (self.op.val() == LinkOp::ClearMemory);
        self.is_finished.next = (self.duty.q.val() == Duty::Answering)
            && !self.bytes_due_out.q.val().any()
            && !self.order.q.val().count.any();

        self.take.next = self.bytes_due_in.q.val().any() && self.inbox.val().showing;
        self.discard.next = self.is_finished.val() && self.may_speak.val() && !self.complaining.q.val();
        self.forgive.next = self.duty.q.val() == Duty::Idle;
        self.says.next = self.bytes_due_out.q.val().any();
        self.saying.next = self.spoken.q.val().get_bits::<8>(0);
        self.ends.next = self.is_finished.val();

        self.control.next.restart = (self.duty.q.val() == Duty::Choosing) && (self.op.val() == LinkOp::Begin);
        self.control.next.frees_log =
            (self.duty.q.val() == Duty::Choosing) && (self.op.val() == LinkOp::ReadLog);
        self.control.next.log_position = self.order.q.val().address.get_bits::<16>(0);

        self.request.next.valid = (self.delivers.val() && self.stores.val())
            || ((self.duty.q.val() == Duty::Fetching) && (self.op.val() == LinkOp::ReadMemory));
        self.request.next.write = self.stores.val();
        self.request.next.client = Client::Link;
        if self.stores.val() {
            self.request.next.client = Client::Nobody;
        }
        self.is_answered.next = self.reply.val().client == Client::Link;
        self.request.next.address = self.order.q.val().address.get_bits::<22>(0);
        self.request.next.word = self.item.q.val().word2;

        self.header.next = self.command_header.val().into();
        self.command.next = bits::<64>(0).into();
        self.flit.next = self.item.q.val();
        if self.op.val() == LinkOp::Send {
            self.header.next = self.item.q.val().header.into();
        } else {
            self.command.next.verb = Verb::WriteData;
            self.command.next.address = self.order.q.val().address << 3;
            self.flit.next.word1 = self.item.q.val().word2;
            if self.op.val() == LinkOp::LoadCode {
                self.command.next.verb = Verb::WriteCode;
                self.command.next.address = self.order.q.val().address << 2;
                self.flit.next.word1 = self.item.q.val().word2 >> 32;
            }
            self.flit.next.word0 = self.command.val().into();
        }
        self.header.next.valid = self.delivers.val() && !self.stores.val();
        self.flit.next.header = self.header.val().into();

        self.moves_on.next = false;
        if self.bytes_due_in.q.val().any() {
            if self.inbox.val().showing {
                self.bytes_due_in.d.next = self.bytes_due_in.q.val() - 1;
                self.item.d.next.header = (self.item.q.val().header >> 8) | (self.item.q.val().word0 << 56);
                self.item.d.next.word0 = (self.item.q.val().word0 >> 8) | (self.item.q.val().word1 << 56);
                self.item.d.next.word1 = (self.item.q.val().word1 >> 8) | (self.item.q.val().word2 << 56);
                self.item.d.next.word2 =
                    (self.item.q.val().word2 >> 8) | (bit_cast::<64, 8>(self.inbox.val().octet) << 56);
            }
        } else if self.bytes_due_out.q.val().any() {
            if self.may_speak.val() {
                self.bytes_due_out.d.next = self.bytes_due_out.q.val() - 1;
                self.spoken.d.next = self.spoken.q.val() >> 8;
            }
        } else {
            match self.duty.q.val() {
                Duty::Idle => {
                    self.complaining.d.next = !self.inbox.val().holding;
                    if self.inbox.val().holding {
                        self.bytes_due_in.d.next = 8.into();
                        self.duty.d.next = Duty::Opening;
                    } else if self.inbox.val().damaged {
                        self.duty.d.next = Duty::Reporting;
                    }
                }
                Duty::Opening => {
                    self.arrived.next = self.item.q.val().word2.into();
                    self.order.d.next = self.arrived.val();
                    // Every other op can be run twice.
                    if (self.arrived.val().op == LinkOp::Send)
                        && (self.arrived.val().serial == self.order.q.val().serial)
                    {
                        self.order.d.next.count = 0.into();
                    }
                    self.duty.d.next = Duty::Choosing;
                }
                Duty::Choosing => {
                    self.duty.d.next = Duty::Reporting;
                    if self.op.val() == LinkOp::Begin {
                        self.begun.d.next = true;
                    } else if self.order.q.val().count.any()
                        && (self.op.val() != LinkOp::ReadMemory)
                        && (self.op.val() != LinkOp::ReadLog)
                    {
                        self.duty.d.next = Duty::Delivering;
                        match self.op.val() {
                            LinkOp::ClearMemory => self.item.d.next.word2 = 0.into(),
                            LinkOp::LoadCode => self.bytes_due_in.d.next = 4.into(),
                            LinkOp::Send => self.bytes_due_in.d.next = 32.into(),
                            _ => self.bytes_due_in.d.next = 8.into(),
                        }
                    }
                }
                Duty::Delivering => {
                    if self.is_answered.val() || self.outlook.val().takes_flit {
                        self.moves_on.next = true;
                        self.duty.d.next = Duty::Choosing;
                    }
                }
                Duty::Reporting => {
                    self.status.next.now = self.outlook.val().now;
                    self.status.next.logged = self.outlook.val().logged;
                    self.status.next.serial = self.order.q.val().serial;
                    self.status.next.damaged = self.complaining.q.val();
                    self.status.next.begun = self.begun.q.val();
                    self.status.next.at_rest = self.outlook.val().at_rest;
                    self.status.next.held_up = self.outlook.val().held_up;
                    self.status.next.spare = 0.into();
                    self.spoken.d.next = self.status.val().into();
                    self.bytes_due_out.d.next = 8.into();
                    self.duty.d.next = Duty::Answering;
                }
                Duty::Answering => {
                    if self.order.q.val().count.any() {
                        self.duty.d.next = Duty::Fetching;
                    } else if self.may_speak.val() {
                        self.duty.d.next = Duty::Idle;
                    }
                }
                _ => {
                    self.spoken.d.next = 0.into();
                    if self.op.val() == LinkOp::ReadMemory {
                        self.spoken.d.next = self.reply.val().word;
                    } else if self.op.val() == LinkOp::ReadLog {
                        self.spoken.d.next = self.outlook.val().log_word;
                    } else {
                        for i in 0..self.identity.len() {
                            if self.order.q.val().address.get_bits::<5>(0).index() == i {
                                self.spoken.d.next = self.identity[i].val();
                            }
                        }
                    }
                    if self.is_answered.val() || (self.op.val() != LinkOp::ReadMemory) {
                        self.moves_on.next = true;
                        self.bytes_due_out.d.next = 8.into();
                        self.duty.d.next = Duty::Answering;
                    }
                }
            }
        }
        if self.moves_on.val() {
            self.order.d.next.address = self.order.q.val().address + 1;
            self.order.d.next.count = self.order.q.val().count - 1;
        }
    }
}
