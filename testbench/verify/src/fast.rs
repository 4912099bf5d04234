//! Machines that run on their fast texts, for checks that need many cycles.

use anyhow::Result;
use kvmsr_flatten::{BROKEN, TRACES, fast_text_with_assertions};
use kvmsr_hdl::MachineConfig;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_sim::Models;
use kvmsr_verilated::{Instruments, Kind, Model};

use crate::machine::{Machine, abandon};

impl Machine {
    /// It has its assertions, but for the router's, and cannot name one that fails. A replay with waves runs the exported Verilog, which can.
    pub fn fast(config: &MachineConfig) -> Result<Self> {
        match Instruments::asked().any() {
            true => Self::new(config.clone()),
            false => Models::compile(config, |tile| {
                Kind::load_plain(&fast_text_with_assertions(tile)).map(checked)
            })
            .map(Self::of),
        }
    }

    /// The same for [a small machine](Self::narrow).
    pub fn fast_narrow(&self, lanes: u64, event_queue_depth: u64) -> Result<Self> {
        match Instruments::asked().any() {
            true => self.narrow(lanes, event_queue_depth),
            false => self.narrow_by(lanes, event_queue_depth, |top| {
                Kind::load_with_reset(&with_unused_reset(top)).map(checked)
            }),
        }
    }
}

/// The flat engine begins with a reset, which a fast text does not need.
fn with_unused_reset(top: &Verilog) -> Verilog {
    let (mut fast, clock) = (fast_text_with_assertions(top), "input  wire clock");
    fast.files
        .values_mut()
        .for_each(|text| *text = text.replacen(clock, &format!("{clock}, input wire reset"), 1));
    fast
}

/// It shows its trace, and a failed assertion ends its run.
fn checked(kind: Kind) -> Kind {
    let [traces, broken] = [TRACES, BROKEN].map(|name| kind.has_port(name).then(|| kind.pin(name)));
    kind.watched(move || {
        move |model: &mut Model| {
            traces.into_iter().for_each(|pin| model.set(pin, 1));
            if broken.is_some_and(|pin| model.get(pin) != 0) {
                abandon("an assertion has failed; a replay with WAVES=1 names it".into());
            }
        }
    })
}
