//! Runs a tile's fast text beside its exported Verilog, and compares all their outputs in every cycle.

use anyhow::{Result, ensure};
use fastrand::Rng;
use kvmsr_flatten::{TRACES, fast_text};
use kvmsr_hdl::MachineConfig;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_sim::Models;
use kvmsr_verilated::{Kind, Model, Pin};

use crate::machine::{Machine, abandon};

/// A port, and its pin in each of the two texts.
#[derive(Clone)]
struct Pair {
    name: String,
    exported: Pin,
    fast: Pin,
}

/// The two models of a tile.
#[derive(Clone)]
pub struct Texts {
    exported: Kind,
    fast: Kind,
    inputs: Vec<Pair>,
    outputs: Vec<Pair>,
}

/// An instance of the fast text that follows one of the exported Verilog.
struct Shadow {
    texts: Texts,
    model: Model,
    ticks: u64,
}

impl Texts {
    /// Without assertions, which random inputs would fail.
    pub fn of(tile: &Verilog) -> Result<Self> {
        Self::of_both(tile, Kind::load_plain(tile)?, &fast_text(tile))
    }

    pub fn of_both(tile: &Verilog, exported: Kind, fast: &Verilog) -> Result<Self> {
        let fast = Kind::load_plain(fast)?;
        let [inputs, outputs] = [true, false].map(|is_input| {
            let names = tile.ports.iter().filter(|port| port.is_input == is_input).map(|port| &port.name);
            names
                .map(|name| Pair { name: name.clone(), exported: exported.pin(name), fast: fast.pin(name) })
                .collect()
        });
        Ok(Self { exported, fast, inputs, outputs })
    }

    fn shadow(&self) -> Shadow {
        let mut model = self.fast.instantiate();
        if self.fast.has_port(TRACES) {
            model.set(self.fast.pin(TRACES), 1);
        }
        Shadow { texts: self.clone(), model, ticks: 0 }
    }

    /// The exported model. A run on it ends if the fast text ever differs.
    pub fn shadowed(self) -> Kind {
        self.exported.clone().watched(move || {
            let mut shadow = self.shadow();
            move |model: &mut Model| shadow.follow(model).unwrap_or_else(|error| abandon(error.to_string()))
        })
    }

    /// Drives both with noise that keeps no protocol. Each input changes at a rate of its own, often to zero or to few bits.
    pub fn compare_under_noise(&self, cycles: u64, rng: &mut Rng) -> Result<()> {
        let (mut model, mut shadow) = (self.exported.instantiate(), self.shadow());
        let habits = Vec::from_iter(self.inputs.iter().map(|_| (1u32 << rng.u32(..6), rng.u32(1..4))));
        for _ in 0..cycles {
            for (input, &(period, thinness)) in self.inputs.iter().zip(&habits) {
                if rng.u32(..period) == 0 {
                    let full = if rng.bool() { u64::MAX } else { 0 };
                    model.set(input.exported, (0..thinness).fold(full, |bits, _| bits & rng.u64(..)));
                }
            }
            shadow.follow(&model)?;
            model.tick();
        }
        Ok(())
    }
}

impl Shadow {
    /// Before the other's tick, with its inputs set.
    fn follow(&mut self, other: &Model) -> Result<()> {
        // The fast text has no trace until it has run a cycle.
        let is_shown = |pair: &&Pair| self.ticks > 0 || !pair.name.starts_with("trace_");
        for Pair { name, exported, fast } in self.texts.outputs.iter().filter(is_shown) {
            let (expected, found) = (other.get(*exported), self.model.get(*fast));
            ensure!(
                expected == found,
                "after {} ticks `{name}` is {expected:#x}, and {found:#x} in the fast text",
                self.ticks
            );
        }
        self.texts.inputs.iter().for_each(|input| self.model.set(input.fast, other.get(input.exported)));
        self.model.tick();
        self.ticks += 1;
        Ok(())
    }
}

impl Machine {
    /// With every tile shadowed by its fast text.
    pub fn shadowed(config: &MachineConfig) -> Result<Self> {
        let load = |tile: &Verilog| {
            Ok(Texts::of_both(tile, Kind::load_with_assertions(tile)?, &fast_text(tile))?.shadowed())
        };
        Models::compile(config, load).map(Self::of)
    }
}
