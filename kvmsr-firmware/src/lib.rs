//! KVMSR, key-value map-shuffle-reduce, for kvmsr lanes.
//!
//! Each layer uses only those before it:
//!
//! 1. `raw` has the event instructions, typed messages, and all other `unsafe` code.
//! 2. [`event`] has threads, messages and global memory.
//! 3. [`kvset`] has arrays, hash tables and queues in global memory.
//! 4. [`kvmsr`] has jobs.
//! 5. [`collective`] has operations that take several jobs, such as a sort, and [`c`] what a program in C calls.
//!
//! A program is a file with `pub fn main(args: Args) -> Answer`, both [`Record`]s. `main` runs on
//! lane 0 and starts jobs. The crate also compiles for the host, which then shares the program's
//! types; only a lane can run its functions.

#![no_std]
#![warn(missing_docs)]
#![deny(unsafe_code)]

pub mod c;
pub mod collective;
pub mod event;
mod float;
pub mod kvmsr;
pub mod kvset;
#[doc(hidden)]
pub mod print;
pub mod random;
#[allow(unsafe_code)]
mod raw;

pub use float::Float;
pub use raw::{Described, Record, SIGNATURE_BYTES, Shape, signature};

/// What a program needs.
pub mod prelude {
    pub use crate::collective::{allocate, group_by_key, prefix_sum, scope, sort_by_key, zeros};
    pub use crate::event::{Lanes, cycle_count, get_less_busy_lane, get_location};
    pub use crate::kvmsr::{
        Any, Max, Min, NoReduce, Sum, allow_work, join, kv_map, kv_map_shuffle_reduce, kv_reduce,
        kv_reduce_async, op,
    };
    pub use crate::kvset::{
        Array, Array2, DenseSet, Frontier, Graph, HashTable, KVSet, List, Queue, WeightedGraph, indices,
    };
    pub use crate::{Float, link_c, record};
}
