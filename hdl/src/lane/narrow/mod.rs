//! The lane of the small machine, which moves one word where the full lane moves a flit.
//!
//! ```text
//!  down ─▶ event queue ─▶ schedule ─▶ pipeline ─▶ message unit ─▶ outbox ─▶ up
//!               └────── operands ───────▲  ▲
//!                                     code RAM, which two lanes share
//! ```
//!
//! It runs the same instructions, with the full lane's fetch, branch unit, scratchpad, locator, CSRs, scheduler and counters.
//! Its [`Cluster`](crate::Cluster) does for all lanes what each full lane does for itself: it spills, obeys the host, and has the units.

mod aligner;
mod alu;
pub mod bus;
mod constant;
mod decode;
mod message;
mod monitor;
mod outbox;
mod parts;
mod pipeline;
mod queue;
mod registers;
mod token;

use self::bus::{Advice, Bulletin, Downward, Errand, LaneStatus, Readout, Tap, Traffic, Upward};
use self::message::NarrowMessageUnit;
use self::monitor::Monitor;
use self::outbox::NarrowOutbox;
use self::pipeline::NarrowPipeline;
use self::queue::NarrowQueue;
pub use self::token::Station;
use super::balance::LoadMeter;
use super::bundles::{Handler, Op, Settings};
use super::host::Counters;
use super::pipeline::Csrs;
pub use super::pipeline::fetch::CodeRead;
use super::schedule::Scheduler;
use crate::prelude::*;
use crate::{BuildLimits, MachineConfig};

#[derive(LogicBlock, Default)]
pub struct NarrowLane {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub settings: Signal<In, Settings>,
    /// The machine's count of the next cycle.
    pub now: Signal<In, Bits<32>>,
    pub code_read: Signal<Out, CodeRead>,
    pub code_word: Signal<In, Bits<32>>,
    /// `down` is for this lane.
    pub is_addressed: Signal<In, Bit>,
    pub down: Signal<In, Downward>,
    pub advice: Signal<In, Advice>,
    pub bulletin: Signal<In, Bulletin>,
    pub token_in: Signal<In, Bit>,
    pub token_out: Signal<Out, Bit>,
    pub up: Signal<Out, Upward>,
    pub status: Signal<Out, LaneStatus>,
    pub readout: Signal<Out, Readout>,
    /// Of its event word only the class and the label are whole.
    pub trace: Signal<Out, Trace>,
    pub tap: Signal<Out, Tap>,

    no_reply: Param<UnitReply>,
    no_flit: Param<Flit>,
    no_merge_trace: Param<MergeTrace>,
    queue: NarrowQueue,
    scheduler: Scheduler,
    pipeline: NarrowPipeline,
    csrs: Csrs,
    message: NarrowMessageUnit,
    outbox: NarrowOutbox,
    meter: LoadMeter,
    monitor: Monitor,
    counters: Counters,

    hears: Signal<Local, Bit>,
    result_arrives: Signal<Local, Bit>,
    dispatches: Signal<Local, Bit>,
    handled: Signal<Local, EventWord>,
    alarm: Signal<Local, EventWord>,
    running: Signal<Local, Handler>,
    counted: Signal<Local, Op>,
}

impl NarrowLane {
    pub fn new(config: &MachineConfig, limits: BuildLimits) -> Self {
        Self {
            queue: NarrowQueue::new(config),
            scheduler: Scheduler::new(config),
            pipeline: NarrowPipeline::new(config),
            csrs: Csrs::with_now_ahead(),
            message: NarrowMessageUnit::new(limits),
            outbox: NarrowOutbox::new(),
            counters: Counters::new(),
            ..Self::default()
        }
    }
}

