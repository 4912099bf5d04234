//! The controller of the board's SDRAM: 4 banks of 8,192 rows of 512 half words.
//!
//! The chip's clock is the inverse of ours, so it takes each command in the middle of our cycle. The
//! times are the slowest of the parts that the board is sold with.

use kvmsr_hdl::prelude::*;
use kvmsr_isa::link::CLOCK_HZ;

use super::{WordReply, WordRequest};

const POWER_UP_NS: u64 = 200_000;
const PRECHARGE_NS: u64 = 21;
/// From opening a row to closing it. It covers the time to the first read or write too.
const ACTIVE_NS: u64 = 45;
const REFRESH_NS: u64 = 66;
/// Each of 8,192 rows within 64 ms, with some to spare.
const BETWEEN_REFRESHES_NS: u64 = 7600;
/// Bursts of four, in order, and a CAS latency of 2.
const MODE: u64 = 0b010_0010;

/// The chip is always selected, and its clock always enabled.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct SdramPins {
    pub ras_n: Bit,
    pub cas_n: Bit,
    pub we_n: Bit,
    pub masked: Bit,
    pub bank: Bits<2>,
    pub address: Bits<13>,
    pub data: Bits<16>,
    pub drives: Bit,
}

/// In the order of their codes on RAS, CAS and WE, active high.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
#[allow(dead_code, reason = "a command that is never given holds its place")]
enum SdramCommand {
    Nothing,
    StopBurst,
    Read,
    Write,
    Activate,
    Precharge,
    Refresh,
    LoadMode,
}

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum SdramPhase {
    PoweringUp,
    /// A precharge, eight refreshes, and the mode.
    Initialising,
    Ready,
    Reading,
    Writing,
}

/// A word is one burst. It keeps one row open, until it needs another or a refresh.
#[derive(LogicBlock, Default)]
pub struct Sdram {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub request: Signal<In, WordRequest>,
    pub reply: Signal<Out, WordReply>,
    pub pins: Signal<Out, SdramPins>,
    pub data_in: Signal<In, Bits<16>>,
    pub refresh_begins: Signal<Out, Bit>,

    /// Each is the cycles to leave empty.
    after_power_up: Param<Bits<16>>,
    after_precharge: Param<Bits<16>>,
    after_activate: Param<Bits<16>>,
    after_refresh: Param<Bits<16>>,
    between_refreshes: Param<Bits<16>>,
    mode: Param<Bits<13>>,

    phase: DFF<SdramPhase>,
    pause: DFF<Bits<16>>,
    steps: DFF<Bits<4>>,
    until_refresh: DFF<Bits<16>>,
    refresh_due: DFF<Bit>,
    is_open: DFF<Bit>,
    /// With its bank in the low bits.
    open_row: DFF<Bits<15>>,
    command: DFF<SdramCommand>,
    address: DFF<Bits<13>>,
    driving: DFF<Bit>,
    unmasked: DFF<Bit>,
    seen: DFF<Bits<16>>,
    answer: DFF<WordReply>,

    code: Signal<Local, Bits<3>>,
    wanted_row: Signal<Local, Bits<15>>,
    is_asked: Signal<Local, Bit>,
}

impl Sdram {
    pub fn new() -> Self {
        let after = |nanoseconds: u64| ((nanoseconds * CLOCK_HZ).div_ceil(1_000_000_000) - 1).into();
        Self {
            after_power_up: after(POWER_UP_NS),
            after_precharge: after(PRECHARGE_NS),
            after_activate: after(ACTIVE_NS),
            after_refresh: after(REFRESH_NS),
            between_refreshes: after(BETWEEN_REFRESHES_NS),
            mode: MODE.into(),
            ..Self::default()
        }
    }
}

