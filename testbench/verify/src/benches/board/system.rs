//! The board in its surroundings, and a host at the end of its serial line.

use std::collections::{HashMap, VecDeque};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use kvmsr_board::{Emulator, frames};
use kvmsr_fpga::{Choices, Design};
use kvmsr_hdl::Identity;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_isa::link::{BAUD, FLAG, LED_LINK, LinkOp, Order, Status};
use kvmsr_isa::message::Beat;
use kvmsr_verilated::{Kind, Pin};

use super::speech::Speech;
use crate::benches::host_streams::HostStreams;
use crate::benches::{INNER, Pace, hollowed};

/// The board says its next byte far sooner, even while the SDRAM powers up.
const PATIENCE: u64 = 30_000;
/// The host's rate is off by this share, one way or the other.
const RATE_ERROR: f64 = 0.03;
const COLUMNS: u64 = 512;
/// Each of 8,192 rows needs one within 64 ms.
const NS_BETWEEN_REFRESHES: u64 = 7812;

/// The board of `make fpga`, with the fewest lanes.
#[derive(Clone)]
pub struct Board {
    design: Design,
    identity: Identity,
}

impl Board {
    /// The module that a bench stands in for.
    pub const MACHINE: &str = "kvmsr_cluster";

    pub fn new() -> Result<Self> {
        let design = Design::new(Choices { lanes: 1, clock_mhz: None, baud: BAUD })?;
        Ok(Self { identity: on_a_large_stack(&design, Design::identity)?, design })
    }

    pub fn export(&self) -> Result<Verilog> {
        on_a_large_stack(&self.design, Design::verilog)
    }

    pub fn hollow(&self) -> Result<Verilog> {
        Ok(hollowed(&self.export()?, Self::MACHINE))
    }
}

/// A design's blocks are built on the stack, and outgrow that of a test's thread.
fn on_a_large_stack<T: Send + 'static>(design: &Design, export: fn(&Design) -> Result<T>) -> Result<T> {
    let (builder, design) = (std::thread::Builder::new().stack_size(16 << 20), design.clone());
    builder.spawn(move || export(&design))?.join().expect("an export does not panic")
}

pub struct System<'a> {
    pub design: &'a Design,
    pub identity: &'a Identity,
    pub emulator: Emulator,
    pub speech: Speech,
    pub rng: Rng,
    pub now: u64,
    pub host: HostStreams,
    /// The machine's beats, each of one word, and the channel and any word of each answer that it awaits.
    pub unasked: VecDeque<(Beat, u64)>,
    pub awaited: VecDeque<(bool, Option<u64>)>,
    pub is_eager: bool,
    /// By their numbers.
    pub words: HashMap<u64, u64>,
    /// The machine's resets, the cycles that it has counted since the last, and when it last counted none.
    pub resets: u64,
    pub ticks: u64,
    pub last_pause: u64,
    /// When the SDRAM was last refreshed, and how often.
    pub last_refresh: u64,
    pub refreshes: u64,
    pub serial: u64,
    kind: &'a Kind,
    pace: Pace,
    request: [Pin; 3],
    answer: [Pin; 4],
    /// `reset` and `ticks` of the machine, the serial output, the LEDs, and the SDRAM's address and command.
    watched: [Pin; 8],
}

impl<'a> System<'a> {
    pub fn new(kind: &'a Kind, Board { design, identity }: &'a Board, mut rng: Rng) -> Result<Self> {
        let inner = |name: &str| kind.pin(&format!("{INNER}{name}"));
        let divisor = design.divisor * if rng.bool() { 1.0 + RATE_ERROR } else { 1.0 - RATE_ERROR };
        let mut system = Self {
            design,
            identity,
            speech: Speech::new(design.divisor),
            emulator: Emulator::new(kind, design.clock_hz(), divisor),
            rng,
            now: 0,
            host: HostStreams::new(kind),
            unasked: VecDeque::new(),
            awaited: VecDeque::new(),
            is_eager: false,
            words: HashMap::new(),
            resets: 0,
            ticks: 0,
            last_pause: 0,
            last_refresh: 0,
            refreshes: 0,
            serial: 0,
            kind,
            pace: Pace::default(),
            request: ["dram_valid", "dram_beat", "dram_word1"].map(inner),
            answer: ["answer_valid", "answer_system", "answer_word1", "answer_word2"].map(inner),
            watched: [
                inner("reset"),
                inner("ticks"),
                kind.pin("serial_out"),
                kind.pin("leds"),
                kind.pin("sdram_address"),
                kind.pin("sdram_ras_n"),
                kind.pin("sdram_cas_n"),
                kind.pin("sdram_we_n"),
            ],
        };
        system.set_machine("quiet", 1);
        system.tick()?;
        ensure!(system.leds() & 1 == 0, "the board says at once that it is out of reset");
        system.wait(32)?;
        ensure!(
            system.resets > 0 && system.leds() == 1,
            "after its reset the board shows {:#b}",
            system.leds()
        );
        Ok(system)
    }

    pub fn set_machine(&mut self, output: &str, value: u64) {
        self.emulator.model.set(self.kind.pin(&format!("{INNER}{output}")), value);
    }