impl Logic for NarrowLane {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, queue, scheduler, pipeline, csrs, message, outbox, meter, monitor, counters);
        self.status.next.crowded = self.queue.crowded.val();
        self.status.next.is_busy = self.meter.is_busy.val();
        self.status.next.offers_work = self.csrs.sharing.val().offering;
        self.status.next.is_active =
            !(self.scheduler.idle.val() && self.outbox.idle.val() && self.meter.is_empty.val());
        self.meter.is_working.next = self.scheduler.is_running.val() && self.csrs.sharing.val().helpers.any();

        // Receive
        self.hears.next = self.is_addressed.val() && (self.down.val().errand == Errand::Message);
        self.result_arrives.next = self.is_addressed.val() && (self.down.val().errand == Errand::UnitResult);
        self.queue.is_addressed.next = self.is_addressed.val();
        self.queue.down.next = self.down.val();
        self.queue.claim.next = self.scheduler.claim.val();
        self.queue.claim_queue.next = self.scheduler.claim_queue.val();
        self.queue.finish.next = self.scheduler.finish.val();
        self.queue.finish_queue.next = self.scheduler.finish_queue.val();

        // Schedule
        self.dispatches.next = self.pipeline.executing.val().begins && !self.monitor.is_halted.val();
        self.scheduler.settings.next = self.settings.val();
        self.scheduler.policy.next = self.csrs.policy.val();
        self.scheduler.drained.next = !self.queue.occupied.val().any()
            && !self.advice.val().has_spilled
            && !self.csrs.writes_pending.val();
        self.scheduler.backlogged.next = self.advice.val().is_backlogged;
        self.scheduler.pending.next = self.queue.pending.val();
        self.scheduler.slot.next = self.queue.slot.val();
        self.scheduler.event_word.next = self.queue.event_word.val();
        self.scheduler.continuation.next = 0.into();
        self.scheduler.op.next = self.pipeline.committing.val();
        self.scheduler.is_taken.next = self.pipeline.reading.val().begins;
        self.scheduler.dispatch.next = self.dispatches.val();
        self.scheduler.is_halted.next = self.monitor.is_halted.val();
        self.scheduler.host_look.next = true;
        self.scheduler.host_thread.next = self.bulletin.val().thread;

        // Pipeline
        self.pipeline.host.next.code = false;
        self.pipeline.host.next.data = self.is_addressed.val() && (self.down.val().errand == Errand::Data);
        self.pipeline.host.next.address = bit_cast::<32, 16>(self.down.val().address) << 3;
        self.pipeline.host.next.value = self.down.val().word;
        self.pipeline.settings.next = self.settings.val();
        self.code_read.next = self.pipeline.code_read.val();
        self.pipeline.code_word.next = self.code_word.val();
        self.pipeline.halt.next = self.monitor.halt.val();
        self.pipeline.is_halted.next = self.monitor.is_halted.val();
        self.pipeline.is_ready.next = self.scheduler.is_ready.val();
        self.pipeline.handler.next = self.scheduler.prepared.val();
        self.pipeline.stack.next = self.scheduler.stack.val();
        self.pipeline.is_blocked.next = self.outbox.is_blocked.val();
        self.pipeline.result_arrives.next = self.result_arrives.val();
        self.pipeline.csr_value.next = self.csrs.value.val();
        self.pipeline.dynamic_rounding.next = self.csrs.dynamic_rounding.val();
        for i in 0..2 {
            self.queue.addresses[i].next = self.pipeline.slot_addresses[i].val();
            self.pipeline.slot_words[i].next = self.queue.words[i].val();
        }

        // The pipeline finds a message's event word in its slot. The CSRs need only give that of an alarm.
        self.handled.next = self.scheduler.running.val().event_word.into();
        self.alarm.next = bits::<64>(0).into();
        self.alarm.next.lane = self.settings.val().lane;
        self.alarm.next.label = self.handled.val().label;
        self.alarm.next.class = self.handled.val().class;
        self.alarm.next.live = true;
        self.running.next = self.scheduler.running.val();
        self.running.next.event_word = self.alarm.val().into();
        self.csrs.running.next = self.running.val();
        self.csrs.executing.next = self.pipeline.executing.val();
        self.csrs.op.next = self.pipeline.committing.val();
        self.csrs.a.next = self.pipeline.result.val();
        self.csrs.now.next = bit_cast::<64, 32>(self.now.val());
        self.csrs.retired.next = self.counters.retired.val();
        self.csrs.is_reloaded.next = self.is_addressed.val() && (self.down.val().errand == Errand::Code);
        self.csrs.merged.next = 0.into();
        self.csrs.settings.next = self.settings.val();
        self.csrs.own_event.next = self.scheduler.own_event.val();
        self.csrs.crowded.next = self.scheduler.crowded.val();
        self.csrs.busy_lanes.next = bit_cast::<64, 8>(self.bulletin.val().busy_lanes);
        self.csrs.donors.next = bit_cast::<64, 8>(self.bulletin.val().donors);
        self.csrs.unit_reply.next = self.no_reply.val();
        self.csrs.slow_reply.next.valid = self.result_arrives.val();
        self.csrs.slow_reply.next.value = 0.into();
        self.csrs.slow_reply.next.flags = self.down.val().address.get_bits::<5>(0);
        self.csrs.quiet_fired.next = self.scheduler.quiet_fired.val();
        self.csrs.backlog_fired.next = self.scheduler.backlog_fired.val();
        self.csrs.work_sent.next = self.message.work_sent.val();
        self.csrs.work_ended.next = self.scheduler.work_ended.val();
        self.csrs.write_sent.next = self.message.write_sent.val();
        self.csrs.write_done.next = self.advice.val().acknowledges;

        // Send
        self.message.settings.next = self.settings.val();
        self.message.executing.next = self.pipeline.executing.val();
        self.message.part.next = self.pipeline.part.val();
        self.message.a.next = self.pipeline.values[0].val();
        self.message.b.next = self.pipeline.values[1].val();
        self.message.committing.next = self.pipeline.committing.val();
        self.message.result.next = self.pipeline.result.val();
        self.message.own_event.next = self.scheduler.own_event.val();
        self.message.owner.next = self.pipeline.owner.val();
        self.message.dynamic_rounding.next = self.csrs.dynamic_rounding.val();
        self.outbox.lane.next = self.settings.val().lane.get_bits::<3>(0);
        self.outbox.push.next = self.pipeline.committing.val().sends;
        self.outbox.said.next = self.message.said.val();
        self.outbox.halt.next = self.monitor.halt.val();
        self.outbox.is_halted.next = self.monitor.is_halted.val();
        self.outbox.bulletin.next = self.bulletin.val();
        self.outbox.token_in.next = self.token_in.val();
        self.token_out.next = self.outbox.token_out.val();
        self.up.next = self.outbox.up.val();

        // Host
        self.monitor.advice.next = self.advice.val();
        self.monitor.bulletin.next = self.bulletin.val();
        self.monitor.count.next = self.counters.value.val().get_bits::<8>(0);
        self.monitor.found.next = self.scheduler.host_found.val();
        self.monitor.used_threads.next = self.scheduler.used_threads.val();
        self.monitor.op.next = self.pipeline.committing.val();
        self.monitor.send_stop.next = self.message.stop.val();
        self.monitor.pipeline_stop.next = self.pipeline.stop.val();
        self.monitor.scheduler_stop.next = self.scheduler.stop.val();
        self.monitor.is_running.next = self.scheduler.is_running.val();
        self.monitor.running.next = self.scheduler.running.val();
        self.monitor.prepared.next = self.scheduler.prepared.val();
        self.readout.next = self.monitor.readout.val();

        self.counted.next = self.pipeline.committing.val();
        self.counted.next.sends = self.pipeline.committing.val().sends
            && self.message.said.val().last
            && (self.message.said.val().traffic != Traffic::Unit);
        self.counters.op.next = self.counted.val();
        self.counters.is_running.next = self.scheduler.is_running.val() && !self.monitor.is_halted.val();
        self.counters.dispatch.next = self.dispatches.val();
        self.counters.handler.next = self.scheduler.entering.val();
        self.counters.threads_alive.next = self.scheduler.live_threads.val();
        self.counters.taken.next = self.hears.val();
        self.counters.offer.next = self.no_flit.val();
        self.counters.piece.next.valid = true;
        self.counters.piece.next.queue = self.down.val().class.to_bits();
        self.counters.piece.next.part = 0.into();
        self.counters.piece.next.last = false;
        self.counters.piece.next.word0 = 0.into();
        self.counters.piece.next.word1 = 0.into();
        self.counters.piece.next.word2 = 0.into();
        self.counters.held.next = self.queue.held.val();
        self.counters.spilled.next = false;
        self.counters.spill_peak.next = 0.into();
        self.counters.detoured.next = false;
        self.counters.merges.next = false;
        self.counters.is_reloaded.next = false;
        self.counters.settings.next = self.settings.val();
        self.counters.twin.next = self.settings.val().lane;
        self.counters.read.next = true;
        self.counters.chosen.next = bit_cast::<5, 4>(self.bulletin.val().counter).into();

        self.trace.next.retires =
            self.pipeline.committing.val().valid && self.pipeline.committing.val().last_part;
        self.trace.next.pc = self.pipeline.committing.val().pc;
        self.trace.next.sends = self.pipeline.committing.val().sends;
        self.trace.next.rd = self.pipeline.written_rd.val();
        self.trace.next.value = self.pipeline.written_value.val();
        self.trace.next.is_slow = false;
        self.trace.next.begins = self.dispatches.val();
        self.trace.next.thread = self.scheduler.running.val().thread;
        self.trace.next.event_word = self.running.val().event_word;
        self.trace.next.queued = self.scheduler.running.val().queued;
        self.trace.next.merge = self.no_merge_trace.val();
        self.tap.next.cycle = self.now.val();
        self.tap.next.says = self.pipeline.committing.val().sends;
        self.tap.next.said_traffic = self.message.said.val().traffic.to_bits();
        self.tap.next.said_last = self.message.said.val().last;
        self.tap.next.said = self.message.said.val().word;
        self.tap.next.hears = self.hears.val();
        self.tap.next.heard_last = self.down.val().last;
        self.tap.next.heard = self.down.val().word;
        self.tap.next.is_acknowledged = self.advice.val().acknowledges;
        self.tap.next.busy_lanes = self.bulletin.val().busy_lanes;
        self.tap.next.donors = self.bulletin.val().donors;
    }
}
