//! What DRAM has done in a run.

use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

/// Totals, which add up over channels and stacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Activity {
    /// Bursts on the bus. Accesses of one address that meet in a queue share a burst.
    pub reads: u64,
    /// The last few writes of a channel never leave its buffer, and are not counted.
    pub writes: u64,
    /// Bursts that were not the first since their row was opened.
    pub row_hits: u64,
    /// The reads that were asked for.
    pub answered_reads: u64,
    /// The sum of their times, from arrival to answer.
    pub read_ps: u64,
    /// A whole number, so that the order of a sum does not matter.
    pub energy_pj: f64,
}

impl Activity {
    /// The share of the bursts that were row hits.
    pub fn row_hit_rate(&self) -> f64 {
        self.row_hits as f64 / (self.reads + self.writes).max(1) as f64
    }

    /// From a read's arrival to its answer.
    pub fn mean_read_ns(&self) -> f64 {
        self.read_ps as f64 / 1e3 / self.answered_reads.max(1) as f64
    }
}

impl Add for Activity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            reads: self.reads + other.reads,
            writes: self.writes + other.writes,
            row_hits: self.row_hits + other.row_hits,
            answered_reads: self.answered_reads + other.answered_reads,
            read_ps: self.read_ps + other.read_ps,
            energy_pj: self.energy_pj + other.energy_pj,
        }
    }
}

impl Sum for Activity {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Add::add)
    }
}
