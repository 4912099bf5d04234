//! Loads and runs a program on the Verilated machine, and hands back what it did as plain data.
//!
//! Each module uses only those before it:
//!
//! 1. `setup` says which machine to simulate, and how.
//! 2. `memory` is global memory, as the host fills it and reads it back.
//! 3. [`probe`] records the lanes' signals.
//! 4. `machine` is what the host needs of a simulator or a board.
//! 5. `engine` has the simulators.
//! 6. `host` speaks to a machine through its host port.
//! 7. `simulator` takes one run through all of these, and `bare` one without the firmware library.

mod bare;
mod engine;
mod host;
mod machine;
mod memory;
mod names;
pub mod probe;
mod setup;
mod simulator;

pub use bare::{BareRun, Ended};
pub use engine::{Models, Ranks, as_leader, dismiss, follow};
pub use host::{Counters, DramUse, Fault, Job, JobCounters, Layout, Outcome, Replay, SpillSize};
pub use machine::{Flit, Machine};
pub use memory::{Device, Memory, PAGE_WORDS, Pages};
pub use names::snake_name;
pub use setup::{Engine, Export, Setup, Stepping, check_prefix};
pub use simulator::{Platform, Simulator};
