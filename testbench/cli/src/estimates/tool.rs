//! Finds and runs Yosys and OpenSTA.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kvmsr_toolchain::cache;

pub struct Tool {
    name: &'static str,
    program: PathBuf,
    /// What it prints of its version, on which cached results depend.
    pub version: Vec<u8>,
}

impl Tool {
    /// Set-up's own is more recent than a system's, so it goes first.
    pub fn yosys() -> Result<Self> {
        let installed = cache::root()?.join("tools/fpga/bin/yosys");
        let program = if installed.exists() { installed } else { "yosys".into() };
        Self::find("Yosys", program, "-V").context("cannot run `yosys`; run: sudo apt-get install yosys")
    }

    pub fn opensta() -> Result<Self> {
        Self::find("OpenSTA", "sta".into(), "-version")
            .context("cannot run `sta`; run: sudo apt-get install opensta")
    }

    fn find(name: &'static str, program: PathBuf, flag: &str) -> std::io::Result<Self> {
        Ok(Self { name, version: Command::new(&program).arg(flag).output()?.stdout, program })
    }

    /// What it prints.
    pub fn run(&self, folder: &Path, arguments: &[&str]) -> Result<String> {
        let ran = Command::new(&self.program).current_dir(folder).args(arguments).output()?;
        let [output, complaints] = [&ran.stdout, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        ensure!(ran.status.success(), "{} failed: {}", self.name, complaints.trim());
        // OpenSTA goes on after an error, and ends with status 0.
        let error = output.lines().chain(complaints.lines()).find(|line| line.starts_with("Error"));
        ensure!(error.is_none(), "{} failed: {}", self.name, error.unwrap_or_default());
        Ok(output.into())
    }
}

/// The µm² in the `area.txt` that Yosys's `stat -liberty` has left in a folder.
pub fn chip_area(folder: &Path) -> Option<f64> {
    let listing = std::fs::read_to_string(folder.join("area.txt")).ok()?;
    listing.lines().find(|line| line.contains("Chip area for"))?.rsplit(' ').next()?.parse().ok()
}
