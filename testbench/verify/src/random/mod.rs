//! Seeded random programs, run in lock step. One that fails is shrunk to a short one.

mod events;
mod faults;
mod pairs;
mod program;
mod qemu;
mod standard;
mod writer;

use anyhow::{Context, Error, Result, anyhow, ensure};
use fastrand::Rng;
use kvmsr_isa::merge::MergeOp;
use kvmsr_sim::{BareRun, Ended, SpillSize};
use kvmsr_verilated::Instruments;

use self::program::Program;
use self::writer::{MEMORY_WORDS, Writer};
use crate::Machine;
use crate::lockstep::{Followed, LockStep, PROGRAM_IS_WRONG};

/// A first guess at a run's length: for each handler, and for each that another lane may send to the same lane.
/// It is no bound. A handler that waits in a loop, on long links and behind a spill, takes ten times as long.
const CYCLES_A_HANDLER: u64 = 20_000;
const CYCLES_IN_A_QUEUE: u64 = 2000;
/// A machine that is not at rest retires an instruction far sooner than this, or else it hangs.
const LONGEST_PAUSE_CYCLES: u64 = 20_000;
/// A handler's loops are counted and short, so a program that runs more for each is endless.
const INSTRUCTIONS_A_HANDLER: u64 = 20_000;
const OVERDUE: &str = "the program has not ended";

/// A random program, and the machine's random delays.
pub struct Case {
    program: Program,
    run: BareRun,
    most_instructions: u64,
    against_qemu: bool,
}

/// Whether [`Case::standard`] can be compared with qemu here.
pub fn has_qemu() -> bool {
    qemu::CPU.is_some()
}

impl Case {
    /// Handlers that start each other on random lanes, until each lane has caused `handlers` of them.
    pub fn threads(machine: &Machine, lanes: u64, handlers: u64, rng: &mut Rng) -> Self {
        Self::of_threads(machine, lanes, handlers, false, rng)
    }

    /// The same with long loops that keep the pipeline full. A second of it follows several times the instructions.
    pub fn dense(machine: &Machine, lanes: u64, handlers: u64, rng: &mut Rng) -> Self {
        Self::of_threads(machine, lanes, handlers, true, rng)
    }

    /// Handlers that mostly emit pairs, for one operation.
    pub fn merging(machine: &Machine, op: MergeOp, rng: &mut Rng) -> Self {
        let (lanes, handlers) = (2, 40);
        let mut writer = Writer::new(&machine.config, lanes, handlers, rng);
        (writer.merge_op, writer.is_merging) = (op, true);
        writer.threads(4, 40, None);
        Self::new(machine, writer.program, lanes, handlers, rng)
    }

    fn of_threads(machine: &Machine, lanes: u64, handlers: u64, is_dense: bool, rng: &mut Rng) -> Self {
        let (count, pieces) = (rng.usize(2..8), if is_dense { 20 } else { [4, 12, 24][rng.usize(..3)] });
        let mut writer = Writer::new(&machine.config, lanes, handlers, rng);
        writer.is_dense = is_dense;
        writer.threads(count, pieces, None);
        let mut case = Self::new(machine, writer.program, lanes, handlers, rng);
        // Together they set how addresses are dealt to lanes.
        case.run.config.lanes_per_accelerator = lanes.max(1 << rng.u32(..7));
        case.run.config.accelerators_per_node = 1 << rng.u32(..3);
        case
    }

    /// A few such handlers, of which one has a fault. Now and then the spill area is too small instead.
    pub fn faulty(machine: &Machine, lanes: u64, rng: &mut Rng) -> Self {
        let (overflows, handlers) = (rng.u32(..16) == 0, 4 * machine.config.event_queue_depth + 8);
        let mut writer = Writer::new(&machine.config, lanes, handlers, rng);
        writer.threads(1, 4, (!overflows).then_some(Writer::fault));
        let mut case = Self::new(machine, writer.program, lanes, handlers, rng);
        if overflows {
            case.run.spills = SpillSize { flits_log2: 3, backlog_mark: 1 };
        }
        case
    }

    /// One thread of standard instructions, in all 32 registers. Its results are compared with qemu's.
    pub fn standard(machine: &Machine, rng: &mut Rng) -> Self {
        let program = qemu::program(&machine.config, 300, rng);
        Self { against_qemu: true, ..Self::new(machine, program, 1, 4, rng) }
    }

