//! All that a cluster's lanes share, but for their code.

use super::exchange::Exchange;
use super::host_inlet::HostInlet;
use super::host_outlet::HostOutlet;
use super::memory_port::MemoryPort;
use super::requests::RequestServer;
use super::spiller::ClusterSpiller;
use super::totals::Totals;
use super::units::UnitServer;
use crate::lane::narrow::bus::{Advice, Bulletin, Downward, LaneStatus, LocalLanes, Readout, Upward};
use crate::memory::{DramAnswer, DramRequest};
use crate::prelude::*;
use crate::{BuildLimits, MachineConfig};

/// Both buses end here, in a register.
#[derive(LogicBlock, Default)]
pub struct Centre {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// The cycle counts, for the lanes' `Cycle`.
    pub ticks: Signal<In, Bit>,
    pub host_write: Signal<In, Flit>,
    pub host_write_ready: Signal<Out, Bit>,
    pub host_read: Signal<Out, Flit>,
    pub host_read_valid: Signal<Out, Bit>,
    pub host_read_ready: Signal<In, Bit>,
    pub dram: Signal<Out, DramRequest>,
    pub answer: Signal<In, DramAnswer>,
    pub working_lanes: Signal<Out, LocalLanes>,
    pub quiet: Signal<Out, Bit>,

    /// One for each pair.
    pub up: Vec<Signal<In, Upward>>,
    pub readout: Vec<Signal<In, Readout>>,
    pub down: Vec<Signal<Out, Downward>>,
    /// One for each lane.
    pub status: Vec<Signal<In, LaneStatus>>,
    pub advice: Vec<Signal<Out, Advice>>,
    pub bulletin: Signal<Out, Bulletin>,
    pub token_in: Signal<In, Bit>,
    pub token_out: Signal<Out, Bit>,

    requests: RequestServer,
    exchange: Exchange,
    spiller: ClusterSpiller,
    memory: MemoryPort,
    units: UnitServer,
    inlet: HostInlet,
    outlet: HostOutlet,
    totals: Totals,
    arrived: DFF<Upward>,
    told: DFF<Readout>,
    crowded: DFF<Bits<32>>,
    working: DFF<LocalLanes>,
    sending: DFF<Downward>,
    announced: DFF<Bulletin>,
    was_active: DFF<Bit>,
    /// Work that is between two registers shows nowhere. So the cluster is quiet only when it has seemed so for a while.
    still_cycles: DFF<Bits<4>>,

    all_up: Signal<Local, Upward>,
    all_readouts: Signal<Local, Readout>,
    own_status: Signal<Local, LaneStatus>,
    own_down: Signal<Local, Downward>,
    own_advice: Signal<Local, Advice>,
    all_crowded: Signal<Local, Bits<32>>,
    busy_lanes: Signal<Local, LocalLanes>,
    donors: Signal<Local, LocalLanes>,
    active_lanes: Signal<Local, LocalLanes>,
    posted: Signal<Local, Bulletin>,
}

impl Centre {
    pub fn new(config: &MachineConfig, limits: BuildLimits) -> Self {
        let lanes = limits.lanes as usize;
        Self {
            up: several(lanes.div_ceil(2)),
            readout: several(lanes.div_ceil(2)),
            down: several(lanes.div_ceil(2)),
            status: several(lanes),
            advice: several(lanes),
            requests: RequestServer::new(limits),
            exchange: Exchange::new(),
            spiller: ClusterSpiller::new(limits),
            memory: MemoryPort::new(config),
            units: UnitServer::new(),
            inlet: HostInlet::new(limits),
            outlet: HostOutlet::new(),
            totals: Totals::new(),
            ..Self::default()
        }
    }
}

