//! What a mutant must get past: the quick checks of `tests/regress`, cut into small cases.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow};
use fastrand::Rng;
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::binding::Binding;
use kvmsr_isa::merge::MergeOp;
use kvmsr_verify::benches::{AXI_SCENARIOS, BOARD_SCENARIOS};
use kvmsr_verify::lockstep::LockStep;
use kvmsr_verify::random::Case;
use kvmsr_verify::stress::{Pattern, flood};
use kvmsr_verify::units::{divider, fpu, overlap, product};
use kvmsr_verify::{applications, benches, directed, jobs};

use crate::designs::Design::{self, *};
use crate::designs::Mutant;

/// The thesis's other applications use no hardware that the first five do not.
const APPLICATIONS: usize = 5;
const LANES: &[Design] = &[Lane, SmallLane, Narrow];
const FULL_LANES: &[Design] = &[Lane, SmallLane];

type Run = fn(&Mutant, Design, usize, &mut Rng) -> Result<()>;

#[derive(Clone, Copy)]
pub struct Check {
    pub name: &'static str,
    /// What it drives. If that is a full lane, it runs a whole machine.
    design: Design,
    case: usize,
    run: Run,
}

fn units(mutant: &Mutant, design: Design, case: usize, rng: &mut Rng) -> Result<()> {
    let units = &mutant.kind(design);
    match case {
        0 => _ = overlap::check_random(units, rng, 2000),
        1 => fpu::check_rules(units),
        2 => fpu::check_latencies(units),
        3 => divider::check_edges(units),
        4 => divider::check_latencies(units),
        5 => divider::check_random(units, rng, 10_000),
        6 => product::check_random(units, rng, 10_000),
        7 => fpu::check_edges(units),
        8 => _ = overlap::check_random(units, rng, 100_000),
        _ => _ = fpu::check_random(units, rng, 2500),
    }
    Ok(())
}

fn threads(mutant: &Mutant, design: Design, case: usize, rng: &mut Rng) -> Result<()> {
    let machine = &mutant.machine(design);
    let lanes = machine.lanes_or([2, 1, 4, 16][case % 4]);
    Case::threads(machine, lanes, if case == 0 { 40 } else { 400 } / lanes, rng).run(machine).map(drop)
}

fn faults(mutant: &Mutant, design: Design, _: usize, rng: &mut Rng) -> Result<()> {
    let machine = &mutant.machine(design);
    (0..4).try_for_each(|case| {
        Case::faulty(machine, machine.lanes_or(2 - case % 2), rng).run(machine).map(drop)
    })
}

fn stress(mutant: &Mutant, design: Design, case: usize, rng: &mut Rng) -> Result<()> {
    let machine = &mutant.machine(design);
    let lanes = machine.lanes_or([16, 2][(case + design as usize) % 2]);
    flood(machine, lanes, Pattern::ALL[case], 1024 / lanes, rng).map(drop)
}

fn merges(mutant: &Mutant, design: Design, case: usize, rng: &mut Rng) -> Result<()> {
    let machine = mutant.machine(design);
    let (machine, lanes) = if design == SmallLane { (machine.in_small_groups(), 16) } else { (machine, 2) };
    jobs::merge_pairs(&LockStep::new(&machine).machine, lanes, [1500, [1, 4000, 40][case]], false, rng)
}

fn application(mutant: &Mutant, design: Design, case: usize, rng: &mut Rng) -> Result<()> {
    let machine = LockStep::new(&mutant.machine(design)).machine;
    applications::run(&machine, applications::NAMES[case], machine.lanes_or(8), Binding::Dynamic, 200, rng)
}

/// Each check's name, the designs that it drives in turn, its number of cases for each, and its code.
const CHECKS: &[(&str, &[Design], usize, Run)] = &[
    ("the units' benches", &[Units], 13, units),
    ("the event queue's bench", &[EventQueue], 2, |mutant, design, _, rng| {
        benches::event_queue(&mutant.kind(design), &MachineConfig::default(), 10_000, rng).map(drop)
    }),
    ("the scratchpad's bench", &[Scratchpad], 2, |mutant, design, _, rng| {
        benches::scratchpad(&mutant.kind(design), &MachineConfig::default(), 10_000, rng)
    }),
    ("the controller's bench", &[Controller], 2, |mutant, design, _, rng| {
        benches::memory_controller(&mutant.kind(design), &MachineConfig::default(), 3000, rng)
    }),
    ("the router's benches", &[Router], 4, |mutant, design, case, rng| match case {
        0 => benches::router_timing(&mutant.kind(design), &MachineConfig::default(), rng),
        _ => benches::router(&mutant.kind(design), &MachineConfig::default(), 200, rng).map(drop),
    }),
    ("the repeater's bench", &[Repeater], 1, |mutant, design, _, rng| {
        benches::repeater(&mutant.kind(design), &MachineConfig::default(), rng)
    }),
    ("the host port's bench", &[HostPort], 1, |mutant, design, _, rng| {
        benches::host_port(&mutant.kind(design), &MachineConfig::default(), 3000, rng)
    }),
    ("the AXI wrapper's bench", &[Axi, SmallAxi], AXI_SCENARIOS, |mutant, design, case, rng| {
        benches::axi(
            &mutant.kind(design),
            &mutant.sources.wrappers[usize::from(design == SmallAxi)],
            case,
            rng,
        )
    }),
    ("the board's bench", &[Board], BOARD_SCENARIOS, |mutant, design, case, rng| {
        benches::board(&mutant.kind(design), &mutant.sources.board, case, rng)
    }),
    ("directed programs", &[Lane, Narrow], directed::FOR_ANY_LANE.len(), |mutant, design, case, _| {
        directed::FOR_ANY_LANE[case](&mutant.machine(design))
    }),
    ("directed programs", &[Lane], directed::FOR_FULL_LANES.len(), |mutant, design, case, _| {
        directed::FOR_FULL_LANES[case](&mutant.machine(design))
    }),
    ("random pairs", &[Lane], 2 * MergeOp::ALL.len(), |mutant, design, case, rng| {
        let machine = &mutant.machine(design);
        Case::merging(machine, MergeOp::ALL[case % MergeOp::ALL.len()], rng).run(machine).map(drop)
    }),
    ("random threads", LANES, 16, threads),
    ("random faults", LANES, 50, faults),
    ("floods", LANES, Pattern::ALL.len(), stress),
    ("merges", FULL_LANES, 3, merges),
    ("applications", &[Lane, Narrow], APPLICATIONS, application),
];

pub fn all() -> Vec<Check> {
    let of_kind = |&(name, designs, cases, run): &(&'static str, &'static [Design], usize, Run)| {
        designs.iter().flat_map(move |&design| (0..cases).map(move |case| Check { name, design, case, run }))
    };
    CHECKS.iter().flat_map(of_kind).collect()
}

impl Check {
    /// The designs whose faults it can meet.
    pub fn designs(&self) -> Vec<Design> {
        let others = FULL_LANES.contains(&self.design).then_some([HostPort, Router, Controller, Repeater]);
        others.into_iter().flatten().chain([self.design]).collect()
    }

    /// How many of its kind come before it.
    pub fn case(&self) -> usize {
        self.case
    }

    pub fn run(&self, mutant: &Mutant) -> Result<()> {
        let mut rng = Rng::with_seed((self.case << 8 | self.design as usize) as u64);
        let run = || (self.run)(mutant, self.design, self.case, &mut rng);
        catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| Err(anyhow!("an assertion failed")))
    }
}
