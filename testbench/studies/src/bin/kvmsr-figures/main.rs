//! Measures the figures of `docs/performance.md`, and prints them as its tables.
//!
//! Arguments pick tables by name. A figure that misses its goal is marked, and fails nothing.

mod accelerator;
mod against;
mod applications;
mod gap;
mod lane_alone;
mod large;
mod runs;
mod shuffle;
mod table;
mod updown;

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::Parser;

use self::runs::Runs;

type Measure = fn(&Runs) -> Result<()>;

const TABLES: [(&str, Measure); 16] = [
    ("updown", updown::cycles),
    ("cycles", accelerator::cycles),
    ("host", accelerator::host),
    ("against", against::against),
    ("node", large::node),
    ("jobs", shuffle::jobs),
    ("closures", shuffle::closures),
    ("scaling", large::scaling),
    ("bindings", large::bindings),
    ("full-size", shuffle::full_size),
    ("flat", large::flat),
    ("applications", applications::applications),
    ("async", gap::asynchronous),
    ("gap", gap::gap),
    ("sort", gap::sort),
    ("influence", applications::influence),
];

#[derive(Parser)]
struct Flags {
    /// Another build of `kvmsr`, to time beside this one
    #[arg(long, value_name = "BINARY")]
    against: Option<PathBuf>,
    #[arg(value_parser = TABLES.map(|(name, _)| name))]
    tables: Vec<String>,
}

fn main() -> Result<()> {
    let Flags { against, tables: asked } = Flags::parse();
    let chosen = Vec::from_iter(
        TABLES.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|word| word == name)),
    );
    if let [(_, measure)] = chosen[..] {
        return measure(&Runs::new()?.beside(against.map(std::path::absolute).transpose()?));
    }
    // A child's peak memory counts its parent's, so each table has a process that no other has grown.
    for (name, _) in chosen {
        let mut command = Command::new(std::env::current_exe()?);
        if let Some(other) = &against {
            command.arg("--against").arg(other);
        }
        ensure!(command.arg(name).status()?.success(), "the table `{name}` failed");
    }
    Ok(())
}
