//! Control and status registers.

use crate::lane::balance::RoundRobin;
use crate::lane::bundles::{Handler, MergeSetup, Op, Policy, Settings, Sharing};
use crate::opcodes::CsrOperation;
use crate::prelude::*;

/// Runs the CSR instructions in the commit stage, and counts the work that termination looks at.
#[derive(LogicBlock, Default)]
pub struct Csrs {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// `LessBusy` and `Donor` choose their lane a stage early.
    pub executing: Signal<In, Op>,
    pub op: Signal<In, Op>,
    /// Its `rs1`.
    pub a: Signal<In, Bits<64>>,
    /// What it reads.
    pub value: Signal<Out, Bits<64>>,

    pub now: Signal<In, Bits<64>>,
    /// The host writes code. A new program must inherit nothing that the last one set up.
    pub is_reloaded: Signal<In, Bit>,
    pub retired: Signal<In, Bits<48>>,
    pub settings: Signal<In, Settings>,
    pub running: Signal<In, Handler>,
    pub own_event: Signal<In, Bits<64>>,
    pub crowded: Signal<In, Bit>,
    /// Their flags add to `fflags`.
    pub unit_reply: Signal<In, UnitReply>,
    pub slow_reply: Signal<In, UnitReply>,
    pub dynamic_rounding: Signal<Out, Bits<3>>,

    pub policy: Signal<Out, Policy>,
    pub quiet_fired: Signal<In, Bit>,
    pub backlog_fired: Signal<In, Bit>,
    pub work_sent: Signal<In, Bit>,
    pub work_ended: Signal<In, Bit>,
    pub write_sent: Signal<In, Bit>,
    pub write_done: Signal<In, Bit>,
    pub writes_pending: Signal<Out, Bit>,

    pub sharing: Signal<Out, Sharing>,
    pub busy_lanes: Signal<In, Bits<64>>,
    pub donors: Signal<In, Bits<64>>,

    pub merge_setup: Signal<Out, MergeSetup>,
    pub merged: Signal<In, Bits<48>>,

    /// `now` is that of the next cycle already.
    is_now_ahead: Param<Bit>,
    round_robin: RoundRobin,
    merging: DFF<MergeSetup>,
    shared: DFF<Sharing>,
    flags: DFF<Bits<5>>,
    rounding: DFF<Bits<3>>,
    rules: DFF<Policy>,
    opened: DFF<Bits<48>>,
    closed: DFF<Bits<48>>,
    unacknowledged: DFF<Bits<32>>,
    /// A copy of `now`, so that no path leads from that port through the lane.
    cycle: DFF<Bits<64>>,
    was_crowded: DFF<Bit>,

    early: Signal<Local, Csr>,
    operation: Signal<Local, CsrOperation>,
    chosen: Signal<Local, Csr>,
    raised: Signal<Local, Bits<5>>,
    old: Signal<Local, Bits<64>>,
    operand: Signal<Local, Bits<64>>,
    written: Signal<Local, Bits<64>>,
    limit: Signal<Local, ThreadCount>,
    alarm: Signal<Local, EventWord>,
    cache: Signal<Local, MergeCache>,

    no_write_is_acknowledged_twice: Assertion,
}

impl Csrs {
    pub fn with_now_ahead() -> Self {
        Self { is_now_ahead: Param(true), ..Self::default() }
    }
}