    pub fn leds(&self) -> u64 {
        self.emulator.model.get(self.kind.pin("leds"))
    }

    pub fn tick(&mut self) -> Result<()> {
        self.host.drive(&mut self.emulator.model, &mut self.rng);
        let has_room =
            (self.awaited.len() as u64) < kvmsr_hdl::memory::most_unanswered_beats(&self.design.config);
        let asked =
            self.unasked.pop_front_if(|_| has_room && (self.is_eager || self.pace.acts(&mut self.rng)));
        let request = asked.map_or([0, self.now, self.now], |(beat, word)| [1, beat.pack(), word]);
        self.request.into_iter().zip(request).for_each(|(pin, value)| self.emulator.model.set(pin, value));
        if let Some((Beat { address, write, system, .. }, word)) = asked {
            self.words.extend(write.then_some((address / 8, word)));
            self.awaited.push_back((system, self.words.get(&(address / 8)).copied().filter(|_| !write)));
        }

        self.emulator.cycle()?;
        self.now += 1;
        let model = &self.emulator.model;
        self.host.sample(model)?;
        let [reset, ticks, level, leds, address, command @ ..] = self.watched.map(|pin| model.get(pin));
        self.speech.hear(level != 0)?;
        ensure!(
            !self.speech.is_within_a_byte() || leds >> LED_LINK & 1 == 1,
            "no LED shows the link at work"
        );
        ensure!(command[..2] != [1, 0] || address < COLUMNS, "it reads or writes column {address:#x}");
        let [valid, system, word, spare] = self.answer.map(|pin| model.get(pin));
        if reset != 0 {
            (self.resets, self.ticks) = (self.resets + 1, 0);
            self.unasked.clear();
            self.awaited.clear();
        } else if valid != 0 {
            let (channel, wanted) =
                self.awaited.pop_front().context("the machine got an answer to no beat")?;
            let found = (system != 0, word, spare);
            ensure!(
                found == (channel, wanted.unwrap_or(word), 0),
                "the machine got {found:x?} for {wanted:x?}"
            );
        }
        (self.ticks, self.last_pause) =
            if ticks != 0 { (self.ticks + 1, self.last_pause) } else { (self.ticks, self.now) };
        if command == [0, 0, 1] {
            (self.last_refresh, self.refreshes) = (self.now, self.refreshes + 1);
        }
        // One may wait for a burst.
        let is_stale = self.refreshes > 0 && self.now > self.last_refresh + self.between_refreshes() + 16;
        ensure!(!is_stale, "the SDRAM has had no refresh since cycle {}", self.last_refresh);
        Ok(())
    }

    /// The most cycles that the data sheet allows.
    pub fn between_refreshes(&self) -> u64 {
        NS_BETWEEN_REFRESHES * self.design.config.clock_mhz / 1000
    }

    pub fn wait(&mut self, cycles: u64) -> Result<()> {
        (0..cycles).try_for_each(|_| self.tick())
    }

    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> Result<()> {
        for _ in 0..PATIENCE {
            if holds(self) {
                return Ok(());
            }
            self.tick()?;
        }
        anyhow::bail!("it waits in vain until {what}")
    }

    /// A frame with a new serial number.
    pub fn frame(&mut self, op: LinkOp, address: u64, count: u64, items: &[u8]) -> Vec<u8> {
        self.serial = (self.serial + self.rng.u64(1..256)) % 256;
        let order = Order { op, address, count, serial: self.serial, spare: 0 };
        frames::encode(&[&order.pack().to_le_bytes(), items].concat())
    }

    /// Sends bytes, and reads one frame.
    pub fn exchange(&mut self, bytes: &[u8]) -> Result<(Status, Vec<u64>)> {
        self.emulator.line.to_board.extend(bytes);
        while !self.emulator.line.to_board.is_empty() {
            self.tick()?;
        }
        let mut heard = Vec::new();
        while heard.last() != Some(&FLAG) {
            self.until("the board speaks", |system| !system.emulator.line.from_board.is_empty())?;
            heard.append(&mut self.emulator.line.from_board);
        }
        let words =
            frames::decode(&heard[..heard.len() - 1]).with_context(|| format!("it answered {heard:x?}"))?;
        let status = Status::unpack(words[0]);
        ensure!(
            status.spare == 0 && (status.damaged || status.serial == self.serial),
            "the status is {status:?}"
        );
        Ok((status, words[1..].to_vec()))
    }

    pub fn order(
        &mut self,
        op: LinkOp,
        address: u64,
        count: u64,
        items: &[u8],
    ) -> Result<(Status, Vec<u64>)> {
        let frame = self.frame(op, address, count, items);
        let (status, words) = self.exchange(&frame)?;
        let due = if matches!(op, LinkOp::Begin | LinkOp::ReadMemory | LinkOp::ReadLog) { count } else { 0 };
        ensure!(
            !status.damaged && words.len() as u64 == due,
            "{op:?} gave {status:?} and {} words",
            words.len()
        );
        Ok((status, words))
    }

    pub fn status(&mut self) -> Result<Status> {
        Ok(self.order(LinkOp::ReadMemory, 0, 0, &[])?.0)
    }
}
