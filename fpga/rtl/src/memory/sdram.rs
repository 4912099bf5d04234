//! The controller of the board's SDRAM: 4 banks of 8,192 rows of 512 half words.
//!
//! The chip's clock is the inverse of ours, so it takes each command in the middle of our cycle. Each pin has
//! one more register, in its pad. The times are the slowest of the parts that the board is sold with.

use kvmsr_hdl::prelude::*;

use super::{WordReply, WordRequest};

const POWER_UP_NS: u64 = 200_000;
const PRECHARGE_NS: u64 = 21;
/// From opening a row to using it. A burst follows before it is closed, which covers the least time that it must be open.
const ACTIVATE_NS: u64 = 21;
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
}

/// A word is one burst, and one burst follows another with no gap. Each bank keeps its row open, until it needs another or a refresh.
#[derive(LogicBlock, Default)]
pub struct Sdram {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// It is taken while `ready`.
    pub request: Signal<In, WordRequest>,
    pub ready: Signal<Out, Bit>,
    pub reply: Signal<Out, WordReply>,
    pub pins: Signal<Out, SdramPins>,
    pub data_in: Signal<In, Bits<16>>,
    pub refresh_begins: Signal<Out, Bit>,

    /// Each is the cycles to leave empty.
    after_power_up: Param<Bits<16>>,
    after_precharge: Param<Bits<4>>,
    after_activate: Param<Bits<4>>,
    after_refresh: Param<Bits<4>>,
    between_refreshes: Param<Bits<16>>,
    mode: Param<Bits<13>>,

    phase: DFF<SdramPhase>,
    pause: DFF<Bits<4>>,
    steps: DFF<Bits<4>>,
    /// Until the next refresh or, at first, the end of the power-up.
    timer: DFF<Bits<16>>,
    is_timer_due: DFF<Bit>,
    refresh_due: DFF<Bit>,
    open_banks: DFF<Bits<4>>,
    open_rows: [DFF<Bits<13>>; 4],
    held: DFF<WordRequest>,
    /// The next two are known of `held`.
    is_looked_up: DFF<Bit>,
    is_open: DFF<Bit>,
    is_hit: DFF<Bit>,
    /// Its row was opened for it, so it goes before a refresh.
    has_activated: DFF<Bit>,
    /// A bit for each of the last cycles, the newest lowest.
    recent_reads: DFF<Bits<6>>,
    recent_writes: DFF<Bits<4>>,
    /// A reply takes seven cycles: one to the pads, two of CAS latency, and four of the burst.
    replying: DFF<Bits<16>>,
    command: DFF<SdramCommand>,
    bank: DFF<Bits<2>>,
    address: DFF<Bits<13>>,
    unmasked: DFF<Bit>,
    writing: DFF<Bits<64>>,
    reading: DFF<Bits<64>>,

    code: Signal<Local, Bits<3>>,
    wanted_bank: Signal<Local, Bits<2>>,
    wanted_row: Signal<Local, Bits<13>>,
    /// The last half word of a write needs two cycles before a precharge.
    may_precharge: Signal<Local, Bit>,
}

impl Sdram {
    pub fn new(clock_hz: u64) -> Self {
        let after = |nanoseconds: u64| (nanoseconds * clock_hz).div_ceil(1_000_000_000) - 1;
        Self {
            after_power_up: after(POWER_UP_NS).into(),
            after_precharge: after(PRECHARGE_NS).into(),
            after_activate: after(ACTIVATE_NS).into(),
            after_refresh: after(REFRESH_NS).into(),
            between_refreshes: after(BETWEEN_REFRESHES_NS).into(),
            mode: MODE.into(),
            ..Self::default()
        }
    }
}