impl Logic for Csrs {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            flags,
            rounding,
            rules,
            shared,
            merging,
            opened,
            closed,
            unacknowledged,
            cycle,
            was_crowded
        );
        clock!(self, clock, round_robin);
        self.sharing.next = self.shared.q.val();
        self.merge_setup.next = self.merging.q.val();
        self.dynamic_rounding.next = self.rounding.q.val();
        self.policy.next = self.rules.q.val();
        self.writes_pending.next = self.unacknowledged.q.val().any();
        if self.is_now_ahead.val() {
            self.cycle.d.next = self.now.val();
        } else {
            self.cycle.d.next = self.now.val() + 1;
        }
        self.was_crowded.d.next = self.crowded.val();

        self.round_robin.lane.next = self.settings.val().lane;
        self.round_robin.candidates.next = 0.into();
        self.round_robin.picks.next = false;
        if (self.executing.val().kind == Kind::Csr) || (self.executing.val().kind == Kind::CsrImmediate) {
            self.early.next = self.executing.val().rs2.into();
            self.round_robin.picks.next =
                (self.early.val() == Csr::LessBusy) || (self.early.val() == Csr::Donor);
            self.round_robin.candidates.next = self.shared.q.val().helpers & self.donors.val();
            if self.early.val() == Csr::LessBusy {
                self.round_robin.candidates.next = self.shared.q.val().helpers & !self.busy_lanes.val();
            }
        }

        self.chosen.next = self.op.val().rs2.into();
        self.old.next = 0.into();
        if (self.op.val().kind == Kind::Csr) || (self.op.val().kind == Kind::CsrImmediate) {
            match self.chosen.val() {
                Csr::Fflags => self.old.next = bit_cast::<64, 5>(self.flags.q.val()),
                Csr::Frm => self.old.next = bit_cast::<64, 3>(self.rounding.q.val()),
                Csr::Fcsr => {
                    self.old.next = (bit_cast::<64, 3>(self.rounding.q.val()) << 5)
                        | bit_cast::<64, 5>(self.flags.q.val());
                }
                Csr::Cycle => self.old.next = self.cycle.q.val(),
                Csr::Instret => self.old.next = bit_cast::<64, 48>(self.retired.val()),
                Csr::Merged => self.old.next = bit_cast::<64, 48>(self.merged.val()),
                Csr::TaskLimit => {
                    self.old.next = bit_cast::<64, THREAD_COUNT_BITS>(self.rules.q.val().task_limit)
                }
                Csr::ReduceLimit => {
                    self.old.next = bit_cast::<64, THREAD_COUNT_BITS>(self.rules.q.val().reduce_limit)
                }
                Csr::Opened => self.old.next = bit_cast::<64, 48>(self.opened.q.val()),
                Csr::Closed => self.old.next = bit_cast::<64, 48>(self.closed.q.val()),
                Csr::Lane => self.old.next = bit_cast::<64, LANE_BITS>(self.settings.val().lane),
                Csr::Lanes => self.old.next = bit_cast::<64, LANE_BITS>(self.settings.val().lanes),
                Csr::Event => self.old.next = self.running.val().event_word,
                Csr::Continuation => self.old.next = self.running.val().continuation,
                Csr::Thread => self.old.next = self.own_event.val(),
                Csr::Threads => {
                    self.old.next = bit_cast::<64, THREAD_COUNT_BITS>(self.settings.val().threads)
                }
                Csr::StackFloor => self.old.next = bit_cast::<64, 20>(self.settings.val().stack_floor),
                Csr::Crowded => self.old.next = bits::<64>(0) + self.was_crowded.q.val(),
                Csr::WritesPending => self.old.next = bits::<64>(0) + self.unacknowledged.q.val().any(),
                Csr::Helpers => self.old.next = self.shared.q.val().helpers,
                Csr::Offering => self.old.next = bits::<64>(0) + self.shared.q.val().offering,
                Csr::StackLanes => self.old.next = bits::<64>(1) << self.settings.val().stack_lanes_log2,
                Csr::LessBusy => self.old.next = bit_cast::<64, LANE_BITS>(self.round_robin.picked.val()),
                Csr::Donor => self.old.next = bit_cast::<64, LANE_BITS>(self.round_robin.picked.val()),
                _ => {}
            }
        }
        self.value.next = self.old.val();

        if self.unit_reply.val().valid || self.slow_reply.val().valid {
            self.raised.next = self.flags.q.val();
            if self.unit_reply.val().valid {
                self.raised.next = self.raised.val() | self.unit_reply.val().flags;
            }
            if self.slow_reply.val().valid {
                self.raised.next = self.raised.val() | self.slow_reply.val().flags;
            }
            self.flags.d.next = self.raised.val();
        }
        if self.quiet_fired.val() {
            self.rules.d.next.quiet_armed = false;
        }
        if self.backlog_fired.val() {
            self.rules.d.next.backlog_armed = false;
        }
        if self.work_sent.val() {
            self.opened.d.next = self.opened.q.val() + 1;
        }
        if self.work_ended.val() {
            self.closed.d.next = self.closed.q.val() + 1;
        }
        if self.write_sent.val() != self.write_done.val() {
            self.no_write_is_acknowledged_twice.next =
                self.write_sent.val() || self.unacknowledged.q.val().any();
            // Plus or minus one, with one adder.
            self.unacknowledged.d.next =
                self.unacknowledged.q.val() + (signed_cast_to::<32, 1>(self.write_done.val().into()) | 1);
        }

        if self.op.val().valid && self.op.val().writes_csr {
            self.operand.next = self.a.val();
            if self.op.val().kind == Kind::CsrImmediate {
                self.operand.next = bit_cast::<64, 5>(self.op.val().rs1);
            }
            self.operation.next = self.op.val().funct3.get_bits::<2>(0).into();
            match self.operation.val() {
                CsrOperation::Write => self.written.next = self.operand.val(),
                CsrOperation::Set => self.written.next = self.old.val() | self.operand.val(),
                _ => self.written.next = self.old.val() & !self.operand.val(),
            }
            self.limit.next = self.written.val().get_bits::<THREAD_COUNT_BITS>(0);
            if self.written.val().get_bits::<55>(9).any() {
                self.limit.next = !bits::<THREAD_COUNT_BITS>(0);
            }
            self.alarm.next = self.written.val().into();
            match self.chosen.val() {
                Csr::Fflags => self.flags.d.next = self.written.val().get_bits::<5>(0),
                Csr::Frm => self.rounding.d.next = self.written.val().get_bits::<3>(0),
                Csr::Fcsr => {
                    self.flags.d.next = self.written.val().get_bits::<5>(0);
                    self.rounding.d.next = self.written.val().get_bits::<3>(5);
                }
                Csr::TaskLimit => self.rules.d.next.task_limit = self.limit.val(),
                Csr::ReduceLimit => self.rules.d.next.reduce_limit = self.limit.val(),
                Csr::Opened => self.opened.d.next = self.written.val().get_bits::<48>(0),
                Csr::Closed => self.closed.d.next = self.written.val().get_bits::<48>(0),
                Csr::OnQuiet => {
                    self.rules.d.next.quiet_armed = self.alarm.val().live;
                    self.rules.d.next.quiet_label = self.alarm.val().label;
                }
                Csr::OnBacklog => {
                    self.rules.d.next.backlog_armed = self.alarm.val().live;
                    self.rules.d.next.backlog_label = self.alarm.val().label;
                }
                Csr::Helpers => {
                    // A detour must never lead to a lane that the machine lacks.
                    self.shared.d.next.helpers = self.written.val();
                    if self.settings.val().lanes < 64 {
                        self.shared.d.next.helpers = self.written.val()
                            & !(!bits::<64>(0) << self.settings.val().lanes.get_bits::<6>(0));
                    }
                }
                Csr::Offering => self.shared.d.next.offering = self.written.val().get_bit(0),
                Csr::DetourFrom => {
                    self.shared.d.next.detour_armed = self.alarm.val().live;
                    self.shared.d.next.detour_from = self.alarm.val().label;
                }
                Csr::DetourTo => self.shared.d.next.detour_to = self.alarm.val().label,
                Csr::Merge => {
                    self.merging.d.next.label = self.alarm.val().label;
                    self.merging.d.next.op = MergeOp::Off;
                    if self.alarm.val().thread <= bit_cast::<THREAD_BITS, 4>(MergeOp::First.to_bits()) {
                        self.merging.d.next.op = self.alarm.val().thread.get_bits::<4>(0).into();
                    }
                }
                Csr::MergeCache => {
                    self.cache.next = self.written.val().into();
                    self.merging.d.next.first_row = self.cache.val().address.get_bits::<SLOT_BITS>(4);
                    self.merging.d.next.last_slot = self.cache.val().last_slot;
                    self.merging.d.next.key_shift = self.cache.val().key_shift;
                    self.merging.d.next.folds = self.cache.val().folds;
                }
                Csr::MergeDrain => {
                    self.merging.d.next.drain = Drain::Nothing;
                    if self.written.val().get_bits::<3>(0) <= Drain::AllWhenIdle.to_bits() {
                        self.merging.d.next.drain = self.written.val().get_bits::<3>(0).into();
                    }
                }
                _ => {}
            }
        }

        if self.is_reloaded.val() {
            self.flags.d.next = 0.into();
            self.rounding.d.next = 0.into();
            self.rules.d.next.task_limit = 0.into();
            self.rules.d.next.reduce_limit = 0.into();
            self.rules.d.next.quiet_armed = false;
            self.rules.d.next.backlog_armed = false;
            self.opened.d.next = 0.into();
            self.closed.d.next = 0.into();
            self.shared.d.next.helpers = 0.into();
            self.shared.d.next.offering = false;
            self.shared.d.next.detour_armed = false;
            self.merging.d.next.op = MergeOp::Off;
            self.merging.d.next.drain = Drain::Nothing;
        }
    }
}