impl Logic for Sdram {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, phase, pause, steps, until_refresh, refresh_due, is_open, open_row);
        dff_setup!(self, clock, command, address, driving, unmasked, seen, answer);
        self.reply.next = self.answer.q.val();
        self.refresh_begins.next = !self.until_refresh.q.val().any();
        self.code.next = self.command.q.val().into();
        self.pins.next.ras_n = !self.code.val().get_bit(2);
        self.pins.next.cas_n = !self.code.val().get_bit(1);
        self.pins.next.we_n = !self.code.val().get_bit(0);
        self.pins.next.masked = !self.unmasked.q.val();
        self.pins.next.bank = self.open_row.q.val().get_bits::<2>(0);
        self.pins.next.address = self.address.q.val();
        self.pins.next.data = self.answer.q.val().word.get_bits::<16>(0);
        self.pins.next.drives = self.driving.q.val();

        self.seen.d.next = self.data_in.val();
        self.command.d.next = SdramCommand::Nothing;
        self.driving.d.next = false;
        self.answer.d.next.valid = false;
        self.wanted_row.next = self.request.val().address.get_bits::<15>(7);
        self.is_asked.next = self.request.val().valid && !self.answer.q.val().valid;
        if self.pause.q.val().any() {
            self.pause.d.next = self.pause.q.val() - 1;
        } else if self.phase.q.val() == SdramPhase::PoweringUp {
            self.pause.d.next = self.after_power_up.val();
            self.phase.d.next = SdramPhase::Initialising;
        } else if self.phase.q.val() == SdramPhase::Initialising {
            self.steps.d.next = self.steps.q.val() + 1;
            self.command.d.next = SdramCommand::Refresh;
            self.pause.d.next = self.after_refresh.val() + 1;
            if self.steps.q.val() == 0 {
                self.command.d.next = SdramCommand::Precharge;
                self.address.d.next = 0x400.into();
            } else if self.steps.q.val() == 9 {
                self.command.d.next = SdramCommand::LoadMode;
                self.address.d.next = self.mode.val();
                self.unmasked.d.next = true;
                self.phase.d.next = SdramPhase::Ready;
            }
        } else if self.phase.q.val() != SdramPhase::Ready {
            self.steps.d.next = self.steps.q.val() + 1;
            self.answer.d.next.word =
                (self.answer.q.val().word >> 16) | (bit_cast::<64, 16>(self.seen.q.val()) << 48);
            self.driving.d.next = self.phase.q.val() == SdramPhase::Writing;
            if self.steps.q.val() == 3 {
                self.answer.d.next.valid = true;
                self.phase.d.next = SdramPhase::Ready;
                // The last half word of a write needs two cycles before a precharge.
                self.pause.d.next = 1.into();
            }
        } else if self.is_open.q.val()
            && (self.refresh_due.q.val()
                || (self.is_asked.val() && (self.wanted_row.val() != self.open_row.q.val())))
        {
            self.command.d.next = SdramCommand::Precharge;
            self.address.d.next = 0x400.into();
            self.is_open.d.next = false;
            self.pause.d.next = self.after_precharge.val();
        } else if self.refresh_due.q.val() {
            self.command.d.next = SdramCommand::Refresh;
            self.refresh_due.d.next = false;
            self.pause.d.next = self.after_refresh.val();
        } else if self.is_asked.val() && !self.is_open.q.val() {
            self.command.d.next = SdramCommand::Activate;
            self.address.d.next = self.wanted_row.val().get_bits::<13>(2);
            self.open_row.d.next = self.wanted_row.val();
            self.is_open.d.next = true;
            self.pause.d.next = self.after_activate.val();
        } else if self.is_asked.val() {
            self.address.d.next = bit_cast::<13, 7>(self.request.val().address.get_bits::<7>(0)) << 2;
            if self.request.val().write {
                self.command.d.next = SdramCommand::Write;
                self.answer.d.next.word = self.request.val().word;
                self.driving.d.next = true;
                self.steps.d.next = 1.into();
                self.phase.d.next = SdramPhase::Writing;
            } else {
                self.command.d.next = SdramCommand::Read;
                self.pause.d.next = 2.into();
                self.steps.d.next = 0.into();
                self.phase.d.next = SdramPhase::Reading;
            }
        }

        self.until_refresh.d.next = self.until_refresh.q.val() - 1;
        if !self.until_refresh.q.val().any() {
            self.until_refresh.d.next = self.between_refreshes.val();
            self.refresh_due.d.next = true;
        }
    }
}
