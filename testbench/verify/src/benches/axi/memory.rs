//! An AXI4 slave that stalls, lets reads pass writes, and checks the master's side of the protocol.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use anyhow::{Result, ensure};
use fastrand::Rng;
use kvmsr_verilated::{Kind, Model, Pin};

use crate::benches::Pace;

const LINE_BYTES: u64 = 64;
/// Of each direction, by the manual.
pub const MOST_BURSTS: usize = 16;
const INCREMENTING: u64 = 1;
const CHANNELS: [(&str, &[&str]); 3] = [
    ("ar", &["addr", "len", "size", "burst", "cache", "prot", "id"]),
    ("aw", &["addr", "len", "size", "burst", "cache", "prot", "id"]),
    ("w", &["data", "strb", "last"]),
];

struct Channel {
    valid: Pin,
    ready: Pin,
    fields: Vec<Pin>,
}

/// The master's pins.
pub struct Bus {
    /// In the order of [`CHANNELS`].
    requests: [Channel; 3],
    /// That of reads and that of writes. The first field is the response's code.
    responses: [Channel; 2],
}

impl Bus {
    pub fn of(kind: &Kind) -> Self {
        let channel = |(name, fields): (&str, &[&str])| {
            let pin = |field: &&str| kind.pin(&format!("m_axi_{name}{field}"));
            Channel { valid: pin(&"valid"), ready: pin(&"ready"), fields: fields.iter().map(pin).collect() }
        };
        let responses: [(&str, &[&str]); 2] = [("r", &["resp", "data", "last"]), ("b", &["resp"])];
        Self { requests: CHANNELS.map(channel), responses: responses.map(channel) }
    }
}

struct Burst {
    address: u64,
    transfers: u64,
}

#[derive(Default)]
pub struct Memory {
    /// What the master has been told.
    pub window: Range<u64>,
    pub attributes: u64,
    /// It never stalls. Or it takes all that it is offered, and answers nothing.
    pub is_prompt: bool,
    pub is_mute: bool,
    /// So many more good responses come before an error, to a read and to a write.
    pub errors_after: [Option<u32>; 2],
    pub has_erred: bool,
    pub bursts: u64,
    pub longest_burst: u64,
    bus_bytes: u64,
    bytes: HashMap<u64, u8>,
    reads: VecDeque<Burst>,
    writes: VecDeque<Burst>,
    data: VecDeque<Vec<u64>>,
    responses: usize,
    /// What each channel offered in vain in the last cycle.
    waiting: [Option<Vec<u64>>; 3],
    offers: [bool; 2],
    paces: [Pace; 6],
}

/// What a word holds until it is written.
pub fn first_word(address: u64) -> u64 {
    Rng::with_seed(address).u64(..)
}

impl Memory {
    pub fn new(bus_bits: u64) -> Self {
        Self { bus_bytes: bus_bits / 8, ..Self::default() }
    }

    /// The reads and the writes.
    pub fn in_flight(&self) -> [usize; 2] {
        [self.reads.len(), self.writes.len() + self.responses]
    }

    /// Sets the inputs of the next tick, and takes what passes in it.
    pub fn step(&mut self, bus: &Bus, model: &mut Model, rng: &mut Rng) -> Result<()> {
        let [takes @ .., gives_data, responds, lands] =
            self.paces.each_mut().map(|pace| self.is_prompt || self.is_mute || pace.acts(rng));
        let is_due = [gives_data && !self.reads.is_empty(), responds && self.responses > 0];
        for (direction, pins) in bus.responses.iter().enumerate() {
            if !self.offers[direction] {
                self.offers[direction] = is_due[direction] && !self.is_mute;
                let response =
                    if self.offers[direction] { self.response(direction, rng) } else { rng.u64(..) };
                model.set(pins.fields[0], response);
                if let [_, data, last] = pins.fields[..] {
                    let burst = self.reads.front().filter(|_| self.offers[0]);
                    model.set(data, burst.map_or(rng.u64(..), |burst| self.read(burst.address)));
                    model.set(last, burst.is_none_or(|burst| burst.transfers == 1).into());
                }
            }
            model.set(pins.valid, self.offers[direction].into());
            if self.offers[direction] && model.get(pins.ready) != 0 {
                self.pass(direction);
            }
        }
        for (index, (pins, takes)) in bus.requests.iter().zip(takes).enumerate() {
            let (channel, _) = CHANNELS[index];
            model.set(pins.ready, takes.into());
            let offer = (model.get(pins.valid) != 0)
                .then(|| Vec::from_iter(pins.fields.iter().map(|&pin| model.get(pin))));
            let waiting = self.waiting[index].take();
            ensure!(
                waiting.is_none() || waiting == offer,
                "`{channel}` went from {waiting:x?} to {offer:x?} untaken"
            );
            match offer {
                Some(offer) if takes && channel == "w" => self.data.push_back(offer),
                Some(offer) if takes => self.accept(channel, &offer)?,
                offer => self.waiting[index] = offer,
            }
        }
        if lands { self.land() } else { Ok(()) }
    }

