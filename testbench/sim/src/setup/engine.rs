//! The engines that `--engine` names.

use kvmsr_hdl::Profile;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Engine {
    /// Each kind of tile is Verilated once, and stepped a link latency at a time
    Tiled,
    /// The whole of `kvmsr_top` under Verilator. It compiles for minutes; at most 64 lanes
    Flat,
    /// The whole of `kvmsr_top` under Icarus Verilog, which finds unknown bits. For tiny runs
    Icarus,
    /// `--board` chooses it.
    #[value(skip)]
    Board,
}

impl Engine {
    /// The small machine has no tiles.
    pub fn usual_for(profile: Profile) -> Self {
        if profile == Profile::Full { Self::Tiled } else { Self::Flat }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Tiled => "tiled",
            Self::Flat => "flat",
            Self::Icarus => "icarus",
            Self::Board => "board",
        }
    }
}

/// How the engine runs. None of it changes a result or a cycle.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stepping {
    pub threads: usize,
    /// Runs every tile in every cycle, one cycle at a time, as a reference.
    pub every_cycle: bool,
    /// Copies the program into the lanes, in place of sending each its words through the host port.
    pub preloads: bool,
}
