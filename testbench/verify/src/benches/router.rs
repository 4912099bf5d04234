//! The router, with a peer at each of its ports.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use kvmsr_hdl::MachineConfig;
use kvmsr_hdl::network::{Bundle, PORTS, Routes};
use kvmsr_isa::message::{HOST_LANE, Header, Net};
use kvmsr_verilated::{Kind, Model, Pin};

use super::peer::{Flit, Peer};

/// No peer stalls for nearly this long.
const PATIENCE: u64 = 20_000;

/// The parallel ports that a table names for a flit. A hash picks one of them.
pub fn bundle(routes: &Routes, header: Header) -> Range<usize> {
    let place = (header.to >> routes.shift.to_u64()) % Routes::ENTRIES;
    let Routes { near0, near1, near2, near3, near4, near5, near6, near7, .. } = *routes;
    let near = [near0, near1, near2, near3, near4, near5, near6, near7][place as usize / 8];
    let entry = match header {
        Header { to: HOST_LANE, .. } => routes.host.to_u64(),
        _ if header.to >> routes.span.to_u64() != routes.prefix.to_u64() => routes.far.to_u64(),
        Header { to_memory: true, .. } if routes.turns_memory => routes.memory.to_u64(),
        _ => near.to_u64() >> (8 * (place % 8)) & 0xff,
    } as usize;
    entry % 16..entry % 16 + entry / 16 + 1
}

struct Bench {
    model: Model,
    routes: Routes,
    driven: Pin,
    idle: Pin,
    peers: Vec<Peer>,
    /// For each input and virtual network, the flits that have not come out. Word 0 ends with the input.
    expected: Vec<[VecDeque<Flit>; 4]>,
    /// For each output and virtual network, the input whose packet is part way through.
    holders: [[Option<usize>; 4]; PORTS],
    /// The port that each pair of ends has used on each virtual network.
    paths: HashMap<(u64, u64, bool, u8), usize>,
    /// The cycle, input and output of each flit that has come out.
    passed: Vec<(u64, usize, usize)>,
    now: u64,
}

impl Bench {
    fn new(kind: &Kind, config: &MachineConfig, routes: Routes) -> Self {
        let mut model = kind.instantiate();
        for (name, value) in routes.fields() {
            model.set(kind.pin(&format!("routes_{name}")), value);
        }
        let peer = |port| Peer::new(kind, &format!("_{port}"), config.router_buffer_depth);
        Self {
            model,
            routes,
            driven: kind.pin("driven"),
            idle: kind.pin("idle"),
            peers: (0..PORTS).map(peer).collect(),
            expected: vec![Default::default(); PORTS],
            holders: Default::default(),
            paths: HashMap::new(),
            passed: Vec::new(),
            now: 0,
        }
    }

    fn send(&mut self, input: usize, header: Header, flits: usize, rng: &mut Rng) {
        for left in (0..flits).rev() {
            let header = Header { valid: true, last: left == 0, ..header };
            let words = [rng.u64(..) / PORTS as u64 * PORTS as u64 + input as u64, rng.u64(..), rng.u64(..)];
            self.peers[input].send(Flit { header, words });
            let header = Header { hops: header.hops + 1, ..header };
            self.expected[input][header.net as usize].push_back(Flit { header, words });
        }
    }

    /// Blocks one path until both its links are full. Random stalls are not always long enough for this.
    fn use_up_credits(&mut self, header: Header, depth: u64, rng: &mut Rng) -> Result<()> {
        let input = rng.usize(..PORTS);
        (0..3 * depth).for_each(|_| self.send(input, header, 1, rng));
        self.peers.iter_mut().for_each(|peer| (peer.hoards, peer.ran_out) = (true, [false; 2]));
        for _ in 0..PATIENCE {
            self.cycle(rng).with_context(|| format!("the router, in cycle {}", self.now))?;
            if self.peers[input].ran_out[0] && self.peers.iter().any(|peer| peer.ran_out[1]) {
                self.peers.iter_mut().for_each(|peer| peer.hoards = false);
                return Ok(());
            }
        }
        bail!("no credit was returned, and yet they did not run out")
    }

    fn run_until_empty(&mut self, rng: &mut Rng) -> Result<()> {
        let started = self.now;
        while !self.peers.iter().all(Peer::is_settled) {
            self.cycle(rng).with_context(|| format!("the router, in cycle {}", self.now))?;
            let last_flit = self.passed.last().map_or(0, |&(cycle, ..)| cycle).max(started);
            ensure!(self.now < last_flit + PATIENCE, "the router has stopped passing flits");
        }
        ensure!(self.expected.iter().flatten().all(VecDeque::is_empty), "the router has lost a flit");
        Ok(())
    }

    fn cycle(&mut self, rng: &mut Rng) -> Result<()> {
        self.peers.iter_mut().for_each(|peer| peer.drive(&mut self.model, rng));
        self.model.tick();
        self.now += 1;
        let mut driven = 0;
        for output in 0..PORTS {
            driven |= u64::from(self.peers[output].is_driven(&self.model)) << output;
            if let Some(flit) = self.peers[output].sample(&self.model)? {
                self.check(output, flit).with_context(|| format!("at port {output}"))?;
            }
        }
        ensure!(self.model.get(self.driven) == driven, "`driven` should be {driven:#x}");
        let is_idle = driven == 0 && self.peers.iter().all(|peer| peer.buffered() == 0);
        ensure!(self.model.get(self.idle) == u64::from(is_idle), "`idle` should be {is_idle}");
        Ok(())
    }

