//! From the board's rust-hdl to a bitstream. The `fpga` targets of the Makefile start it.

mod floorplan;
mod netlist;
mod route;
mod synthesis;
mod tools;
mod xilinx;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use kvmsr_fpga::Design;

use self::tools::BUILD;
use crate::synthesis::Synthesis;

#[derive(Parser)]
struct Flags {
    goal: Goal,
    #[arg(long, default_value_t = 4)]
    lanes: u64,
    /// Clock cycles in each bit on the serial line
    #[arg(long)]
    divisor: Option<f64>,
}

#[derive(Clone, ValueEnum)]
enum Goal {
    /// Synthesize, place, route and pack the board
    Bitstream,
    /// Synthesize the board, and write its gates for `kvmsr board --netlist`
    Netlist,
    /// Synthesize one lane alone
    Lane,
    /// Map a lane of the default machine to a Xilinx part
    Xilinx,
}

fn main() -> Result<()> {
    let flags = Flags::parse();
    let mut design = Design::new(flags.lanes)?;
    design.divisor = flags.divisor.unwrap_or(design.divisor);
    match flags.goal {
        Goal::Bitstream => route::bitstream(&design),
        Goal::Netlist => netlist::write(&Synthesis::of_board(&design)?),
        Goal::Lane => Synthesis::of_lane(&design).map(drop),
        Goal::Xilinx => xilinx::map(),
    }
}
