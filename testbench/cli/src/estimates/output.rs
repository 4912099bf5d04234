//! Where an estimate goes.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use kvmsr_formats::OutputFile;
use serde::Serialize;

/// Prints the estimate, and writes it as JSON if there is a `--report`. A bad path is refused before the work starts.
pub fn publish<T: Serialize>(
    report: Option<&Path>,
    estimate: impl FnOnce() -> Result<T>,
    text: impl FnOnce(&T) -> String,
) -> Result<()> {
    let file = report.map(|path| OutputFile::for_flag("--report", path)).transpose()?;
    let estimate = estimate()?;
    if let Some(mut file) = file {
        writeln!(file, "{}", serde_json::to_string_pretty(&estimate)?)?;
        file.commit()?;
    }
    if report != Some(Path::new("-")) {
        std::io::stdout().write_all(text(&estimate).as_bytes())?;
    }
    Ok(())
}
