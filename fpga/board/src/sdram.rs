//! A model of the board's SDRAM that refuses whatever its data sheet does.
//!
//! The times are those of Micron's MT48LC16M16A2-75, or of ISSI's IS42S16160G or Alliance's AS4C16M16SA
//! where those are stricter. It models the one mode that the controller uses.

use std::collections::VecDeque;

use anyhow::{Context, Result, bail, ensure};
use rustc_hash::FxHashMap;

const POWER_UP_NS: u64 = 200_000;
const FIRST_REFRESHES: u64 = 8;
/// tRCD, tRP, tRAS and its limit, tRC, tRRD and tRFC.
const ACTIVATE_TO_ACCESS_NS: u64 = 21;
const PRECHARGE_NS: u64 = 21;
const LEAST_OPEN_NS: u64 = 44;
const MOST_OPEN_NS: u64 = 100_000;
const ROW_CYCLE_NS: u64 = 66;
const BETWEEN_BANKS_NS: u64 = 15;
const REFRESH_NS: u64 = 66;
/// tWR and tMRD.
const RECOVERY_CYCLES: u64 = 2;
/// tREF, within which each row needs a refresh.
const RETENTION_NS: u64 = 64_000_000;
const ROWS: usize = 8192;

const BURST: u64 = 4;
const CAS_LATENCY: u64 = 2;
const MODE: u64 = CAS_LATENCY << 4 | BURST.ilog2() as u64;
/// With a precharge it means all banks, and with a read or write an automatic one.
const A10: u64 = 1 << 10;

/// By their levels on RAS#, CAS# and WE#.
const LOAD_MODE: u64 = 0b000;
const REFRESH: u64 = 0b001;
const PRECHARGE: u64 = 0b010;
const ACTIVATE: u64 = 0b011;
const WRITE: u64 = 0b100;
const READ: u64 = 0b101;
const NOTHING: u64 = 0b111;

/// What the chip sees at a rising edge.
#[derive(Clone, Copy, Default)]
pub struct Pins {
    pub command: u64,
    pub bank: u64,
    pub address: u64,
    pub masked: bool,
    pub data: Option<u16>,
}

impl Pins {
    pub const IDLE: Self = Self { command: NOTHING, bank: 0, address: 0, masked: true, data: None };
}

/// Times are in nanoseconds.
#[derive(Clone, Copy, Default)]
struct Bank {
    row: Option<u64>,
    activated: u64,
    precharged: Option<u64>,
    written: u64,
}

#[derive(Default)]
pub struct Sdram {
    period: u64,
    now: u64,
    /// Before it, the chip takes no command.
    busy_until: u64,
    has_mode: bool,
    banks: [Bank; 4],
    /// The latest, one for each row.
    refreshes: VecDeque<u64>,
    /// The cells of a write's burst that are left, and what a read puts on the bus at each coming edge.
    writing: VecDeque<u64>,
    reading: VecDeque<u16>,
    was_driving: bool,
    cells: FxHashMap<u64, u16>,
}

impl Sdram {
    pub fn new(clock_hz: u64) -> Self {
        Self { period: 1_000_000_000 / clock_hz, busy_until: POWER_UP_NS, ..Self::default() }
    }

    /// Returns what the chip drives from this edge to the next.
    pub fn edge(&mut self, pins: Pins) -> Result<Option<u16>> {
        self.now += self.period;
        let driven = self.reading.pop_front();
        self.step(pins, driven.is_some()).with_context(|| format!("the SDRAM, at {} ns", self.now))?;
        Ok(driven)
    }

    fn step(&mut self, pins: Pins, is_driving: bool) -> Result<()> {
        let was_driving = std::mem::replace(&mut self.was_driving, is_driving);
        ensure!(pins.data.is_none() || !(is_driving || was_driving), "both ends drive the bus");
        ensure!(self.refreshes.front().is_none_or(|&oldest| self.now - oldest <= RETENTION_NS), "tREF");
        let is_stale = |bank: &Bank| bank.row.is_some() && self.now - bank.activated > MOST_OPEN_NS;
        ensure!(!self.banks.iter().any(is_stale), "a row is open beyond tRAS");
        if pins.command != NOTHING {
            ensure!(self.now >= self.busy_until, "a command during power-up, tRFC or tMRD");
            ensure!(self.writing.is_empty() && self.reading.is_empty(), "a command cuts a burst short");
            self.obey(pins)?;
        }
        ensure!(!pins.masked || (self.writing.is_empty() && self.reading.is_empty()), "a burst is masked");
        if let Some(cell) = self.writing.pop_front() {
            self.cells.insert(cell, pins.data.context("a write without data")?);
            self.banks[cell as usize % 4].written = self.now;
        }
        Ok(())
    }

