//! Why a run did not finish, in the user's terms.

use std::fmt;

use kvmsr_firmware::Record;
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::LaneNumber;
use kvmsr_isa::host::{Cause, Command, Verb};
use kvmsr_isa::message::{Class, EventWord};
use kvmsr_toolchain::{Firmware, is_library};
use serde::Serialize;

use super::console::LastWords;
use super::port::Port;
use super::{Run, key};

/// The most threads that a fault lists.
const THREADS_SHOWN: usize = 8;

const AT_REST: &str = "the machine has come to rest, but the program has not ended";

/// A thread, and where it is in the program.
#[derive(Clone, Debug, Default, Serialize)]
struct Place {
    lane: LaneNumber,
    thread: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    cycle: Option<u64>,
    /// That of the task or reduce that panicked.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<String>,
    pc: Option<u64>,
    source: Option<String>,
}

/// A run that the machine or the host stopped. It is the report's `fault`.
#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    cause: String,
    #[serde(flatten)]
    place: Place,
    /// More threads that were alive when a run hung or ran out of cycles.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    others: Vec<Place>,
    /// The name of the job that was running.
    #[serde(skip_serializing_if = "Option::is_none")]
    job: Option<String>,
}

impl Place {
    fn at(firmware: &Firmware, lane: LaneNumber, thread: u64, pc: u64) -> Self {
        Self { lane, thread, pc: Some(pc), source: firmware.source_line(pc), ..Self::default() }
    }
}

impl Fault {
    pub(super) fn stopped(
        firmware: &Firmware,
        port: &Port,
        lane: LaneNumber,
        report: Command,
        value: u64,
    ) -> Self {
        let cause = Cause::from_code(report.index);
        let mut place = Place::at(firmware, lane, report.thread, report.address);
        let detail = match cause {
            Cause::IllegalInstruction => {
                firmware.word_at(report.address).map(|word| format!(" {word:#010x}")).unwrap_or_default()
            }
            Cause::Exit | Cause::Breakpoint => String::new(),
            Cause::DeadThread if firmware.word_at(report.address).is_none() => {
                place.pc = None;
                ", which never ran".into()
            }
            Cause::DeadThread => ", which has ended".into(),
            Cause::SpillFull => format!(", for the {} class", crate::snake_name(Class::from_code(value))),
            _ if port.machine.limits().is_some() => String::new(),
            Cause::AbsentLane | Cause::BadCount => format!(": {value}"),
            _ => format!(": {value:#x}"),
        };
        Self { cause: format!("{}{detail}", cause.meaning()), place, others: Vec::new(), job: None }
    }

    pub(super) fn panic(
        firmware: &Firmware,
        last: LastWords,
        lane: LaneNumber,
        cycle: u64,
        operands: &[u64],
    ) -> Self {
        let [file, file_bytes, line, thread, pc, ra, sp] = Record::from_words(operands.iter().copied());
        let raised =
            firmware.text(file, file_bytes).filter(|_| line > 0).map(|file| format!("{file}:{line}"));
        let callers = firmware.backtrace([pc, ra, sp], &last.stack);
        let own = raised.iter().chain(&callers).find(|line| !is_library(line));
        let source = match (own, &raised) {
            (Some(own), Some(raised)) if own != raised => Some(format!("{own}, through {raised}")),
            _ => own.or(raised.as_ref()).cloned(),
        };
        let place = Place {
            lane,
            thread: EventWord::unpack(thread).thread,
            cycle: Some(cycle),
            key: key::find(firmware, sp, &last.stack),
            pc: None,
            source,
        };
        let colon = if last.message.is_empty() { "" } else { ": " };
        Self { cause: format!("panic{colon}{}", last.message), place, others: Vec::new(), job: None }
    }

    pub(super) fn hung(run: &Run, port: &mut Port) -> Self {
        Self::with_threads(AT_REST.into(), run, port)
    }

    /// Whether the machine came to rest with no thread alive.
    pub fn is_empty_rest(&self) -> bool {
        self.cause == AT_REST && self.place.pc.is_none()
    }

    pub(super) fn overdue(run: &Run, port: &mut Port) -> Self {
        Self::with_threads(overdue_cause(run.max_cycles, port.machine.most_cycles(), run.config), run, port)
    }

    pub(super) fn outgrown(run: &Run, port: &mut Port) -> Self {
        Self::with_threads(
            "the program's data and queued work have outgrown the host's memory".into(),
            run,
            port,
        )
    }

    pub(super) fn in_job(self, job: Option<String>) -> Self {
        Self { job, ..self }
    }

    fn with_threads(cause: String, run: &Run, port: &mut Port) -> Self {
        let mut alive = Vec::new();
        for thread in 0..run.layout.threads {
            let question = Command { verb: Verb::ReadThread, thread, ..Command::default() };
            let pcs = (0..).zip(port.ask_lanes(run.lanes, question)).filter(|&(_, pc)| pc != 0);
            alive.extend(pcs.map(|(lane, pc)| (lane, thread, pc)));
            if alive.len() > THREADS_SHOWN {
                break;
            }
        }
        // `main` waits for all the others, so it comes last. It is never left out, as it tells which job they belong to.
        alive.sort_by_key(|&(lane, thread, _)| ((lane, thread) == (0, 0), lane, thread));
        if alive.len() > THREADS_SHOWN {
            alive.drain(THREADS_SHOWN - 1..alive.len() - 1);
        }
        let mut places =
            alive.into_iter().map(|(lane, thread, pc)| Place::at(run.firmware, lane, thread, pc));
        Self { cause, place: places.next().unwrap_or_default(), others: places.collect(), job: None }
    }
}

fn overdue_cause(cycles: u64, most_cycles: u64, config: &MachineConfig) -> String {
    let limit = match cycles == most_cycles {
        true => format!(
            "{:.0} seconds, which is all that the small machine's counters hold",
            config.seconds(cycles)
        ),
        false => "--max-cycles".into(),
    };
    format!("the run has not ended after {cycles} cycles ({limit})")
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "lane {}, thread {}", self.lane, self.thread)?;
        self.cycle.map_or(Ok(()), |cycle| write!(formatter, ", cycle {cycle}"))?;
        self.key.as_ref().map_or(Ok(()), |key| write!(formatter, ", key {key}"))?;
        self.pc.map_or(Ok(()), |pc| write!(formatter, ", pc {pc:#x}"))?;
        self.source.as_ref().map_or(Ok(()), |source| write!(formatter, ", {source}"))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.cause)?;
        [&self.place]
            .into_iter()
            .chain(&self.others)
            .try_for_each(|place| write!(formatter, "\n  at {place}"))?;
        // Otherwise the place says more.
        let job = self.job.as_ref().filter(|_| self.place.source.as_deref().is_none_or(is_library));
        job.map_or(Ok(()), |job| write!(formatter, "\n  in the job {}", job.escape_debug()))
    }
}

impl std::error::Error for Fault {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_counters_are_not_blamed_on_a_flag() {
        let (mut config, most) = (MachineConfig::default(), u32::MAX.into());
        config.clock_mhz = 25;
        assert!(
            overdue_cause(most, most, &config)
                .ends_with("(172 seconds, which is all that the small machine's counters hold)")
        );
        assert!(overdue_cause(9, most, &config).ends_with("9 cycles (--max-cycles)"));
    }
}
