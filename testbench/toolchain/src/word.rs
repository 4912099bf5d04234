//! An instruction word: its fields, and its text.

use kvmsr_isa::csr::Csr;
use kvmsr_isa::instruction::{Kind, bits_of, decode};
use kvmsr_isa::message::Class;

pub const SP: usize = 2;
pub const A0: usize = 10;
/// `sp` and the `s` registers.
pub const THREAD_REGISTERS: [usize; 13] = [2, 8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27];

pub const REGISTER_NAMES: [&str; 32] = [
    "zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1", "a0", "a1", "a2", "a3", "a4", "a5", "a6",
    "a7", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "t3", "t4", "t5", "t6",
];

/// The pieces of an immediate, with the sign last: lowest bit in the word, lowest bit in the value, width.
type Pieces = &'static [(u32, u32, u32)];

fn pieces(kind: Kind) -> Pieces {
    match kind {
        Kind::Lui | Kind::Auipc => &[(12, 12, 20)],
        Kind::Jal | Kind::Label => &[(21, 1, 10), (20, 11, 1), (12, 12, 8), (31, 20, 1)],
        Kind::Branch => &[(8, 1, 4), (25, 5, 6), (7, 11, 1), (31, 12, 1)],
        Kind::Store => &[(7, 0, 5), (25, 5, 7)],
        _ => &[(20, 0, 12)],
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Word(pub u32);

impl Word {
    /// The instruction with this name, and zeros in its fields.
    pub fn named(name: &str) -> Self {
        Self(bits_of(name))
    }

    pub fn field(self, low: u32, width: u32) -> u32 {
        self.0 >> low & ((1 << width) - 1)
    }

    pub fn with_field(self, low: u32, width: u32, value: u32) -> Self {
        let mask = ((1 << width) - 1) << low;
        Self(self.0 & !mask | value << low & mask)
    }

    pub fn rd(self) -> usize {
        self.field(7, 5) as usize
    }

    pub fn with_rd(self, register: usize) -> Self {
        self.with_field(7, 5, register as u32)
    }

    /// `rs1`, `rs2` and `rs3`.
    pub fn sources(self) -> [usize; 3] {
        [15, 20, 27].map(|low| self.field(low, 5) as usize)
    }

    pub fn with_sources(self, registers: &[usize]) -> Self {
        let places = [15, 20, 27].into_iter().zip(registers);
        places.fold(self, |word, (low, &register)| word.with_field(low, 5, register as u32))
    }

    pub fn funct3(self) -> u32 {
        self.field(12, 3)
    }

    pub fn csr(self) -> Option<Csr> {
        Csr::ALL.iter().copied().find(|csr| csr.number() == self.field(20, 12))
    }

    /// The class that an `event` gives.
    pub fn class(self) -> Class {
        Class::from_code(self.field(25, 2).into())
    }

    pub fn immediate(self, kind: Kind) -> u64 {
        let (mut value, mut bits) = (0, 0);
        for &(low, place, width) in pieces(kind) {
            (value, bits) = (value | i64::from(self.field(low, width)) << place, place + width);
        }
        (value << (64 - bits) >> (64 - bits)) as u64
    }

    pub fn with_immediate(self, value: i64) -> Self {
        let kind = decode(self.0).expect("a legal instruction").kind;
        let put = |word: Self, &(low, place, width)| word.with_field(low, width, (value >> place) as u32);
        pieces(kind).iter().fold(self, put)
    }

    /// The instruction as a manual would write it, if it lies at `pc`.
    pub fn text(self, pc: u64) -> String {
        let Some(row) = decode(self.0) else { return format!(".word {:#010x}", self.0) };
        let (kind, immediate) = (row.kind, self.immediate(row.kind) as i64);
        let mut operands: Vec<String> = Vec::new();
        operands.extend(kind.writes().then(|| REGISTER_NAMES[self.rd()].into()));
        let sources = self.sources().map(|register| REGISTER_NAMES[register].to_string());
        let used = match kind {
            Kind::Send | Kind::Write => 1 + self.rd(),
            Kind::Load | Kind::Store | Kind::Jalr | Kind::Csr => 0,
            Kind::EmitLong => 1,
            _ => kind.sources() as usize,
        };
        operands.extend_from_slice(&sources[..used]);
        let (address, csr) = (format!("{immediate}({})", sources[0]), self.csr().unwrap_or_default());
        operands.extend(match kind {
            Kind::Load | Kind::Jalr => Some(address),
            Kind::Store => Some(format!("{}, {address}", sources[1])),
            Kind::Lui | Kind::Auipc => Some(format!("{:#x}", self.field(12, 20))),
            Kind::Jal | Kind::Branch | Kind::Label => {
                Some(format!("{:#x}", pc.wrapping_add_signed(immediate)))
            }
            Kind::AluImmediate | Kind::AluWordImmediate if self.funct3() & 3 == 1 => {
                Some((immediate & 63).to_string())
            }
            Kind::AluImmediate | Kind::AluWordImmediate => Some(immediate.to_string()),
            Kind::Csr => Some(format!("{csr:?}, {}", sources[0])),
            Kind::CsrImmediate => Some(format!("{csr:?}, {}", self.sources()[0])),
            Kind::EmitLong => Some(sources[2].clone()),
            Kind::Event => Some(format!("{:?}", self.class())),
            Kind::SendLong | Kind::WriteLong => Some(format!("a0-a{}", self.rd())),
            _ if kind.rounds() => {
                Some(["rne", "rtz", "rdn", "rup", "rmm", "", "", "dyn"][self.funct3() as usize].into())
            }
            _ => None,
        });
        format!("{} {}", row.name, operands.join(", ")).trim_end().into()
    }
}