    fn response(&mut self, direction: usize, rng: &mut Rng) -> u64 {
        let errs = self.errors_after[direction] == Some(0);
        self.errors_after[direction] = self.errors_after[direction].and_then(|left| left.checked_sub(1));
        self.has_erred |= errs;
        // SLVERR or DECERR.
        if errs { rng.u64(2..4) } else { 0 }
    }

    fn pass(&mut self, direction: usize) {
        self.offers[direction] = false;
        if direction == 1 {
            self.responses -= 1;
        } else if let Some(burst) = self.reads.front_mut() {
            (burst.address, burst.transfers) = (burst.address + self.bus_bytes, burst.transfers - 1);
            self.reads.pop_front_if(|burst| burst.transfers == 0);
        }
    }

    fn accept(&mut self, channel: &str, offer: &[u64]) -> Result<()> {
        let &[address, length, size, burst, cache, protection, id] = offer else { unreachable!() };
        let (transfers, end) = (length + 1, address.wrapping_add((length + 1) * self.bus_bytes));
        ensure!(
            (1 << size, burst, protection << 4 | cache, id)
                == (self.bus_bytes, INCREMENTING, self.attributes, 0),
            "`{channel}` has the wrong kind of burst: {offer:x?}"
        );
        ensure!(
            address.is_multiple_of(self.bus_bytes)
                && address / LINE_BYTES == end.wrapping_sub(1) / LINE_BYTES,
            "a burst leaves its line: {offer:x?}"
        );
        ensure!(
            self.window.contains(&address) && end <= self.window.end,
            "a burst leaves the window: {offer:x?}"
        );
        if channel == "ar" { &mut self.reads } else { &mut self.writes }
            .push_back(Burst { address, transfers });
        (self.bursts, self.longest_burst) =
            (self.bursts + 1, self.longest_burst.max(transfers * self.bus_bytes));
        ensure!(
            self.in_flight().iter().all(|&bursts| bursts <= MOST_BURSTS),
            "too many bursts are in flight"
        );
        Ok(())
    }

    fn read(&self, address: u64) -> u64 {
        let byte = |at: u64| {
            self.bytes.get(&at).copied().unwrap_or(first_word(at & !7).to_le_bytes()[at as usize % 8])
        };
        (address..address + self.bus_bytes).rev().fold(0, |data, at| data << 8 | u64::from(byte(at)))
    }

    /// A write takes effect at any time before its response.
    fn land(&mut self) -> Result<()> {
        let whole = self.data.len() as u64;
        let Some(Burst { address, transfers }) = self.writes.pop_front_if(|burst| burst.transfers <= whole)
        else {
            return Ok(());
        };
        for (index, transfer) in (0..).zip(self.data.drain(..transfers as usize)) {
            let &[data, strobes, last] = &transfer[..] else { unreachable!() };
            ensure!(
                (last != 0) == (index + 1 == transfers),
                "`wlast` is wrong in transfer {index} of {transfers}"
            );
            let written = (0..self.bus_bytes).filter(|byte| strobes >> byte & 1 == 1);
            self.bytes.extend(
                written.map(|byte| (address + index * self.bus_bytes + byte, (data >> (8 * byte)) as u8)),
            );
        }
        self.responses += 1;
        Ok(())
    }
}
