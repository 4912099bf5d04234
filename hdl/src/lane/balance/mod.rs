//! What shares work among the lanes of a neighbourhood.

mod detour;
mod round_robin;
mod status_table;

pub use detour::Detour;
pub use round_robin::RoundRobin;
pub use status_table::StatusTable;
