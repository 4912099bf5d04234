//! The AXI wrapper, between a CPU, a memory and a stand-in for its machine.

mod machine;
mod memory;
mod registers;
mod system;
mod transfers;

use anyhow::Result;
use fastrand::Rng;
use kvmsr_verilated::Kind;

use self::system::System;
pub use self::system::Wrapper;

/// Each scenario starts from random bits and a reset.
pub const AXI_SCENARIOS: usize = SCENARIOS.len();

const SCENARIOS: [fn(&mut System) -> Result<()>; 9] = [
    registers::hold_what_is_written,
    registers::pass_flits,
    registers::tell_rest,
    transfers::keep_order,
    transfers::keep_pace,
    transfers::take_turns,
    transfers::load,
    transfers::stop_at_the_limit,
    transfers::stop_at_an_error,
];

/// `kind` is that of [`Wrapper::hollow`].
pub fn axi(kind: &Kind, wrapper: &Wrapper, scenario: usize, rng: &mut Rng) -> Result<()> {
    SCENARIOS[scenario](&mut System::new(kind, wrapper, rng.fork())?)
}
