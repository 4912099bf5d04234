//! `kvmsr verilog`.

mod files;

use std::path::PathBuf;

use anyhow::Result;
use kvmsr_formats::OutputFolder;
use kvmsr_host::command::config;
use kvmsr_sim::{Export, check_prefix};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    config: config::Flags,
    /// How many lanes `kvmsr_top` has: a power of two
    #[arg(long, default_value_t = 64, value_name = "N")]
    lanes: u64,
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
        let export = Export::new(self.config.read()?, self.lanes, prefix.clone());
        let mut files = files::files(&export)?;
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
