//! The small machine: up to eight narrow lanes, on two buses of one word.
//!
//! ```text
//!             ┌▶ unit server ─────────────────────────────────────┐
//!  pairs  up  ├▶ request server ◀─▶ memory port ◀─▶ spiller       │  down
//!  of    ─────┤        └─ replies ─┐                 ▲  │ refills ├───────▶ pairs of lanes
//!  lanes      └▶ events ─────────▶ exchange ─────────┴◀─┘ ────────┤
//!             ▲                       └─▶ host outlet ─▶ host     │
//!             └───────────── host inlet ◀─ host ──────────────────┘
//! ```
//!
//! # Why nothing deadlocks and nothing is lost
//! 1. A lane takes every word on the down bus at once. The exchange sends it a message only if its queue has a slot.
//! 2. Otherwise the exchange spills the message, at the latest after a fixed number of tries. That needs only the memory port,
//!    whose answers never wait. Once a queue has spilled, its later messages follow it there.
//! 3. So the events and the replies drain, while the host reads. The request server waits only for room among the replies.
//! 4. So the up bus opens again, each outbox drains, and every send completes. The unit server has room for all that lanes can ask.

mod buffer;
mod bundles;
mod centre;
mod exchange;
mod host_inlet;
mod host_outlet;
mod memory_port;
mod pair;
mod requests;
mod spiller;
mod totals;
mod units;

use rust_hdl::prelude::Verilog;

use self::centre::Centre;
use self::pair::LanePair;
use crate::lane::narrow::bus::{LocalLanes, Tap};
use crate::memory::{DramAnswer, DramRequest};
use crate::prelude::*;
use crate::wiring::{join, tie};
use crate::{BuildLimits, MachineConfig};

/// Its host and DRAM ports are those of the full machine. Export it with [`BuildLimits::narrowings`].
#[derive(LogicBlock, Default)]
pub struct Cluster {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// The cycle counts, for the lanes' `Cycle`.
    pub ticks: Signal<In, Bit>,
    pub host_write: Signal<In, Flit>,
    pub host_write_ready: Signal<Out, Bit>,
    pub host_read: Signal<Out, Flit>,
    pub host_read_valid: Signal<Out, Bit>,
    pub host_read_ready: Signal<In, Bit>,
    pub dram: Signal<Out, DramRequest>,
    pub answer: Signal<In, DramAnswer>,
    pub working_lanes: Signal<Out, LocalLanes>,
    /// Nothing changes until the host writes or the DRAM answers.
    pub quiet: Signal<Out, Bit>,
    /// None, unless a checker wants them.
    pub trace: Vec<Signal<Out, Trace>>,
    pub tap: Vec<Signal<Out, Tap>>,

    centre: Centre,
    pair: Vec<LanePair>,
}

impl Cluster {
    pub fn new(config: &MachineConfig, limits: BuildLimits, is_traced: bool) -> Self {
        let traced = if is_traced { limits.lanes as usize } else { 0 };
        Self {
            trace: several(traced),
            tap: several(traced),
            centre: Centre::new(config, limits),
            pair: (0..limits.lanes.div_ceil(2)).map(|_| LanePair::new(config, limits, is_traced)).collect(),
            ..Self::default()
        }
    }
}

impl Logic for Cluster {
    fn update(&mut self) {}

    fn connect(&mut self) {
        self.pair
            .iter_mut()
            .map(|pair| &mut pair.clock)
            .chain([&mut self.centre.clock])
            .for_each(Logic::connect);
    }

    fn hdl(&self) -> Verilog {
        let mut code = Vec::from(
            ["ticks", "host_write", "host_read_ready", "answer"]
                .map(|port| join(format!("centre${port}"), port.into())),
        );
        let outputs = ["host_write_ready", "host_read", "host_read_valid", "dram", "working_lanes", "quiet"];
        code.extend(outputs.map(|port| join(port.into(), format!("centre${port}"))));
        let mut token = "centre$token_out".to_owned();
        for pair in 0..self.pair.len() {
            code.extend([
                tie(format!("pair${pair}$first_lane"), 2 * pair as u64),
                join(format!("pair${pair}$down"), format!("centre$down${pair}")),
                join(format!("pair${pair}$bulletin"), "centre$bulletin".into()),
                join(
                    format!("pair${pair}$token_in"),
                    std::mem::replace(&mut token, format!("pair${pair}$token_out")),
                ),
            ]);
            code.extend(
                ["up", "readout"]
                    .map(|port| join(format!("centre${port}${pair}"), format!("pair${pair}${port}"))),
            );
        }
        code.push(join("centre$token_in".into(), token));
        for lane in 0..self.centre.status.len() {
            let own = |port| format!("pair${}${port}${}", lane / 2, lane % 2);
            code.push(join(own("advice"), format!("centre$advice${lane}")));
            code.push(join(format!("centre$status${lane}"), own("status")));
            if !self.trace.is_empty() {
                code.extend(["trace", "tap"].map(|port| join(format!("{port}${lane}"), own(port))));
            }
        }
        Verilog::Combinatorial(code)
    }
}
