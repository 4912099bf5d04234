//! Follows each lane of a run with a model of the instruction set.
//!
//! The model sees only the lane's ports: its link and its trace. It learns the program from the
//! host's commands, so it can follow any run. The first difference ends that run with an error.

mod accounts;
mod arrivals;
mod followed;
mod follower;
mod model;
mod narrow;
mod writes;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, anyhow};
use kvmsr_sim::probe::pins::Ports;
use kvmsr_verilated::Model;

pub use self::followed::Followed;
pub(crate) use self::followed::PROGRAM_IS_WRONG;
use self::follower::Follower;
use self::model::{Lane, Sharing};
use self::narrow::ClusterFollower;
use crate::Machine;
use crate::machine::{SmallMachine, abandon};

type Shared<T> = Arc<Mutex<T>>;

fn lock<T>(shared: &Shared<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct LockStep {
    /// Whatever runs on it is followed.
    pub machine: Machine,
    followers: Shared<Vec<Shared<Follower>>>,
    /// In their place, that of a small machine.
    of_cluster: Option<Shared<ClusterFollower>>,
}

impl LockStep {
    pub fn new(machine: &Machine) -> Self {
        if let Some(cluster) = &machine.cluster {
            return Self::of_small(machine, cluster);
        }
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
        Self { machine: machine.with_lane(lane), followers, of_cluster: None }
    }

    /// It follows one run.
    fn of_small(machine: &Machine, cluster: &SmallMachine) -> Self {
        let follower =
            Arc::new(Mutex::new(ClusterFollower::new(&cluster.top, &machine.config, cluster.limits)));
        let shared = Arc::clone(&follower);
        let top = cluster.top.clone().watched(move || {
            let follower = Arc::clone(&shared);
            move |top: &mut Model| {
                lock(&follower).follow(top).unwrap_or_else(|difference| abandon(format!("{difference:#}")))
            }
        });
        let machine = Machine { cluster: Some(SmallMachine { top, ..cluster.clone() }), ..machine.clone() };
        Self { machine, followers: Shared::default(), of_cluster: Some(follower) }
    }

    pub fn followed(&self) -> Followed {
        let mut sum = Followed::default();
        lock(&self.followers).iter().for_each(|follower| sum += lock(follower).followed);
        self.of_cluster.iter().for_each(|cluster| lock(cluster).followed().for_each(|lane| sum += lane));
        sum
    }

    /// After a run that came to rest: no lane has left work undone, and the counters are right.
    pub fn check_rest(&self) -> Result<()> {
        self.of_cluster.iter().try_for_each(|cluster| lock(cluster).check_rest())?;
        let followers = lock(&self.followers);
        followers
            .iter()
            .try_for_each(|follower| lock(follower).check_rest().map_err(|text| anyhow!(text)))?;
        Sharing::check_views(&Vec::from_iter(
            followers.iter().map(|follower| lock(follower).model.sharing.clone()),
        ))
    }
}
