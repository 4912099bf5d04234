//! Two narrow lanes, and what they share.

use crate::lane::bundles::Settings;
use crate::lane::narrow::bus::{
    Advice, Bulletin, Downward, Errand, LaneStatus, LocalLane, Readout, Tap, Upward,
};
use crate::lane::narrow::{CodeRead, NarrowLane};
use crate::prelude::*;
use crate::{BuildLimits, MachineConfig};

/// Each lane has a port of one code RAM. They also share their settings, which the host makes the same for all lanes.
///
/// All that crosses its edge passes a register, so a pair can lie anywhere on a chip. A cluster of one lane has half a pair.
#[derive(LogicBlock, Default)]
pub struct LanePair {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// It must not change.
    pub first_lane: Signal<In, LocalLane>,
    /// Its `lanes` start at `first_lane`.
    pub down: Signal<In, Downward>,
    pub advice: Vec<Signal<In, Advice>>,
    pub bulletin: Signal<In, Bulletin>,
    pub token_in: Signal<In, Bit>,
    pub token_out: Signal<Out, Bit>,
    pub up: Signal<Out, Upward>,
    pub status: Vec<Signal<Out, LaneStatus>>,
    pub readout: Signal<Out, Readout>,
    /// None, unless a checker wants them.
    pub trace: Vec<Signal<Out, Trace>>,
    pub tap: Vec<Signal<Out, Tap>>,

    /// Those that the host cannot change.
    built_in: Param<Settings>,
    lane_bits: Param<LocalLane>,
    lane: Vec<NarrowLane>,
    code: Ram<Bits<32>, 2>,
    number: DFF<LocalLane>,
    set: DFF<Settings>,
    now: DFF<Bits<32>>,
    arrived: DFF<Downward>,
    advised: Vec<DFF<Advice>>,
    told: DFF<Bulletin>,
    sending: DFF<Upward>,
    statuses: Vec<DFF<LaneStatus>>,
    answering: DFF<Readout>,

    is_addressed: Signal<Local, Bit>,
    setting: Signal<Local, Setting>,
    settings: Signal<Local, Settings>,
    own_number: Signal<Local, LocalLane>,
    token: Signal<Local, Bit>,
    own_up: Signal<Local, Upward>,
    all_up: Signal<Local, Upward>,
    own_readout: Signal<Local, Readout>,
    all_readouts: Signal<Local, Readout>,
    code_read: Signal<Local, CodeRead>,
    loads_code: Signal<Local, Bit>,
    first_address: Signal<Local, Label>,
}

impl LanePair {
    pub fn new(config: &MachineConfig, limits: BuildLimits, is_traced: bool) -> Self {
        let (lanes, lanes_log2) = (limits.lanes.min(2) as usize, u64::from(limits.lanes.ilog2()).into());
        let traced = if is_traced { lanes } else { 0 };
        Self {
            advice: several(lanes),
            status: several(lanes),
            trace: several(traced),
            tap: several(traced),
            built_in: Param(Settings {
                lanes: limits.lanes.into(),
                stack_lanes_log2: lanes_log2,
                node_lanes_log2: lanes_log2,
                ..Settings::default()
            }),
            lane_bits: ((limits.lanes - 1) & !1).into(),
            lane: (0..lanes).map(|_| NarrowLane::new(config, limits)).collect(),
            code: Ram::new("code", config.instruction_bytes / 4),
            advised: several(lanes),
            statuses: several(lanes),
            ..Self::default()
        }
    }
}

