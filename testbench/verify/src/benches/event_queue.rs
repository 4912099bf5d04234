//! The event queue, between an inbox, a scheduler and a pipeline that each keep their own pace.

use std::collections::VecDeque;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use kvmsr_hdl::MachineConfig;
use kvmsr_verilated::{Kind, Model};

use super::{Pace, one_of_four};

const READ_PORTS: usize = 3;

/// The three words of each of its flits.
type Message = Vec<[u64; 3]>;

#[derive(Default)]
struct Class {
    /// What has been written of the next message.
    partial: Message,
    pending: VecDeque<Message>,
    /// Each with its slot.
    claimed: VecDeque<(u64, Message)>,
    /// Of writing, claiming and finishing.
    paces: [Pace; 3],
    was_full: bool,
}

impl Class {
    fn held(&self) -> u64 {
        (self.pending.len() + self.claimed.len()) as u64
    }
}

struct Bench<'a> {
    kind: &'a Kind,
    model: Model,
    depth: u64,
    classes: [Class; 4],
    /// What the outputs must show, until they are next asked for something.
    shown: Vec<(&'static str, u64)>,
    pairs: [Option<[u64; 2]>; READ_PORTS],
    claims: u64,
}

impl Bench<'_> {
    fn set(&mut self, port: &str, value: u64) {
        self.model.set(self.kind.pin(port), value);
    }

    fn expect(&self, port: &str, expected: u64) -> Result<()> {
        let found = self.model.get(self.kind.pin(port));
        ensure!(found == expected, "`{port}` is {found:#x}, and should be {expected:#x}");
        Ok(())
    }

    /// Picks a class that may act, and drives the port's two pins. A port that does nothing gets noise.
    fn act(
        &mut self,
        port: usize,
        pins: [&str; 2],
        rng: &mut Rng,
        may: impl Fn(&Class) -> bool,
    ) -> Option<usize> {
        let classes = &mut self.classes;
        let class =
            one_of_four(rng, |class, rng| may(&classes[class]) && classes[class].paces[port].acts(rng));
        self.set(pins[0], class.is_some().into());
        self.set(pins[1], class.unwrap_or(rng.usize(..4)) as u64);
        class
    }

    fn read_operands(&mut self, port: usize, rng: &mut Rng) {
        let running = rng.choice(&self.classes[rng.clone().usize(..4)].claimed).filter(|_| rng.bool());
        let mut read = [0, rng.u64(..), rng.u64(..)];
        if let Some((slot, message)) = running {
            let part = rng.usize(..message.len());
            (read, self.pairs[port]) = ([1, *slot, part as u64], Some([message[part][1], message[part][2]]));
        }
        for (field, value) in ["valid", "slot", "part"].into_iter().zip(read) {
            self.set(&format!("operand_reads_{port}_{field}"), value);
        }
    }

    fn cycle(&mut self, rng: &mut Rng) -> Result<()> {
        (0..READ_PORTS).for_each(|port| self.read_operands(port, rng));
        let depth = self.depth;
        let writes = self.act(0, ["piece_valid", "piece_queue"], rng, |class| class.held() < depth);
        let claims = self.act(1, ["claim", "claim_queue"], rng, |class| !class.pending.is_empty());
        let finishes = self.act(2, ["finish", "finish_queue"], rng, |class| !class.claimed.is_empty());
        let part = writes.map_or(rng.usize(..4), |class| self.classes[class].partial.len());
        let (is_last, words) = (part == 3 || rng.bool(), [(); 3].map(|()| rng.u64(..)));
        self.set("piece_part", part as u64);
        self.set("piece_last", is_last.into());
        ["piece_word0", "piece_word1", "piece_word2"]
            .iter()
            .zip(words)
            .for_each(|(pin, word)| self.set(pin, word));
        self.model.tick();

        if let Some(class) = writes.map(|class| &mut self.classes[class]) {
            class.partial.push(words);
            class.pending.extend(is_last.then(|| std::mem::take(&mut class.partial)));
        }
        if let Some(class) = finishes {
            self.classes[class].claimed.pop_front();
        }
        if let Some(class) = claims.map(|class| &mut self.classes[class]) {
            let (slot, message) =
                (self.model.get(self.kind.pin("slot")), class.pending.pop_front().context("none")?);
            self.shown = vec![("slot", slot), ("event_word", message[0][0])];
            self.shown.extend(message.get(1).map(|flit| ("continuation", flit[0])));
            class.claimed.push_back((slot, message));
            self.claims += 1;
        }
        self.classes.iter_mut().for_each(|class| class.was_full |= class.held() == depth);
        self.check_outputs()
    }

    fn check_outputs(&self) -> Result<()> {
        self.shown.iter().try_for_each(|&(port, value)| self.expect(port, value))?;
        for (port, [even, odd]) in
            self.pairs.iter().enumerate().filter_map(|(port, &pair)| Some((port, pair?)))
        {
            self.expect(&format!("pairs_{port}_even"), even)?;
            self.expect(&format!("pairs_{port}_odd"), odd)?;
        }
        let packed = |bits: usize, field: &dyn Fn(&Class) -> u64| {
            self.classes.iter().rev().fold(0, |word, class| word << bits | field(class))
        };
        self.expect("held", packed(16, &Class::held))?;
        self.expect("occupied", packed(1, &|class| (class.held() > 0).into()))?;
        self.expect("full", packed(1, &|class| (class.held() == self.depth).into()))?;
        self.expect("pending", packed(1, &|class| (!class.pending.is_empty()).into()))
    }
}

/// Runs for so many cycles. Each class must give its messages back in order, and keep their operands
/// until they are finished. Returns how many messages were claimed.
pub fn event_queue(kind: &Kind, config: &MachineConfig, cycles: u64, rng: &mut Rng) -> Result<u64> {
    let mut bench = Bench {
        kind,
        model: kind.instantiate(),
        depth: config.event_queue_depth,
        classes: Default::default(),
        shown: Vec::new(),
        pairs: Default::default(),
        claims: 0,
    };
    for cycle in 0..cycles {
        bench.cycle(rng).with_context(|| format!("the event queue, in cycle {cycle}"))?;
    }
    ensure!(bench.classes.iter().any(|class| class.was_full), "the stalls were too short to fill a class");
    Ok(bench.claims)
}
