//! The results that a lane has yet to write to its registers.

use anyhow::{Result, ensure};
use kvmsr_sim::probe::pins::Sample;
use kvmsr_toolchain::word::REGISTER_NAMES;

use super::model::Value;

#[derive(Clone, Copy)]
pub struct Write {
    /// `None` for a slow result, which may come in any cycle that is free.
    pub cycle: Option<u64>,
    pub rd: usize,
    pub value: Value,
    pub thread: u64,
    /// How many handlers had begun.
    pub handler: u64,
}

#[derive(Default)]
pub struct Writes(Vec<Write>);

impl Writes {
    pub fn expect(&mut self, write: Write) {
        self.0.push(write);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Checks what the lane writes in this cycle, and returns what was expected of it.
    pub fn check(&mut self, now: &Sample) -> Result<Option<Write>> {
        let due = |cycle| self.0.iter().position(|write| write.cycle == cycle);
        let (fixed, slow) = (due(Some(now.cycle)), due(None));
        ensure!(!now.is_slow || (slow.is_some() && fixed.is_none()), "it wrote a slow result out of turn");
        let write = if now.is_slow { slow } else { fixed }.map(|index| self.0.remove(index));
        let (rd, value) = write.map_or((0, None), |write| (write.rd, write.value));

        let [found, wanted] =
            [now.rd, rd].map(|register| if register == 0 { "nothing" } else { REGISTER_NAMES[register] });
        ensure!(now.rd == rd, "the hardware wrote {found}, and the model {wanted}");
        let value = value.filter(|_| rd != 0).unwrap_or(now.value);
        ensure!(
            now.value == value,
            "the hardware wrote {found} = {:#x}, and the model {value:#x}",
            now.value
        );
        Ok(write)
    }
}