impl Logic for LanePair {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, number, set, now, arrived, told, sending, answering);
        clock!(self, clock, code);
        self.number.d.next = self.first_lane.val() & self.lane_bits.val();
        self.arrived.d.next = self.down.val();
        self.told.d.next = self.bulletin.val();
        self.up.next = self.sending.q.val();
        self.readout.next = self.answering.q.val();
        if self.told.q.val().ticks {
            self.now.d.next = self.now.q.val() + 1;
        }

        self.is_addressed.next = self.arrived.q.val().lanes.get_bits::<2>(0).any();
        self.setting.next = self.arrived.q.val().address.get_bits::<4>(0).into();
        if self.is_addressed.val() && (self.arrived.q.val().errand == Errand::Setting) {
            match self.setting.val() {
                Setting::Threads => {
                    self.set.d.next.threads = self.arrived.q.val().word.get_bits::<THREAD_COUNT_BITS>(0)
                }
                Setting::StackFloor => {
                    self.set.d.next.stack_floor = self.arrived.q.val().word.get_bits::<20>(0)
                }
                Setting::StackBytes => {
                    self.set.d.next.stack_bytes = self.arrived.q.val().word.get_bits::<16>(0)
                }
                Setting::MemoryEnd => {
                    self.set.d.next.memory_end = self.arrived.q.val().word.get_bits::<49>(0)
                }
                _ => {}
            }
        }

        // The host writes through the first lane's port, as a block RAM has only two.
        self.loads_code.next = self.is_addressed.val() && (self.arrived.q.val().errand == Errand::Code);
        self.code_read.next = self.lane[0].code_read.val();
        self.first_address.next = self.code_read.val().pc;
        if self.loads_code.val() {
            self.first_address.next = self.arrived.q.val().address;
        }
        self.code.write.next = self.loads_code.val();
        self.code.write_address.next = self.first_address.val();
        self.code.write_data.next = self.arrived.q.val().word.get_bits::<32>(0);
        self.code.read[0].next = self.code_read.val().valid && !self.loads_code.val();
        self.code.read_address[0].next = self.first_address.val();
        self.code.read[1].next = false;
        self.code.read_address[1].next = 0.into();
        for i in 1..self.lane.len() {
            self.code_read.next = self.lane[i].code_read.val();
            self.code.read[i].next = self.code_read.val().valid;
            self.code.read_address[i].next = self.code_read.val().pc;
        }

        self.token.next = self.token_in.val();
        for i in 0..self.lane.len() {
            self.lane[i].clock.next = self.clock.val();
            self.advised[i].clock.next = self.clock.val();
            self.statuses[i].clock.next = self.clock.val();
            self.settings.next = self.built_in.val();
            self.own_number.next = self.number.q.val() | i.to_bits::<3>();
            self.settings.next.lane = bit_cast::<LANE_BITS, 3>(self.own_number.val());
            self.settings.next.threads = self.set.q.val().threads;
            self.settings.next.stack_floor = self.set.q.val().stack_floor;
            self.settings.next.stack_bytes = self.set.q.val().stack_bytes;
            self.settings.next.memory_end = self.set.q.val().memory_end;
            self.lane[i].settings.next = self.settings.val();
            self.lane[i].now.next = self.now.q.val();
            self.lane[i].code_word.next = self.code.read_data[i].val();
            self.lane[i].is_addressed.next = self.arrived.q.val().lanes.get_bit(i);
            self.lane[i].down.next = self.arrived.q.val();
            self.advised[i].d.next = self.advice[i].val();
            self.lane[i].advice.next = self.advised[i].q.val();
            self.lane[i].bulletin.next = self.told.q.val();
            self.lane[i].token_in.next = self.token.val();
            self.token.next = self.lane[i].token_out.val();
            self.statuses[i].d.next = self.lane[i].status.val();
            self.status[i].next = self.statuses[i].q.val();
        }
        self.token_out.next = self.token.val();

        self.all_up.next = self.lane[0].up.val();
        self.all_readouts.next = self.lane[0].readout.val();
        for i in 1..self.lane.len() {
            self.own_up.next = self.lane[i].up.val();
            self.all_up.next = self.all_up.val() | self.own_up.val();
            self.own_readout.next = self.lane[i].readout.val();
            self.all_readouts.next = self.all_readouts.val() | self.own_readout.val();
        }
        self.sending.d.next = self.all_up.val();
        self.answering.d.next = self.all_readouts.val();
        for i in 0..self.trace.len() {
            self.trace[i].next = self.lane[i].trace.val();
            self.tap[i].next = self.lane[i].tap.val();
        }
    }
}