impl Logic for Sdram {
    #[hdl_gen]
    fn update(&mut self) {
        for i in 0..4 {
            self.open_rows[i].clock.next = self.clock.val();
            self.open_rows[i].d.next = self.open_rows[i].q.val();
        }
        dff_setup!(
            self,
            clock,
            phase,
            pause,
            steps,
            timer,
            is_timer_due,
            refresh_due,
            open_banks,
            held,
            is_looked_up,
            is_open
        );
        dff_setup!(
            self,
            clock,
            is_hit,
            has_activated,
            recent_reads,
            recent_writes,
            replying,
            command,
            bank,
            address,
            unmasked
        );
        dff_setup!(self, clock, writing, reading);
        self.ready.next = !self.held.q.val().valid;
        self.reply.next.client = self.replying.q.val().get_bits::<2>(14).into();
        self.reply.next.word = self.reading.q.val();
        self.refresh_begins.next = self.is_timer_due.q.val();
        self.code.next = self.command.q.val().into();
        self.pins.next.ras_n = !self.code.val().get_bit(2);
        self.pins.next.cas_n = !self.code.val().get_bit(1);
        self.pins.next.we_n = !self.code.val().get_bit(0);
        self.pins.next.masked = !self.unmasked.q.val();
        self.pins.next.bank = self.bank.q.val();
        self.pins.next.address = self.address.q.val();
        self.pins.next.data = self.writing.q.val().get_bits::<16>(0);
        self.pins.next.drives = self.recent_writes.q.val().any();

        self.reading.d.next = (self.reading.q.val() >> 16) | (bit_cast::<64, 16>(self.data_in.val()) << 48);
        self.writing.d.next = self.writing.q.val() >> 16;
        if !self.recent_writes.q.val().get_bits::<3>(0).any() {
            self.writing.d.next = self.held.q.val().word;
        }
        self.recent_reads.d.next = self.recent_reads.q.val() << 1;
        self.recent_writes.d.next = self.recent_writes.q.val() << 1;
        self.replying.d.next = self.replying.q.val() << 2;

        // The banks interleave, so that arrays that are walked side by side seldom close each other's rows.
        self.wanted_bank.next = self.held.q.val().address.get_bits::<2>(7);
        self.wanted_row.next = self.held.q.val().address.get_bits::<13>(9);
        self.is_looked_up.d.next = self.held.q.val().valid;
        self.is_open.d.next = self.open_banks.q.val().get_bit(self.wanted_bank.val().index());
        for i in 0..4 {
            if self.wanted_bank.val().index() == i {
                self.is_hit.d.next = self.open_rows[i].q.val() == self.wanted_row.val();
            }
        }
        if !self.held.q.val().valid {
            self.held.d.next = self.request.val();
        }

        self.timer.d.next = self.timer.q.val() - 1;
        self.is_timer_due.d.next = self.timer.q.val() == 1;
        if self.is_timer_due.q.val() {
            self.timer.d.next = self.between_refreshes.val();
            self.refresh_due.d.next = true;
        }

        self.command.d.next = SdramCommand::Nothing;
        self.may_precharge.next = !self.recent_writes.q.val().any();
        if self.pause.q.val().any() {
            self.pause.d.next = self.pause.q.val() - 1;
        } else if self.phase.q.val() == SdramPhase::PoweringUp {
            self.timer.d.next = self.after_power_up.val();
            self.phase.d.next = SdramPhase::Initialising;
        } else if self.phase.q.val() == SdramPhase::Initialising {
            if self.refresh_due.q.val() {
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
            }
        } else if self.refresh_due.q.val() && !self.has_activated.q.val() {
            self.is_looked_up.d.next = false;
            if !self.open_banks.q.val().any() {
                self.command.d.next = SdramCommand::Refresh;
                self.refresh_due.d.next = false;
                self.pause.d.next = self.after_refresh.val();
            } else if self.may_precharge.val() {
                self.command.d.next = SdramCommand::Precharge;
                self.address.d.next = 0x400.into();
                self.open_banks.d.next = 0.into();
                self.pause.d.next = self.after_precharge.val();
            }
        } else if self.is_looked_up.q.val() {
            self.bank.d.next = self.wanted_bank.val();
            self.address.d.next = bit_cast::<13, 7>(self.held.q.val().address.get_bits::<7>(0)) << 2;
            if !self.is_open.q.val() {
                self.command.d.next = SdramCommand::Activate;
                self.address.d.next = self.wanted_row.val();
                self.open_banks.d.next = self.open_banks.q.val() | (bits::<4>(1) << self.wanted_bank.val());
                for i in 0..4 {
                    if self.wanted_bank.val().index() == i {
                        self.open_rows[i].d.next = self.wanted_row.val();
                    }
                }
                self.has_activated.d.next = true;
                self.is_looked_up.d.next = false;
                self.pause.d.next = self.after_activate.val();
            } else if !self.is_hit.q.val() {
                if self.may_precharge.val() {
                    self.command.d.next = SdramCommand::Precharge;
                    self.open_banks.d.next =
                        self.open_banks.q.val() & !(bits::<4>(1) << self.wanted_bank.val());
                    self.is_looked_up.d.next = false;
                    self.pause.d.next = self.after_precharge.val();
                }
            } else if !(self.held.q.val().write && self.recent_reads.q.val().any()) {
                // A write waits until a read's burst has left the bus, and a cycle more.
                if self.held.q.val().write {
                    self.command.d.next = SdramCommand::Write;
                    self.recent_writes.d.next = 1.into();
                } else {
                    self.command.d.next = SdramCommand::Read;
                    self.recent_reads.d.next = 1.into();
                }
                self.replying.d.next =
                    (self.replying.q.val() << 2) | bit_cast::<16, 2>(self.held.q.val().client.into());
                self.held.d.next.valid = false;
                self.is_looked_up.d.next = false;
                self.has_activated.d.next = false;
                self.pause.d.next = 3.into();
            }
        }
    }
}
