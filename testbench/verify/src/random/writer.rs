//! Writes a random program line by line, and chooses its registers.

use fastrand::Rng;
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::address::{MEMORY_START, SCRATCHPAD_START};
use kvmsr_isa::csr::Csr;
use kvmsr_isa::instruction::{INSTRUCTIONS, Kind, decode};
use kvmsr_isa::merge::MergeOp;
use kvmsr_isa::message::GlobalAddress;
use kvmsr_toolchain::word::Word;

use super::program::{FRAME, Line, Mark, Program};
use crate::units::{awkward_word, float_operands};

// The statics. Random stores go only where bit 8 of the address is set.
/// How many more handlers this lane may cause. It makes every program end.
pub const FUEL: i64 = SCRATCHPAD_START as i64;
/// Sixteen global addresses, with room behind each.
pub const BASES: i64 = 0x80;
/// Few enough words that loads often meet stores.
pub const DATA: i64 = 0x100;
/// As many awkward integers and doubles.
pub const CONSTANTS: i64 = 0x200;
pub const AREA_BYTES: i64 = 0x100;

/// The global memory that a program uses.
pub const MEMORY_WORDS: usize = 512;

pub struct Writer<'a> {
    pub rng: &'a mut Rng,
    pub config: &'a MachineConfig,
    pub lanes: u64,
    pub program: Program,
    pub handlers: Vec<Mark>,
    /// What the lanes' merge units do.
    pub merge_op: MergeOp,
    /// Registers that hold something that a later line needs, a bit each.
    pub held: u32,
    /// Registers that are sure to be defined.
    pub defined: u32,
    /// If there is one, every result is added to it, and only standard instructions are used.
    pub checksum: Option<usize>,
    /// Handlers are long loops, which seldom wait or use a unit.
    pub is_dense: bool,
    /// Most pieces emit pairs.
    pub is_merging: bool,
    pub depth: u32,
    pub in_loop: bool,
    /// The registers written last, newest first.
    pub recent: [usize; 3],
    group: u32,
    numbers: u32,
}

