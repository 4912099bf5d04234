//! The two tiles that only pass flits on: the repeater and the host port.

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use fastrand::Rng;
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::message::{Header, Net};
use kvmsr_verilated::Kind;

use super::Pace;
use super::peer::{FIELDS, Flit, Peer};

/// No peer stalls for nearly this long for each flit.
const PATIENCE: u64 = 50;

/// The flits on their way in one direction.
#[derive(Default)]
struct Scoreboard([VecDeque<Flit>; 4]);

impl Scoreboard {
    fn draw(&mut self, rng: &mut Rng) -> Flit {
        let header =
            Header { valid: true, credit: false, credit_net: Net::default(), ..Header::unpack(rng.u64(..)) };
        let flit = Flit { header, words: [(); 3].map(|()| rng.u64(..)) };
        self.0[header.net as usize].push_back(flit);
        flit
    }

    fn check(&mut self, flit: Option<Flit>) -> Result<()> {
        let expected = flit.and_then(|flit| self.0[flit.header.net as usize].pop_front());
        ensure!(flit == expected, "{flit:x?} came in place of {expected:x?}");
        Ok(())
    }

    fn is_empty(&self) -> bool {
        self.0.iter().all(VecDeque::is_empty)
    }
}

/// Flits each way must come out once, whole and in the order of their network. The far ends
/// return no credit at first, so that every buffer fills.
pub fn repeater(kind: &Kind, config: &MachineConfig, rng: &mut Rng) -> Result<()> {
    // Each credit is used three times, as a wrong count can wrap round to the right one once.
    let flits = 3 * Net::ALL.len() as u64 * config.node_link_buffer_depth;
    let (mut model, idle) = (kind.instantiate(), kind.pin("idle"));
    let mut peers = [
        Peer::new(kind, "_0", config.router_buffer_depth),
        Peer::new(kind, "_1", config.node_link_buffer_depth),
    ];
    let mut sent = [Scoreboard::default(), Scoreboard::default()];
    for (peer, sent) in peers.iter_mut().zip(&mut sent) {
        (0..flits).for_each(|_| peer.send(sent.draw(rng)));
    }
    for cycle in 0..PATIENCE * flits {
        for peer in &mut peers {
            peer.hoards = cycle < 2 * flits;
            peer.drive(&mut model, rng);
        }
        model.tick();
        for (peer, sent) in peers.iter_mut().zip(sent.iter_mut().rev()) {
            sent.check(peer.sample(&model)?)?;
        }
        let is_idle = peers.iter().all(|peer| peer.buffered() == 0 && !peer.is_driven(&model));
        ensure!(model.get(idle) == u64::from(is_idle), "the repeater's `idle` should be {is_idle}");
        if peers.iter().all(Peer::is_settled) {
            break;
        }
    }
    ensure!(sent.iter().all(Scoreboard::is_empty), "the repeater has lost a flit");
    ensure!(
        peers.iter().all(|peer| peer.ran_out == [true; 2]),
        "the flits were too few to use up the credits"
    );
    Ok(())
}

/// The same for so many flits between a link and the host's two streams.
pub fn host_port(kind: &Kind, config: &MachineConfig, flits: u64, rng: &mut Rng) -> Result<()> {
    let (mut model, mut peer) = (kind.instantiate(), Peer::new(kind, "", config.router_buffer_depth));
    let [write, read] =
        ["write", "read"].map(|stream| FIELDS.map(|field| kind.pin(&format!("{stream}_{field}"))));
    let [write_ready, read_ready, read_valid] =
        ["write_ready", "read_ready", "read_valid"].map(|name| kind.pin(name));
    let (mut inward, mut outward) = (Scoreboard::default(), Scoreboard::default());
    (0..flits).for_each(|_| peer.send(outward.draw(rng)));
    let mut unwritten: VecDeque<Flit> = (0..flits).map(|_| inward.draw(rng)).collect();
    let (mut writing, mut reading) = (Pace::default(), Pace::default());
    for _ in 0..PATIENCE * flits {
        let offer = unwritten.front().copied().filter(|_| writing.acts(rng));
        unwritten.pop_front_if(|_| offer.is_some() && model.get(write_ready) != 0);
        let Flit { header, words: [word0, word1, word2] } = offer.unwrap_or_default();
        write
            .into_iter()
            .zip([header.pack(), word0, word1, word2])
            .for_each(|(pin, word)| model.set(pin, word));

        let (takes, [header, words @ ..]) = (reading.acts(rng), read.map(|pin| model.get(pin)));
        let header = Header { credit: false, credit_net: Net::default(), ..Header::unpack(header) };
        let shown = (model.get(read_valid) != 0).then_some(Flit { header, words });
        ensure!(
            shown.is_some() || Flit { header, words } == Flit::default(),
            "`read` is not zero while it is not valid"
        );
        outward.check(shown.filter(|_| takes))?;
        model.set(read_ready, takes.into());

        peer.drive(&mut model, rng);
        model.tick();
        inward.check(peer.sample(&model)?)?;
        if peer.is_settled() && inward.is_empty() {
            break;
        }
    }
    ensure!(inward.is_empty() && outward.is_empty(), "the host port has lost a flit");
    Ok(())
}
