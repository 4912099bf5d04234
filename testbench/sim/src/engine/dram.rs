//! The DRAM arrays of the stacks: the one part of the machine that is a model and not RTL.

use std::collections::VecDeque;

use kvmsr_firmware::random::draw;
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::address::DRAM_ACCESS_BYTES;

use super::sidebands::{Answer, Asked};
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

/// Serves beats in the order of their cycle and port. Each waits for its stack's bandwidth, and is
/// answered a fixed latency later. That is at least a window, so serving between windows is exact.
pub struct Dram {
    pub memory: Memory,
    latency: u64,
    bytes_per_cycle: u64,
    /// When each stack is next free, in bytes that it could have moved since cycle 0.
    free_at: Vec<u64>,
    /// For each port, the cycle of the first answer that is on its way, as of the last `serve`.
    first_answers: Vec<Option<u64>>,
    queue: Vec<(usize, Asked)>,
    pub jitter: Option<u64>,
    /// While it is watched: since which cycle, and the bytes that each stack has moved.
    moved: Option<(u64, Vec<Timeline>)>,
}

impl Dram {
    pub fn new(config: &MachineConfig, stacks: u64, jitter: Option<u64>) -> Self {
        Self {
            memory: Memory::default(),
            latency: config.dram_latency_cycles,
            bytes_per_cycle: config.dram_bytes_per_cycle,
            free_at: vec![0; stacks as usize],
            first_answers: Vec::new(),
            queue: Vec::new(),
            jitter,
            moved: None,
        }
    }

    pub fn watch(&mut self, since: u64) {
        self.moved = Some((since, vec![Timeline::default(); self.free_at.len()]));
    }

    pub fn recording(&mut self) -> Vec<Timeline> {
        self.moved.take().unwrap_or_default().1
    }

    /// Serves what the controllers asked in the last window.
    pub fn serve(&mut self, tiles: &mut [impl DramPort], controllers: &[usize]) {
        let ports_per_stack = controllers.len() / self.free_at.len();
        self.first_answers.clear();
        for (stack, own) in controllers.chunks(ports_per_stack).enumerate() {
            for (port, &id) in (stack * ports_per_stack..).zip(own) {
                let (asked, answers) = tiles[id].queues();
                self.first_answers.push(answers.front().map(|answer| answer.cycle));
                self.queue.extend(asked.drain(..).map(|asked| (port, asked)));
            }
            self.serve_queue(stack, tiles, controllers);
        }
    }

    /// The cycle of the first answer that is on its way.
    pub fn next_answer(&self) -> Option<u64> {
        self.first_answers.iter().flatten().copied().min()
    }

    pub fn ports_answered_before(&self, end: u64) -> impl Iterator<Item = usize> {
        (0..self.first_answers.len())
            .filter(move |&port| self.first_answers[port].is_some_and(|cycle| cycle < end))
    }

    fn serve_queue(&mut self, stack: usize, tiles: &mut [impl DramPort], controllers: &[usize]) {
        self.queue.sort_unstable_by_key(|(port, asked)| (asked.cycle, *port));
        for (port, Asked { cycle, beat, words: stored }) in self.queue.drain(..) {
            let mut words = [0; 2];
            for index in 0..beat.words as usize {
                let address = beat.address + 8 * index as u64;
                match beat.write {
                    true => self.memory.pages.set_word(address, stored[index]),
                    false => words[index] = self.memory.pages.word(address),
                }
            }
            if !beat.system && beat.words > 0 {
                self.memory.reach = self.memory.reach.max(beat.address + 8 * beat.words);
            }
            let start = self.free_at[stack].max(cycle * self.bytes_per_cycle);
            self.free_at[stack] =
                start + DRAM_ACCESS_BYTES * (u64::from(beat.opens) + u64::from(beat.straddles));
            if let Some((since, stacks)) = &mut self.moved {
                stacks[stack].add(start / self.bytes_per_cycle - *since, self.free_at[stack] - start);
            }
            let lag = self.jitter.map_or(0, |seed| lag(seed, port as u64, cycle));
            let cycle = start / self.bytes_per_cycle + self.latency + lag;
            tiles[controllers[port]].queues().1.push_back(Answer { cycle, system: beat.system, words });
            self.first_answers[port].get_or_insert(cycle);
        }
    }
}

/// A controller takes its answers in order, so noise alone would even out to its maximum under load.
fn lag(seed: u64, controller: u64, cycle: u64) -> u64 {
    let at = |time| draw(draw(seed, controller), time);
    at(cycle / JITTER_LAG) % JITTER_LAG + at(!cycle) % JITTER_NOISE
}
