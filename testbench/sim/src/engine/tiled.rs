//! Simulates a machine as many instances of a few Verilated tiles.
//!
//! Nothing that a tile sends arrives for a link latency. So every tile can run that many cycles, a
//! *window*, on its own, and the order in which tiles run changes nothing. An idle tile without
//! input is not run at all, and windows in which none would run are jumped over.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use kvmsr_dram::Activity;
use kvmsr_hdl::network::{self, Topology};
use kvmsr_verilated::{Kind, Pages, Pin};

use super::dram::{Dram, DramPort};
use super::links::Links;
use super::ranks::{Part, Ranks, ranks_of_tiles};
use super::tile::{self, Tile, Window};
use super::{Models, assemble, footprint, work_stealing};
use crate::machine::{Flit, JOB_COUNTERS, JobCounts, Machine};
use crate::memory::{Memory, MemoryBudget};
use crate::probe::{Recording, Watch};
use crate::{Setup, Stepping, snake_name};

/// Below this many ticks in a window, handing tiles to other threads costs more than it saves.
const TICKS_WORTH_SHARING: u64 = 200;
/// A leaf and its lanes, about.
const TILES_IN_A_BATCH: usize = 9;
/// The registers of so many tiles stay in a core's own cache. Beyond that, each is fetched while the one before it runs.
const TILES_IN_CACHE: usize = 200;

pub struct TiledEngine {
    /// The host port comes first.
    tiles: Vec<Tile>,
    controllers: Vec<usize>,
    lane_kind: Kind,
    /// Only the fast text has them. It lacks those that a machine never counts.
    counter_pins: Option<[Option<Pin>; JOB_COUNTERS.len()]>,
    links: Links,
    dram: Dram,
    /// The number of the next window.
    window: u64,
    latency: u64,
    longest_link: u64,
    /// The first window after the last in which anything ran or was due.
    still_since: u64,
    stepping: Stepping,
    pages: Pages,
    last_ticks: u64,
    pool: Arc<rayon::ThreadPool>,
    /// Where other ranks have the rest of the machine.
    part: Option<Part>,
}

/// What the host should do after a window.
enum Next {
    RunOn,
    ReadOutput,
    /// Nothing is still to happen.
    Rest,
}

/// How the whole machine stands after a window.
struct Outlook {
    has_run: bool,
    /// For an answer from DRAM.
    is_waiting: bool,
    has_output: bool,
    /// Of a model of DRAM. Lanes that poll would wait for it for ever.
    has_failed: bool,
    /// If nothing has run: the first in which something is due.
    next_window: Option<u64>,
}

impl TiledEngine {
    /// Also gives the host memory that is left for it. It is an error if its tiles alone would not fit.
    pub fn new(
        models: &Models,
        setup: &Setup,
        ranks: Option<&Arc<dyn Ranks>>,
    ) -> Result<(Self, MemoryBudget)> {
        let (shape, latency) = (setup.shape()?, setup.config.link_latency_cycles);
        let topology = Topology::new(&shape);
        let (own, count) = ranks.map_or((0, 1), |ranks| (ranks.own(), ranks.count()));
        let rank_of = ranks_of_tiles(&topology, count);
        let is_here = |tile: usize| rank_of[tile] == own;
        let budget = MemoryBudget::for_machine(footprint::of(models, &topology, latency, is_here))?;
        budget.check(None)?;

        let (links, channels) = Links::new(&topology, latency);
        let pages = if budget.has_plenty() { Pages::Huge } else { Pages::Sparse };
        let tiles = assemble::tiles(models, &topology, &channels, shape.lanes, pages, is_here);
        let counter_pin = |counter| {
            let name = kvmsr_flatten::COUNTERS.to_owned() + &snake_name(counter);
            models.lane.has_port(&name).then(|| models.lane.pin(&name))
        };
        let engine = Self {
            controllers: (0..tiles.len())
                .filter(|&id| topology.tiles[id] == network::Tile::Controller)
                .collect(),
            lane_kind: models.lane.clone(),
            counter_pins: Some(JOB_COUNTERS.map(counter_pin)).filter(|pins| pins[0].is_some()),
            links,
            dram: Dram::new(setup)?,
            window: 0,
            latency,
            longest_link: shape.longest_link(),
            still_since: 0,
            pages,
            last_ticks: 0,
            pool: Arc::new(rayon::ThreadPoolBuilder::new().num_threads(setup.stepping.threads).build()?),
            stepping: setup.stepping,
            tiles,
            part: ranks.map(|ranks| Part::new(ranks, &topology, &rank_of, &channels)),
        };
        Ok((engine, budget))
    }

    pub(super) fn return_memory(&mut self) {
        if let Some(part) = &mut self.part {
            part.return_memory(&mut self.dram.memory.pages);
        }
    }

    /// Runs one window and perhaps jumps over more, but not past `until`.
    fn step(&mut self, until: u64) -> Next {
        self.wake_controllers();
        if let Some(part) = &self.part {
            part.cross_borders(&self.links, self.window);
        }
        self.last_ticks = self.run_tiles();
        self.window += 1;
        self.serve_memory();
        let Outlook { has_run, is_waiting, has_output, has_failed, next_window } = self.outlook();
        if has_failed {
            return Next::Rest;
        }
        if has_run || is_waiting {
            self.still_since = self.window;
        }
        // Whatever is in flight arrives within the longest link's latency.
        let rest = self.still_since + self.longest_link;
        if !has_run && !self.stepping.every_cycle {
            self.window = next_window.unwrap_or(rest).min(until.div_ceil(self.latency)).max(self.window);
        }
        match (self.window < rest || is_waiting, has_output) {
            (false, _) => Next::Rest,
            (true, true) => Next::ReadOutput,
            (true, false) => Next::RunOn,
        }
    }

