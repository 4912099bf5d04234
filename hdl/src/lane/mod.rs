//! A lane: one small core that runs a handler for each message.
//!
//! ```text
//!              ┌▶ merge ┐◀─────── the combining cache ─────▶┐
//!  rx ─▶ receiver ─▶ inbox ─▶ event queue ─▶ schedule ─▶ pipeline ─▶ send ─▶ tx
//!                     │ ▲          └──── operands ─────────▲          ▲
//!                     ▼ └─ refills                                    │
//!                   spiller ──────────────────────────────────────────┤
//!                   balance: detours and status ──────────────────────┤
//!                   host: agent and counters ─────────────────────────┘
//! ```
//!
//! # Why nothing deadlocks and nothing is lost
//! No route has a cycle of links, so the network can only deadlock if a tile refuses its input for ever. A tile may refuse
//! a flit of one virtual network while it waits for a credit of another. That is safe if these dependencies have no
//! cycle either. In this list, taking a flit depends only on the networks before it.
//!
//! 1. **System, towards lanes.** It depends on nothing. A lane reserves a queue slot before it asks for a refill, and
//!    a neighbour's status only changes a table.
//! 2. **System, towards memory.** To take a spill or the request for a refill, a controller needs only to send on 1.
//! 3. **Reply.** A lane puts the message in its queue. If that is full it spills the message, on 2.
//! 4. **Event.** The same, or the lane sends the message on a detour, on 3. Or the merge unit takes it, and evicts at
//!    most one pair, which is queued or spilled as in 3.
//! 5. **Request.** To take a read or a write, a controller needs only to send its reply, on 3.
//!
//! The pipeline has no part in any of these steps. While it waits for a credit it holds neither the link nor the
//! scratchpad, so it cannot block them. Hence every send completes, and every handler reaches its `wait` or `end`.
//!
//! Threads are the only other finite resource. `schedule::admission` keeps one free for each class that other classes
//! wait on. Order is kept too: once a class has spilled, the inbox spills its later messages until the spill ring is empty.

mod balance;
pub(crate) mod bundles;
mod host;
mod merge;
pub mod narrow;
mod pipeline;
mod receive;
mod schedule;
mod send;

pub use merge::MergeUnit;
pub(crate) use pipeline::Predecoder;

use self::bundles::RowAccess;
use crate::MachineConfig;
use crate::network::LinkReceiver;
use crate::prelude::*;

/// Everything of a lane but its units, which it reaches through request and reply ports.
#[derive(LogicBlock, Default)]
pub struct Lane {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// Which lane this is, and of how many. They are read with each command from the host.
    pub number: Signal<In, LaneNumber>,
    pub lanes: Signal<In, LaneNumber>,
    /// The machine's cycle count.
    pub now: Signal<In, Bits<64>>,
    pub rx: Signal<In, Flit>,
    pub tx: Signal<Out, Flit>,
    /// Nothing that matters changes until a flit or a credit arrives.
    pub idle: Signal<Out, Bit>,
    pub trace: Signal<Out, Trace>,
    pub unit_request: Signal<Out, UnitRequest>,
    /// To a request of fixed latency, in its cycle.
    pub unit_reply: Signal<In, UnitReply>,
    /// To any other, in any cycle.
    pub slow_reply: Signal<In, UnitReply>,

    receiver: LinkReceiver,
    /// One, or none.
    merge: Vec<MergeUnit>,
    inbox: receive::Inbox,
    spiller: receive::Spiller,
    queue: receive::EventQueue,
    scheduler: schedule::Scheduler,
    pipeline: pipeline::Pipeline,
    csrs: pipeline::Csrs,
    outbox: send::Outbox,
    detour: balance::Detour,
    statuses: balance::StatusTable,
    agent: host::HostAgent,
    counters: host::Counters,

    no_access: Param<RowAccess>,
    no_merge_trace: Param<MergeTrace>,
    /// The inbox is offered a pair from the merge unit, and not the receiver's flit.
    is_merge_turn: Signal<Local, Bit>,
    is_for_merge: Signal<Local, Bit>,
    is_taken_by_merge: Signal<Local, Bit>,
    is_merge_settled: Signal<Local, Bit>,
    is_merge_idle: Signal<Local, Bit>,
    sorted_flit: Signal<Local, Flit>,
    takes_offer: Signal<Local, Bit>,
}

