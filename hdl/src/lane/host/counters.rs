//! The lane's counters.

use crate::lane::bundles::{Bubble, Handler, Op, Piece, Settings};
use crate::opcodes::kinds;
use crate::prelude::*;

/// What the counters must know of a flit that the lane has taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
struct Arrival {
    valid: Bit,
    hops: Bits<4>,
    ends_detour: Bit,
    is_spilled: Bit,
    is_queued: Bit,
    /// The slots that its class had in use.
    held: Bits<8>,
}

/// Counts what [`Counter`] lists. None counts time in which the lane is idle.
#[derive(LogicBlock, Default)]
pub struct Counters {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// The instruction in the commit stage.
    pub op: Signal<In, Op>,
    pub is_running: Signal<In, Bit>,
    /// `handler` begins.
    pub dispatch: Signal<In, Bit>,
    pub handler: Signal<In, Handler>,
    pub threads_alive: Signal<In, ThreadCount>,
    /// The lane takes `offer`.
    pub taken: Signal<In, Bit>,
    pub offer: Signal<In, Flit>,
    pub piece: Signal<In, Piece>,
    pub held: Signal<In, Bits<64>>,
    pub spilled: Signal<In, Bit>,
    pub spill_peak: Signal<In, Bits<32>>,
    pub detoured: Signal<In, Bit>,
    pub merges: Signal<In, Bit>,
    /// The host writes code. Firmware counts the merged pairs from 0.
    pub is_reloaded: Signal<In, Bit>,
    pub settings: Signal<In, Settings>,
    /// The lane towards which a read or write goes.
    pub twin: Signal<In, LaneNumber>,

    pub retired: Signal<Out, Bits<48>>,
    pub merged: Signal<Out, Bits<48>>,
    /// The counter `chosen` shows at `value` a cycle after `read`.
    pub read: Signal<In, Bit>,
    pub chosen: Signal<In, Counter>,
    pub value: Signal<Out, Bits<48>>,

    sends_event: Param<Bits<64>>,
    instructions: DFF<Bits<48>>,
    hazard_stalls: DFF<Bits<48>>,
    unit_stalls: DFF<Bits<48>>,
    branch_stalls: DFF<Bits<48>>,
    dispatches: DFF<Bits<48>>,
    send_stalls: DFF<Bits<48>>,
    messages: DFF<Bits<48>>,
    memory_reads: DFF<Bits<48>>,
    memory_writes: DFF<Bits<48>>,
    tasks: DFF<Bits<48>>,
    reduces: DFF<Bits<48>>,
    spilled_flits: DFF<Bits<48>>,
    flit_hops: DFF<Bits<48>>,
    detours: DFF<Bits<48>>,
    node_accesses: DFF<Bits<48>>,
    remote_accesses: DFF<Bits<48>>,
    merged_pairs: DFF<Bits<48>>,
    queue_peak: DFF<Bits<8>>,
    thread_peak: DFF<ThreadCount>,
    /// Whether a flit is taken settles late, so it is counted in the next cycle.
    arrival: DFF<Arrival>,
    shown: DFF<Bits<48>>,

    header: Signal<Local, Header>,
}

impl Counters {
    pub fn new() -> Self {
        Self { sends_event: kinds(|kind| kind.sends_event()), ..Self::default() }
    }
}