    fn new(machine: &Machine, program: Program, lanes: u64, handlers: u64, rng: &mut Rng) -> Self {
        let max_cycles = CYCLES_A_HANDLER * (handlers + 4) + CYCLES_IN_A_QUEUE * (lanes - 1) * handlers;
        let mut run = machine.with_random_delays(lanes, |_| max_cycles, rng);
        run.memory = (0..MEMORY_WORDS).map(|_| rng.u64(..)).collect();
        run.spills = SpillSize { flits_log2: 20, backlog_mark: rng.u64(..16) };
        let most_instructions = INSTRUCTIONS_A_HANDLER * lanes * (handlers + 4);
        Self { program, run, most_instructions, against_qemu: false }
    }

    /// The same case with another guess at its cycles, and another limit on its instructions.
    #[must_use]
    pub fn with_limits(self, max_cycles: u64, most_instructions: u64) -> Self {
        Self { run: BareRun { max_cycles, ..self.run }, most_instructions, ..self }
    }

    /// Runs it once.
    pub fn run(&self, machine: &Machine) -> Result<Followed> {
        self.run_program(machine, &self.program, self.most_instructions)
    }

    /// Runs it, and if it fails, finds a short program that fails too.
    pub fn check(&self, machine: &Machine) -> Result<Followed> {
        self.run(machine).map_err(|error| self.explain(machine, error))
    }

    fn explain(&self, machine: &Machine, first: Error) -> Error {
        // Each try would write waves of its own. And a short program may never end for a reason of its own.
        if Instruments::asked().waves.is_some() || first.to_string().contains(OVERDUE) {
            return first;
        }
        // A cut can make a program endless or wrong, which is no failure of the hardware.
        let sort = |error: &Error| [OVERDUE, PROGRAM_IS_WRONG].map(|text| error.to_string().contains(text));
        let fails_alike = |program: &Program| {
            self.run_program(machine, program, 0).is_err_and(|error| sort(&error) == sort(&first))
        };
        let short = self.program.clone().shrink(fails_alike);
        let (listing, last) = (short.listing(), self.run_program(machine, &short, 0).err());
        anyhow!(
            "{first:#}\nIt shrinks from {} instructions to {}:\n{}\nwhich gives: {:#}",
            self.program.listing().len(),
            listing.len(),
            listing.join("\n"),
            last.unwrap_or_else(|| anyhow!("no failure, this time"))
        )
    }

    /// A run that is cut while it still retires instructions is only slow. It starts again with twice the cycles,
    /// unless it has retired more than `most_instructions`.
    fn run_to_end(
        &self,
        machine: &Machine,
        program: &Program,
        most_instructions: u64,
    ) -> Result<(LockStep, Ended)> {
        let mut run = self.run.clone();
        loop {
            let lock_step = LockStep::new(machine);
            let ended = lock_step.machine.run(&run, &program.firmware())?;
            let (cycles, Followed { instructions, last_retired, .. }) =
                (ended.cycles(), lock_step.followed());
            if cycles < run.max_cycles {
                return Ok((lock_step, ended));
            }
            let pause = (ended.launched() + cycles).saturating_sub(last_retired);
            ensure!(
                pause < LONGEST_PAUSE_CYCLES,
                "{OVERDUE} after {cycles} cycles, and the machine hangs: nothing retired in the last {pause}"
            );
            ensure!(
                instructions <= most_instructions,
                "{OVERDUE} after {cycles} cycles, and seems endless: it has run {instructions} instructions"
            );
            run.max_cycles *= 2;
        }
    }

    fn run_program(&self, machine: &Machine, program: &Program, most_instructions: u64) -> Result<Followed> {
        let (lock_step, ended) = self.run_to_end(machine, program, most_instructions)?;
        let followed = lock_step.followed();
        if followed.causes == 0 {
            lock_step.check_rest()?;
        }
        if let Some(cpu) = self.against_qemu.then(|| *qemu::CPU).flatten() {
            compare_checksums(&ended, qemu::checksum(cpu, program)?)?;
        }
        Ok(followed)
    }
}

fn compare_checksums(ended: &Ended, wanted: u64) -> Result<()> {
    let found = *ended.end().map_err(Error::msg)?.first().context("the lane gave no checksum")?;
    ensure!(found == wanted, "the results add up to {found:#x} on the lane, and to {wanted:#x} on qemu");
    Ok(())
}
