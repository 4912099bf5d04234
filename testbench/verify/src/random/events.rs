//! Pieces of a random program that send, wait and steer the scheduler.
//!
//! A thread waits once for each message that it has arranged, so none ends with one outstanding.

use kvmsr_isa::csr::Csr;
use kvmsr_isa::instruction::Kind;
use kvmsr_isa::message::{Class, MAX_OPERANDS};
use kvmsr_toolchain::word::{A0, THREAD_REGISTERS, Word};

use super::program::{Line, Mark};
use super::writer::{BASES, FUEL, Writer};

const OPERAND_REGISTERS: u32 = 0xff << A0;

/// The most turns of the loop in a dense handler.
const DENSE_TURNS: i64 = 40;

// The handlers with a job of their own. They cause no others.
const BEGIN: usize = 0;
const ECHO: usize = 1;
const DETOURED: usize = 2;
const PAIR: usize = 3;
const FIRST_RANDOM: usize = 4;

impl Writer<'_> {
    /// The first thread, and then each handler. `extra` writes more into one of them.
    pub fn threads(&mut self, handlers: usize, pieces: u32, mut extra: Option<fn(&mut Self)>) {
        self.handlers = (0..FIRST_RANDOM + handlers).map(|_| self.mark()).collect();
        for lane in 0..self.lanes {
            self.grouped(|this| {
                let (label, lane) = (this.label(this.handlers[BEGIN]), this.constant(lane));
                this.aim(label, lane, Class::Service);
                this.emit(Word::named("send0").with_sources(&[label]));
            });
        }
        self.grouped(|this| this.op("end", 0, &[]));
        let chosen = FIRST_RANDOM + self.rng.usize(..handlers);
        for index in 0..self.handlers.len() {
            self.line(Line::Here(self.handlers[index]));
            self.defined = !thread_registers() & !OPERAND_REGISTERS;
            self.expect_operands();
            match index {
                BEGIN => self.begin(),
                ECHO => self.grouped(|this| {
                    let caller = this.hold(|_| true);
                    this.csr("csrrs", caller, Csr::Continuation, 0);
                    this.send(caller);
                }),
                DETOURED => self.gap(),
                PAIR => self.reduce_pair(),
                _ => {
                    let first = self.rng.u32(..=pieces);
                    self.pieces(first);
                    extra.take_if(|_| index == chosen).into_iter().for_each(|write| self.grouped(write));
                    // More than one on average, so that the work grows until the fuel is gone.
                    (0..2).for_each(|_| self.grouped(Self::start));
                    match self.is_dense {
                        true => self.grouped(|this| this.repeat(DENSE_TURNS, |this| this.pieces(pieces))),
                        false => self.pieces(pieces - first),
                    }
                }
            }
            self.grouped(|this| this.op("end", 0, &[]));
        }
    }

    fn begin(&mut self) {
        (1..32).for_each(|register| self.grouped(|this| this.define(register)));
        for csr in [Csr::TaskLimit, Csr::ReduceLimit, Csr::Helpers] {
            self.grouped(|this| {
                let value = this.pick(&[u64::MAX, u64::MAX, 1, 3, 7]);
                let value = this.constant(value);
                this.csr("csrrw", 0, csr, value);
            });
        }
        self.grouped(|this| {
            let label = this.label(this.handlers[DETOURED]);
            this.csr("csrrw", 0, Csr::DetourTo, label);
        });
        self.grouped(|this| this.set_up_merges(this.handlers[PAIR]));
        if !self.is_merging {
            self.grouped(Self::flood);
        }
        (0..4).for_each(|_| self.grouped(Self::start));
    }

    pub fn event_piece(&mut self) {
        match self.rng.u32(..19) {
            _ if self.is_merging && !self.one_in(4) => self.emit_pairs(self.handlers[PAIR]),
            0..3 => self.read_csr(),
            3 => self.write_csr(),
            4 => self.set_alarm(),
            5 => self.start(),
            6 if !self.in_loop && self.one_in(4) => self.flood(),
            7..9 => self.write(0),
            9 => self.fuelled(|this| {
                let (handler, lane) = (this.random_handler(), this.hold(|_| true));
                this.csr("csrrs", lane, Csr::Lane, 0);
                if this.one_in(2) { this.read(handler) } else { this.aim_and_write(handler, lane) }
            }),
            10..12 => self.fuelled(|this| this.emit_pairs(this.handlers[PAIR])),
            12 => self.set_drain(),
            _ => self.ask_and_wait(),
        }
    }

    fn read_csr(&mut self) {
        let (csr, rd) = (self.pick(Csr::ALL), self.destination());
        let name = self.pick(&["csrrs", "csrrc", "csrrsi", "csrrci"]);
        self.csr(name, rd, csr, 0);
    }

    fn write_csr(&mut self) {
        use Csr::*;
        let (csr, rd) =
            (self.pick(&[TaskLimit, ReduceLimit, Opened, Closed, Helpers, Offering]), self.destination());
        let name = self.pick(&["csrrw", "csrrs", "csrrc", "csrrwi", "csrrsi", "csrrci"]);
        let source = if name.ends_with('i') { self.rng.usize(..32) } else { self.derived("xori", 0) };
        self.csr(name, rd, csr, source);
        if matches!(csr, TaskLimit | ReduceLimit) && !self.one_in(16) {
            self.gap();
            self.csr("csrrsi", 0, csr, 1);
        }
    }

    /// The two alarms have different handlers, so that the model can tell which fired.
    fn set_alarm(&mut self) {
        self.fuelled(|this| {
            let index = this.rng.usize(FIRST_RANDOM..this.handlers.len());
            let label = if this.one_in(8) { 0 } else { this.label(this.handlers[index]) };
            let rd = this.destination();
            this.csr("csrrw", rd, [Csr::OnQuiet, Csr::OnBacklog][index % 2], label);
        });
    }

    fn start(&mut self) {
        self.fuelled(|this| {
            let handler = this.random_handler();
            this.send(handler);
        });
    }

    /// Many reduces with one key to one lane, which must spill them or send them on.
    fn flood(&mut self) {
        let (handler, lane) = (self.label(self.handlers[FIRST_RANDOM]), self.rng.u64(..self.lanes.min(2)));
        self.csr("csrrw", 0, Csr::DetourFrom, handler);
        let lane = self.constant(lane);
        self.aim(handler, lane, Class::Reduce);
        self.repeat(2 * self.config.event_queue_depth as i64 + 8, |this| {
            this.fuelled(|this| this.send(handler))
        });
        // The merge unit takes nothing while detours are on.
        if !self.one_in(3) {
            self.csr("csrrw", 0, Csr::DetourFrom, 0);
        }
    }

    fn ask_and_wait(&mut self) {
        let count = self.pick(&[1, 1, 1, 2, 4]);
        for _ in 0..count {
            let held = self.held;
            let own = self.own_event();
            match self.rng.u32(..6) {
                0 => self.read(0),
                1 => self.read(own),
                2 => self.write(own),
                3 => {
                    let (echo, lane) =
                        (self.label(self.handlers[ECHO]), self.derived("andi", self.lanes as i64 - 1));
                    self.aim(echo, lane, Class::Service);
                    let last = self.rng.usize(..MAX_OPERANDS);
                    self.op("sendl", last, &[echo, own]);
                }
                _ => self.send(own),
            }
            self.held = held;
        }
        for _ in 0..count {
            self.gap();
            self.op("wait", 0, &[]);
            self.expect_operands();
        }
        self.gap();
    }

    /// A message has none, a few or all of them. Most of the next instructions read the first few.
    fn expect_operands(&mut self) {
        self.defined = self.defined & !OPERAND_REGISTERS | 3 << A0;
        self.recent = [A0, A0 + 1, A0 + self.rng.usize(..MAX_OPERANDS)];
        self.defined |= 1 << self.recent[2];
    }

    /// It has a random tag, and junk in the count that a send fills in.
    pub fn own_event(&mut self) -> usize {
        let own = self.hold(|_| true);
        self.csr("csrrs", own, Csr::Thread, 0);
        if self.one_in(3) {
            let junk = self.derived("slli", 44);
            self.op_immediate("srli", junk, junk, 4);
            self.op("or", own, &[own, junk]);
        }
        own
    }

    pub fn label(&mut self, handler: Mark) -> usize {
        let register = self.hold(|_| true);
        self.line(Line::To(Word::named("label").with_rd(register), handler));
        register
    }

    pub fn aim(&mut self, event: usize, lane: usize, class: Class) {
        self.emit(
            Word::named("event").with_field(25, 2, class as u32).with_rd(event).with_sources(&[event, lane]),
        );
    }

    fn random_handler(&mut self) -> usize {
        let index = self.rng.usize(FIRST_RANDOM..self.handlers.len());
        let (event, lane) = (self.label(self.handlers[index]), self.derived("andi", self.lanes as i64 - 1));
        let class = self.pick(&[Class::Service, Class::Reduce, Class::Reduce, Class::Task, Class::Task]);
        self.aim(event, lane, class);
        event
    }

    fn fuelled(&mut self, write: impl FnOnce(&mut Self)) {
        self.skippable(|this, after| {
            let fuel = this.hold(|_| true);
            this.op_immediate("ld", fuel, 0, FUEL);
            this.line(Line::To(Word::named("beq").with_sources(&[fuel, 0]), after));
            this.op_immediate("addi", fuel, fuel, -1);
            this.store(fuel, FUEL);
            write(this);
        });
    }

    pub fn send(&mut self, event: usize) {
        self.gap();
        let (word, kind) = self.one_of(|kind| matches!(kind, Kind::Send | Kind::SendLong));
        let sources = [event, self.source(), self.source()];
        match (kind == Kind::SendLong || self.one_in(3), self.rng.usize(..MAX_OPERANDS)) {
            (true, last) => self.op("sendl", last, &sources[..2]),
            (false, _) => self.emit(word.with_sources(&sources)),
        }
    }

    pub fn global_address(&mut self) -> usize {
        let (address, base) = (self.derived("andi", 0x1f8), self.hold(|_| true));
        let place = BASES + 8 * self.rng.i64(0..16);
        self.op_immediate("ld", base, 0, place);
        self.op("add", address, &[address, base]);
        address
    }

    pub fn read(&mut self, event: usize) {
        let (address, count) = (self.global_address(), self.rng.u64(1..=MAX_OPERANDS as u64));
        let count = self.constant(count);
        self.gap();
        self.op("read", 0, &[address, count, event]);
    }

    fn aim_and_write(&mut self, event: usize, lane: usize) {
        let class = self.pick(&Class::ALL[1..]);
        self.aim(event, lane, class);
        self.write(event);
    }

    /// Only a long write can name an event.
    pub fn write(&mut self, event: usize) {
        let address = self.global_address();
        self.gap();
        let (sources, last) = ([address, self.source(), self.source()], self.rng.usize(..MAX_OPERANDS));
        let word = self.one_of(|kind| kind == Kind::Write).0;
        match event != 0 || self.one_in(3) {
            true => self.op("writel", last, &[address, event]),
            false => self.emit(word.with_sources(&sources)),
        }
    }
}

fn thread_registers() -> u32 {
    THREAD_REGISTERS[1..].iter().map(|register| 1 << register).sum()
}
