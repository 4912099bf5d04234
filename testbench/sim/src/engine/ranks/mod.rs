//! One machine, simulated by several processes. Each *rank* has whole nodes and their memory.

mod group;
#[cfg(feature = "mpi")]
mod mpi;
mod part;

pub use self::group::Ranks;
#[cfg(feature = "mpi")]
pub use self::mpi::with_world;
pub use self::part::{Part, ranks_of_tiles};

#[cfg(not(feature = "mpi"))]
pub fn with_world<T>(_: impl FnOnce(std::sync::Arc<dyn Ranks>) -> anyhow::Result<T>) -> anyhow::Result<T> {
    anyhow::bail!("this build cannot share a run among ranks; build it with `--features mpi`")
}
