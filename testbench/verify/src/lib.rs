//! Checks of the machine's Verilog. `docs/verification.md` says what each shows.
//!
//! A check takes Verilated modules, so it runs as well on ones with a planted fault. The tests in
//! `tests/regress` call it: briefly in `make test`, and at length, as `#[ignore]`d tests, in `make regress`.

pub mod applications;
pub mod benches;
mod cases;
pub mod directed;
mod fast;
pub mod jobs;
pub mod library;
pub mod lockstep;
mod machine;
pub mod omissions;
pub mod random;
pub mod shadow;
pub mod stress;
pub mod units;

pub use cases::{each_case, figure, is_one_case, seed};
pub use machine::{Machine, SmallMachine};
