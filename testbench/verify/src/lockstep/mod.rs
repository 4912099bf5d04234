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
use kvmsr_sim::probe::pins::Ports;
use kvmsr_verilated::Model;

pub use self::follower::Followed;
use self::follower::Follower;
pub(crate) use self::follower::PROGRAM_IS_WRONG;
use self::model::Lane;
use crate::Machine;
use crate::machine::abandon;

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
        let (ports, config) = (Ports::of(&machine.tiles.lane), machine.config.clone());
        let followers = Shared::<Vec<_>>::default();
        let all = Arc::clone(&followers);
        let lane = machine.tiles.lane.clone().watched(move || {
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
