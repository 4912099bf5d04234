//! Jobs: a map over a set, a shuffle of what it emits, and a reduce for each key.
//!
//! ```no_run
//! use kvmsr_firmware::prelude::*;
//!
//! /// Adds each vertex's in-degree to `degrees`.
//! fn count(graph: Graph, degrees: Array<u64>) {
//!     let scatter = kv_map(graph, |map, _, edges| map.emit_to_each(edges, 1));
//!     let gather = kv_reduce(degrees, move |reduce, vertex, count: u64| {
//!         reduce.kv_reduce_emit(vertex, degrees.get(vertex) + count)
//!     });
//!     kv_map_shuffle_reduce(scatter, gather.combine_with(op::Add));
//! }
//! ```
//!
//! A job's closures are copied to every lane, so they capture by `move`. Either may return a
//! [`Total`], which is merged over the whole job.

mod append;
mod asynchronous;
mod batch;
mod cache;
mod driver;
mod emit;
mod finish;
mod job;
mod loc;
mod map;
pub mod op;
mod plan;
mod proxy;
mod reduce;
mod route;
mod runaway;
mod shared_walk;
mod shuffle;
mod steal;
mod stream;
mod tally;
mod task;
mod termination;
mod throttle;
mod total;
mod tree;
mod unit;
mod workers;

pub use append::Append;
pub(crate) use append::Emitted;
pub(crate) use asynchronous::Erased;
pub use asynchronous::{Onward, kv_reduce_async};
pub(crate) use driver::check_is_main;
pub use driver::{join, kv_map_shuffle_reduce};
pub(crate) use loc::Placement;
pub use loc::{Asynchronous, ByBinding, Loc, Placed};
pub use map::{Map, Mapper, kv_map};
pub(crate) use plan::running_output;
pub use reduce::{Combiner, Named, NoCombiner, NoReduce, Reduce, ReduceLoc, Reducer, Reduction, kv_reduce};
pub use runaway::allow_work;
pub(crate) use stream::is_one_piece;
pub use total::{Any, Max, Min, Sum, Total};
