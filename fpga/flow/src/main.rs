//! From the board's rust-hdl to a bitstream. The `fpga` targets of the Makefile start it.

mod floorplan;
mod netlist;
mod progress;
mod route;
mod synthesis;
mod tools;
mod xilinx;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use kvmsr_fpga::{Choices, Design};

use self::tools::BUILD;
use crate::synthesis::Synthesis;

#[derive(Parser)]
struct Flags {
    goal: Goal,
    #[command(flatten)]
    board: Choices,
}

#[derive(Clone, ValueEnum)]
enum Goal {
    /// Synthesize, place, route and pack the board
    Bitstream,
    /// Synthesize the board, and write its gates for `kvmsr board --netlist`
    Netlist,
    /// Synthesize one pair of lanes alone
    Lane,
    /// Map a lane of the default machine to a Xilinx part
    Xilinx,
}

fn main() -> Result<()> {
    let flags = Flags::parse();
    let design = Design::new(flags.board)?;
    match flags.goal {
        Goal::Bitstream => route::bitstream(&design),
        Goal::Netlist => netlist::write(&Synthesis::of_board(&design)?),
        Goal::Lane => Synthesis::of_lane(&design).map(drop),
        Goal::Xilinx => xilinx::map(),
    }
}
