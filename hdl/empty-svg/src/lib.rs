//! Takes the place of `svg` 0.10.0, through `[patch]` in the workspace's manifest.
//!
//! rust-hdl-core depends on that release and uses nothing of it. It has code that a future Rust will
//! reject, of which Cargo warns after every build.
