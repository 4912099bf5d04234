//! The kvmsr machine in rust-hdl, and its export to Verilog.
//!
//! To follow one event, read `lane/send`, `network/router`, `network/receiver`, `lane/receive`,
//! `lane/schedule` and `lane/pipeline`.

// rust-hdl's macros want indexed loops and plain conversions, and implement `Into` themselves.
#![allow(clippy::needless_range_loop, clippy::from_over_into)]

mod axi;
mod build_limits;
mod cluster;
mod config;
mod identity;
pub mod lane;
mod lane_tile;
pub mod memory;
pub mod network;
pub mod opcodes;
pub mod parts;
mod profile;
mod top;
pub mod types;
pub mod units;
pub mod verilog;
mod wiring;

pub use build_limits::BuildLimits;
pub use cluster::Cluster;
pub use config::{ConfigError, DramModel, FixedBy, Key, MachineConfig, MergeGroup, NodeTopology};
pub use identity::Identity;
pub use lane_tile::LaneTile;
pub use profile::Profile;
use verilog::{ExportError, Verilog, export};

/// The Verilog of each kind of tile: host port, lane, router, memory controller and repeater.
pub fn tiles(config: &MachineConfig) -> Result<[Verilog; 5], ExportError> {
    Ok([
        export(network::HostPort::new(config))?,
        export(LaneTile::new(config))?,
        export(network::Router::new(config))?,
        export(memory::MemoryController::new(config))?,
        export(network::Repeater::new(config))?,
    ])
}

/// What every hardware file needs.
pub mod prelude {
    pub use rust_hdl::prelude::{
        Bit, Bits, Block, Clock, In, LiteralType, Local, Logic, LogicBlock, LogicState, LogicStruct, Out,
        Probe, Signal, Synth, ToBits, TypeDescriptor, TypeField, TypeKind, VCDValue, VerilogLiteral, ast,
        bit_cast, bits, block, clock, clog2, hdl_gen, logic, probe, signed_cast, synth, type_descriptor,
    };
    pub use rust_hdl_widgets::prelude::{DFF, dff_setup};

    pub use crate::parts::*;
    pub use crate::types::*;
}
