//! The memory controller, between a peer and a DRAM that answers late.

use std::collections::{HashMap, VecDeque};

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::address::DRAM_ACCESS_BYTES;
use kvmsr_isa::message::{Access, Beat, Cargo, EventWord, HOST_LANE, Header, Net, Request};
use kvmsr_verilated::{Kind, Model, Pin};

use super::Pace;
use super::peer::{Flit, Peer};

/// Neither the peer nor the DRAM stalls for nearly this long.
const PATIENCE: u64 = 20_000;
/// Few enough that reads often follow writes.
const REGION_WORDS: u64 = 48;

/// A word that was never written holds a hash of its address.
#[derive(Default, PartialEq)]
struct Words(HashMap<u64, u64>);

impl Words {
    fn get(&self, address: u64) -> u64 {
        self.0.get(&address).copied().unwrap_or(address.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

struct Dram {
    request: [Pin; 4],
    answer: [Pin; 4],
    words: Words,
    answers: VecDeque<[u64; 4]>,
    pace: Pace,
    accesses: u64,
}

impl Dram {
    fn drive(&mut self, model: &mut Model, rng: &mut Rng) {
        let noise = [0, rng.u64(..), rng.u64(..), rng.u64(..)];
        let answer = self.answers.pop_front_if(|_| self.pace.acts(rng)).unwrap_or(noise);
        self.answer.into_iter().zip(answer).for_each(|(pin, value)| model.set(pin, value));
    }

    /// Returns whether there was a beat.
    fn sample(&mut self, model: &Model) -> bool {
        let [valid, beat, stored @ ..] = self.request.map(|pin| model.get(pin));
        let (beat, mut loaded) = (Beat::unpack(beat), [0; 2]);
        if valid != 0 {
            for (index, address) in (beat.address..).step_by(8).take(beat.words.min(2) as usize).enumerate() {
                match beat.write {
                    true => drop(self.words.0.insert(address, stored[index])),
                    false => loaded[index] = self.words.get(address),
                }
            }
            self.accesses += u64::from(beat.opens) + u64::from(beat.straddles);
            self.answers.push_back([1, beat.system.into(), loaded[0], loaded[1]]);
        }
        valid != 0
    }
}

/// What a controller that served each request at once would do.
#[derive(Default)]
struct Scoreboard {
    words: Words,
    replies: [VecDeque<Flit>; 4],
    accesses: u64,
    hops: u64,
}

impl Scoreboard {
    /// Makes up the rest of a request, and notes its replies.
    fn request(&mut self, net: Net, request: Request, rng: &mut Rng) -> Vec<Flit> {
        let Request { address, count, access } = request;
        let (from, hops) = (rng.u64(..HOST_LANE), rng.u64(..16));
        let header = Header { valid: true, net, to_memory: true, from, hops, ..Header::default() };
        let net = if net == Net::System { net } else { Net::Reply };
        let reply = Header { valid: true, net, from, ..Header::default() };
        let event = EventWord::unpack(rng.u64(..));
        let addresses = (address..).step_by(8).take(count as usize);
        if access != Access::Status {
            self.accesses += (address + 8 * count).div_ceil(DRAM_ACCESS_BYTES) - address / DRAM_ACCESS_BYTES;
        }
        if let Access::Read | Access::Status = access {
            let mut data = [self.accesses, self.hops, 0, 0, 0, 0, 0, 0];
            match access {
                Access::Read => {
                    data = [0; 8];
                    data.iter_mut()
                        .zip(addresses)
                        .for_each(|(word, address)| *word = self.words.get(address));
                }
                _ => data.copy_within(..2, 2),
            }
            let answer = EventWord { count, linked: true, ..event };
            let flits =
                packet(Header { to: event.lane, ..reply }, answer.flits(), [answer.pack(), address], data);
            self.replies[net as usize].extend(flits);
            return packet(header, 1, [request.pack(), 0], [event.pack(), rng.u64(..), 0, 0, 0, 0, 0, 0]);
        }
        let data: [u64; 8] = std::array::from_fn(|_| rng.u64(..));
        self.words.0.extend(addresses.zip(data));
        let flits = EventWord { count, linked: rng.bool(), ..event }.flits();
        if access == Access::Write {
            let done = if flits > 1 { EventWord { count: 0, linked: false, ..event }.pack() } else { 0 };
            let header = Header { cargo: Cargo::Acknowledgement, to: from, ..reply };
            self.replies[net as usize].extend(packet(header, 1, [done, 0], [0; 8]));
        }
        packet(header, flits, [request.pack(), event.pack()], data)
    }
}

fn packet(header: Header, flits: usize, first_words: [u64; 2], data: [u64; 8]) -> Vec<Flit> {
    let flit = |part: usize| Flit {
        header: Header { last: part + 1 == flits, ..header },
        words: [first_words.get(part).copied().unwrap_or(0), data[2 * part], data[2 * part + 1]],
    };
    (0..flits).map(flit).collect()
}

struct Bench {
    model: Model,
    idle: Pin,
    peer: Peer,
    dram: Dram,
    scoreboard: Scoreboard,
}

impl Bench {
    fn send(&mut self, net: Net, request: Request, rng: &mut Rng) {
        for flit in self.scoreboard.request(net, request, rng) {
            self.scoreboard.hops += flit.header.hops;
            self.peer.send(flit);
        }
    }

    /// Random stalls are not always long enough for this.
    fn use_up_credits(&mut self, rng: &mut Rng) -> Result<()> {
        self.peer.hoards = true;
        for _ in 0..PATIENCE {
            self.cycle(rng).context("the memory controller")?;
            if self.peer.ran_out == [true; 2] {
                self.peer.hoards = false;
                return Ok(());
            }
        }
        bail!("no credit was returned, and yet they did not run out")
    }

    fn run_until_empty(&mut self, rng: &mut Rng) -> Result<()> {
        let mut stalled = 0;
        while !(self.peer.is_settled() && self.dram.answers.is_empty() && self.model.get(self.idle) != 0) {
            stalled = if self.cycle(rng).context("the memory controller")? { 0 } else { stalled + 1 };
            ensure!(stalled < PATIENCE, "the memory controller neither works nor is idle");
        }
        ensure!(self.scoreboard.replies.iter().all(VecDeque::is_empty), "a reply is missing");
        Ok(())
    }

    /// Returns whether a beat or a flit came out.
    fn cycle(&mut self, rng: &mut Rng) -> Result<bool> {
        self.peer.drive(&mut self.model, rng);
        self.dram.drive(&mut self.model, rng);
        self.model.tick();
        let (has_beat, flit) = (self.dram.sample(&self.model), self.peer.sample(&self.model)?);
        if let Some(flit) = flit {
            let expected = self.scoreboard.replies[flit.header.net as usize].pop_front();
            ensure!(expected == Some(flit), "{flit:x?} came in place of {expected:x?}");
        }
        let has_work = has_beat || self.peer.is_driven(&self.model) || self.peer.buffered() > 0;
        ensure!(!has_work || self.model.get(self.idle) == 0, "it is idle while it has work");
        Ok(has_beat || flit.is_some())
    }
}

/// Makes so many requests on each of the two channels. The replies, the DRAM's words and the
/// controller's counters must be those of serving each channel in order.
pub fn memory_controller(kind: &Kind, config: &MachineConfig, requests: u64, rng: &mut Rng) -> Result<()> {
    let dram = Dram {
        request: ["valid", "beat", "word1", "word2"].map(|field| kind.pin(&format!("dram_{field}"))),
        answer: ["valid", "system", "word1", "word2"].map(|field| kind.pin(&format!("answer_{field}"))),
        words: Words::default(),
        answers: VecDeque::new(),
        pace: Pace::default(),
        accesses: 0,
    };
    let peer = Peer::new(kind, "", config.router_buffer_depth);
    let mut bench = Bench {
        model: kind.instantiate(),
        idle: kind.pin("idle"),
        peer,
        dram,
        scoreboard: Scoreboard::default(),
    };
    // The channels keep no order between them, so each has words of its own, around a long carry.
    for (index, net) in [Net::Request, Net::System].into_iter().enumerate() {
        let base = ((2 * rng.u64(1..1 << 16) + index as u64) << 30) - 4 * REGION_WORDS;
        for _ in 0..requests {
            let access = [Access::Read, Access::Read, Access::Write, Access::Spill][rng.usize(..4)];
            let request =
                Request { address: base + 8 * rng.u64(..REGION_WORDS), count: rng.u64(1..=8), access };
            bench.send(net, request, rng);
        }
    }
    bench.use_up_credits(rng)?;
    bench.run_until_empty(rng)?;
    bench.send(Net::System, Request { address: 0, count: 2, access: Access::Status }, rng);
    bench.run_until_empty(rng)?;
    ensure!(bench.dram.words == bench.scoreboard.words, "the DRAM holds other words than were written");
    let (made, needed) = (bench.dram.accesses, bench.scoreboard.accesses);
    ensure!(made == needed, "the beats ask for {made} accesses, and the requests need {needed}");
    Ok(())
}
