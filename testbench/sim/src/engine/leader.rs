//! Rank 0 *leads*: it is the host, and tells the other ranks what to do. All run each window together.

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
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
    Leave,
}

fn give(ranks: &dyn Ranks, order: &Order) {
    let text = serde_json::to_vec(order).expect("an order is plain data");
    ranks.share(text.into_iter().map(u64::from).collect());
}

pub fn dismiss(ranks: &dyn Ranks) {
    give(ranks, &Order::Leave);
}

/// Does as the leader says, until it is dismissed.
pub fn follow(models: Option<&Models>, ranks: &Arc<dyn Ranks>) -> Result<()> {
    let mut engine: Option<TiledEngine> = None;
    loop {
        let text: Vec<u8> = ranks.share(Vec::new())[0].iter().map(|&byte| byte as u8).collect();
        match (serde_json::from_slice(&text).context("the ranks run different builds")?, &mut engine) {
            (Order::Build(setup), _) => {
                drop(engine.take());
                engine = Some(TiledEngine::new(&Models::of(&setup.config, models)?, &setup, Some(ranks))?.0);
            }
            (Order::Preload(flits), Some(engine)) => _ = engine.preload(&flits),
            (Order::Advance(until), Some(engine)) => _ = engine.advance(until),
            (Order::PeekCounters, Some(engine)) => _ = ranks.tell_leader(engine.peek_counters().concat()),
            (Order::ReturnMemory, Some(engine)) => engine.return_memory(),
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

    fn memory(&mut self) -> &mut Memory {
        if std::mem::take(&mut self.has_run) {
            give(&*self.ranks, &Order::ReturnMemory);
            self.engine.return_memory();
        }
        self.engine.memory()
    }
}