impl Logic for Centre {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            arrived,
            told,
            crowded,
            working,
            sending,
            announced,
            was_active,
            still_cycles
        );
        clock!(self, clock, requests, exchange, spiller, memory, units, inlet, outlet, totals);

        // From the lanes
        self.all_up.next = self.inlet.up.val();
        self.all_readouts.next = self.readout[0].val();
        for i in 0..self.up.len() {
            self.all_up.next = self.all_up.val() | self.up[i].val();
        }
        for i in 1..self.readout.len() {
            self.all_readouts.next = self.all_readouts.val() | self.readout[i].val();
        }
        self.arrived.d.next = self.all_up.val();
        self.told.d.next = self.all_readouts.val();
        self.all_crowded.next = 0.into();
        self.busy_lanes.next = 0.into();
        self.donors.next = 0.into();
        self.active_lanes.next = 0.into();
        for i in 0..self.status.len() {
            self.own_status.next = self.status[i].val();
            self.all_crowded.next = self.all_crowded.val()
                | (bit_cast::<32, 4>(self.own_status.val().crowded) << (i * 4).to_bits::<8>());
            self.busy_lanes.next = self.busy_lanes.val().replace_bit(i, self.own_status.val().is_busy);
            self.donors.next = self.donors.val().replace_bit(i, self.own_status.val().offers_work);
            self.active_lanes.next = self.active_lanes.val().replace_bit(i, self.own_status.val().is_active);
        }
        self.crowded.d.next = self.all_crowded.val();
        self.working.d.next = self.active_lanes.val();
        self.working_lanes.next = self.working.q.val();

        // Memory
        self.requests.up.next = self.arrived.q.val();
        self.requests.is_taken.next = self.memory.takes_lanes.val();
        self.requests.answer.next = self.memory.to_lanes.val();
        self.memory.of_lanes.next = self.requests.access.val();
        self.memory.of_spiller.next = self.spiller.access.val();
        self.spiller.is_taken.next = self.memory.takes_spiller.val();
        self.spiller.answer.next = self.memory.to_spiller.val();
        self.dram.next = self.memory.dram.val();
        self.memory.answer.next = self.answer.val();

        // Messages
        self.exchange.up.next = self.arrived.q.val();
        self.exchange.has_reply.next = self.requests.has_reply.val();
        self.exchange.shows_reply.next = self.requests.shows_word.val();
        self.exchange.reply.next = self.requests.reply.val();
        self.requests.wants_operand.next = self.exchange.wants_operand.val();
        self.requests.take.next = self.exchange.takes_reply.val();
        self.requests.is_last.next = self.exchange.is_last.val();
        self.exchange.has_refill.next = self.spiller.has_refill.val();
        self.exchange.shows_refill.next = self.spiller.shows_word.val();
        self.exchange.refill.next = self.spiller.refill.val();
        self.spiller.take.next = self.exchange.takes_refill.val();
        self.spiller.is_last.next = self.exchange.is_last.val();
        self.exchange.closed.next = self.crowded.q.val() | self.spiller.stored.val();
        self.spiller.crowded.next = self.crowded.q.val();
        self.spiller.down.next = self.sending.q.val();
        self.spiller.spill.next = self.exchange.spill.val();
        self.spiller.queue.next = self.exchange.queue.val();
        self.spiller.length.next = self.exchange.length.val();
        self.spiller.has_word.next = self.exchange.has_word.val();
        self.spiller.word.next = self.exchange.down.val().word;
        self.exchange.may_spill.next = self.spiller.takes_word.val();
        self.units.up.next = self.arrived.q.val();

        // The host
        self.inlet.write.next = self.host_write.val();
        self.host_write_ready.next = self.inlet.write_ready.val();
        self.inlet.bulletin.next = self.announced.q.val();
        self.inlet.token_in.next = self.token_in.val();
        self.token_out.next = self.inlet.token_out.val();
        self.inlet.is_answered.next = self.outlet.is_answered.val();
        self.host_read.next = self.outlet.read.val();
        self.host_read_valid.next = self.outlet.read_valid.val();
        self.outlet.read_ready.next = self.host_read_ready.val();
        self.outlet.for_host.next = self.exchange.for_host.val();
        self.exchange.may_report.next = self.outlet.takes_word.val();
        self.outlet.has_question.next = self.inlet.has_question.val();
        self.outlet.question.next = self.inlet.question.val();
        self.outlet.readout.next = self.told.q.val();
        self.outlet.visited.next = self.totals.visited.val();
        self.outlet.total.next = self.totals.total.val();
        self.outlet.spills.next = self.spiller.record.val();
        self.outlet.overflowed_class.next = self.spiller.overflowed_class.val();
        self.outlet.accesses.next = self.memory.accesses.val();
        self.spiller.asked_lane.next = self.outlet.asked_lane.val();
        self.totals.count.next = self.told.q.val().count;

        // To the lanes: a unit's result, or else the host's word, or else a message's.
        for i in 0..self.down.len() {
            self.own_down.next = self.sending.q.val();
            self.own_down.next.lanes = (self.sending.q.val().lanes >> (i * 2).to_bits::<3>()) & 3;
            self.down[i].next = self.own_down.val();
        }
        self.inlet.is_taken.next = !self.units.has_result.val();
        self.exchange.may_deliver.next = !self.units.has_result.val() && !self.inlet.has_word.val();
        self.sending.d.next = self.exchange.down.val();
        if self.units.has_result.val() {
            self.sending.d.next = self.units.down.val();
        } else if self.inlet.has_word.val() {
            self.sending.d.next = self.inlet.down.val();
        }
        self.announced.d.next.ticks = self.ticks.val();
        self.announced.d.next.circulates = self.working.q.val().any() || self.inlet.has_event.val();
        self.announced.d.next.is_open = !self.requests.is_crowded.val() && !self.exchange.is_crowded.val();
        self.announced.d.next.busy_lanes = self.busy_lanes.val();
        self.announced.d.next.donors = self.donors.val();
        self.announced.d.next.asks_stop = self.outlet.asks_stop.val();
        self.announced.d.next.thread = self.inlet.question.val().thread;
        self.posted.next = self.announced.q.val();
        self.posted.next.counter = self.totals.counter.val();
        self.bulletin.next = self.posted.val();
        for i in 0..self.advice.len() {
            self.own_advice.next.acknowledges = self.exchange.acknowledged.val().get_bit(i);
            self.own_advice.next.has_spilled = self.spiller.stored.val().get_bits::<4>(i * 4).any();
            self.own_advice.next.is_backlogged = self.spiller.backlogged.val().get_bit(i);
            self.own_advice.next.overflows = self.spiller.overflowed.val().get_bit(i);
            self.own_advice.next.is_counted = self.totals.counted.val().get_bit(i);
            self.own_advice.next.is_probed = self.outlet.probed.val().get_bit(i);
            self.advice[i].next = self.own_advice.val();
        }

        self.was_active.d.next = self.working.q.val().any()
            || self.requests.is_active.val()
            || self.exchange.is_active.val()
            || self.spiller.is_active.val()
            || self.memory.is_active.val()
            || self.outlet.is_active.val();
        self.still_cycles.d.next = self.still_cycles.q.val() + !self.still_cycles.q.val().all();
        if self.was_active.q.val() || self.inlet.is_active.val() || self.answer.val().valid {
            self.still_cycles.d.next = 0.into();
        }
        self.quiet.next = self.still_cycles.q.val().all() && !self.inlet.is_active.val();
    }
}
