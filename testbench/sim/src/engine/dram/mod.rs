//! The DRAM arrays of the stacks: the one part of the machine that is a model and not RTL.

mod banked;
mod fixed;

use std::collections::VecDeque;

use anyhow::Result;
use kvmsr_dram::Activity;
use kvmsr_firmware::random::draw;
use kvmsr_isa::address::DRAM_ACCESS_BYTES;

use self::banked::Banked;
use self::fixed::Fixed;
use super::sidebands::{Answer, Asked};
use crate::Setup;
use crate::memory::Memory;
use crate::probe::Timeline;

/// Under jitter, each controller's answers lag by up to this many cycles, drawn anew as often.
const JITTER_LAG: u64 = 512;
/// And each answer lags by up to this many more.
const JITTER_NOISE: u64 = 64;

/// A memory controller, as its DRAM sees it.
pub trait DramPort {
    /// What it has asked in this window, and the answers that are on their way to it.
    fn queues(&mut self) -> (&mut Vec<Asked>, &mut VecDeque<Answer>);
}

enum Timing {
    Fixed(Fixed),
    Banked(Box<Banked>),
}

/// Serves beats in the order of their cycle and port. Data moves at once, and only the answers are timed.
/// None comes within the window of its beat, so serving between windows is exact.
pub struct Dram {
    pub memory: Memory,
    timing: Timing,
    stacks: usize,
    /// For each port, the cycle of the first answer that is on its way, as of the last `serve`.
    first_answers: Vec<Option<u64>>,
    /// The cycle of the last `serve`, if it left a beat whose answer has no cycle yet.
    busy_since: Option<u64>,
    queue: Vec<(usize, Asked)>,
    pub jitter: Option<u64>,
    /// While it is watched: since which cycle, and the bytes that each stack has moved.
    moved: Option<(u64, Vec<Timeline>)>,
    /// Why it answers no more.
    pub failure: Option<String>,
}

impl Dram {
    pub fn new(setup: &Setup) -> Result<Self> {
        let stacks = setup.shape()?.stacks() as usize;
        Ok(Self {
            memory: Memory::default(),
            timing: match setup.dram_device()? {
                Some(device) => Timing::Banked(Box::new(Banked::new(device, &setup.config, stacks)?)),
                None => Timing::Fixed(Fixed::new(&setup.config, stacks)),
            },
            stacks,
            first_answers: Vec::new(),
            busy_since: None,
            queue: Vec::new(),
            jitter: setup.jitter,
            moved: None,
            failure: None,
        })
    }

    pub fn watch(&mut self, since: u64) {
        self.moved = Some((since, vec![Timeline::default(); self.stacks]));
    }

    pub fn recording(&mut self) -> Vec<Timeline> {
        self.moved.take().unwrap_or_default().1
    }

    /// What a banked model has done in a run of so many seconds.
    pub fn finish(&mut self, seconds: f64) -> Result<Activity> {
        match &mut self.timing {
            Timing::Fixed(_) => Ok(Activity::default()),
            Timing::Banked(banked) => banked.finish(seconds),
        }
    }

    /// Serves what the controllers asked in the window that ends at the cycle `now`.
    pub fn serve(&mut self, tiles: &mut [impl DramPort], controllers: &[usize], now: u64) {
        let ports_per_stack = controllers.len() / self.stacks;
        self.first_answers.clear();
        for (stack, own) in controllers.chunks(ports_per_stack).enumerate() {
            for (port, &id) in own.iter().enumerate() {
                let (asked, answers) = tiles[id].queues();
                self.first_answers.push(answers.front().map(|answer| answer.cycle));
                self.queue.extend(asked.drain(..).map(|asked| (port, asked)));
            }
            if self.failure.is_none() {
                self.failure =
                    self.serve_stack(stack, tiles, own, now).err().map(|error| format!("{error:#}"));
            }
            self.queue.clear();
        }
        let is_busy = matches!(&self.timing, Timing::Banked(banked) if banked.is_busy());
        self.busy_since = (is_busy && self.failure.is_none()).then_some(now);
    }

    /// No answer that is on its way comes before this cycle.
    pub fn next_answer(&self) -> Option<u64> {
        self.first_answers.iter().flatten().copied().chain(self.busy_since).min()
    }

    pub fn ports_answered_before(&self, end: u64) -> impl Iterator<Item = usize> {
        (0..self.first_answers.len())
            .filter(move |&port| self.first_answers[port].is_some_and(|cycle| cycle < end))
    }

    /// `own` lists its controllers, which the queue's ports index.
    fn serve_stack(
        &mut self,
        stack: usize,
        tiles: &mut [impl DramPort],
        own: &[usize],
        now: u64,
    ) -> Result<()> {
        let Self { memory, timing, first_answers, queue, jitter, moved, .. } = self;
        let first_port = stack * own.len();
        let mut deliver = |port: usize, answer: Answer| {
            first_answers[first_port + port].get_or_insert(answer.cycle);
            tiles[own[port]].queues().1.push_back(answer);
        };
        let mut record = |cycle: u64, bytes| {
            if let Some((since, stacks)) = moved {
                stacks[stack].add(cycle - *since, bytes);
            }
        };
        queue.sort_unstable_by_key(|(port, asked)| (asked.cycle, *port));
        for &(port, ref asked @ Asked { cycle, beat, .. }) in &*queue {
            let answer = Answer { cycle, system: beat.system, words: move_words(memory, asked) };
            let lag = jitter.map_or(0, |seed| lag(seed, (first_port + port) as u64, cycle));
            match timing {
                Timing::Fixed(fixed) => {
                    let bytes = DRAM_ACCESS_BYTES * (u64::from(beat.opens) + u64::from(beat.straddles));
                    let (start, answered) = fixed.time(stack, cycle, bytes);
                    record(start, bytes);
                    deliver(port, Answer { cycle: answered + lag, ..answer });
                }
                Timing::Banked(banked) => banked.ask(stack, port, beat, answer, lag)?,
            }
        }
        match timing {
            Timing::Fixed(_) => Ok(()),
            Timing::Banked(banked) => banked.advance(stack, now, deliver, record),
        }
    }
}

/// Gives the words that a read finds.
fn move_words(memory: &mut Memory, Asked { beat, words: stored, .. }: &Asked) -> [u64; 2] {
    let mut words = [0; 2];
    for index in 0..beat.words as usize {
        let address = beat.address + 8 * index as u64;
        match beat.write {
            true => memory.pages.set_word(address, stored[index]),
            false => words[index] = memory.pages.word(address),
        }
    }
    if !beat.system && beat.words > 0 {
        memory.reach = memory.reach.max(beat.address + 8 * beat.words);
    }
    words
}

/// A controller takes its answers in order, so noise alone would even out to its maximum under load.
fn lag(seed: u64, controller: u64, cycle: u64) -> u64 {
    let at = |time| draw(draw(seed, controller), time);
    at(cycle / JITTER_LAG) % JITTER_LAG + at(!cycle) % JITTER_NOISE
}