impl Lane {
    pub fn new(config: &MachineConfig) -> Self {
        Self {
            receiver: LinkReceiver::new(config),
            merge: Vec::from_iter(config.merge_unit.then(|| MergeUnit::new(config))),
            spiller: receive::Spiller::new(config),
            queue: receive::EventQueue::new(config),
            scheduler: schedule::Scheduler::new(config),
            pipeline: pipeline::Pipeline::new(config),
            outbox: send::Outbox::new(config),
            agent: host::HostAgent::new(),
            counters: host::Counters::new(),
            ..Self::default()
        }
    }
}

impl Logic for Lane {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, receiver, inbox, spiller, queue, scheduler, pipeline, csrs, outbox);
        clock!(self, clock, detour, statuses, agent, counters);

        // Merge
        self.is_merge_turn.next = false;
        self.is_for_merge.next = false;
        self.is_taken_by_merge.next = false;
        self.is_merge_settled.next = true;
        self.is_merge_idle.next = true;
        self.sorted_flit.next = self.receiver.offer.val();
        self.pipeline.row_access.next = self.no_access.val();
        self.counters.merges.next = false;
        self.trace.next.merge = self.no_merge_trace.val();
        for i in 0..self.merge.len() {
            self.merge[i].clock.next = self.clock.val();
            self.merge[i].lane.next = self.agent.settings.val().lane;
            self.merge[i].setup.next = self.csrs.merge_setup.val();
            self.merge[i].offered.next =
                self.receiver.offered.val() && !self.inbox.mid_message.val() && self.detour.is_off.val();
            self.merge[i].offer.next = self.receiver.offer.val();
            self.merge[i].inbox_takes.next = self.inbox.take.val();
            self.merge[i].reduces_wait.next =
                (self.queue.pending.val() | self.spiller.active.val()).get_bit(Class::Reduce.index());
            self.merge[i].has_work.next = self.scheduler.has_work.val() || self.csrs.policy.val().quiet_armed;
            self.merge[i].free.next = self.pipeline.free_ports.val();
            self.merge[i].row.next = self.pipeline.row.val();
            self.is_merge_turn.next = self.merge[i].has_turn.val();
            self.is_for_merge.next = self.merge[i].claims.val();
            self.is_taken_by_merge.next = self.merge[i].takes.val();
            self.is_merge_settled.next = self.merge[i].settled.val();
            self.is_merge_idle.next = self.merge[i].idle.val();
            if self.merge[i].has_turn.val() {
                self.sorted_flit.next = self.merge[i].given.val();
            }
            self.pipeline.row_access.next = self.merge[i].access.val();
            self.counters.merges.next = self.merge[i].merges.val();
            self.trace.next.merge = self.merge[i].trace.val();
        }

        self.idle.next = !self.receiver.occupied.val().any()
            && self.is_merge_idle.val()
            && !self.spiller.wants_refill.val()
            && self.scheduler.idle.val()
            && self.pipeline.idle.val()
            && self.outbox.idle.val()
            && self.statuses.idle.val()
            && self.agent.idle.val();

        // Receive
        self.takes_offer.next = (self.inbox.take.val() && !self.is_merge_turn.val())
            || self.is_taken_by_merge.val()
            || self.detour.goes.val();
        self.receiver.rx.next = self.rx.val();
        self.receiver.take.next = self.takes_offer.val();
        self.receiver.keep.next = self.is_merge_turn.val();

        self.inbox.offered.next = self.is_merge_turn.val()
            || (self.receiver.offered.val() && !self.detour.follows.val() && !self.is_for_merge.val());
        self.inbox.offer.next = self.sorted_flit.val();
        self.inbox.closed.next = self.queue.full.val() | self.spiller.active.val();
        self.inbox.spill_begun.next = self.spiller.begun.val();
        self.inbox.spill_done.next = self.spiller.done.val();
        self.inbox.command_ready.next = self.agent.ready.val();

        self.spiller.settings.next = self.agent.settings.val();
        self.spiller.piece.next = self.inbox.piece.val();
        self.spiller.spill.next = self.inbox.spill.val();
        self.spiller.is_diverted.next = self.detour.diverts.val();
        self.spiller.refilled.next = self.inbox.refilled.val();
        self.spiller.held.next = self.queue.held.val();
        self.spiller.may_send.next = self.outbox.spill_may_go.val();

        self.queue.piece.next = self.inbox.piece.val();
        self.queue.claim.next = self.scheduler.claim.val();
        self.queue.claim_queue.next = self.scheduler.claim_queue.val();
        self.queue.finish.next = self.scheduler.finish.val();
        self.queue.finish_queue.next = self.scheduler.finish_queue.val();

        // Schedule
        self.scheduler.settings.next = self.agent.settings.val();
        self.scheduler.policy.next = self.csrs.policy.val();
        self.scheduler.drained.next = !self.queue.occupied.val().any()
            && !self.spiller.active.val().any()
            && self.is_merge_settled.val()
            && !self.csrs.writes_pending.val();
        self.scheduler.backlogged.next = self.spiller.backlogged.val();
        self.scheduler.pending.next = self.queue.pending.val();
        self.scheduler.slot.next = self.queue.slot.val();
        self.scheduler.event_word.next = self.queue.event_word.val();
        self.scheduler.continuation.next = self.queue.continuation.val();
        self.scheduler.op.next = self.pipeline.committing.val();
        self.scheduler.is_taken.next = self.pipeline.reading.val().begins;
        self.scheduler.dispatch.next = self.pipeline.executing.val().begins;
        self.scheduler.is_halted.next = self.agent.is_halted.val();
        self.scheduler.host_look.next = self.agent.look.val();
        self.scheduler.host_thread.next = self.agent.asked.val().thread;

        // Pipeline
        self.pipeline.host.next = self.agent.write.val();
        self.pipeline.settings.next = self.agent.settings.val();
        self.pipeline.halt.next = self.agent.halt.val();
        self.pipeline.is_ready.next = self.scheduler.is_ready.val();
        self.pipeline.handler.next = self.scheduler.prepared.val();
        self.pipeline.stack.next = self.scheduler.stack.val();
        self.pipeline.credit.next = self.outbox.credit.val();
        self.pipeline.csr_value.next = self.csrs.value.val();
        self.pipeline.dynamic_rounding.next = self.csrs.dynamic_rounding.val();
        self.unit_request.next = self.pipeline.unit_request.val();
        self.pipeline.unit_reply.next = self.unit_reply.val();
        self.pipeline.slow_reply.next = self.slow_reply.val();
        for i in 0..3 {
            self.queue.operand_reads[i].next = self.pipeline.operand_reads[i].val();
            self.pipeline.pairs[i].next = self.queue.pairs[i].val();
            self.outbox.values[i].next = self.pipeline.values[i].val();
        }

        self.csrs.executing.next = self.pipeline.executing.val();
        self.csrs.op.next = self.pipeline.committing.val();
        self.csrs.a.next = self.pipeline.csr_operand.val();
        self.csrs.now.next = self.now.val();
        self.csrs.retired.next = self.counters.retired.val();
        self.csrs.is_reloaded.next = self.agent.write.val().code;
        self.counters.is_reloaded.next = self.agent.write.val().code;
        self.csrs.merged.next = self.counters.merged.val();
        self.csrs.settings.next = self.agent.settings.val();
        self.csrs.running.next = self.scheduler.running.val();
        self.csrs.own_event.next = self.scheduler.own_event.val();
        self.csrs.crowded.next = self.scheduler.crowded.val();
        self.csrs.busy_lanes.next = self.statuses.busy_lanes.val();
        self.csrs.donors.next = self.statuses.donors.val();
        self.csrs.unit_reply.next = self.unit_reply.val();
        self.csrs.slow_reply.next = self.slow_reply.val();
        self.csrs.quiet_fired.next = self.scheduler.quiet_fired.val();
        self.csrs.backlog_fired.next = self.scheduler.backlog_fired.val();
        self.csrs.work_sent.next = self.outbox.work_sent.val();
        self.csrs.work_ended.next = self.scheduler.work_ended.val();
        self.csrs.write_sent.next = self.outbox.write_sent.val();
        self.csrs.write_done.next = self.inbox.write_done.val();

        // Send
        self.outbox.settings.next = self.agent.settings.val();
        self.outbox.reading.next = self.pipeline.reading.val();
        self.outbox.executing.next = self.pipeline.executing.val();
        self.outbox.committing.next = self.pipeline.committing.val();
        self.outbox.own_event.next = self.scheduler.own_event.val();
        self.outbox.location.next = self.pipeline.location.val();
        self.outbox.report.next = self.agent.report.val();
        self.outbox.spill_asks.next = self.spiller.asks.val();
        self.outbox.spill.next = self.spiller.flit.val();
        self.outbox.spill_request.next = self.spiller.request.val();
        self.outbox.detour_goes.next = self.detour.goes.val();
        self.outbox.detour_word0.next = self.detour.word0.val();
        self.outbox.detour_helper.next = self.detour.helper.val();
        self.outbox.offer.next = self.receiver.offer.val();
        self.outbox.news.next = self.statuses.news.val();
        self.outbox.listener.next = self.statuses.listener.val();
        self.outbox.freed.next = self.takes_offer.val();
        self.outbox.freed_net.next = self.receiver.offer_net.val();
        self.outbox.rx.next = self.rx.val();
        self.tx.next = self.outbox.tx.val();

        // Balance
        self.detour.lane.next = self.agent.settings.val().lane;
        self.detour.sharing.next = self.csrs.sharing.val();
        self.detour.offered.next = self.receiver.offered.val() && !self.is_merge_turn.val();
        self.detour.offer.next = self.receiver.offer.val();
        self.detour.crowded.next = !self.inbox.mid_message.val()
            && (self.queue.full.val().get_bit(Class::Reduce.index())
                || self.spiller.active.val().get_bit(Class::Reduce.index()));
        self.detour.spill_begun.next = self.spiller.begun.val();
        self.detour.link_free.next = self.outbox.detour_may_go.val();

        self.statuses.lane.next = self.agent.settings.val().lane;
        self.statuses.lanes.next = self.agent.settings.val().lanes;
        self.statuses.sharing.next = self.csrs.sharing.val();
        self.statuses.is_running.next = self.scheduler.is_running.val();
        self.statuses.heard.next = self.inbox.load.val();
        self.statuses.offer.next = self.receiver.offer.val();
        self.statuses.sent.next = self.outbox.news_sent.val();

        // Host
        self.agent.lane.next = self.number.val();
        self.agent.lanes.next = self.lanes.val();
        self.agent.command.next = self.inbox.command.val();
        self.agent.offer.next = self.receiver.offer.val();
        self.agent.report_taken.next = self.outbox.report_may_go.val();
        self.agent.counter_value.next = self.counters.value.val();
        self.agent.found.next = self.scheduler.host_found.val();
        self.agent.used_threads.next = self.scheduler.used_threads.val();
        self.agent.op.next = self.pipeline.committing.val();
        self.agent.send_stop.next = self.outbox.stop.val();
        self.agent.pipeline_stop.next = self.pipeline.stop.val();
        self.agent.spiller_stop.next = self.spiller.stop.val();
        self.agent.scheduler_stop.next = self.scheduler.stop.val();
        self.agent.is_running.next = self.scheduler.is_running.val();
        self.agent.running.next = self.scheduler.running.val();
        self.agent.prepared.next = self.scheduler.prepared.val();

        self.counters.op.next = self.pipeline.committing.val();
        self.counters.is_running.next = self.scheduler.is_running.val() && !self.agent.is_halted.val();
        self.counters.dispatch.next = self.pipeline.executing.val().begins;
        self.counters.handler.next = self.scheduler.entering.val();
        self.counters.threads_alive.next = self.scheduler.live_threads.val();
        self.counters.taken.next = self.takes_offer.val() || self.inbox.take.val();
        self.counters.detoured.next = self.detour.goes.val();
        self.counters.settings.next = self.agent.settings.val();
        self.counters.twin.next = self.pipeline.location.val().twin;
        self.counters.offer.next = self.sorted_flit.val();
        self.counters.piece.next = self.inbox.piece.val();
        self.counters.held.next = self.queue.held.val();
        self.counters.spilled.next = self.spiller.done.val();
        self.counters.spill_peak.next = self.spiller.peak.val();
        self.counters.read.next = self.agent.look.val();
        self.counters.chosen.next = self.agent.asked.val().index.get_bits::<5>(0).into();

        self.trace.next.retires =
            self.pipeline.committing.val().valid && self.pipeline.committing.val().last_part;
        self.trace.next.pc = self.pipeline.committing.val().pc;
        self.trace.next.sends = self.pipeline.committing.val().sends;
        self.trace.next.rd = self.pipeline.written_rd.val();
        self.trace.next.value = self.pipeline.written_value.val();
        self.trace.next.is_slow = self.pipeline.written_is_slow.val();
        self.trace.next.begins = self.pipeline.executing.val().begins;
        self.trace.next.thread = self.scheduler.running.val().thread;
        self.trace.next.event_word = self.scheduler.running.val().event_word;
        self.trace.next.queued = self.scheduler.running.val().queued;
    }
}
