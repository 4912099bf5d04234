//! What shares work among the lanes of a neighbourhood.

mod detour;
mod load_meter;
mod round_robin;
mod status_table;

pub use detour::Detour;
pub use load_meter::LoadMeter;
pub use round_robin::RoundRobin;
pub use status_table::StatusTable;
