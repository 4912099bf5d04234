//! The board's own modules, between a host, the SDRAM's model and a stand-in for the small machine.

mod scenarios;
mod speech;
mod system;

use anyhow::Result;
use fastrand::Rng;
use kvmsr_verilated::Kind;

pub use self::system::Board;
use self::system::System;

pub const BOARD_SCENARIOS: usize = SCENARIOS.len();

const SCENARIOS: [fn(&mut System) -> Result<()>; 5] = [
    scenarios::tell_identity,
    scenarios::share_memory,
    scenarios::load_and_launch,
    scenarios::keep_a_log,
    scenarios::survive_damage,
];

/// `kind` is that of [`Board::hollow`].
pub fn board(kind: &Kind, board: &Board, scenario: usize, rng: &mut Rng) -> Result<()> {
    SCENARIOS[scenario](&mut System::new(kind, board, rng.fork())?)
}
