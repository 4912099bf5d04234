//! Everything that leaves on the lane's link.

mod message;

use kvmsr_isa::message::HOST_LANE;

use self::message::MessageUnit;
use super::bundles::{Location, Op, SendCredit, Settings, Stop, SystemFlit};
use crate::MachineConfig;
use crate::network::Credits;
use crate::prelude::*;

/// Whose flit is in the outbox's first stage.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Sender {
    Nobody,
    Pipeline,
    Report,
    Detour,
    Spiller,
    News,
}

/// Shares the link out, in two stages: the first takes a flit's words, and the second completes it.
///
/// An instruction issues only when it is sure of a credit, and cannot wait after that, so it goes first. It leaves
/// the link free whenever it lacks a credit. Then come a report to the host, a refill, a detour or a spill, and last a status.
#[derive(LogicBlock, Default)]
pub struct Outbox {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub settings: Signal<In, Settings>,

    pub credit: Signal<Out, SendCredit>,
    pub reading: Signal<In, Op>,
    pub executing: Signal<In, Op>,
    pub values: [Signal<In, Bits<64>>; 3],
    /// The event word that resumes the running thread.
    pub own_event: Signal<In, Bits<64>>,
    pub committing: Signal<In, Op>,
    pub location: Signal<In, Location>,
    /// The instruction in the commit stage names a task or a reduce.
    pub work_sent: Signal<Out, Bit>,
    /// It begins a write.
    pub write_sent: Signal<Out, Bit>,
    /// It means something only if that instruction sends.
    pub stop: Signal<Out, Stop>,

    pub report: Signal<In, SystemFlit>,
    /// A report is taken while this is high.
    pub report_may_go: Signal<Out, Bit>,

    pub spill_may_go: Signal<Out, Bit>,
    pub spill_asks: Signal<In, Bit>,
    pub spill: Signal<In, SystemFlit>,
    /// Word 0 of the last cycle's `spill`.
    pub spill_request: Signal<In, Bits<64>>,

    pub detour_may_go: Signal<Out, Bit>,
    /// `offer` leaves on a detour.
    pub detour_goes: Signal<In, Bit>,
    pub detour_word0: Signal<In, Bits<64>>,
    pub detour_helper: Signal<In, LaneNumber>,
    pub offer: Signal<In, Flit>,

    pub news: Signal<In, SystemFlit>,
    pub listener: Signal<In, LaneNumber>,
    pub news_sent: Signal<Out, Bit>,

    /// The lane has taken a flit of this network, whose credit goes back.
    pub freed: Signal<In, Bit>,
    pub freed_net: Signal<In, Net>,
    pub rx: Signal<In, Flit>,
    pub tx: Signal<Out, Flit>,
    pub idle: Signal<Out, Bit>,

    host_lane: Param<LaneNumber>,
    /// The credits of each virtual network.
    credit_limit: Param<Bits<16>>,
    message: MessageUnit,
    credits: Credits,
    sender: DFF<Sender>,
    staged: DFF<SystemFlit>,
    /// For a detour and for news.
    staged_to: DFF<LaneNumber>,
    staged_last: DFF<Bit>,
    owes_credit: DFF<Bit>,
    credit_net: DFF<Net>,
    sending: DFF<Flit>,

    /// A send may issue while fewer credits than this are in use.
    limit: Signal<Local, Bits<16>>,
    system_is_open: Signal<Local, Bit>,
    reports: Signal<Local, Bit>,
    tells: Signal<Local, Bit>,
    sent: Signal<Local, Bits<4>>,
    offered: Signal<Local, Header>,
    header: Signal<Local, Header>,

    one_flit_goes_at_a_time: Assertion,
}

impl Outbox {
    pub fn new(config: &MachineConfig) -> Self {
        Self {
            host_lane: HOST_LANE.into(),
            credit_limit: config.router_buffer_depth.into(),
            message: MessageUnit::new(),
            credits: Credits::new(config),
            ..Self::default()
        }
    }
}

