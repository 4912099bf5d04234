//! `kvmsr new`.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::PossibleValuesParser;

#[derive(clap::Args)]
pub struct Flags {
    /// The folder to make. Its last part names the project
    name: PathBuf,
    /// The program to start from
    #[arg(long, default_value = "degrees", value_parser = PossibleValuesParser::new(kvmsr_project::examples()))]
    example: String,
}

impl Flags {
    pub fn create(&self) -> Result<()> {
        kvmsr_project::create(&self.name, &self.example)?;
        eprintln!(
            "made {}: src/firmware.rs runs on the lanes, and src/main.rs on the host\n\
             in that folder, `cargo run` builds, runs and checks it, and `cargo run -- --help` lists its flags",
            self.name.display()
        );
        Ok(())
    }
}