impl<'a> Writer<'a> {
    pub fn new(config: &'a MachineConfig, lanes: u64, fuel: u64, rng: &'a mut Rng) -> Self {
        let statics = (FUEL..CONSTANTS + AREA_BYTES).step_by(8).map(|address| match address {
            FUEL => fuel,
            ..DATA => base_address(rng),
            _ if rng.bool() => awkward_word(rng),
            _ => float_operands::operands(rng, Kind::FloatAdd)[0],
        });
        Self {
            program: Program { statics: statics.collect(), lines: Vec::new() },
            merge_op: MergeOp::ALL[rng.usize(..MergeOp::ALL.len())],
            rng,
            config,
            lanes,
            handlers: Vec::new(),
            held: 0,
            defined: 1,
            checksum: None,
            is_dense: false,
            is_merging: false,
            depth: 0,
            in_loop: false,
            recent: [0; 3],
            group: FRAME,
            numbers: FRAME,
        }
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.rng.u32(..count) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    /// Writes lines that can be cut together. The registers that they hold are free again after them.
    pub fn grouped(&mut self, write: impl FnOnce(&mut Self)) {
        self.numbers += 1;
        let outer = (std::mem::replace(&mut self.group, self.numbers), self.held);
        write(self);
        (self.group, self.held) = outer;
    }

    /// Writes lines that may be jumped over, to the mark that they get.
    pub fn skippable(&mut self, write: impl FnOnce(&mut Self, Mark)) {
        let (after, defined) = (self.mark(), self.defined);
        self.depth += 1;
        write(self, after);
        self.depth -= 1;
        self.defined &= defined;
        self.line(Line::Here(after));
    }

    pub fn mark(&mut self) -> Mark {
        self.numbers += 1;
        Mark(self.numbers)
    }

    pub fn line(&mut self, line: Line) {
        self.program.lines.push((self.group, line));
        if let Line::Plain(word) | Line::To(word, _) | Line::Between(word, ..) = line
            && decode(word.0).is_some_and(|row| row.kind.writes())
        {
            self.defined |= 1 << word.rd();
            self.recent = [word.rd(), self.recent[0], self.recent[1]];
        }
    }

    /// It defines no register.
    pub fn line_never_run(&mut self, word: Word) {
        self.program.lines.push((self.group, Line::Plain(word)));
    }

    pub fn emit(&mut self, word: Word) {
        self.line(Line::Plain(word));
    }

    /// Emits an instruction whose result is worth comparing.
    pub fn emit_result(&mut self, word: Word) {
        self.emit(word);
        if let Some(sum) = self.checksum {
            let recent = self.recent;
            self.op("add", sum, &[sum, word.rd()]);
            self.recent = recent;
        }
    }

    pub fn op(&mut self, name: &str, rd: usize, sources: &[usize]) {
        self.emit(Word::named(name).with_rd(rd).with_sources(sources));
    }

    pub fn op_immediate(&mut self, name: &str, rd: usize, source: usize, immediate: i64) {
        self.emit(Word::named(name).with_immediate(immediate).with_rd(rd).with_sources(&[source]));
    }

    pub fn store(&mut self, register: usize, address: i64) {
        self.emit(Word::named("sd").with_immediate(address).with_sources(&[0, register]));
    }

    pub fn csr(&mut self, name: &str, rd: usize, csr: Csr, source: usize) {
        self.emit_result(
            Word::named(name).with_field(20, 12, csr.number()).with_rd(rd).with_sources(&[source]),
        );
    }

    /// A random instruction of one of these kinds, with zeros in its fields.
    pub fn one_of(&mut self, wanted: impl Fn(Kind) -> bool) -> (Word, Kind) {
        let rows: Vec<_> = INSTRUCTIONS.iter().filter(|row| wanted(row.kind)).collect();
        let row = self.pick(&rows);
        (Word(row.bits), row.kind)
    }

    /// Most are of the last few instructions, so that they must be forwarded.
    pub fn source(&mut self) -> usize {
        loop {
            let register = match self.rng.usize(..8) {
                0..2 => self.recent[0],
                age @ 2..4 => self.recent[age - 1],
                _ => self.rng.usize(..32),
            };
            if self.defined >> register & 1 == 1 && register != 0 || self.one_in(24) {
                return register;
            }
        }
    }

    pub fn destination(&mut self) -> usize {
        loop {
            let register = if self.one_in(6) { self.pick(&{ self.recent }) } else { self.rng.usize(..32) };
            if self.held >> register & 1 == 0 {
                return register;
            }
        }
    }

    /// A register that nothing else writes until the group ends.
    pub fn hold(&mut self, fits: impl Fn(usize) -> bool) -> usize {
        let register =
            std::iter::repeat_with(|| self.destination()).find(|&register| register != 0 && fits(register));
        let register = register.expect("the search has no end");
        self.held |= 1 << register;
        register
    }

    /// A held register, with the result of an instruction on a random one.
    pub fn derived(&mut self, name: &str, immediate: i64) -> usize {
        let (source, register) = (self.source(), self.hold(|_| true));
        self.op_immediate(name, register, source, immediate);
        register
    }

    /// A held register with this value.
    pub fn constant(&mut self, value: u64) -> usize {
        let register = self.hold(|_| true);
        let steps = (0..6).find(|steps| matches!(value as i64 >> (11 * steps), -2048..2048)).unwrap_or(5);
        self.op_immediate("addi", register, 0, value as i64 >> (11 * steps));
        for step in (0..steps).rev() {
            self.op_immediate("slli", register, register, 11);
            self.op_immediate("ori", register, register, (value >> (11 * step) & 0x7ff) as i64);
        }
        register
    }
}

/// Its grain is large enough that no access crosses a block.
fn base_address(rng: &mut Rng) -> u64 {
    let (offset, striped) = (MEMORY_START + 8 * rng.u64(..128), rng.bool());
    GlobalAddress {
        offset,
        place: if striped { rng.u64(12..48) } else { rng.u64(..512) },
        striped,
        reserved: 0,
    }
    .pack()
}
