//! Programs with known outcomes, for what changes no result of a random one, such as where or when work runs.

mod host;
mod scheduling;
mod sharing;
mod spills;
mod support;
mod units;

use anyhow::Result;

use crate::Machine;
use crate::lockstep::LockStep;

pub use self::host::{clocks, distances, notices, reload, reports, waiting_threads, write_floods};
pub use self::scheduling::{keys_after_a_wrong_path, order, quiet, rates, turns};
pub use self::sharing::{detours, helpers, statuses};
pub use self::spills::{full_spill_area, spill_counts};
pub use self::units::{flags, merge_rate};

pub type Directed = fn(&Machine) -> Result<()>;

/// Each program that both a full and a narrow lane must pass.
pub const FOR_ANY_LANE: &[Directed] =
    &[statuses, keys_after_a_wrong_path, quiet, spill_counts, notices, waiting_threads, write_floods, clocks];

/// Those for a full lane alone. Lock step follows those that start with it.
pub const FOR_FULL_LANES: &[Directed] = &[
    |machine| detours(&LockStep::new(machine).machine),
    |machine| order(&LockStep::new(machine).machine),
    |machine| merge_rate(&LockStep::new(machine).machine),
    turns,
    rates,
    flags,
    full_spill_area,
    helpers,
    reports,
    reload,
    distances,
];
