//! Stands in for the host port of a machine that has been taken out of its design.

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use fastrand::Rng;
use kvmsr_isa::message::{Cargo, HOST_LANE, Header, Net};
use kvmsr_verilated::{Kind, Model, Pin};

use super::hollow::INNER;
use super::pace::Pace;
use super::peer::FIELDS;

pub struct HostStreams {
    pub taken: VecDeque<[u64; 4]>,
    pub to_give: VecDeque<[u64; 4]>,
    /// Whether it takes flits always or never. Otherwise it stalls at random.
    pub takes: Option<bool>,
    is_ready: bool,
    is_offering: bool,
    paces: [Pace; 2],
    write: [Pin; 4],
    read: [Pin; 4],
    /// `write_ready`, `read_valid` and `read_ready`.
    handshakes: [Pin; 3],
}

impl HostStreams {
    pub fn new(kind: &Kind) -> Self {
        let pin = |name: &str| kind.pin(&format!("{INNER}host_{name}"));
        let [write, read] =
            ["write", "read"].map(|stream| FIELDS.map(|field| pin(&format!("{stream}_{field}"))));
        let handshakes = ["write_ready", "read_valid", "read_ready"].map(pin);
        let (taken, to_give, takes, is_ready, is_offering, paces) = Default::default();
        Self { taken, to_give, takes, is_ready, is_offering, paces, write, read, handshakes }
    }

    pub fn drive(&mut self, model: &mut Model, rng: &mut Rng) {
        self.is_ready = self.takes.unwrap_or_else(|| self.paces[0].acts(rng));
        self.is_offering |= !self.to_give.is_empty() && self.paces[1].acts(rng);
        model.set(self.handshakes[0], self.is_ready.into());
        model.set(self.handshakes[1], self.is_offering.into());
        let flit = self.to_give.front().filter(|_| self.is_offering).copied().unwrap_or_default();
        self.read.into_iter().zip(flit).for_each(|(pin, word)| model.set(pin, word));
    }

    pub fn sample(&mut self, model: &Model) -> Result<()> {
        let flit = self.write.map(|pin| model.get(pin));
        self.taken.extend((self.is_ready && Header::unpack(flit[0]).valid).then_some(flit));
        if model.get(self.handshakes[2]) != 0 {
            ensure!(
                std::mem::take(&mut self.is_offering),
                "a flit was taken from the machine, which offered none"
            );
            self.to_give.pop_front();
        }
        Ok(())
    }
}

/// A valid flit of random bits.
pub fn random_flit(rng: &mut Rng) -> [u64; 4] {
    [Header { valid: true, ..Header::unpack(rng.u64(..)) }.pack(), rng.u64(..), rng.u64(..), rng.u64(..)]
}

/// The header that a host gives a command for this lane.
pub fn command_header(to: u64) -> u64 {
    let (net, cargo) = (Net::System, Cargo::Command);
    Header { valid: true, last: true, net, cargo, from: HOST_LANE, to, ..Header::default() }.pack()
}
