//! Stands in for `kvmsr_top`: its host port, and its controllers' requests to memory.

use std::collections::{HashMap, VecDeque};

use anyhow::{Result, ensure};
use fastrand::Rng;
use kvmsr_isa::message::Beat;
use kvmsr_verilated::{Kind, Model, Pin};

use super::memory::first_word;
use crate::benches::host_streams::HostStreams;
use crate::benches::{INNER, Pace};

pub struct Controller {
    pub unasked: VecDeque<(Beat, [u64; 2])>,
    /// The channel and the words of each answer that is owed.
    pub awaited: VecDeque<[u64; 3]>,
    request: [Pin; 4],
    answer: [Pin; 4],
    pace: Pace,
}

pub struct Machine {
    pub host: HostStreams,
    pub controllers: Vec<Controller>,
    pub is_quiet: bool,
    /// Its controllers ask as soon as they may.
    pub is_eager: bool,
    pub base: u64,
    /// The controller of each answer so far.
    pub answered: Vec<usize>,
    /// Whether it was reset at the last edge.
    pub is_reset: bool,
    most_unanswered: usize,
    /// By their offsets. No two controllers share one, as their order is open.
    words: HashMap<u64, u64>,
    quiet: Pin,
    reset: Pin,
}

impl Machine {
    pub fn new(kind: &Kind, most_unanswered: u64) -> Self {
        let pin = |name: &str| kind.pin(&format!("{INNER}{name}"));
        let controller = |number: usize| Controller {
            unasked: VecDeque::new(),
            awaited: VecDeque::new(),
            request: ["valid", "beat", "word1", "word2"].map(|field| pin(&format!("dram_{number}_{field}"))),
            answer: ["valid", "system", "word1", "word2"]
                .map(|field| pin(&format!("answer_{number}_{field}"))),
            pace: Pace::default(),
        };
        let numbers = (0..).take_while(|number| kind.has_port(&format!("{INNER}dram_{number}_valid")));
        Self {
            host: HostStreams::new(kind),
            controllers: numbers.map(controller).collect(),
            is_quiet: true,
            is_eager: false,
            base: 0,
            answered: Vec::new(),
            is_reset: false,
            most_unanswered: most_unanswered as usize,
            words: HashMap::new(),
            quiet: pin("quiet"),
            reset: pin("reset"),
        }
    }

    /// Memory has its first words there.
    pub fn move_to(&mut self, base: u64) {
        self.base = base;
        self.words.clear();
    }

    pub fn is_served(&self) -> bool {
        self.controllers
            .iter()
            .all(|controller| controller.unasked.is_empty() && controller.awaited.is_empty())
    }

    /// What memory holds at an offset, once all that was asked is done.
    pub fn word(&self, offset: u64) -> u64 {
        self.words.get(&offset).copied().unwrap_or_else(|| first_word(self.base + offset))
    }

    pub fn drive(&mut self, model: &mut Model, rng: &mut Rng) {
        model.set(self.quiet, self.is_quiet.into());
        self.host.drive(model, rng);
        for number in 0..self.controllers.len() {
            let Controller { unasked, awaited, request, pace, .. } = &mut self.controllers[number];
            let may = awaited.len() < self.most_unanswered;
            let (pins, asked) =
                (*request, unasked.pop_front_if(|_| may && (self.is_eager || pace.acts(rng))));
            let noise = rng.u64(..);
            let values = asked
                .map_or([0, noise, noise, noise], |(beat, [first, second])| [1, beat.pack(), first, second]);
            pins.into_iter().zip(values).for_each(|(pin, value)| model.set(pin, value));
            if let Some((beat, words)) = asked {
                let answer = self.serve(beat, words);
                self.controllers[number].awaited.push_back(answer);
            }
        }
    }

    fn serve(&mut self, beat: Beat, words: [u64; 2]) -> [u64; 3] {
        let mut answer = [beat.system.into(), 0, 0];
        for (index, offset) in (beat.address..).step_by(8).take(beat.words as usize).enumerate() {
            match beat.write {
                true => drop(self.words.insert(offset, words[index])),
                false => answer[1 + index] = self.word(offset),
            }
        }
        answer
    }

    pub fn sample(&mut self, model: &Model) -> Result<()> {
        self.host.sample(model)?;
        self.is_reset = model.get(self.reset) != 0;
        for (number, controller) in self.controllers.iter_mut().enumerate() {
            let [valid, answer @ ..] = controller.answer.map(|pin| model.get(pin));
            if self.is_reset {
                controller.unasked.clear();
                controller.awaited.clear();
            } else if valid != 0 {
                let awaited = controller.awaited.pop_front();
                ensure!(Some(answer) == awaited, "controller {number} got {answer:x?}, and not {awaited:x?}");
                self.answered.push(number);
            }
        }
        Ok(())
    }
}
