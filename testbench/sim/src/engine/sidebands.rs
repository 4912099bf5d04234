//! The *sideband* of each kind of tile: the ports that it has beside its links.

use std::collections::VecDeque;
use std::sync::Arc;

use kvmsr_flatten::TRACES;
use kvmsr_hdl::network::Routes;
use kvmsr_isa::message::Beat;
use kvmsr_verilated::{Kind, Model, Pin, WordPin};

use crate::machine::Flit;
use crate::probe::{Probe, Watch};

/// The four words of a flit port.
pub struct FlitPins([WordPin; 4]);

impl FlitPins {
    pub fn new(kind: &Kind, name: &str) -> Self {
        Self(["header", "word0", "word1", "word2"].map(|field| kind.word_pin(&format!("{name}_{field}"))))
    }

    #[inline]
    pub fn set(&self, model: &mut Model, flit: Flit) {
        self.0.into_iter().zip(flit).for_each(|(pin, word)| model.set_word(pin, word));
    }

    #[inline]
    pub fn clear(&self, model: &mut Model) {
        model.set_word(self.0[0], 0);
    }

    /// Whether it carries a flit or a credit.
    #[inline]
    pub fn is_driven(&self, model: &Model) -> bool {
        model.get_word(self.0[0]) != 0
    }

    #[inline]
    pub fn get(&self, model: &Model) -> Flit {
        self.0.map(|pin| model.get_word(pin))
    }
}

pub trait Sideband {
    /// Whether it has something for the tile in this cycle or before.
    fn has_input(&self, _now: u64) -> bool {
        false
    }

    /// The links on which the tile may be sending.
    #[inline]
    fn driven_ports(&self, _model: &Model) -> u64 {
        1
    }

    fn before_tick(&mut self, _model: &mut Model, _now: u64) {}

    fn after_tick(&mut self, _model: &mut Model, _now: u64) {}
}

pub struct RouterSideband {
    driven: Pin,
}

impl RouterSideband {
    pub fn new(kind: &Kind, model: &mut Model, routes: &Routes) -> Self {
        routes
            .fields()
            .into_iter()
            .for_each(|(name, value)| model.set(kind.pin(&format!("routes_{name}")), value));
        Self { driven: kind.pin("driven") }
    }
}

impl Sideband for RouterSideband {
    #[inline]
    fn driven_ports(&self, model: &Model) -> u64 {
        model.get(self.driven)
    }
}

pub struct RepeaterSideband;

impl Sideband for RepeaterSideband {
    #[inline]
    fn driven_ports(&self, _: &Model) -> u64 {
        0b11
    }
}

pub struct LaneSideband {
    now: WordPin,
    pub number: u64,
    lanes: u64,
    pub probe: Option<Box<Probe>>,
}

impl LaneSideband {
    pub fn new(kind: &Kind, model: &mut Model, number: u64, lanes: u64) -> Self {
        let side = Self { now: kind.word_pin("now"), number, lanes, probe: None };
        side.introduce(kind, model);
        side
    }

    /// Tells a model which lane it is.
    pub fn introduce(&self, kind: &Kind, model: &mut Model) {
        model.set(kind.pin("number"), self.number);
        model.set(kind.pin("lanes"), self.lanes);
    }

    /// Attaches a probe to a lane that is at rest, if anything of it is wanted.
    pub fn watch(&mut self, watch: &Arc<Watch>, kind: &Kind, model: &mut Model) {
        self.probe = Probe::new(watch, kind, self.number);
        if self.probe.is_some() && kind.has_port(TRACES) {
            // The fast text brings its trace up to date only in a tick, and one at rest changes nothing else.
            model.set(kind.pin(TRACES), 1);
            model.tick();
        }
    }
}

impl Sideband for LaneSideband {
    #[inline]
    fn before_tick(&mut self, model: &mut Model, now: u64) {
        model.set_word(self.now, now);
        if let Some(probe) = &mut self.probe {
            probe.observe(model);
        }
    }
}

pub struct HostSideband {
    pub to_machine: VecDeque<Flit>,
    /// Each with the cycle in which the port showed it.
    pub from_machine: VecDeque<(u64, Flit)>,
    write: FlitPins,
    write_ready: Pin,
    read: FlitPins,
    read_valid: Pin,
}

impl HostSideband {
    pub fn new(kind: &Kind, model: &mut Model) -> Self {
        model.set(kind.pin("read_ready"), 1);
        Self {
            to_machine: VecDeque::new(),
            from_machine: VecDeque::new(),
            write: FlitPins::new(kind, "write"),
            write_ready: kind.pin("write_ready"),
            read: FlitPins::new(kind, "read"),
            read_valid: kind.pin("read_valid"),
        }
    }
}

impl Sideband for HostSideband {
    fn has_input(&self, _: u64) -> bool {
        !self.to_machine.is_empty()
    }

    fn before_tick(&mut self, model: &mut Model, _: u64) {
        let next = if model.get(self.write_ready) != 0 { self.to_machine.pop_front() } else { None };
        self.write.set(model, next.unwrap_or_default());
    }

    fn after_tick(&mut self, model: &mut Model, now: u64) {
        if model.get(self.read_valid) != 0 {
            self.from_machine.push_back((now + 1, self.read.get(model)));
        }
    }
}

/// A beat that a controller has asked of its DRAM.
pub struct Asked {
    pub cycle: u64,
    pub beat: Beat,
    pub words: [u64; 2],
}

/// The DRAM's answer, and the cycle in which the controller gets it.
pub struct Answer {
    pub cycle: u64,
    pub system: bool,
    pub words: [u64; 2],
}

pub struct ControllerSideband {
    pub asked: Vec<Asked>,
    pub answers: VecDeque<Answer>,
    asking: Pin,
    beat: WordPin,
    stored: [WordPin; 2],
    answering: Pin,
    system: Pin,
    loaded: [WordPin; 2],
}

impl ControllerSideband {
    pub fn new(kind: &Kind) -> Self {
        Self {
            asked: Vec::new(),
            answers: VecDeque::new(),
            asking: kind.pin("dram_valid"),
            beat: kind.word_pin("dram_beat"),
            stored: ["dram_word1", "dram_word2"].map(|name| kind.word_pin(name)),
            answering: kind.pin("answer_valid"),
            system: kind.pin("answer_system"),
            loaded: ["answer_word1", "answer_word2"].map(|name| kind.word_pin(name)),
        }
    }
}

impl Sideband for ControllerSideband {
    #[inline]
    fn has_input(&self, now: u64) -> bool {
        self.answers.front().is_some_and(|answer| answer.cycle <= now)
    }

    #[inline]
    fn before_tick(&mut self, model: &mut Model, now: u64) {
        let answer = self.answers.pop_front_if(|answer| answer.cycle <= now);
        model.set(self.answering, answer.is_some().into());
        if let Some(Answer { system, words, .. }) = answer {
            model.set(self.system, system.into());
            self.loaded.into_iter().zip(words).for_each(|(pin, word)| model.set_word(pin, word));
        }
    }

    #[inline]
    fn after_tick(&mut self, model: &mut Model, now: u64) {
        if model.get(self.asking) != 0 {
            let words = self.stored.map(|pin| model.get_word(pin));
            self.asked.push(Asked { cycle: now, beat: Beat::unpack(model.get_word(self.beat)), words });
        }
    }
}