    fn serve_memory(&mut self) {
        if let Some(part) = &mut self.part {
            let mut beats = Vec::new();
            for &id in &self.controllers {
                beats.extend(self.tiles[id].queues().0.iter().map(|asked| asked.beat));
            }
            part.fetch_pages(&beats, &mut self.dram.memory.pages);
        }
        self.dram.serve(&mut self.tiles, &self.controllers, self.window * self.latency);
    }

    fn outlook(&self) -> Outlook {
        let (has_run, answer) =
            (self.last_ticks > 0, self.dram.next_answer().map(|cycle| cycle / self.latency));
        let wakeup = if has_run { None } else { self.links.next_wakeup(self.window) };
        let has_output = matches!(&self.tiles[0], Tile::Host(host) if !host.sideband.from_machine.is_empty());
        let next = answer.into_iter().chain(wakeup).min().unwrap_or(u64::MAX);
        // So that the least of each holds for the whole machine, a flag is 0 when it is set.
        let is_sound = self.dram.failure.is_none();
        let own = [(!has_run).into(), answer.is_none().into(), (!has_output).into(), is_sound.into(), next];
        let [ran, waits, output, failed, next] = self.part.as_ref().map_or(own, |part| part.least(own));
        Outlook {
            has_run: ran == 0,
            is_waiting: waits == 0,
            has_output: output == 0,
            has_failed: failed == 0,
            next_window: (next != u64::MAX).then_some(next),
        }
    }

    fn wake_controllers(&mut self) {
        let wakeups = self.links.wakeups(self.window);
        for port in self.dram.ports_answered_before((self.window + 1) * self.latency) {
            wakeups[self.controllers[port]].store(true, Relaxed);
        }
    }

    fn run_tiles(&mut self) -> u64 {
        let window =
            Window { start: self.now(), cycles: self.latency, links: self.links.window(self.window) };
        let wakeups = self.links.wakeups(self.window);
        let prefetches = self.tiles.len() > TILES_IN_CACHE;
        let run = |(tiles, wakeups): (&mut [Tile], &[AtomicBool])| -> u64 {
            let woken = tiles.iter_mut().zip(wakeups).filter(|(_, wakeup)| wakeup.load(Relaxed));
            let (mut woken, mut ticks) = (woken.peekable(), 0);
            while let Some((tile, wakeup)) = woken.next() {
                wakeup.store(false, Relaxed);
                if let Some((next, _)) = woken.peek().filter(|_| prefetches) {
                    next.prefetch();
                }
                ticks += tile.step(&window);
            }
            ticks
        };
        if self.stepping.every_cycle {
            tile::step_together(&mut self.tiles, &window)
        } else if self.stepping.threads > 1 && self.last_ticks >= TICKS_WORTH_SHARING {
            let size = self.tiles.len().div_ceil(self.stepping.threads);
            let shares = self.tiles.chunks_mut(size).zip(wakeups.chunks(size));
            let batches = shares.map(|(tiles, wakeups)| {
                tiles.chunks_mut(TILES_IN_A_BATCH).zip(wakeups.chunks(TILES_IN_A_BATCH))
            });
            work_stealing::share(batches, run)
        } else {
            run((&mut self.tiles, wakeups))
        }
    }
}

impl Machine for TiledEngine {
    fn now(&self) -> u64 {
        self.window * self.latency
    }

    fn preload(&mut self, flits: &[Flit]) -> bool {
        let preloads = self.stepping.preloads && self.lane_kind.is_plain();
        if preloads {
            assemble::preload(&mut self.tiles, &self.lane_kind, flits, self.pages);
        }
        preloads
    }

    fn watch(&mut self, watch: &Arc<Watch>) -> bool {
        self.dram.watch(watch.launched());
        for lane in self.tiles.iter_mut().filter_map(Tile::lane) {
            lane.sideband.watch(watch, &self.lane_kind, &mut lane.model);
        }
        true
    }

    fn recording(&mut self, watch: Arc<Watch>) -> Recording {
        let probes =
            self.tiles.iter_mut().filter_map(|tile| Some(*tile.lane()?.sideband.probe.take()?)).collect();
        Recording { watch, probes, stacks: self.dram.recording(), has_jitter: self.dram.jitter.is_some() }
    }

    fn peek_counters(&mut self) -> Vec<JobCounts> {
        let Some(pins) = self.counter_pins else { return Vec::new() };
        let lanes = self.tiles.iter_mut().filter_map(Tile::lane);
        lanes.map(|lane| pins.map(|pin| pin.map_or(0, |pin| lane.model.get(pin)))).collect()
    }

    fn has_outgrown_host(&self) -> bool {
        self.dram.memory.has_outgrown_host()
    }

    fn send(&mut self, flit: Flit) {
        self.tiles[0].host().to_machine.push_back(flit);
        self.links.wakeups(self.window)[0].store(true, Relaxed);
    }

    fn receive(&mut self) -> Option<(u64, Flit)> {
        self.tiles[0].host().from_machine.pop_front()
    }

    fn advance(&mut self, until: u64) -> bool {
        let pool = Arc::clone(&self.pool);
        let alone = self.stepping.threads == 1;
        let mut run = || {
            while self.now() < until {
                match self.step(until) {
                    Next::RunOn => {}
                    Next::ReadOutput => break,
                    Next::Rest => return false,
                }
            }
            true
        };
        if alone { run() } else { pool.install(run) }
    }

    fn failure(&self) -> Option<String> {
        self.dram.failure.clone()
    }

    fn finish_dram(&mut self, seconds: f64) -> Result<Activity> {
        self.dram.finish(seconds)
    }

    fn memory(&mut self) -> &mut Memory {
        &mut self.dram.memory
    }
}