impl Logic for Counters {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            instructions,
            hazard_stalls,
            unit_stalls,
            branch_stalls,
            dispatches,
            send_stalls
        );
        dff_setup!(
            self,
            clock,
            messages,
            memory_reads,
            memory_writes,
            tasks,
            reduces,
            spilled_flits,
            flit_hops
        );
        dff_setup!(self, clock, detours, node_accesses, remote_accesses, merged_pairs);
        dff_setup!(self, clock, queue_peak, thread_peak, arrival, shown);
        self.retired.next = self.instructions.q.val();
        self.merged.next = self.merged_pairs.q.val();
        self.value.next = self.shown.q.val();

        if self.read.val() {
            match self.chosen.val() {
                Counter::Instructions => self.shown.d.next = self.instructions.q.val(),
                Counter::HazardStalls => self.shown.d.next = self.hazard_stalls.q.val(),
                Counter::UnitStalls => self.shown.d.next = self.unit_stalls.q.val(),
                Counter::BranchStalls => self.shown.d.next = self.branch_stalls.q.val(),
                Counter::Dispatches => self.shown.d.next = self.dispatches.q.val(),
                Counter::SendStalls => self.shown.d.next = self.send_stalls.q.val(),
                Counter::Messages => self.shown.d.next = self.messages.q.val(),
                Counter::MemoryReads => self.shown.d.next = self.memory_reads.q.val(),
                Counter::MemoryWrites => self.shown.d.next = self.memory_writes.q.val(),
                Counter::Tasks => self.shown.d.next = self.tasks.q.val(),
                Counter::Reduces => self.shown.d.next = self.reduces.q.val(),
                Counter::SpilledFlits => self.shown.d.next = self.spilled_flits.q.val(),
                Counter::FlitHops => self.shown.d.next = self.flit_hops.q.val(),
                Counter::QueuePeak => self.shown.d.next = bit_cast::<48, 8>(self.queue_peak.q.val()),
                Counter::SpillPeak => self.shown.d.next = bit_cast::<48, 32>(self.spill_peak.val()),
                Counter::ThreadPeak => {
                    self.shown.d.next = bit_cast::<48, THREAD_COUNT_BITS>(self.thread_peak.q.val())
                }
                Counter::Detours => self.shown.d.next = self.detours.q.val(),
                Counter::NodeAccesses => self.shown.d.next = self.node_accesses.q.val(),
                Counter::RemoteAccesses => self.shown.d.next = self.remote_accesses.q.val(),
                Counter::MergedPairs => self.shown.d.next = self.merged_pairs.q.val(),
            }
        }

        if self.op.val().valid {
            if self.op.val().last_part {
                self.instructions.d.next = self.instructions.q.val() + 1;
            } else {
                self.unit_stalls.d.next = self.unit_stalls.q.val() + 1;
            }
        } else if self.is_running.val() {
            match self.op.val().bubble {
                Bubble::Uncounted => {}
                Bubble::Hazard => self.hazard_stalls.d.next = self.hazard_stalls.q.val() + 1,
                Bubble::Unit => self.unit_stalls.d.next = self.unit_stalls.q.val() + 1,
                Bubble::Branch => self.branch_stalls.d.next = self.branch_stalls.q.val() + 1,
                Bubble::Send => self.send_stalls.d.next = self.send_stalls.q.val() + 1,
            }
        }
        if self.dispatch.val() {
            self.dispatches.d.next = self.dispatches.q.val() + 1;
            if self.handler.val().starts && (self.handler.val().thread_class == Class::Task) {
                self.tasks.d.next = self.tasks.q.val() + 1;
            }
            if self.handler.val().starts && (self.handler.val().thread_class == Class::Reduce) {
                self.reduces.d.next = self.reduces.q.val() + 1;
            }
            if self.threads_alive.val() > self.thread_peak.q.val() {
                self.thread_peak.d.next = self.threads_alive.val();
            }
        }
        if self.op.val().sends && (self.op.val().last_part || (self.op.val().kind == Kind::EmitLong)) {
            self.messages.d.next = self.messages.q.val() + 1;
            if self.op.val().kind == Kind::Read {
                self.memory_reads.d.next = self.memory_reads.q.val() + 1;
            } else if (self.op.val().kind == Kind::Write) || (self.op.val().kind == Kind::WriteLong) {
                self.memory_writes.d.next = self.memory_writes.q.val() + 1;
            }
        }
        if self.op.val().sends
            && (self.op.val().part == 0)
            && !self.sends_event.val().get_bit(self.op.val().kind.index())
            && (self.twin.val() != self.settings.val().lane)
        {
            if ((self.twin.val() ^ self.settings.val().lane) >> self.settings.val().node_lanes_log2).any() {
                self.remote_accesses.d.next = self.remote_accesses.q.val() + 1;
            } else {
                self.node_accesses.d.next = self.node_accesses.q.val() + 1;
            }
        }
        if self.merges.val() {
            self.merged_pairs.d.next = self.merged_pairs.q.val() + 1;
        } else if self.is_reloaded.val() {
            self.merged_pairs.d.next = 0.into();
        }

        self.arrival.d.next.valid = self.taken.val();
        if self.taken.val() {
            self.header.next = self.offer.val().header.into();
            self.arrival.d.next.hops = self.header.val().hops;
            if self.header.val().cargo == Cargo::Command {
                self.arrival.d.next.hops = 0.into();
            }
            self.arrival.d.next.ends_detour = self.detoured.val() && self.header.val().last;
            self.arrival.d.next.is_spilled = self.spilled.val();
            self.arrival.d.next.is_queued = self.piece.val().valid;
            self.arrival.d.next.held = self.held.val().get_bits::<8>(self.piece.val().queue.index() * 16);
        }
        if self.arrival.q.val().valid {
            self.flit_hops.d.next = self.flit_hops.q.val() + bit_cast::<48, 4>(self.arrival.q.val().hops);
            if self.arrival.q.val().ends_detour {
                self.detours.d.next = self.detours.q.val() + 1;
            }
            if self.arrival.q.val().is_spilled {
                self.spilled_flits.d.next = self.spilled_flits.q.val() + 1;
            }
            if self.arrival.q.val().is_queued && (self.arrival.q.val().held >= self.queue_peak.q.val()) {
                self.queue_peak.d.next = self.arrival.q.val().held + 1;
            }
        }
    }
}
