//! Pieces of a random program that any RISC-V core can run.

use kvmsr_isa::csr::Csr;
use kvmsr_isa::instruction::{INSTRUCTIONS, Kind, decode};
use kvmsr_toolchain::word::{THREAD_REGISTERS, Word};

use super::program::Line;
use super::writer::{AREA_BYTES, CONSTANTS, DATA, Writer};
use crate::units::awkward_word;

const MOST_DEPTH: u32 = 2;

impl Writer<'_> {
    pub fn pieces(&mut self, count: u32) {
        for _ in 0..count {
            let is_plain = self.checksum.is_some() || self.is_dense && !self.one_in(8);
            self.grouped(|this| match this.rng.u32(..if is_plain { 20 } else { 26 }) {
                0..3 => this.load_constant(),
                3..6 => this.access_scratchpad(),
                6 => this.access_float_csr(),
                7..9 if this.depth < MOST_DEPTH => this.skip(),
                9 if this.depth < MOST_DEPTH && !this.in_loop => this.repeat(6, |this| this.some_pieces(6)),
                10 if this.depth < MOST_DEPTH && this.one_in(2) => this.call(),
                11 if this.one_in(2) => this.wrong_path(),
                20.. => this.event_piece(),
                _ => this.compute(),
            });
        }
    }

    fn some_pieces(&mut self, most: u32) {
        let count = self.rng.u32(1..=most);
        self.pieces(count);
    }

    /// Up to two instructions, to vary how far a result is from its use.
    pub fn gap(&mut self) {
        for _ in 0..self.pick(&[0, 0, 1, 1, 2]) {
            self.grouped(|this| if this.one_in(3) { this.load_constant() } else { this.compute() });
        }
    }

    fn compute(&mut self) {
        use Kind::*;
        let (mut family, has_events) = (self.rng.u32(..16), self.checksum.is_none());
        if self.is_dense && !self.one_in(3) {
            // The units take most of the cycles.
            family = family.max(6);
        }
        let (word, kind) = self.one_of(|kind| match family {
            0..3 => kind.is_float(),
            3..5 => matches!(kind, Multiply | MultiplyWord),
            5 => matches!(kind, Divide | DivideWord),
            6 if has_events => matches!(kind, Event | Spread | Locate),
            _ => matches!(kind, Lui | Auipc | Alu | AluImmediate | AluWord | AluWordImmediate | Fence),
        });
        let fixed = decode(word.0).expect("a row of the table").mask;
        let sources = [(); 3].map(|()| self.source());
        let mut fields = match kind {
            Lui | Auipc | AluImmediate | AluWordImmediate => {
                word.with_immediate(awkward_word(self.rng) as i64)
            }
            Event => word.with_field(25, 2, self.rng.u32(..4)),
            Fence => return self.emit(word.with_field(20, 8, 0xff)),
            _ => word.with_field(12, 3, self.pick(&[0, 1, 2, 3, 4, 7, 7])),
        };
        fields = fields.with_rd(self.destination()).with_sources(&sources[..kind.sources() as usize]);
        self.emit_result(Word(word.0 | fields.0 & !fixed));
    }

    pub fn load_constant(&mut self) {
        let register = self.destination();
        self.define(register);
    }

    pub fn define(&mut self, register: usize) {
        let address = CONSTANTS + 8 * self.rng.i64(0..AREA_BYTES / 8);
        self.op_immediate("ld", register, 0, address);
    }

    /// Loads and stores of every size, close together, in two neighbouring words.
    fn access_scratchpad(&mut self) {
        let (base, offset) = match self.rng.u32(..4) {
            0 => (0, DATA + 16 * self.rng.i64(0..AREA_BYTES / 16)),
            1 if self.checksum.is_none() => (self.anywhere_in_scratchpad(), 0),
            _ => {
                let (base, offset) = (self.derived("andi", AREA_BYTES - 16), self.rng.i64(-1700..2000));
                self.op_immediate("addi", base, base, DATA - offset);
                (base, offset)
            }
        };
        for _ in 0..self.rng.u32(1..5) {
            let (word, kind) = self.one_of(|kind| matches!(kind, Kind::Load | Kind::Store));
            let reach = self.pick(&[8, 8, 16]);
            let word = word.with_immediate(offset + (self.rng.i64(0..reach) & -1 << (word.funct3() & 3)));
            match (kind, self.source(), self.destination()) {
                (Kind::Load, _, rd) => self.emit_result(word.with_rd(rd).with_sources(&[base])),
                (_, stored, _) => self.emit(word.with_sources(&[base, stored])),
            }
            if self.one_in(3) {
                self.gap();
            }
        }
    }

    fn anywhere_in_scratchpad(&mut self) -> usize {
        let top = self.config.scratchpad_bytes;
        let address = if self.one_in(8) { top - 16 } else { self.rng.u64(..top) & !15 | DATA as u64 };
        let base = self.constant(address);
        for offset in [0, 8] {
            let stored = self.source();
            self.emit(Word::named("sd").with_immediate(offset).with_sources(&[base, stored]));
        }
        base
    }

    /// It leaves a rounding mode that is not reserved.
    fn access_float_csr(&mut self) {
        let (csr, rd) = (self.pick(&[Csr::Fflags, Csr::Frm, Csr::Fcsr]), self.destination());
        let name = self.pick(&["csrrw", "csrrs", "csrrc", "csrrwi", "csrrsi", "csrrci"]);
        let source = match (name, csr) {
            _ if self.one_in(3) => 0,
            ("csrrwi", Csr::Frm) => self.rng.usize(..5),
            ("csrrsi", Csr::Frm) => 0,
            ("csrrw", Csr::Frm) => self.derived("andi", !4),
            ("csrrs", Csr::Frm) => self.derived("andi", !7),
            ("csrrw", Csr::Fcsr) => self.derived("andi", !(4 << 5)),
            ("csrrs", Csr::Fcsr) => self.derived("andi", !(7 << 5)),
            _ if name.ends_with('i') => self.rng.usize(..32),
            _ => self.derived("xori", 0),
        };
        self.csr(name, rd, csr, source);
    }

    fn skip(&mut self) {
        self.skippable(|this, after| {
            let (branch, first) = (this.one_of(|kind| kind == Kind::Branch).0, this.source());
            let second = if this.one_in(6) { first } else { this.source() };
            this.line(Line::To(branch.with_sources(&[first, second]), after));
            this.some_pieces(3);
        });
    }

    /// Two instructions of any kind that are fetched and never run, behind a branch that goes the other way than predicted.
    pub fn wrong_path(&mut self) {
        let [poison, branch, after] = [(); 3].map(|()| self.mark());
        let is_forward = self.one_in(2);
        self.line(if is_forward {
            Line::To(Word::named("beq"), after)
        } else {
            Line::To(Word::named("jal"), branch)
        });
        self.line(Line::Here(poison));
        for _ in 0..2 {
            let leaves = self.one_in(3);
            let rows =
                INSTRUCTIONS.iter().filter(|row| !leaves || matches!(row.kind, Kind::Wait | Kind::End));
            let row = self.pick(&Vec::from_iter(rows));
            let free = self.rng.u32(..) & !row.mask;
            self.line_never_run(Word(row.bits | free));
        }
        if !is_forward {
            self.line(Line::Here(branch));
            self.line(Line::To(Word::named("bne"), poison));
        }
        self.line(Line::Here(after));
    }

    /// A subroutine in the midst of its caller, which reaches it with `jal` or `jalr`.
    fn call(&mut self) {
        self.skippable(|this, after| {
            let (link, [here, body]) =
                (this.hold(|register| THREAD_REGISTERS.contains(&register)), [this.mark(), this.mark()]);
            if this.one_in(2) {
                this.line(Line::To(Word::named("jal").with_rd(link), body));
            } else {
                let base = if this.one_in(2) { link } else { this.hold(|_| true) };
                this.line(Line::Here(here));
                this.op("auipc", base, &[]);
                this.gap();
                // `jalr` clears the lowest bit.
                let odd = this.rng.i64(0..2);
                this.line(Line::Between(
                    Word::named("jalr").with_rd(link).with_sources(&[base]),
                    [here, body],
                    odd,
                ));
            }
            this.line(Line::To(Word::named("jal"), after));
            this.line(Line::Here(body));
            this.some_pieces(3);
            let rd = this.destination();
            this.op_immediate("jalr", rd, link, 0);
        });
    }

    /// The counter is one of the thread's own registers, so the body may wait.
    pub fn repeat(&mut self, most: i64, body: impl FnOnce(&mut Self)) {
        let (counter, top) = (self.hold(|register| THREAD_REGISTERS.contains(&register)), self.mark());
        let times = self.rng.i64(most / 3..=most);
        self.op_immediate("addi", counter, 0, times);
        self.line(Line::Here(top));
        let outer = std::mem::replace(&mut self.in_loop, true);
        body(self);
        self.in_loop = outer;
        self.op_immediate("addi", counter, counter, -1);
        self.line(Line::To(Word::named("blt").with_sources(&[0, counter]), top));
    }
}
