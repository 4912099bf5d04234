//! The far end of a link, which obeys the rules of credit and checks that the module does.

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use fastrand::Rng;
use kvmsr_isa::message::{Header, Net};
use kvmsr_verilated::{Kind, Model, Pin};

use super::{Pace, one_of_four};

pub const FIELDS: [&str; 4] = ["header", "word0", "word1", "word2"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flit {
    /// Without its credit.
    pub header: Header,
    pub words: [u64; 3],
}

pub struct Peer {
    /// For each virtual network, what is still to be sent.
    pub waiting: [VecDeque<Flit>; 4],
    /// Whether it sends and returns credits as fast as it may.
    pub is_eager: bool,
    /// Whether it returns none for now.
    pub hoards: bool,
    /// Whether its own credits, and the module's, have ever run out.
    pub ran_out: [bool; 2],
    rx: [Pin; 4],
    tx: [Pin; 4],
    depth: u64,
    /// Flits whose credit has not come back: those that it sent, and those that it got.
    lent: [u64; 4],
    owed: [u64; 4],
    sending: [Pace; 4],
    draining: [Pace; 4],
}

impl Peer {
    /// At the ports `rx` and `tx`, whose names end with `suffix`.
    pub fn new(kind: &Kind, suffix: &str, depth: u64) -> Self {
        let pins = |port| FIELDS.map(|field| kind.pin(&format!("{port}{suffix}_{field}")));
        Self {
            waiting: Default::default(),
            is_eager: false,
            hoards: false,
            ran_out: [false; 2],
            rx: pins("rx"),
            tx: pins("tx"),
            depth,
            lent: [0; 4],
            owed: [0; 4],
            sending: Default::default(),
            draining: Default::default(),
        }
    }

    pub fn send(&mut self, flit: Flit) {
        self.waiting[flit.header.net as usize].push_back(flit);
    }

    /// The flits that the module's receiver holds.
    pub fn buffered(&self) -> u64 {
        self.lent.iter().sum()
    }

    /// Whether all is sent, and every credit is home.
    pub fn is_settled(&self) -> bool {
        self.waiting.iter().all(VecDeque::is_empty) && [self.lent, self.owed] == [[0; 4]; 2]
    }

    pub fn is_driven(&self, model: &Model) -> bool {
        model.get(self.tx[0]) != 0
    }

    /// Sets the inputs of the next tick.
    pub fn drive(&mut self, model: &mut Model, rng: &mut Rng) {
        let sends = one_of_four(rng, |net, rng| {
            let may = self.lent[net] < self.depth && !self.waiting[net].is_empty();
            may && (self.is_eager || self.sending[net].acts(rng))
        });
        let noise = Flit { header: Header::default(), words: [rng.u64(..); 3] };
        let Flit { mut header, words } = sends.and_then(|net| self.waiting[net].pop_front()).unwrap_or(noise);
        if let Some(net) = sends {
            self.lent[net] += 1;
            self.ran_out[0] |= self.lent[net] == self.depth;
        }
        let frees = one_of_four(rng, |net, rng| {
            self.owed[net] > 0 && !self.hoards && (self.is_eager || self.draining[net].acts(rng))
        });
        if let Some(net) = frees {
            self.owed[net] -= 1;
            (header.credit, header.credit_net) = (true, Net::ALL[net]);
        }
        model.set(self.rx[0], header.pack());
        self.rx[1..].iter().zip(words).for_each(|(&pin, word)| model.set(pin, word));
    }

    /// The flit that the last tick sent.
    pub fn sample(&mut self, model: &Model) -> Result<Option<Flit>> {
        let shown = Header::unpack(model.get(self.tx[0]));
        if shown.credit {
            let lent = &mut self.lent[shown.credit_net as usize];
            ensure!(*lent > 0, "a credit came for no flit, on {:?}", shown.credit_net);
            *lent -= 1;
        }
        if !shown.valid {
            return Ok(None);
        }
        let owed = &mut self.owed[shown.net as usize];
        ensure!(*owed < self.depth, "a flit was sent without a credit, on {:?}", shown.net);
        *owed += 1;
        self.ran_out[1] |= *owed == self.depth;
        let header = Header { credit: false, credit_net: Net::default(), ..shown };
        Ok(Some(Flit { header, words: [1, 2, 3].map(|word| model.get(self.tx[word])) }))
    }
}
