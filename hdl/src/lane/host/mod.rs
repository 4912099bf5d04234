//! What the host sees of a lane.

mod agent;
mod counters;

pub use agent::HostAgent;
pub use counters::Counters;
