//! Where a lane's time goes.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use kvmsr_isa::LaneNumber;
use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::message::{Access, Cargo, Class, EventWord, Net, Request};

use super::Timeline;
use super::activity::Step;
use super::frequent_keys::FrequentKeys;
use super::pins::{Flit, Sample};

/// Sums over all lanes.
pub struct CodeProfile {
    /// For each instruction: its cycles, and the threads that started at it, and theirs.
    pub cycles: Counts,
    pub starts: Counts,
    pub thread_cycles: Counts,
    /// For each class, its threads by log2 of their cycles.
    pub sizes: [Counts; Class::ALL.len()],
}

pub struct Counts(Vec<AtomicU64>);

impl Counts {
    fn new(count: usize) -> Self {
        Self(std::iter::repeat_with(AtomicU64::default).take(count).collect())
    }

    fn add(&self, index: u64, more: u64) {
        self.0.get(index as usize).map(|count| count.fetch_add(more, Relaxed));
    }

    pub fn values(&self) -> impl Iterator<Item = u64> {
        self.0.iter().map(|count| count.load(Relaxed))
    }
}

impl CodeProfile {
    pub fn new(instructions: usize) -> Self {
        let [cycles, starts, thread_cycles] = [instructions; 3].map(Counts::new);
        Self {
            cycles,
            starts,
            thread_cycles,
            sizes: std::array::from_fn(|_| Counts::new(u64::BITS as usize)),
        }
    }
}

#[derive(Default)]
pub struct LaneProfile {
    /// Cycles in which a handler holds the lane.
    pub held: Timeline,
    /// Messages that have arrived and not begun, spilled ones too.
    pub queued: Timeline<true>,
    pub flits_in: Timeline,
    pub flits_out: Timeline,
    /// Pairs that the merge unit took.
    pub pairs_in: Timeline,
    /// Cycles with no handler, in which the lane awaits a reply from memory.
    pub memory_waits: u64,
    /// Requests that memory has answered, and all their cycles.
    pub replies: u64,
    pub reply_cycles: u64,
    /// Task threads that are alive, and cycles in which any is.
    pub tasks: Timeline,
    pub has_tasks: Timeline,
    /// Cycles in which a reduce is alive or a pair arrives.
    pub reducing: u64,
    /// The first operands of the pairs that have arrived.
    pub keys: FrequentKeys,
    alive: [u64; Class::ALL.len()],
    unanswered: u64,
    waiting: u64,
    next_cycle: u64,
    since_retirement: u64,
}

impl LaneProfile {
    pub fn add(&mut self, lane: LaneNumber, sample: &Sample, step: &Step, code: &CodeProfile) {
        let cycle = sample.cycle;
        let slept = cycle - std::mem::replace(&mut self.next_cycle, cycle + 1);
        self.reply_cycles += self.unanswered * (slept + 1);
        if self.unanswered > 0 {
            self.memory_waits += slept + u64::from(step.running.is_none());
        }
        let tasks = self.alive[Class::Task as usize];
        self.tasks.add_over(cycle - slept..cycle + 1, tasks);
        self.has_tasks.add_over(cycle - slept..cycle + 1, tasks.min(1));
        let is_pair = |flit: &Flit| {
            flit.header.net == Net::Event && EventWord::unpack(flit.words[0]).class == Class::Reduce
        };
        let pair = step.arrived.filter(is_pair).inspect(|flit| self.keys.add(flit.words[1]));
        self.reducing +=
            if self.alive[Class::Reduce as usize] > 0 { slept + 1 } else { pair.is_some().into() };
        if let Some(thread) = step.running {
            let alive = &mut self.alive[thread.class as usize];
            *alive = (*alive + u64::from(thread.cycles == 1)).saturating_sub(step.ends.into());
            self.held.add(cycle, 1);
            self.since_retirement += 1;
            if sample.retires {
                let cycles = std::mem::take(&mut self.since_retirement);
                code.cycles.add((sample.pc - CODE_BASE) / 4, cycles);
                code.thread_cycles.add(thread.label, cycles);
            }
            if thread.cycles == 1 {
                code.starts.add(thread.label, 1);
            }
            if step.ends {
                code.sizes[thread.class as usize].add(thread.cycles.ilog2().into(), 1);
            }
        }
        self.flits_in.add(cycle, sample.rx.header.valid.into());
        self.flits_out.add(cycle, sample.tx.header.valid.into());
        self.pairs_in.add(cycle, sample.merge.took.into());
        self.waiting = (self.waiting + u64::from(sample.merge.gave)).saturating_sub(sample.merge.took.into());
        self.count_packets(lane, step);
        self.queued.add(cycle, self.waiting);
    }

    fn count_packets(&mut self, lane: LaneNumber, step: &Step) {
        if let Some(Flit { header, words }) = step.arrived {
            let is_reply = match header.net {
                Net::System => header.cargo == Cargo::Message,
                net => net == Net::Reply && header.from == lane,
            };
            self.unanswered = self.unanswered.saturating_sub(is_reply.into());
            self.replies += u64::from(is_reply);
            self.waiting += u64::from(header.net != Net::System && EventWord::unpack(words[0]).live);
        }
        let mut is_detour = false;
        if let Some(Flit { header, words }) = step.sent {
            self.unanswered +=
                u64::from(header.to_memory && Request::unpack(words[0]).access != Access::Spill);
            is_detour = header.net == Net::Reply;
        }
        self.waiting = self.waiting.saturating_sub(u64::from(is_detour) + u64::from(step.taken.is_some()));
    }
}
