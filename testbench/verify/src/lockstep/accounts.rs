//! Checks the cycles that each instruction takes, and keeps the counters that the lane should have.

use anyhow::{Result, ensure};
use kvmsr_isa::host::Counter::{self, *};
use kvmsr_isa::instruction::Kind;
use kvmsr_isa::message::Class;

use super::model::{Effect, is_short, write_cycle};

/// Those that follow from what the ports show.
const KEPT: [Counter; 14] = [
    Instructions,
    HazardStalls,
    UnitStalls,
    BranchStalls,
    Dispatches,
    SendStalls,
    Messages,
    MemoryReads,
    MemoryWrites,
    Tasks,
    Reduces,
    FlitHops,
    Detours,
    MergedPairs,
];

/// What a wrong prediction, or `jalr`, loses.
const REDIRECT_CYCLES: u64 = 2;
/// From the write of a slow result to the retirement of an instruction that waited for it.
const CYCLES_AFTER_A_SLOW_WRITE: u64 = 3;

/// A cycle here is one in which something is in the commit stage.
#[derive(Default)]
pub struct Accounts {
    counts: [u64; Counter::ALL.len()],
    /// The last cycle that has been accounted for.
    cycle: u64,
    /// For each register, the first cycle in which an instruction that names it may commit, and whether its result is long.
    ready: [(u64, bool); 32],
    /// The same for an instruction on the floating-point flags, and for a slow one.
    flags_ready: u64,
    slow_ready: u64,
    /// The register that the slow instruction under way writes.
    slow_rd: Option<usize>,
    /// The cycles in which the last long results are written.
    write_slots: [u64; 8],
    has_written_csr: bool,
    /// After a branch on an undefined value: whether it was predicted taken.
    open_branch: Option<bool>,
}

impl Accounts {
    pub fn get(&self, counter: Counter) -> Option<u64> {
        KEPT.contains(&counter).then(|| self.counts[counter as usize])
    }

    pub fn add(&mut self, counter: Counter, count: u64) {
        self.counts[counter as usize] += count;
    }

    pub fn begin(&mut self, cycle: u64, class: Class) {
        self.cycle = cycle + 1;
        self.add(Dispatches, 1);
        self.add(Tasks, (class == Class::Task).into());
        self.add(Reduces, (class == Class::Reduce).into());
    }

    /// The next instruction shows which way the last one went, if the model could not tell.
    pub fn learn_branch(&mut self, was_taken: bool) {
        if self.open_branch.take() == Some(!was_taken) {
            self.redirect();
        }
    }

    /// The slow result is written in this cycle.
    pub fn slow_written(&mut self, cycle: u64) {
        self.slow_ready = cycle + CYCLES_AFTER_A_SLOW_WRITE;
        self.slow_rd.take().into_iter().for_each(|rd| self.ready[rd] = (self.slow_ready, true));
    }

    pub fn retire(&mut self, cycle: u64, effect: &Effect) -> Result<()> {
        let Effect { kind, rd, parts, .. } = *effect;
        let mut first = self.cycle + 1;
        while let Some(stall) = self.obstacle(first, effect).filter(|_| first <= cycle) {
            self.add(stall, 1);
            first += 1;
        }
        let due = first + parts - 1;
        ensure!(
            cycle == due || (kind.sends() && cycle > due),
            "it took {} cycles, and the manual gives {}",
            cycle.saturating_sub(self.cycle),
            due - self.cycle
        );
        self.add(Instructions, 1);
        self.add(UnitStalls, parts - 1);
        if kind.sends() {
            self.add(SendStalls, cycle - due);
            self.add(Messages, effect.sent.len() as u64);
            self.add(MemoryReads, (kind == Kind::Read).into());
            self.add(MemoryWrites, matches!(kind, Kind::Write | Kind::WriteLong).into());
        }

        match kind.latency().map(u64::from) {
            Some(latency) => {
                self.ready[rd] = (cycle + latency, !is_short(kind));
                if let Some(slot) = write_cycle(kind, cycle).filter(|_| !is_short(kind)) {
                    self.flags_ready = self.flags_ready.max(cycle + latency);
                    self.write_slots[slot as usize % 8] = slot;
                } else if latency == 3 {
                    self.flags_ready = self.flags_ready.max(cycle + 2);
                }
            }
            None => (self.ready[rd], self.slow_ready, self.slow_rd) = ((u64::MAX, true), u64::MAX, Some(rd)),
        }
        (self.cycle, self.has_written_csr) = (cycle, effect.writes_csr);
        match effect.jumps {
            None => self.open_branch = Some(effect.is_predicted_taken),
            Some(jumps) if jumps != effect.is_predicted_taken => self.redirect(),
            Some(_) => {}
        }
        Ok(())
    }

    fn redirect(&mut self) {
        self.cycle += REDIRECT_CYCLES;
        self.add(BranchStalls, REDIRECT_CYCLES);
    }

    /// Why the instruction's first part cannot commit in this cycle, as the counter that takes the blame.
    fn obstacle(&self, cycle: u64, effect: &Effect) -> Option<Counter> {
        let Effect { kind, registers, .. } = *effect;
        let awaited =
            (1..32).filter(|register| registers >> register & 1 == 1).map(|register| self.ready[register]);
        let awaited = || awaited.clone().filter(|&(ready, _)| ready > cycle);
        let slot = write_cycle(kind, cycle).filter(|_| kind.writes());
        let lacks_unit = awaited().any(|(_, is_long)| is_long)
            || slot.is_some_and(|slot| self.write_slots[slot as usize % 8] == slot)
            || (kind.latency().is_none() && cycle < self.slow_ready)
            || (effect.uses_flags && cycle < self.flags_ready.max(self.slow_ready));
        let follows_csr_write = self.has_written_csr && cycle == self.cycle + 1;
        match lacks_unit {
            true => Some(UnitStalls),
            false => (awaited().next().is_some() || follows_csr_write).then_some(HazardStalls),
        }
    }
}
