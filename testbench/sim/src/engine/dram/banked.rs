//! DRAM with banks, rows and refresh: cuts beats into bursts, crosses to the DRAM's clock, and puts the answers back in order.

use std::collections::VecDeque;

use anyhow::Result;
use kvmsr_dram::{Access, Activity, Device, Stack};
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::message::Beat;

use crate::engine::sidebands::Answer;

const PICOSECONDS_AT_1_MHZ: u128 = 1_000_000;

/// A beat whose bursts are not all done, or that follows such a one.
struct Pending {
    /// Its cycle is the earliest so far.
    answer: Answer,
    /// From the DRAM to the controller.
    delay: u64,
    bursts_left: u8,
}

/// What a controller waits for.
#[derive(Default)]
struct Port {
    pending: VecDeque<Pending>,
    /// The beats that came before those.
    answered: u64,
    last_access: Option<Access>,
}

/// A stack from its first beat on. Its clock starts then, so the time that loading took changes no cycle of a run.
struct Started {
    origin: u64,
    /// A ticket is a port, and a beat's number there.
    timing: Stack<(usize, u64)>,
    ports: Vec<Port>,
    unanswered: usize,
}

/// A cycle and a tick, in one unit of time.
#[derive(Clone, Copy)]
struct Clocks {
    cycle: u128,
    tick: u128,
}

impl Clocks {
    /// Each rounds up: a signal that crosses waits for the other clock's next edge.
    fn ticks(self, cycles: u64) -> u64 {
        (u128::from(cycles) * self.cycle).div_ceil(self.tick) as u64
    }

    fn cycles(self, ticks: u64) -> u64 {
        (u128::from(ticks) * self.tick).div_ceil(self.cycle) as u64
    }
}

pub struct Banked {
    device: Device,
    clocks: Clocks,
    /// What the way to the DRAM and back takes: a link's latency. So what is done in one window is answered in a later one.
    path_cycles: u64,
    idle_pj_per_ns: f64,
    stacks: Vec<Option<Started>>,
}

impl Banked {
    pub fn new(device: Device, config: &MachineConfig, stacks: usize) -> Result<Self> {
        Ok(Self {
            clocks: Clocks {
                cycle: PICOSECONDS_AT_1_MHZ,
                tick: (device.tick_ps() * config.clock_mhz).into(),
            },
            path_cycles: config.link_latency_cycles,
            idle_pj_per_ns: device.idle_pj_per_ns()?,
            stacks: (0..stacks).map(|_| None).collect(),
            device,
        })
    }

    /// Takes a beat of one of a stack's ports. `answer` has the cycle in which it was asked.
    pub fn ask(&mut self, stack: usize, port: usize, beat: Beat, answer: Answer, lag: u64) -> Result<()> {
        let Started { origin, timing, ports, unanswered } =
            self.stacks[stack].get_or_insert_with(|| Started {
                origin: answer.cycle,
                timing: Stack::new(&self.device),
                ports: Vec::new(),
                unanswered: 0,
            });
        ports.resize_with(ports.len().max(port + 1), Port::default);
        let Port { pending, answered, last_access } = &mut ports[port];
        let (ticket, mut bursts_left) = ((port, *answered + pending.len() as u64), 0);
        for address in (0..beat.words).map(|index| beat.address + 8 * index) {
            let access = Access { burst: address / self.device.burst_bytes, is_write: beat.write };
            // A burst serves the beats that follow within it, as they are answered no sooner.
            if last_access.replace(access) != Some(access) {
                timing.ask(self.clocks.ticks(answer.cycle - *origin), access, ticket)?;
                bursts_left += 1;
            }
        }
        pending.push_back(Pending { answer, delay: self.path_cycles + lag, bursts_left });
        *unanswered += 1;
        Ok(())
    }

    /// Runs a stack up to the cycle `now`. `answer` gets each beat that is done with its port, and `moved` the cycle and bytes of each burst.
    pub fn advance(
        &mut self,
        stack: usize,
        now: u64,
        mut answer: impl FnMut(usize, Answer),
        mut moved: impl FnMut(u64, u64),
    ) -> Result<()> {
        let busy = self.stacks[stack].as_mut().filter(|started| started.unanswered > 0);
        let Some(Started { origin, timing, ports, unanswered }) = busy else { return Ok(()) };
        timing.advance(self.clocks.ticks(now - *origin), |(port, number), tick| {
            let (port, cycle) = (&mut ports[port], *origin + self.clocks.cycles(tick));
            let beat = &mut port.pending[(number - port.answered) as usize];
            (beat.answer.cycle, beat.bursts_left) = (beat.answer.cycle.max(cycle), beat.bursts_left - 1);
            moved(cycle, self.device.burst_bytes);
        })?;
        for (number, port) in ports.iter_mut().enumerate() {
            while let Some(beat) = port.pending.pop_front_if(|beat| beat.bursts_left == 0) {
                answer(number, Answer { cycle: beat.answer.cycle + beat.delay, ..beat.answer });
                (port.answered, *unanswered) = (port.answered + 1, *unanswered - 1);
            }
            // A controller has no cache.
            port.last_access.take_if(|_| port.pending.is_empty());
        }
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.stacks.iter().flatten().any(|started| started.unanswered > 0)
    }

    /// What the stacks have done, with the energy of refresh and standby for so long. They then start anew.
    pub fn finish(&mut self, seconds: f64) -> Result<Activity> {
        let energy_pj = (self.idle_pj_per_ns * seconds * 1e9 * self.stacks.len() as f64).round();
        let started = self.stacks.iter_mut().filter_map(Option::take);
        let activity: Activity =
            started.map(|stack| stack.timing.finish(self.idle_pj_per_ns)).sum::<Result<_>>()?;
        Ok(activity + Activity { energy_pj, ..Activity::default() })
    }
}