    fn obey(&mut self, Pins { command, bank: number, address, .. }: Pins) -> Result<()> {
        let (now, bank) = (self.now, self.banks[number as usize]);
        let is_idle =
            |bank: &Bank| bank.row.is_none() && bank.precharged.is_some_and(|at| now - at >= PRECHARGE_NS);
        match command {
            PRECHARGE => {
                let chosen =
                    (0..).zip(&mut self.banks).filter(|(other, _)| address & A10 != 0 || *other == number);
                for (_, bank) in chosen {
                    ensure!(bank.row.is_none() || now - bank.activated >= LEAST_OPEN_NS, "tRAS");
                    ensure!(now - bank.written >= RECOVERY_CYCLES * self.period, "tWR");
                    (bank.row, bank.precharged) = (None, Some(now));
                }
            }
            REFRESH => {
                ensure!(self.banks.iter().all(is_idle), "a refresh with a bank open, or within tRP");
                self.refreshes.push_back(now);
                self.refreshes.drain(..self.refreshes.len().saturating_sub(ROWS));
                self.busy_until = now + REFRESH_NS;
            }
            LOAD_MODE => {
                ensure!(self.banks.iter().all(is_idle), "a mode with a bank open, or within tRP");
                ensure!((number, address) == (0, MODE), "the mode {address:#x} is not modelled");
                (self.has_mode, self.busy_until) = (true, now + RECOVERY_CYCLES * self.period);
            }
            ACTIVATE => {
                ensure!(
                    self.has_mode && self.refreshes.len() as u64 >= FIRST_REFRESHES,
                    "it is not initialised"
                );
                ensure!(is_idle(&bank), "a row is opened in an open bank, or within tRP");
                ensure!(now - bank.activated >= ROW_CYCLE_NS, "tRC");
                ensure!(self.banks.iter().all(|bank| now - bank.activated >= BETWEEN_BANKS_NS), "tRRD");
                self.banks[number as usize] = Bank { row: Some(address), activated: now, ..bank };
            }
            READ | WRITE if address & A10 == 0 => {
                let row = bank.row.context("an access to a closed bank")?;
                ensure!(now - bank.activated >= ACTIVATE_TO_ACCESS_NS, "tRCD");
                let columns =
                    (0..BURST).map(|step| (address % 512 / BURST * BURST) | ((address + step) % BURST));
                let cells = columns.map(|column| (row << 9 | column) << 2 | number);
                if command == WRITE {
                    self.writing.extend(cells);
                } else {
                    // Data leaves one edge before that at which it is due. Cells start with anything.
                    let noise = |cell: u64| (cell.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16;
                    self.reading
                        .extend(cells.map(|cell| self.cells.get(&cell).copied().unwrap_or(noise(cell))));
                }
            }
            _ => bail!("the command {command:03b} is not modelled"),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs commands at 100 MHz, each followed by so many empty cycles, on a chip that is ready.
    fn verdict(commands: &[(u64, u64, u64)]) -> String {
        let mut chip = Sdram::new(100_000_000);
        let start = [(NOTHING, 0, 20_000), (PRECHARGE, A10, 2)].into_iter().chain([(REFRESH, 0, 6); 8]);
        for (command, address, pause) in start.chain([(LOAD_MODE, MODE, 1)]).chain(commands.iter().copied()) {
            for cycle in 0..=pause {
                let data = (command == WRITE && cycle < BURST).then_some(7);
                let command = if cycle == 0 { command } else { NOTHING };
                if let Err(error) = chip.edge(Pins { command, address, data, ..Pins::default() }) {
                    return error.root_cause().to_string();
                }
            }
        }
        "sound".into()
    }

    #[test]
    fn each_rule_is_enforced_to_the_cycle() {
        let open = (ACTIVATE, 5, 2);
        for (commands, expected) in [
            (&[open, (WRITE, 0, 4), (PRECHARGE, 0, 2), (REFRESH, 0, 6), open, (READ, 0, 9)][..], "sound"),
            (&[(ACTIVATE, 5, 1), (READ, 0, 9)], "tRCD"),
            (&[(ACTIVATE, 5, 3), (PRECHARGE, 0, 9)], "tRAS"),
            (&[open, (WRITE, 0, 3), (PRECHARGE, 0, 9)], "tWR"),
            (&[(ACTIVATE, 5, 9), (PRECHARGE, 0, 1), open], "tRP"),
            (&[(REFRESH, 0, 5), open], "tRFC"),
            (&[open, (REFRESH, 0, 9)], "a bank open"),
            (&[(READ, 0, 9)], "closed bank"),
            (&[open, (READ, 0, 4), (WRITE, 0, 9)], "both ends"),
            (&[(ACTIVATE, 5, 10_001)], "beyond tRAS"),
            (&[(REFRESH, 0, 780); 9000], "sound"),
            (&[(REFRESH, 0, 782); 9000], "tREF"),
        ] {
            let verdict = verdict(commands);
            assert!(verdict.contains(expected), "{verdict}, for {expected}");
        }
        let early = Sdram::new(100_000_000).edge(Pins { command: PRECHARGE, ..Pins::default() });
        assert!(early.is_err());
    }
}
