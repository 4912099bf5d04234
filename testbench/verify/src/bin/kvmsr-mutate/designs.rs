//! The designs that the checks take, each compiled once with every fault in it.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use kvmsr_flatten::BROKEN;
use kvmsr_hdl::MachineConfig;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_sim::Models;
use kvmsr_verify::benches::{Board, Wrapper, hollowed};
use kvmsr_verify::{Machine, SmallMachine};
use kvmsr_verilated::{Kind, Model};
use rayon::prelude::*;

use crate::faults::Fault;
use crate::planting::{places, plant, selector};

/// A fault is drawn from the first that has its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Design {
    HostPort,
    Lane,
    Router,
    Controller,
    Repeater,
    /// The small machine, with two lanes whose queues spill at once.
    Narrow,
    Axi,
    Board,
    /// The rest have no module of their own. They only give the checks other sizes, or a part alone.
    SmallLane,
    SmallAxi,
    Units,
    EventQueue,
    Scratchpad,
}

pub struct Source {
    pub whole: Arc<Verilog>,
    /// The module that a bench stands in for.
    pub hollow: Option<&'static str>,
    /// What the checks run.
    simulated: Verilog,
}

pub struct Sources {
    pub designs: BTreeMap<Design, Source>,
    pub wrappers: [Wrapper; 2],
    pub board: Board,
    narrow: (MachineConfig, kvmsr_hdl::BuildLimits),
}

impl Sources {
    pub fn export() -> Result<Self> {
        use Design::*;
        let (wrappers, board) = (Wrapper::both()?, kvmsr_verify::benches::Board::new()?);
        let (config, limits, narrow) = SmallMachine::export(2, 2)?;
        let tiles = [HostPort, Lane, Router, Controller, Repeater]
            .into_iter()
            .zip(kvmsr_hdl::tiles(&MachineConfig::default())?);
        let [_, small_lane, ..] = kvmsr_hdl::tiles(&MachineConfig::small())?;
        let mut whole = BTreeMap::from_iter(tiles.chain([(SmallLane, small_lane), (Narrow, narrow)]));
        for (design, module) in
            [(Units, "kvmsr_units"), (EventQueue, "kvmsr_event_queue"), (Scratchpad, "kvmsr_scratchpad")]
        {
            whole.insert(design, whole[&Lane].part(module).context(module)?);
        }
        let hollow = [
            (Axi, wrappers[0].export()?, Some(Wrapper::MACHINE)),
            (SmallAxi, wrappers[1].export()?, Some(Wrapper::MACHINE)),
            (Board, board.export()?, Some(kvmsr_verify::benches::Board::MACHINE)),
        ];
        let source = |(design, whole, hollow): (Design, Verilog, Option<&'static str>)| {
            (
                design,
                Source {
                    simulated: hollow.map_or_else(|| whole.clone(), |module| hollowed(&whole, module)),
                    whole: whole.into(),
                    hollow,
                },
            )
        };
        let designs = whole
            .into_iter()
            .map(|(design, whole)| (design, whole, None))
            .chain(hollow)
            .map(source)
            .collect();
        Ok(Self { designs, wrappers, board, narrow: (config, limits) })
    }

    /// Each exported file of each design. One that a bench adds is left out.
    fn exported(&self) -> impl DoubleEndedIterator<Item = (Design, &String, &String)> {
        let drawn_from = self.designs.range(..Design::SmallLane);
        drawn_from.flat_map(|(&design, source)| {
            let own =
                source.simulated.files.iter().filter(|(file, _)| source.whole.files.contains_key(*file));
            own.map(move |(file, text)| (design, file, text))
        })
    }

    /// The texts that faults are drawn from.
    pub fn files(&self) -> BTreeMap<String, String> {
        self.exported().rev().map(|(_, file, text)| (file.clone(), text.clone())).collect()
    }

