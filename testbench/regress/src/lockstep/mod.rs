//! Follows each lane of a run with a model of the instruction set.
//!
//! The model sees only the lane's ports: its link and its trace. It learns the program from the
//! host's commands, so it can follow any run. The first difference ends that run with an error.

mod accounts;
mod arrivals;
mod follower;
mod model;
mod writes;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, anyhow};
use kvmsr_verilated::Model;

use self::follower::Follower;
use self::model::Lane;
use crate::Machine;
use crate::machine::abandon;
use kvmsr::internals::pins::Ports;

/// Starts a difference that is the program's fault, and not the hardware's.
pub(crate) const PROGRAM_IS_WRONG: &str = "the program is wrong";

/// What the model has followed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Followed {
    pub instructions: u64,
    /// Those whose result the manual leaves undefined, so that it was taken and not compared.
    pub undefined: u64,
    pub handlers: u64,
    pub alarms: u64,
    pub detours: u64,
    pub merges: u64,
    pub evictions: u64,
    /// A bit for each kind of instruction that retired, and for each cause of a stop.
    pub kinds: u64,
    pub causes: u64,
    /// The cycle in which the last instruction retired.
    pub last_retired: u64,
}

impl std::ops::AddAssign for Followed {
    fn add_assign(&mut self, other: Self) {
        self.instructions += other.instructions;
        self.undefined += other.undefined;
        self.handlers += other.handlers;
        self.alarms += other.alarms;
        self.detours += other.detours;
        self.merges += other.merges;
        self.evictions += other.evictions;
        self.kinds |= other.kinds;
        self.causes |= other.causes;
        self.last_retired = self.last_retired.max(other.last_retired);
    }
}

type Shared<T> = Arc<Mutex<T>>;

fn lock<T>(shared: &Shared<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct LockStep {
    /// Whatever runs on it is followed.
    pub machine: Machine,
    followers: Shared<Vec<Shared<Follower>>>,
}

impl LockStep {
    pub fn new(machine: &Machine) -> Self {
        let (ports, config) = (Ports::of(machine.lane()), machine.config.clone());
        let followers = Shared::<Vec<_>>::default();
        let all = Arc::clone(&followers);
        let lane = machine.lane().clone().watched(move || {
            let (all, config, mut own) = (Arc::clone(&all), config.clone(), None);
            move |lane: &mut Model| {
                // A lane has its number by its first tick.
                let follower = own.get_or_insert_with(|| {
                    let model = Lane::new(&config, lane.get(ports.number), lane.get(ports.lanes));
                    let follower = Arc::new(Mutex::new(Follower::new(model)));
                    lock(&all).push(Arc::clone(&follower));
                    follower
                });
                lock(follower).follow(&ports.sample(lane)).unwrap_or_else(|difference| abandon(difference));
            }
        });
        Self { machine: machine.with_lane(lane), followers }
    }

    pub fn followed(&self) -> Followed {
        let mut sum = Followed::default();
        lock(&self.followers).iter().for_each(|follower| sum += lock(follower).followed);
        sum
    }

    /// After a run that came to rest: no lane has left work undone, and the counters are right.
    pub fn check_rest(&self) -> Result<()> {
        lock(&self.followers)
            .iter()
            .try_for_each(|follower| lock(follower).check_rest().map_err(|text| anyhow!(text)))
    }
}
