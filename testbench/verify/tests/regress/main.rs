//! One executable for all the checks, since each would have to link the testbench.

mod benches;
mod channels;
mod configurations;
mod directed;
mod extending;
mod fast_text;
mod layers;
mod lockstep;
mod narrow;
mod rules;
#[path = "../../../tests/cli/skip.rs"]
mod skip;
mod stress;
mod units;

use std::sync::LazyLock;

use kvmsr_hdl::MachineConfig;
use kvmsr_verify::Machine;

static DEFAULT: LazyLock<Machine> = LazyLock::new(|| Machine::new(MachineConfig::default()).unwrap());
static SMALL: LazyLock<Machine> = LazyLock::new(|| Machine::new(MachineConfig::small()).unwrap());
