//! What a lane's ports show in one cycle.

use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::merge::MergeStep;
use kvmsr_isa::message::Header;
use kvmsr_verilated::{Kind, Model, Pin, WordPin};

#[derive(Clone, Copy, Debug, Default)]
pub struct Flit {
    pub header: Header,
    pub words: [u64; 3],
}

/// The link in both directions, and the fields of `kvmsr_hdl::types::Trace`.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub cycle: u64,
    pub rx: Flit,
    pub tx: Flit,
    pub retires: bool,
    pub pc: u64,
    pub sends: bool,
    pub rd: usize,
    pub value: u64,
    pub is_slow: bool,
    pub begins: bool,
    pub thread: u64,
    pub event_word: u64,
    pub queued: bool,
    pub merge: MergeSample,
}

/// The fields of `kvmsr_hdl::types::MergeTrace`.
#[derive(Clone, Copy, Default)]
pub struct MergeSample {
    pub took: bool,
    pub step: MergeStep,
    pub slot: u64,
    pub gave: bool,
}

#[derive(Clone, Copy)]
pub struct Ports {
    pub number: Pin,
    pub lanes: Pin,
    now: WordPin,
    links: [[WordPin; 4]; 2],
    trace: [Pin; 10],
    merge: [Pin; 4],
}

impl Ports {
    pub fn of(lane: &Kind) -> Self {
        let link =
            |name| ["header", "word0", "word1", "word2"].map(|word| lane.word_pin(&format!("{name}_{word}")));
        let trace =
            ["retires", "pc", "sends", "rd", "value", "is_slow", "begins", "thread", "event_word", "queued"];
        Self {
            number: lane.pin("number"),
            lanes: lane.pin("lanes"),
            now: lane.word_pin("now"),
            links: ["rx", "tx"].map(link),
            trace: trace.map(|field| lane.pin(&format!("trace_{field}"))),
            merge: ["took", "step", "slot", "gave"].map(|field| lane.pin(&format!("trace_merge_{field}"))),
        }
    }

    pub fn sample(&self, lane: &Model) -> Sample {
        let flit = |pins: [WordPin; 4]| {
            let [header, words @ ..] = pins.map(|pin| lane.get_word(pin));
            Flit { header: Header::unpack(header), words }
        };
        let [retires, pc, sends, rd, value, is_slow, begins, thread, event_word, queued] =
            self.trace.map(|pin| lane.get(pin));
        let [took, step, slot, gave] = self.merge.map(|pin| lane.get(pin));
        Sample {
            cycle: lane.get_word(self.now),
            rx: flit(self.links[0]),
            tx: flit(self.links[1]),
            retires: retires != 0,
            pc: CODE_BASE + 4 * pc,
            sends: sends != 0,
            rd: rd as usize,
            value,
            is_slow: is_slow != 0,
            begins: begins != 0,
            thread,
            event_word,
            queued: queued != 0,
            merge: MergeSample { took: took != 0, step: MergeStep::from_code(step), slot, gave: gave != 0 },
        }
    }
}
