//! `kvmsr verilog`.

mod driver;
mod files;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use kvmsr_formats::OutputFolder;
use kvmsr_hdl::Profile;
use kvmsr_host::command::config;
use kvmsr_host::command::flags::profiles;
use kvmsr_isa::axi::BUS_BITS;
use kvmsr_sim::{Export, check_prefix};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    config: config::Flags,
    /// Which machine to export
    #[arg(long, default_value = "full", value_parser = profiles(), ignore_case = true)]
    profile: Profile,
    /// How many lanes `kvmsr_top` has: a power of two [default: 64, or 4 with --profile fpga]
    #[arg(long, value_name = "N")]
    lanes: Option<u64>,
    /// The width of the data of the AXI master: a power of two from 32 to 512
    #[arg(long, default_value_t = 64, value_name = "N")]
    bus_bits: u64,
    /// Put this before each module's name, so that several machines compile together
    #[arg(long, value_name = "TEXT", value_parser = check_prefix)]
    prefix: Option<String>,
    /// Also write the fast text of each tile, which the simulator runs, as MODULE_fast.sv
    #[arg(long)]
    fast: bool,
    /// The folder to write to. It is made if need be
    #[arg(long, value_name = "DIR")]
    output: PathBuf,
    /// Replace files there that kvmsr did not write, or that were edited
    #[arg(long)]
    force: bool,
}

impl Flags {
    pub fn write(&self) -> Result<()> {
        let prefix = self.prefix.clone().unwrap_or_default();
        let (profile, lanes) = (self.profile, self.lanes.unwrap_or(self.profile.default_lanes()));
        ensure!(
            BUS_BITS.contains(&self.bus_bits),
            "--bus-bits {}: it must be one of {BUS_BITS:?}",
            self.bus_bits
        );
        ensure!(
            !self.fast || profile == Profile::Full,
            "--fast: the small machine has no tiles, and so no fast text"
        );
        let export = Export::new(profile, self.config.read_for(profile, lanes)?, lanes, prefix.clone());
        let mut files = files::files(&export, self.bus_bits)?;
        if self.fast {
            files.extend(files::fast_texts(&export)?);
        }
        OutputFolder::lock("--output", &self.output, self.force)?.write(&files, &[])?;
        let modules = files.keys().filter(|name| name.ends_with(".v")).count();
        let folder = self.output.display();
        eprintln!(
            "wrote {modules} modules to {folder}; the top is {prefix}kvmsr_top, which {prefix}kvmsr_axi wraps"
        );
        Ok(())
    }
}
