//! A user's own program, through the public library.

mod asynchronous;
mod collectives;
mod combiners;
mod frontiers;
mod grids;
mod guide;
mod jitter;
mod math;
mod mistakes;
mod model;
mod own_bindings;
mod panics;
mod pointers;
mod polling;
mod printing;
mod races;
mod streams;
mod support;
mod tables;
mod waits;
