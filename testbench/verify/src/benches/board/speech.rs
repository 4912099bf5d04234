//! The timing of the board's serial output, more closely than a receiver needs it.

use anyhow::{Result, ensure};

/// With its start and stop bits.
const BITS_IN_A_BYTE: f64 = 10.0;
/// An edge falls on a whole cycle, and the board's divisor is rounded.
const SLACK_CYCLES: f64 = 1.25;

pub struct Speech {
    cycles_a_bit: f64,
    level: bool,
    /// Since the last start bit began.
    age: f64,
    /// Some byte has followed another with no rest between them.
    pub is_fluent: bool,
}

impl Speech {
    pub fn new(cycles_a_bit: f64) -> Self {
        Self { cycles_a_bit, level: true, age: f64::INFINITY, is_fluent: false }
    }

    pub fn is_within_a_byte(&self) -> bool {
        self.age < (BITS_IN_A_BYTE - 0.5) * self.cycles_a_bit
    }

    /// Takes the level of one cycle.
    pub fn hear(&mut self, level: bool) -> Result<()> {
        self.age += 1.0;
        if std::mem::replace(&mut self.level, level) == level {
            return Ok(());
        }
        if self.is_within_a_byte() {
            let error = self.age - (self.age / self.cycles_a_bit).round() * self.cycles_a_bit;
            ensure!(error.abs() <= SLACK_CYCLES, "an edge is {error:.1} cycles from its place");
        } else {
            let rest = self.age - BITS_IN_A_BYTE * self.cycles_a_bit;
            ensure!(rest >= -SLACK_CYCLES, "a stop bit is {:.1} cycles short", -rest);
            self.is_fluent |= rest <= 1.0 + SLACK_CYCLES;
            self.age = 0.0;
        }
        Ok(())
    }
}
