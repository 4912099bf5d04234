//! `kvmsr board`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use kvmsr_board::Emulator;
use kvmsr_fpga::{Choices, Design};
use kvmsr_verilated::Kind;
use serialport::{SerialPort, TTYPort};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    board: Choices,
    /// In place of --baud, the clock cycles in each bit. No real port is as fast as 4, which simulates soonest
    #[arg(long, value_name = "CYCLES", conflicts_with = "baud")]
    divisor: Option<f64>,
    /// Simulate this netlist, from `make fpga-netlist`, in place of the RTL
    #[arg(long, value_name = "FILE.v")]
    netlist: Option<PathBuf>,
}

impl Flags {
    pub fn serve(&self) -> Result<()> {
        let mut design = Design::new(self.board)?;
        design.divisor = self.divisor.unwrap_or(design.divisor);
        let mut verilog = design.verilog()?;
        let kind = match &self.netlist {
            Some(path) => {
                let text = std::fs::read_to_string(path)
                    .with_context(|| format!("cannot read {}", path.display()))?;
                verilog.files = [("netlist.v".into(), text)].into();
                Kind::load_netlist(&verilog)?
            }
            None => Kind::load(&verilog)?,
        };
        // The far end stays open here too, so that the terminal outlives each run.
        let (mut near, far) = TTYPort::pair().context("cannot open a pseudo-terminal")?;
        let path = far.name().context("the pseudo-terminal has no name")?;
        writeln!(std::io::stdout(), "{path}")?;
        eprintln!("kvmsr: a board of {} lanes is ready for `kvmsr run … --board {path}`", self.board.lanes);
        Emulator::new(&kind, design.clock_hz(), design.divisor).serve(&mut near)
    }
}
