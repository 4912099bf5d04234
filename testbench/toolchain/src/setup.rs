//! Installs tools on demand, with the script that `make` uses.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

const SCRIPT: &str = include_str!("../../../scripts/setup");

/// Installs whichever of a goal's tools are missing. The script says what it does, and what it cannot.
pub fn install(goal: &str) -> Result<()> {
    let mut bash = Command::new("bash");
    bash.args(["-c", SCRIPT, "setup", goal]).stdin(Stdio::inherit()).stdout(std::io::stderr());
    ensure!(bash.status().context("cannot run `bash`")?.success(), "a tool is missing");
    Ok(())
}
