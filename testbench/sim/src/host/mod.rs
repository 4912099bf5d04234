//! The host's side of a run: load, launch, wait, and read the counters. All of it passes through
//! the machine's host port.

mod console;
mod counters;
mod fault;
mod format;
mod jobs;
mod key;
mod layout;
mod memory_map;
mod port;
mod progress;
pub mod races;
mod replay;
mod script;

use std::time::Instant;

use anyhow::{Result, bail, ensure};
use cpu_time::ProcessTime;
use kvmsr_dram::{Activity, Device};
use kvmsr_hdl::network::Shape;
use kvmsr_isa::host::{Cause, Notice, Phase, Verb};

use self::console::Console;
pub use self::counters::Counters;
pub use self::fault::Fault;
use self::jobs::Jobs;
pub use self::jobs::{Job, JobCounters};
pub use self::layout::Layout;
pub use self::memory_map::{MemoryMap, SpillSize};
use self::port::{Packet, Port};
use self::progress::Progress;
pub use self::replay::Replay;
pub use self::script::{Run, Script};
use crate::machine::Machine;
use crate::probe::{Recording, Watch};

/// How often the host looks up from a run, to show progress.
const CYCLES_BETWEEN_LOOKS: u64 = 4096;

/// What one run did.
pub struct Outcome {
    /// The words that `main` returned, or the status of `ecall`.
    pub end: Result<Vec<u64>, Fault>,
    /// The cycle of the launch, and how many followed.
    pub launched: u64,
    pub cycles: u64,
    /// Cycles in each [`Phase`].
    pub phases: Vec<u64>,
    pub jobs: Vec<Job>,
    /// What `--debug` has found that does not stop a run.
    pub warnings: Vec<String>,
    pub counters: Counters,
    /// Unless `dram_model` is `fixed`.
    pub dram: Option<DramUse>,
    pub layout: Layout,
    /// The first lines that the lanes printed.
    pub printed: Vec<String>,
    pub recording: Option<Recording>,
    pub replay: Option<Replay>,
    pub cpu_seconds: f64,
    pub wall_seconds: f64,
}

/// What DRAM with banks and rows did, in all stacks.
pub struct DramUse {
    pub device: Device,
    pub stacks: u64,
    pub activity: Activity,
}