impl Logic for Outbox {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, sender, staged, staged_to, staged_last, owes_credit, credit_net, sending);
        clock!(self, clock, message, credits);
        self.tx.next = self.sending.q.val();
        self.idle.next = (self.sender.q.val() == Sender::Nobody)
            && !self.owes_credit.q.val()
            && !self.sending.q.val().header.any();

        // A credit is counted in the execute stage, so the sends in two stages may each still need one.
        self.limit.next = self.credit_limit.val();
        if self.reading.val().sends && self.executing.val().sends {
            self.limit.next = self.credit_limit.val() - 2;
        } else if self.reading.val().sends || self.executing.val().sends {
            self.limit.next = self.credit_limit.val() - 1;
        }
        self.credit.next.event =
            self.credits.used.val().get_bits::<16>(Net::Event.index() * 16) < self.limit.val();
        self.credit.next.request =
            self.credits.used.val().get_bits::<16>(Net::Request.index() * 16) < self.limit.val();

        self.message.settings.next = self.settings.val();
        self.message.executing.next = self.executing.val();
        for i in 0..3 {
            self.message.values[i].next = self.values[i].val();
        }
        self.message.own_event.next = self.own_event.val();
        self.message.committing.next = self.committing.val();
        self.message.staged.next = self.staged.q.val();
        self.message.location.next = self.location.val();
        self.work_sent.next = self.message.work_sent.val();
        self.write_sent.next = self.message.write_sent.val();
        self.stop.next = self.message.stop.val();

        // The first stage.
        self.system_is_open.next =
            !self.executing.val().sends && !self.credits.full.val().get_bit(Net::System.index());
        self.reports.next = self.system_is_open.val() && self.report.val().valid;
        self.report_may_go.next = self.system_is_open.val();
        self.spill_may_go.next = self.system_is_open.val() && !self.report.val().valid;
        self.detour_may_go.next = !self.executing.val().sends
            && !self.credits.full.val().get_bit(Net::Reply.index())
            && !self.reports.val()
            && !self.spill_asks.val();
        self.tells.next = self.news.val().valid
            && self.system_is_open.val()
            && !self.report.val().valid
            && !self.spill.val().valid
            && !self.detour_goes.val();
        self.news_sent.next = self.tells.val();
        self.one_flit_goes_at_a_time.next = !(self.detour_goes.val() && self.spill.val().valid)
            && !((self.executing.val().sends || self.reports.val())
                && (self.detour_goes.val() || self.spill.val().valid));

        self.sent.next = 0.into();
        if self.executing.val().sends {
            self.sent.next = bits::<4>(1) << self.message.net.val().to_bits();
        }
        self.sent.next = self.sent.val().replace_bit(Net::Reply.index(), self.detour_goes.val());
        self.sent.next = self.sent.val().replace_bit(
            Net::System.index(),
            self.reports.val() || self.spill.val().valid || self.tells.val(),
        );
        self.credits.sent.next = self.sent.val();
        self.credits.returning.next = self.rx.val().header.into();
        self.owes_credit.d.next = self.freed.val();
        self.credit_net.d.next = self.freed_net.val();

        self.sender.d.next = Sender::Nobody;
        if self.detour_goes.val() {
            self.offered.next = self.offer.val().header.into();
            self.sender.d.next = Sender::Detour;
            self.staged.d.next.word0 = self.detour_word0.val();
            self.staged.d.next.word1 = self.offer.val().word1;
            self.staged.d.next.word2 = self.offer.val().word2;
            self.staged_to.d.next = self.detour_helper.val();
            self.staged_last.d.next = self.offered.val().last;
        } else if self.spill.val().valid {
            self.sender.d.next = Sender::Spiller;
            self.staged.d.next = self.spill.val();
        } else if self.executing.val().sends {
            self.sender.d.next = Sender::Pipeline;
            self.staged.d.next = self.message.words.val();
        } else if self.reports.val() {
            self.sender.d.next = Sender::Report;
            self.staged.d.next = self.report.val();
        } else if self.news.val().valid && self.system_is_open.val() {
            self.sender.d.next = Sender::News;
            self.staged.d.next = self.news.val();
            self.staged_to.d.next = self.listener.val();
        }

        // The second stage.
        self.header.next = bits::<64>(0).into();
        if self.sender.q.val() != Sender::Nobody {
            self.header.next.valid = true;
            self.header.next.last = true;
            self.header.next.net = Net::System;
            self.header.next.to = self.staged_to.q.val();
            self.header.next.from = self.settings.val().lane;
            self.sending.d.next.word0 = self.staged.q.val().word0;
            self.sending.d.next.word1 = self.staged.q.val().word1;
            self.sending.d.next.word2 = self.staged.q.val().word2;
            match self.sender.q.val() {
                Sender::Pipeline => {
                    self.header.next = self.message.header.val();
                    self.sending.d.next.word0 = self.message.word0.val();
                }
                Sender::Report => {
                    self.header.next.cargo = Cargo::Command;
                    self.header.next.to = self.host_lane.val();
                }
                Sender::Detour => {
                    self.header.next.net = Net::Reply;
                    self.header.next.last = self.staged_last.q.val();
                }
                Sender::Spiller => {
                    self.header.next.to_memory = true;
                    self.header.next.to = self.settings.val().lane;
                    self.sending.d.next.word0 = self.spill_request.val();
                }
                _ => self.header.next.cargo = Cargo::Status,
            }
        }
        if self.owes_credit.q.val() {
            self.header.next.credit = true;
            self.header.next.credit_net = self.credit_net.q.val();
        }
        self.sending.d.next.header = self.header.val().into();
    }
}
