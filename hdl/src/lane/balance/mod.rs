//! What shares work among the lanes of a neighbourhood.

mod detour;
mod load_table;
mod round_robin;

pub use detour::Detour;
pub use load_table::LoadTable;
pub use round_robin::RoundRobin;
