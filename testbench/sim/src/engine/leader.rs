//! Rank 0 *leads*: it is the host, and tells the other ranks what to do. All run each window together.

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Error, Result};
use kvmsr_dram::Activity;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::ranks::{Ranks, with_world};
use crate::Setup;
use crate::engine::{Models, TiledEngine};
use crate::machine::{Flit, JobCounts, Machine};
use crate::memory::{Memory, MemoryBudget};

/// Open MPI's `mpirun` sets it.
const RANK_COUNT: &str = "OMPI_COMM_WORLD_SIZE";

/// Runs `command` with the ranks that it leads, if any, unless `mpirun` has made this process a follower.
pub fn as_leader(
    models: Option<&Models>,
    command: impl FnOnce(Option<Arc<dyn Ranks>>) -> ExitCode,
) -> Result<ExitCode> {
    if std::env::var_os(RANK_COUNT).is_none_or(|count| count == "1") {
        return Ok(command(None));
    }
    with_world(|ranks| {
        if ranks.own() != 0 {
            return follow(models, &ranks).map(|()| ExitCode::SUCCESS);
        }
        let status = command(Some(Arc::clone(&ranks)));
        dismiss(&*ranks);
        Ok(status)
    })
}

#[derive(Serialize, Deserialize)]
enum Order {
    Build(Box<Setup>),
    Preload(Vec<Flit>),
    Advance(u64),
    PeekCounters,
    ReturnMemory,
    TellFailure,
    FinishDram,
    Leave,
}

fn give(ranks: &dyn Ranks, order: &Order) {
    ranks.share(encode(order));
}

fn encode(value: &impl Serialize) -> Vec<u64> {
    serde_json::to_vec(value).expect("it is plain data").into_iter().map(u64::from).collect()
}

fn decode<T: DeserializeOwned>(words: &[u64]) -> Result<T> {
    let text = Vec::from_iter(words.iter().map(|&byte| byte as u8));
    serde_json::from_slice(&text).context("the ranks run different builds")
}

/// Each rank's DRAM tells the leader what it has done.
fn finish_dram(engine: &mut TiledEngine, ranks: &dyn Ranks, seconds: f64) -> Vec<Vec<u64>> {
    ranks.tell_leader(encode(&engine.finish_dram(seconds).map_err(|error| format!("{error:#}"))))
}

pub fn dismiss(ranks: &dyn Ranks) {
    give(ranks, &Order::Leave);
}

/// Does as the leader says, until it is dismissed.
pub fn follow(models: Option<&Models>, ranks: &Arc<dyn Ranks>) -> Result<()> {
    let mut engine: Option<TiledEngine> = None;
    loop {
        match (decode(&ranks.share(Vec::new())[0])?, &mut engine) {
            (Order::Build(setup), _) => {
                drop(engine.take());
                engine = Some(TiledEngine::new(&Models::of(&setup.config, models)?, &setup, Some(ranks))?.0);
            }
            (Order::Preload(flits), Some(engine)) => _ = engine.preload(&flits),
            (Order::Advance(until), Some(engine)) => _ = engine.advance(until),
            (Order::PeekCounters, Some(engine)) => _ = ranks.tell_leader(engine.peek_counters().concat()),
            (Order::ReturnMemory, Some(engine)) => engine.return_memory(),
            (Order::TellFailure, Some(engine)) => _ = ranks.tell_leader(encode(&engine.failure())),
            // The leader counts the standby of all stacks.
            (Order::FinishDram, Some(engine)) => _ = finish_dram(engine, &**ranks, 0.0),
            _ => return Ok(()),
        }
    }
}

/// The whole machine, as rank 0 sees it.
pub struct Leader {
    engine: TiledEngine,
    ranks: Arc<dyn Ranks>,
    /// Other ranks may hold words that this one lacks.
    has_run: bool,
}

impl Leader {
    pub fn new(models: &Models, setup: &Setup, ranks: Arc<dyn Ranks>) -> Result<(Self, MemoryBudget)> {
        let (engine, budget) = TiledEngine::new(models, setup, Some(&ranks))?;
        give(&*ranks, &Order::Build(Box::new(setup.clone())));
        Ok((Self { engine, ranks, has_run: false }, budget))
    }
}

impl Machine for Leader {
    fn now(&self) -> u64 {
        self.engine.now()
    }

    fn preload(&mut self, flits: &[Flit]) -> bool {
        give(&*self.ranks, &Order::Preload(flits.to_vec()));
        self.engine.preload(flits)
    }

    fn peek_counters(&mut self) -> Vec<JobCounts> {
        give(&*self.ranks, &Order::PeekCounters);
        self.ranks.tell_leader(self.engine.peek_counters().concat()).concat().as_chunks().0.to_vec()
    }

    fn has_outgrown_host(&self) -> bool {
        self.engine.has_outgrown_host()
    }

    fn send(&mut self, flit: Flit) {
        self.engine.send(flit);
    }

    fn receive(&mut self) -> Option<(u64, Flit)> {
        self.engine.receive()
    }

    fn advance(&mut self, until: u64) -> bool {
        self.has_run = true;
        give(&*self.ranks, &Order::Advance(until));
        self.engine.advance(until)
    }

    fn failure(&self) -> Option<String> {
        give(&*self.ranks, &Order::TellFailure);
        let told = self.ranks.tell_leader(encode(&self.engine.failure()));
        told.iter().find_map(|words| decode(words).unwrap_or_else(|error| Some(format!("{error:#}"))))
    }

    fn finish_dram(&mut self, seconds: f64) -> Result<Activity> {
        give(&*self.ranks, &Order::FinishDram);
        let told = finish_dram(&mut self.engine, &*self.ranks, seconds);
        told.iter().map(|words| decode::<Result<Activity, String>>(words)?.map_err(Error::msg)).sum()
    }

    fn memory(&mut self) -> &mut Memory {
        if std::mem::take(&mut self.has_run) {
            give(&*self.ranks, &Order::ReturnMemory);
            self.engine.return_memory();
        }
        self.engine.memory()
    }
}
