//! The modules that the checks take, each compiled once with every fault in it.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use kvmsr_hdl::MachineConfig;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_sim::Models;
use kvmsr_verify::Machine;
use kvmsr_verilated::{Kind, Model};
use rayon::prelude::*;

use crate::faults::{Fault, SELECTOR, plant};

/// The parts of a lane that have checks of their own.
const PARTS: [&str; 3] = ["kvmsr_units", "kvmsr_event_queue", "kvmsr_scratchpad"];

/// The tiles of the default machine and of the small one, then the parts.
pub struct Sources(Vec<Verilog>);

impl Sources {
    pub fn export() -> Result<Self> {
        let mut all = Vec::from(kvmsr_hdl::tiles(&MachineConfig::default())?);
        all.extend(kvmsr_hdl::tiles(&MachineConfig::small())?);
        for name in PARTS {
            all.push(all.iter().find_map(|tile| tile.part(name)).context(name)?);
        }
        Ok(Self(all))
    }

    /// Those of the default machine.
    pub fn files(&self) -> BTreeMap<String, String> {
        self.0.iter().rev().flat_map(|design| design.files.clone()).collect()
    }

    pub fn holds(&self, module: &str, file: &str) -> bool {
        self.0.iter().any(|design| design.top == module && design.files.contains_key(file))
    }

    pub fn compile(&self, faults: &[Fault]) -> Result<Compiled> {
        self.0
            .par_iter()
            .map(|design| Kind::load(&plant(design, faults)))
            .collect::<Result<_>>()
            .map(Compiled)
    }
}

pub struct Compiled(Vec<Kind>);

/// Every module, with the same fault turned on.
pub struct Mutant {
    pub default: Machine,
    pub small: Machine,
    pub units: Kind,
    pub event_queue: Kind,
    pub scratchpad: Kind,
    /// The ticks that all its instances may still make. A check that needs more is ended.
    pub ticks_left: Arc<AtomicU64>,
}

impl Compiled {
    pub fn mutant(&self, number: u64) -> Mutant {
        let ticks_left = Arc::new(AtomicU64::new(0));
        let mut kinds = self.0.iter().map(|kind| {
            let (selector, ticks_left) = (kind.pin(SELECTOR), Arc::clone(&ticks_left));
            kind.clone().watched(move || {
                let ticks_left = Arc::clone(&ticks_left);
                move |model: &mut Model| {
                    model.set(selector, number);
                    match ticks_left.load(Relaxed).checked_sub(1) {
                        Some(left) => ticks_left.store(left, Relaxed),
                        None => resume_unwind(Box::new("it hangs")),
                    }
                }
            })
        });
        let mut next = |_| kinds.next().expect("`export` lists them all");
        let [default, small] = [MachineConfig::default(), MachineConfig::small()]
            .map(|config| Machine::of(Models::new(from_fn(&mut next), config, String::new())));
        let [units, event_queue, scratchpad] = from_fn(next);
        Mutant { default, small, units, event_queue, scratchpad, ticks_left }
    }
}
