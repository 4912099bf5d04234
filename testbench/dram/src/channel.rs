//! One channel, as an instance of DRAMsim3 of its own. Channels share nothing, so an idle one need not tick.

use std::collections::VecDeque;
use std::fs;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tempfile::TempDir;

use crate::activity::Activity;
use crate::device::Device;
use crate::system::{self, MemorySystem};

/// DRAMsim3 gives its statistics only in a file, at the end of each *epoch*. A short one wastes time on
/// files, and a long one on the ticks to its end once a run is over.
const LEAST_EPOCH_TICKS: u64 = 1 << 13;
const EPOCH_FILE: &str = "dramsim3epoch.json";

/// Within this many refresh periods, an idle channel has written what it will, and closed its rows.
const SETTLING_PERIODS: u64 = 2;
/// A channel that has not answered its oldest access after this many epochs has lost it.
const PATIENT_EPOCHS: u64 = 16;

/// An access, at its address within the channel.
pub struct Request<Ticket> {
    pub arrival: u64,
    pub address: u64,
    pub is_write: bool,
    pub ticket: Ticket,
}

/// What is read of an epoch's statistics.
#[derive(Deserialize)]
struct Epoch {
    num_read_cmds: u64,
    num_write_cmds: u64,
    num_read_row_hits: u64,
    num_write_row_hits: u64,
    /// In volts times milliamperes times ticks, although DRAMsim3 calls it picojoules.
    total_energy: f64,
}

pub struct Channel<Ticket> {
    system: MemorySystem,
    folder: TempDir,
    tick_ps: u64,
    refresh_period: u64,
    epoch_ticks: u64,
    /// The next tick. `ticked` lacks those that were passed over.
    now: u64,
    ticked: u64,
    /// The last tick in which an access came to an idle channel, or the oldest one was answered.
    last_progress: u64,
    /// They wait for their tick, or for room in DRAMsim3's queue.
    waiting: VecDeque<Request<Ticket>>,
    /// DRAMsim3 answers with an address only. It answers those of one address and direction in order.
    taken: VecDeque<Request<Ticket>>,
    activity: Activity,
}

impl<Ticket> Channel<Ticket> {
    pub fn new(device: &Device) -> Result<Self> {
        let folder = tempfile::tempdir().context("DRAMsim3 needs a temporary folder")?;
        let path = folder.path().join("channel.ini");
        let epoch_ticks = LEAST_EPOCH_TICKS.next_multiple_of(device.refresh_period);
        fs::write(&path, device.text_of_a_channel(epoch_ticks))?;
        Ok(Self {
            system: system::open(&path, folder.path())?,
            folder,
            tick_ps: device.tick_ps,
            refresh_period: device.refresh_period,
            epoch_ticks,
            now: 0,
            ticked: 0,
            last_progress: 0,
            waiting: VecDeque::new(),
            taken: VecDeque::new(),
            activity: Activity::default(),
        })
    }

    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty() || !self.taken.is_empty()
    }

    /// Requests must come in the order of their arrival.
    pub fn ask(&mut self, request: Request<Ticket>) {
        self.waiting.push_back(request);
    }

    /// Runs the ticks before `until`, while it has work. `done` gets each ticket with the tick of its answer.
    pub fn advance(&mut self, until: u64, done: &mut impl FnMut(Ticket, u64)) -> Result<()> {
        while self.now < until && self.is_busy() {
            match self.waiting.front().map(|next| next.arrival) {
                Some(arrival) if self.taken.is_empty() && arrival > self.now => self.idle_until(arrival)?,
                _ => self.tick(done)?,
            }
            ensure!(
                self.now - self.last_progress < PATIENT_EPOCHS * self.epoch_ticks,
                "DRAMsim3 never answers an access under this configuration: check its timings"
            );
        }
        Ok(())
    }

    /// Once it has settled, each refresh period leaves it as it was. So those are passed over.
    fn idle_until(&mut self, end: u64) -> Result<()> {
        let periods = (end - self.now) / self.refresh_period;
        self.now += periods.saturating_sub(SETTLING_PERIODS) * self.refresh_period;
        self.last_progress = end;
        (self.now..end).try_for_each(|_| self.tick_idly())
    }

    fn tick(&mut self, done: &mut impl FnMut(Ticket, u64)) -> Result<()> {
        let Self { system, waiting, taken, activity, last_progress, now, tick_ps, .. } = self;
        while let Some(next) =
            waiting.pop_front_if(|next| next.arrival <= *now && system.can_add(next.address, next.is_write))
        {
            system.add(next.address, next.is_write);
            taken.push_back(next);
        }
        system.tick(|address, is_write| {
            let place = taken.iter().position(|own| (own.address, own.is_write) == (address, is_write));
            let request = place.and_then(|place| taken.remove(place)).expect("it answers only what it took");
            if !is_write {
                activity.answered_reads += 1;
                activity.read_ps += (*now - request.arrival) * *tick_ps;
            }
            if place == Some(0) {
                *last_progress = *now;
            }
            done(request.ticket, *now);
        });
        self.count_tick()
    }

    pub fn tick_idly(&mut self) -> Result<()> {
        self.system.tick(|_, _| {});
        self.count_tick()
    }

    fn count_tick(&mut self) -> Result<()> {
        (self.now, self.ticked) = (self.now + 1, self.ticked + 1);
        if self.ticked.is_multiple_of(self.epoch_ticks) {
            self.read_epoch().context("cannot read DRAMsim3's statistics")?;
        }
        Ok(())
    }

    /// The file is a list that is never closed. It is removed each time, so it holds one epoch.
    fn read_epoch(&mut self) -> Result<()> {
        let path = self.folder.path().join(EPOCH_FILE);
        let epoch: Epoch = serde_json::from_str(fs::read_to_string(&path)?.trim_matches(['[', ',', '\n']))?;
        fs::remove_file(path)?;
        self.activity.reads += epoch.num_read_cmds;
        self.activity.writes += epoch.num_write_cmds;
        self.activity.row_hits += epoch.num_read_row_hits + epoch.num_write_row_hits;
        self.activity.energy_pj += epoch.total_energy * self.tick_ps as f64 / 1e3;
        Ok(())
    }

    /// Ticks to the end of an epoch. Gives all that it has done, and in how many ticks.
    pub fn finish_epoch(&mut self) -> Result<(Activity, u64)> {
        (self.ticked % self.epoch_ticks..self.epoch_ticks).try_for_each(|_| self.tick_idly())?;
        Ok((self.activity, self.ticked))
    }
}
