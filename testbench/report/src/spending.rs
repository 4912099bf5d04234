//! Where a lane's time goes.

use serde::Serialize;

/// The parts of one lane's time, or of all.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Spending {
    pub running: u64,
    pub stalled: u64,
    pub blocked: u64,
    pub memory: u64,
    pub idle: u64,
}

impl Spending {
    pub const NAMES: [&str; 5] =
        ["running", "stalled on the pipeline", "blocked on the network", "waiting for memory", "idle"];

    pub fn parts(self) -> [u64; 5] {
        [self.running, self.stalled, self.blocked, self.memory, self.idle]
    }

    pub fn busy(self) -> u64 {
        self.running + self.stalled
    }
}
