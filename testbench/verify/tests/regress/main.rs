//! One executable for all the checks, since each would have to link the testbench.

mod benches;
mod channels;
mod configurations;
mod directed;
mod extending;
mod fast_text;
mod layers;
mod library;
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
/// Two narrow lanes, whose queues spill at once.
static PAIR: LazyLock<Machine> = LazyLock::new(|| SMALL.narrow(2, 2).unwrap());

// The same three on their fast texts, for the long tests.
static FAST: LazyLock<Machine> = LazyLock::new(|| Machine::fast(&MachineConfig::default()).unwrap());
static FAST_SMALL: LazyLock<Machine> = LazyLock::new(|| Machine::fast(&MachineConfig::small()).unwrap());
static FAST_PAIR: LazyLock<Machine> = LazyLock::new(|| FAST_SMALL.fast_narrow(2, 2).unwrap());

fn exported() -> [&'static Machine; 2] {
    [&DEFAULT, &SMALL]
}

fn fast() -> [&'static Machine; 2] {
    [&FAST, &FAST_SMALL]
}
