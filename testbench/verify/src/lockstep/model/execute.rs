//! Runs one instruction.

use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::csr::Csr;
use kvmsr_isa::host::Cause;
use kvmsr_isa::instruction::{Instruction, Kind};
use kvmsr_isa::message::{EventWord, HOST_LANE, MAX_OPERANDS};
use kvmsr_toolchain::word::{A0, Word};

use super::state::Seen;
use super::{Halt, Lane, Packet, Value, fault, integer};
use crate::units::{Request, float_reference};

const DYNAMIC_ROUNDING: u32 = 7;
const ILLEGAL: Halt = Halt::Stop(Cause::IllegalInstruction, None);

/// What an instruction must do.
pub struct Effect {
    pub kind: Kind,
    /// The register written, or 0. An undefined value becomes what the hardware writes.
    pub rd: usize,
    pub value: Value,
    pub sent: Vec<Packet>,
    /// `None` after a branch on an undefined value.
    pub jumps: Option<bool>,
    pub is_predicted_taken: bool,
    /// The registers that it waits for, a bit each.
    pub registers: u32,
    /// The cycles that it takes, without a wrong prediction, a wait for a result or a lack of credit.
    pub parts: u64,
    pub writes_csr: bool,
    /// It reads or writes the floating-point flags.
    pub uses_flags: bool,
}

/// Whether its result is written in the cycle after it retires.
pub fn is_short(kind: Kind) -> bool {
    write_cycle(kind, 0) == Some(1)
}

/// When an instruction that retires in `cycle` writes its result, unless it is slow.
pub fn write_cycle(kind: Kind, cycle: u64) -> Option<u64> {
    kind.latency().map(|latency| cycle + u64::from(latency.max(3)) - 2)
}

impl Lane {
    /// Runs the running handler's next instruction.
    pub fn step(&mut self, seen: Seen) -> Result<Effect, Halt> {
        let pc = self.running().pc;
        let Some((word, Some(row))) = self.fetch(pc) else { return Err(ILLEGAL) };
        let (kind, immediate) = (row.kind, word.immediate(row.kind));
        let mut numbers = word.sources();
        numbers[kind.sources() as usize..].fill(0);
        let sources @ [a, b, _] = numbers.map(|register| self.registers[register]);
        let address = a.map(|base| base.wrapping_add(immediate)).ok_or(Halt::Undefined("its address"));
        let (bytes, target) = (1 << (word.funct3() & 3), pc.wrapping_add(immediate));
        let (mut value, mut sent, mut jump, mut perhaps) = (None, Vec::new(), None, None);
        match kind {
            Kind::Illegal => return Err(ILLEGAL),
            Kind::Ecall => return Err(Halt::Stop(Cause::Exit, self.registers[A0])),
            Kind::Ebreak => return Err(Halt::Stop(Cause::Breakpoint, None)),
            Kind::Fence | Kind::Wait | Kind::End => {}
            Kind::Jal => (value, jump) = (Some(pc + 4), Some(target)),
            Kind::Jalr => (value, jump) = (Some(pc + 4), Some(address? & !1)),
            Kind::Branch => match a.zip(b) {
                Some((a, b)) => jump = integer::branches(row.name, a, b).then_some(target),
                None if target == pc + 4 => return Err(Halt::Undefined("the time that it takes")),
                None => perhaps = Some(target),
            },
            Kind::Load => {
                let unused = if row.name.ends_with('u') { 0 } else { 64 - 8 * bytes };
                let loaded = self.scratchpad.load(address?, bytes)?;
                value = loaded.map(|loaded| ((loaded << unused) as i64 >> unused) as u64);
            }
            Kind::Store => self.scratchpad.store(address?, bytes, b)?,
            Kind::Csr => value = self.access_csr(word, a, seen)?,
            Kind::CsrImmediate => value = self.access_csr(word, Some(word.sources()[0] as u64), seen)?,
            Kind::Emit | Kind::EmitLong => sent = self.emit(kind, sources)?,
            _ if kind.sends() => sent.push(self.send(kind, word, sources)?),
            _ if kind.is_float() => value = self.float(row, word, sources)?,
            _ => value = self.compute(row, word, pc, sources),
        }
        if let Some(target) = jump.filter(|&target| self.fetch(target).is_none()) {
            return fault(Cause::BadJump, target);
        }

        let rd = if kind.writes() { word.rd() } else { 0 };
        if rd != 0 {
            self.registers[rd] = value.or(is_short(kind).then_some(seen.value));
        }
        self.csrs.retired += 1;
        let running = self.running.as_mut().expect("a handler runs");
        (running.pc, running.other_pc) = (jump.unwrap_or(pc + 4), perhaps);
        match kind {
            Kind::Wait => self.wait(),
            Kind::End => self.end(),
            _ => {}
        }
        let operands = kind.is_long().then_some(A0..A0 + MAX_OPERANDS);
        let named = numbers.into_iter().chain([rd]).chain(operands.unwrap_or_default());
        let is_csr = matches!(kind, Kind::Csr | Kind::CsrImmediate);
        Ok(Effect {
            kind,
            rd,
            value,
            parts: parts(kind, word).max(sent.len() as u64),
            sent,
            jumps: perhaps.is_none().then_some(jump.is_some()),
            is_predicted_taken: kind == Kind::Jal || (kind == Kind::Branch && target < pc),
            registers: named.fold(0, |mask, register| mask | 1 << register),
            writes_csr: is_csr && (word.funct3() & 3 == 1 || word.sources()[0] != 0),
            uses_flags: is_csr && matches!(word.csr(), Some(Csr::Fflags | Csr::Fcsr)),
        })
    }