    /// The designs with the very text that a file's faults are drawn from. The first is where they belong.
    pub fn homes(&self, file: &str) -> Vec<Design> {
        let holders = Vec::from_iter(self.exported().filter(|(_, other, _)| *other == file));
        holders.iter().filter(|(.., text)| *text == holders[0].2).map(|&(design, ..)| design).collect()
    }

    pub fn compile(&self, faults: &[Fault]) -> Result<Compiled<'_>> {
        let compile = |(&design, Source { simulated, .. }): (&Design, &Source)| {
            let load = if design == Design::Narrow {
                Kind::load_with_reset_and_assertions
            } else {
                Kind::load_with_assertions
            };
            let held =
                simulated.files.iter().flat_map(|(file, text)| places(file, text, faults).into_values());
            Ok((design, (load(&plant(simulated, faults))?, held.collect())))
        };
        let kinds = self.designs.iter().par_bridge().map(compile).collect::<Result<_>>()?;
        Ok(Compiled { sources: self, kinds, words: faults.len().div_ceil(64) })
    }
}

pub struct Compiled<'a> {
    sources: &'a Sources,
    /// Each with the faults that it holds, by their places in the list.
    kinds: BTreeMap<Design, (Kind, BTreeSet<usize>)>,
    words: usize,
}

/// Every design, with the same faults in force.
pub struct Mutant<'a> {
    pub sources: &'a Sources,
    /// The ticks that all its instances may still make. A check that needs more is ended.
    pub ticks_left: Arc<AtomicU64>,
    compiled: &'a Compiled<'a>,
    chosen: Vec<u64>,
}

impl Compiled<'_> {
    pub fn holds(&self, design: Design, fault: usize) -> bool {
        self.kinds[&design].1.contains(&fault)
    }

    pub fn mutant(&self, faults: &[usize], ticks: u64) -> Mutant<'_> {
        let mut chosen = vec![0; self.words];
        faults.iter().for_each(|fault| chosen[fault / 64] |= 1 << (fault % 64));
        Mutant { sources: self.sources, ticks_left: Arc::new(ticks.into()), compiled: self, chosen }
    }
}

impl Mutant<'_> {
    pub fn kind(&self, design: Design) -> Kind {
        let (kind, ticks_left) = (&self.compiled.kinds[&design].0, Arc::clone(&self.ticks_left));
        let inputs = Vec::from_iter(
            self.chosen.iter().enumerate().map(|(word, &bits)| (kind.pin(&selector(word)), bits)),
        );
        let broken = kind.pin(BROKEN);
        kind.clone().watched(move || {
            let (ticks_left, mut inputs, mut ticks) = (Arc::clone(&ticks_left), inputs.clone(), 0u64);
            move |model: &mut Model| {
                inputs.drain(..).for_each(|(pin, bits)| model.set(pin, bits));
                // A design may start from random bits.
                if ticks == 0 {
                    model.set(broken, 0);
                }
                ticks += 1;
                match ticks_left.load(Relaxed).checked_sub(1).filter(|_| model.get(broken) == 0) {
                    Some(left) => ticks_left.store(left, Relaxed),
                    None => resume_unwind(Box::new("an assertion has failed, or it hangs")),
                }
            }
        })
    }

    fn tiled(&self, lane: Design, config: MachineConfig) -> Machine {
        let designs = [Design::HostPort, lane, Design::Router, Design::Controller, Design::Repeater];
        Machine::of(Models::new(designs.map(|design| self.kind(design)), config, String::new()))
    }

    /// The machine whose lanes are of this design.
    pub fn machine(&self, lane: Design) -> Machine {
        match lane {
            Design::Lane => self.tiled(lane, MachineConfig::default()),
            Design::SmallLane => self.tiled(lane, MachineConfig::small()),
            _ => {
                let ((config, limits), verilog) =
                    (self.sources.narrow.clone(), Arc::clone(&self.sources.designs[&lane].whole));
                let cluster = Some(SmallMachine { limits, verilog, top: self.kind(lane) });
                Machine { config, cluster, ..self.machine(Design::SmallLane) }
            }
        }
    }
}