    fn check(&mut self, output: usize, flit: Flit) -> Result<()> {
        let (header, input) = (flit.header, flit.words[0] as usize % PORTS);
        let expected = self.expected[input][header.net as usize].pop_front();
        ensure!(expected == Some(flit), "{flit:x?} came in place of {expected:x?}");
        ensure!(bundle(&self.routes, header).contains(&output), "{header:x?} belongs at another port");
        let path =
            *self.paths.entry((header.from, header.to, header.to_memory, header.net as u8)).or_insert(output);
        ensure!(path == output, "flits between the same ends have left at port {path}");
        let holder = &mut self.holders[output][header.net as usize];
        ensure!(holder.is_none_or(|holder| holder == input), "input {input} has cut into a packet");
        *holder = (!header.last).then_some(input);
        self.passed.push((self.now, input, output));
        Ok(())
    }
}

fn random_routes(rng: &mut Rng) -> Routes {
    let (shift, hash_shift, turns_memory) = (rng.u32(..=18), rng.u32(..8), rng.bool());
    let span = shift + [rng.u32(..6), 6][rng.usize(..2)];
    let first = rng.u64(..1 << (25 - span)) << span;
    let [far, memory, host, near @ ..]: [Bundle; 67] = std::array::from_fn(|_| {
        let count = [1, 1, 2, 4, 8][rng.usize(..5)];
        Bundle::new(count * rng.usize(..PORTS / count), count)
    });
    let routes = Routes::new(first..first + (1 << span), 1 << shift, |place| near[place], far, hash_shift);
    Routes { turns_memory, ..routes.with_memory(memory).with_host(host) }
}

/// Sends so many packets into each port, under a random table. Each flit must come out once, whole, in
/// its turn and at the right port. Returns how many did.
pub fn router(kind: &Kind, config: &MachineConfig, packets: u64, rng: &mut Rng) -> Result<u64> {
    let routes = random_routes(rng);
    let (prefix, span) = (routes.prefix.to_u64(), routes.span.to_u64());
    let mut bench = Bench::new(kind, config, routes);
    let ends = |rng: &mut Rng| {
        let near = prefix << span | rng.u64(..1 << span);
        let to = [HOST_LANE, rng.u64(..HOST_LANE), near ^ 1 << rng.u32(..25), near][rng.usize(..8).min(3)];
        Header { to, to_memory: rng.u8(..8) == 0, credit: false, ..Header::unpack(rng.u64(..)) }
    };
    let pairs: Vec<Header> = (0..200).map(|_| ends(rng)).collect();
    for input in (0..packets).flat_map(|_| 0..PORTS) {
        let (net, pair) = (Net::ALL[rng.usize(..4)], pairs[rng.usize(..pairs.len())]);
        let header = Header { net, hops: rng.u64(..15), credit_net: Net::default(), ..pair };
        bench.send(input, header, rng.usize(1..=4), rng);
    }
    bench.run_until_empty(rng)?;
    let header = Header { net: Net::ALL[rng.usize(..4)], hops: 0, credit_net: Net::default(), ..pairs[0] };
    bench.use_up_credits(header, config.router_buffer_depth, rng)?;
    bench.run_until_empty(rng)?;
    Ok(bench.passed.len() as u64)
}

/// With peers that never stall: the latency, the rate, equal shares, and the use of a whole bundle.
pub fn router_timing(kind: &Kind, config: &MachineConfig, rng: &mut Rng) -> Result<()> {
    const FLITS: usize = 64;
    let mut run = |memory: usize, flits: &[(usize, Header)]| {
        let mut bench = Bench::new(
            kind,
            config,
            Routes { memory: (memory as u64).into(), turns_memory: true, ..Routes::default() },
        );
        bench.peers.iter_mut().for_each(|peer| peer.is_eager = true);
        for &(input, header) in flits {
            bench.send(input, Header { to_memory: true, ..header }, 1, rng);
        }
        bench.run_until_empty(rng).map(|()| bench.passed)
    };
    for port in 0..PORTS {
        let header = Header { net: Net::ALL[port % 4], ..Header::default() };
        let input = (port + 5) % PORTS;
        let cycles: Vec<u64> = run(port, &[(input, header); FLITS])?.iter().map(|flit| flit.0).collect();
        ensure!(cycles.iter().copied().eq(3..3 + FLITS as u64), "a lone stream left in cycles {cycles:?}");

        let crowd: Vec<_> = (0..4 * PORTS).map(|index| (index % PORTS, header)).collect();
        let inputs: Vec<usize> = run(port, &crowd)?.iter().map(|flit| flit.1).collect();
        ensure!(inputs.iter().eq(crowd.iter().map(|flit| &flit.0)), "inputs took turns thus: {inputs:?}");

        let senders: Vec<_> = (0..PORTS as u64).map(|from| (port, Header { from, ..header })).collect();
        let used = run(0xf << 4, &senders)?.iter().fold(0u16, |used, flit| used | 1 << flit.2);
        ensure!(used == u16::MAX, "sixteen senders used the ports {used:#x} of a bundle of sixteen");
    }
    Ok(())
}
