//! Operations that take several jobs. Only `main` may call them, and each uses the whole machine.

mod collect;
mod group;
mod prefix_sum;
mod sort;
mod workspace;

pub use group::{Groups, group_by_key};
pub use prefix_sum::prefix_sum;
pub use sort::sort_by_key;
pub use workspace::{allocate, scope, zeros};