impl Run<'_> {
    pub fn on(&self, machine: &mut dyn Machine) -> Result<Outcome> {
        let script = self.script(machine.memory());
        machine.load_memory();
        let mut port = Port::new(machine);
        port.load_all(self.lanes, &script.program);
        script.commands().for_each(|flit| port.machine.send(flit));
        port.run_to_rest();

        let (cpu, wall) = (ProcessTime::try_now()?, Instant::now());
        let launched = port.now();
        let watch = self.plan.map(|plan| Watch::new(plan, self.firmware, launched));
        ensure!(
            watch.as_ref().is_none_or(|watch| port.machine.watch(watch)),
            "--html, --trace and --waves need the tiled engine, in one process"
        );
        port.machine.send(script.launch);
        let mut clock =
            PhaseClock { current: Phase::Driver, since: launched, cycles: vec![0; Phase::ALL.len()] };
        let mut console = Console::new(self.firmware, launched);
        let mut jobs = Jobs::default();
        let (ended, end) = self.wait(&mut port, launched, &mut clock, &mut console, &mut jobs);
        let last_job = jobs.running().map(|job| job.name.clone());
        jobs.end(ended - launched, || port.machine.peek_counters());
        let recording = watch.map(|watch| port.machine.recording(watch));
        if let Some(Ok(_)) = end {
            console.drain(&mut port);
        }
        clock.enter(Phase::Driver, ended);
        let (cpu_seconds, wall_seconds) = (cpu.try_elapsed()?.as_secs_f64(), wall.elapsed().as_secs_f64());

        let counters =
            Counters::read(&mut port, Shape::new(self.config, self.lanes)?, self.config.merge_unit);
        // An overdue machine runs on while it is asked, so its counters come before the search for its threads.
        let end = match end {
            Some(end) => end,
            None => Err(Fault::overdue(self, &mut port)),
        };
        let end = end.map_err(|fault| fault.in_job(last_job));
        if let Some(failure) = port.machine.failure() {
            bail!(failure);
        }
        ensure!(port.is_answered, "the machine came to rest, and has not answered the host");
        machine.remarks().iter().for_each(|remark| eprintln!("kvmsr: {remark}"));
        Ok(Outcome {
            end,
            launched,
            cycles: ended - launched,
            phases: clock.cycles,
            jobs: jobs.all,
            warnings: Vec::new(),
            counters,
            dram: None,
            layout: self.layout,
            printed: console.printed,
            recording,
            replay: None,
            cpu_seconds,
            wall_seconds,
        })
    }

    /// Runs until the program ends, and returns the cycle in which the host heard of it. There is no end if it is overdue.
    fn wait(
        &self,
        port: &mut Port,
        launched: u64,
        clock: &mut PhaseClock,
        console: &mut Console,
        jobs: &mut Jobs,
    ) -> (u64, Option<Result<Vec<u64>, Fault>>) {
        let progress = Progress::new(self.shows_progress);
        let deadline = launched.saturating_add(self.max_cycles);
        loop {
            let moving = port.advance(deadline.min(port.now() + CYCLES_BETWEEN_LOOKS));
            while let Some((cycle, packet)) = port.receive() {
                if cycle > deadline {
                    break;
                }
                match packet {
                    Packet::Notice { notice: Notice::Phase, operands, .. } if operands.len() == 2 => {
                        clock.enter(Phase::from_code(operands[0]), operands[1].min(cycle));
                        if operands[0] == Phase::Driver as u64 {
                            jobs.end(operands[1].saturating_sub(launched), || port.machine.peek_counters());
                        }
                    }
                    Packet::Notice { notice: Notice::Job, operands, .. } if operands.len() == 2 => {
                        clock.enter(Phase::Launch, operands[1].min(cycle));
                        jobs.begin(
                            jobs::line(self.firmware, operands[0]),
                            operands[1].saturating_sub(launched),
                        );
                    }
                    Packet::Notice { notice: Notice::Name, operands, .. } if operands.len() == 2 => {
                        jobs.name_next(self.firmware.text(operands[0], operands[1]).unwrap_or_default());
                    }
                    Packet::Notice { notice: Notice::Result, operands, .. } => {
                        return (cycle, Some(Ok(operands)));
                    }
                    Packet::Notice { notice: Notice::Panic, lane, operands } => {
                        let words = console.last_words(lane);
                        let fault = Fault::panic(self.firmware, words, lane, cycle - launched, &operands);
                        return (cycle, Some(Err(fault)));
                    }
                    Packet::Notice { notice, lane, operands } => {
                        progress.suspend(|| console.hear(lane, notice, &operands))
                    }
                    Packet::Report { lane, command, value } if command.verb == Verb::Stopped => {
                        let end = match Cause::from_code(command.index) {
                            Cause::Exit => Ok(vec![value]),
                            _ => Err(Fault::stopped(self.firmware, port, lane, command, value)),
                        };
                        return (cycle, Some(end));
                    }
                    _ => {}
                }
            }
            if port.now() >= deadline {
                return (deadline, None);
            }
            if port.machine.has_outgrown_host() {
                return (port.now(), Some(Err(Fault::outgrown(self, port))));
            }
            if !moving {
                return (port.now(), Some(Err(Fault::hung(self, port))));
            }
            progress.show(port.now() - launched, clock.current);
        }
    }
}

/// Shares a run's cycles out among its phases.
struct PhaseClock {
    current: Phase,
    since: u64,
    cycles: Vec<u64>,
}

impl PhaseClock {
    /// Notices from different lanes may pass each other, so time is never turned back.
    fn enter(&mut self, phase: Phase, cycle: u64) {
        self.cycles[self.current as usize] += cycle.saturating_sub(self.since);
        (self.current, self.since) = (phase, self.since.max(cycle));
    }
}
