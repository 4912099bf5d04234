//! Ranks that `mpirun` has started.

use std::mem::ManuallyDrop;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use mpi::datatype::{Partition, PartitionMut};
use mpi::topology::SimpleCommunicator;
use mpi::traits::{Communicator, CommunicatorCollectives};
use mpi::{Count, Threading};

use super::Ranks;

struct World;

pub fn with_world(work: impl FnOnce(Arc<dyn Ranks>) -> Result<ExitCode>) -> Result<ExitCode> {
    // The engine steps on one of its pool's threads.
    let (universe, threading) =
        mpi::initialize_with_threading(Threading::Serialized).context("MPI has already been started")?;
    // Ending MPI waits for the other ranks. One that fails must just exit, so that `mpirun` stops them.
    let universe = ManuallyDrop::new(universe);
    ensure!(threading >= Threading::Serialized, "this MPI cannot be called from a second thread");
    let status = work(Arc::new(World))?;
    drop(ManuallyDrop::into_inner(universe));
    Ok(status)
}

fn count(words: usize) -> Count {
    words.try_into().expect("an exchange is at most 2^31 words")
}

fn starts(counts: &[Count]) -> Vec<Count> {
    counts.iter().scan(0, |sum, count| Some(std::mem::replace(sum, *sum + count))).collect()
}

impl Ranks for World {
    fn own(&self) -> usize {
        SimpleCommunicator::world().rank() as usize
    }

    fn count(&self) -> usize {
        SimpleCommunicator::world().size() as usize
    }

    fn exchange(&self, outgoing: Vec<Vec<u64>>) -> Vec<Vec<u64>> {
        let world = SimpleCommunicator::world();
        let sent_counts: Vec<Count> = outgoing.iter().map(|words| count(words.len())).collect();
        let mut counts: Vec<Count> = vec![0; sent_counts.len()];
        world.all_to_all_into(&sent_counts[..], &mut counts[..]);
        let (sent, total) = (outgoing.concat(), counts.iter().map(|&count| count as usize).sum());
        let mut received = vec![0u64; count(total) as usize];
        world.all_to_all_varcount_into(
            &Partition::new(&sent[..], &sent_counts[..], starts(&sent_counts)),
            &mut PartitionMut::new(&mut received[..], &counts[..], starts(&counts)),
        );
        let mut words = received.into_iter();
        counts.iter().map(|&count| words.by_ref().take(count as usize).collect()).collect()
    }
}
