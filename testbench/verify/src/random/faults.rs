//! Pieces of a random program that stop the lane. Most miss what is legal by the least step.

use kvmsr_isa::address::{CODE_BASE, MEMORY_START, SCRATCHPAD_START};
use kvmsr_isa::csr::Csr;
use kvmsr_isa::instruction::{Kind, decode};
use kvmsr_isa::message::{Class, EventWord, GlobalAddress, MAX_OPERANDS};
use kvmsr_toolchain::word::Word;

use super::writer::{DATA, MEMORY_WORDS, Writer};

impl Writer<'_> {
    pub fn fault(&mut self) {
        match self.rng.u32(..17) {
            0..2 => self.illegal_word(),
            2 => self.reserved_rounding(),
            3 => {
                let name = self.pick(&["ecall", "ebreak"]);
                self.op(name, 0, &[]);
            }
            4..6 => self.bad_jump(),
            6..8 => self.bad_scratchpad_access(),
            8..12 => self.bad_request(),
            12..14 => self.bad_event(),
            14..16 => self.undeliverable_event(),
            _ => self.forbidden_csr_write(),
        }
    }

    /// One of a legal instruction's fixed bits is flipped, or its free ones are wrong.
    fn illegal_word(&mut self) {
        loop {
            let legal = self.one_of(|_| true).0;
            let fixed = decode(legal.0).map_or(0x707f, |row| row.mask);
            let word = (legal.0 | self.rng.u32(..) & !fixed) ^ 1 << self.rng.u32(..32);
            if decode(word).is_none() {
                return self.emit(Word(word));
            }
        }
    }

    fn reserved_rounding(&mut self) {
        let (mode, word) = (self.rng.usize(5..8), self.one_of(Kind::rounds).0);
        self.csr("csrrwi", 0, Csr::Frm, mode);
        self.emit(word.with_field(12, 3, 7));
    }

    /// A swap writes whatever its source. The other forms write unless that field is 0.
    fn forbidden_csr_write(&mut self) {
        let read_only: Vec<Csr> = Csr::ALL.iter().copied().filter(|csr| !csr.is_writable()).collect();
        let (csr, name) =
            (self.pick(&read_only), self.pick(&["csrrw", "csrrwi", "csrrs", "csrrsi", "csrrc", "csrrci"]));
        let source = if name.starts_with("csrrw") { 0 } else { 1 << self.rng.u32(..5) };
        self.csr(name, 0, csr, source);
    }

    fn bad_jump(&mut self) {
        let (end, far) = (CODE_BASE + self.config.instruction_bytes, 1 << self.rng.u32(21..64));
        match self.rng.u32(..6) {
            0 => self.emit(Word::named("beq").with_immediate(6)),
            1 => self.emit(Word::named("jal").with_immediate(-2)),
            2 => {
                let distance = self.pick(&[-1 << 19, 1 << 19]);
                self.emit(Word::named("jal").with_immediate(distance));
            }
            _ => {
                let target = self.pick(&[CODE_BASE - 4, CODE_BASE + 2, end, CODE_BASE + far]);
                let target = self.constant(target);
                self.op_immediate("jalr", 1, target, 0);
            }
        }
    }

    fn bad_scratchpad_access(&mut self) {
        let (word, far) =
            (self.one_of(|kind| matches!(kind, Kind::Load | Kind::Store)).0, 1 << self.rng.u32(19..64));
        let bytes = 1 << (word.funct3() & 3);
        let outside = self.pick(&[SCRATCHPAD_START - bytes, self.config.scratchpad_bytes, DATA as u64 + far]);
        let address =
            if bytes > 1 && self.one_in(2) { DATA as u64 + self.rng.u64(1..bytes) } else { outside };
        let base = self.constant(address);
        self.emit(word.with_sources(&[base]));
    }

    fn bad_request(&mut self) {
        let (word, kind) = self.one_of(|kind| matches!(kind, Kind::Read | Kind::Write | Kind::WriteLong));
        let mut count =
            if kind == Kind::Write { word.rd() as u64 } else { self.rng.u64(1..=MAX_OPERANDS as u64) };
        let (end, far) = (MEMORY_START + 8 * MEMORY_WORDS as u64, 1 << self.rng.u32(4..64));
        let block_end = MEMORY_START + self.config.stack_lanes();
        let address = match self.rng.u32(..6) {
            0 => MEMORY_START + self.rng.u64(1..8),
            1 => self.pick(&[MEMORY_START - 8, end + 8 - 8 * count]),
            2 => MEMORY_START + (1 << self.pick(&[32, 47, 58, 63])),
            3 | 4 if count > 1 => {
                GlobalAddress { offset: block_end - 8, striped: true, ..GlobalAddress::default() }.pack()
            }
            _ => {
                count = self.pick(&[0, MAX_OPERANDS as u64 + 1, far + 1]);
                let sources = [self.global_address(), self.constant(count)];
                return self.op("read", 0, &sources);
            }
        };
        let address = self.constant(address);
        match kind {
            Kind::Read => {
                let count = self.constant(count);
                self.emit(word.with_sources(&[address, count]));
            }
            Kind::Write => self.emit(word.with_sources(&[address])),
            _ => self.emit(word.with_rd(count as usize - 1).with_sources(&[address])),
        }
    }

    /// The sender can tell.
    fn bad_event(&mut self) {
        let (event, far) = (self.own_event(), 1 << self.rng.u32(7..64));
        if self.one_in(2) {
            self.op_immediate("slli", event, event, 1);
            self.op_immediate("srli", event, event, 1);
            self.op_immediate("ori", event, event, 1);
        } else {
            let lane = self.pick(&[self.lanes, far]);
            let lane = self.constant(lane);
            self.aim(event, lane, Class::Resume);
        }
        match self.rng.u32(..4) {
            0 => self.read(event),
            1 => self.write(event),
            _ => self.send(event),
        }
    }

    /// Only the receiver can tell.
    fn undeliverable_event(&mut self) {
        let (event, none) = (self.own_event(), EventWord::default());
        let beyond_the_code =
            EventWord { class: Class::Service, label: self.config.instruction_bytes / 4, ..none };
        let change = match self.rng.u32(..4) {
            0 => none,
            1 => EventWord { generation: 1 << self.rng.u32(..7), ..none },
            2 => EventWord { thread: 1 << 7, ..none },
            _ => beyond_the_code,
        };
        let flipped = self.constant(change.pack());
        self.op(if change == beyond_the_code { "or" } else { "xor" }, event, &[event, flipped]);
        self.send(event);
        self.op(if change == none { "end" } else { "wait" }, 0, &[]);
    }
}