    /// The instructions that only make a word from others.
    fn compute(&self, row: &Instruction, word: Word, pc: u64, [a, b, c]: [Value; 3]) -> Value {
        let immediate = word.immediate(row.kind);
        Some(match row.kind {
            Kind::Lui => immediate,
            Kind::Auipc => pc.wrapping_add(immediate),
            Kind::AluImmediate | Kind::AluWordImmediate => integer::compute(row, a?, immediate),
            Kind::Label => self.service_at(pc.wrapping_add(immediate).wrapping_sub(CODE_BASE) / 4),
            Kind::Event => {
                let lane = if b? > HOST_LANE { HOST_LANE - 1 } else { b? };
                EventWord { lane, class: word.class(), ..EventWord::unpack(a?) }.pack()
            }
            Kind::Spread => a?.wrapping_add(match c? & 0xffff {
                0 => self.striping().deal(b?),
                count => ((b? >> 48) * count) >> 16,
            }),
            Kind::Locate => {
                self.striping().locate(a? & self.limits.map_or(u64::MAX, |limits| limits.address_bits()))
            }
            _ => integer::compute(row, a?, b?),
        })
    }

    fn float(
        &mut self,
        instruction: &'static Instruction,
        word: Word,
        sources: [Value; 3],
    ) -> Result<Value, Halt> {
        let rounding = match word.funct3() {
            DYNAMIC_ROUNDING if self.csrs.rounding > 4 => return Err(ILLEGAL),
            DYNAMIC_ROUNDING => self.csrs.rounding as u32,
            fixed => fixed,
        };
        let [Some(a), Some(b), Some(c)] = sources else {
            self.csrs.flags = None;
            return Ok(None);
        };
        let (value, raised) =
            float_reference::expected(Request { instruction, rounding, operands: [a, b, c] });
        self.csrs.flags = self.csrs.flags.map(|flags| flags | raised);
        Ok(Some(value))
    }
}

fn parts(kind: Kind, word: Word) -> u64 {
    match kind {
        Kind::Store if word.funct3() != 3 => 2,
        Kind::SendLong | Kind::WriteLong => (word.rd() as u64 + 1).div_ceil(2).max(2),
        _ => 1,
    }
}
