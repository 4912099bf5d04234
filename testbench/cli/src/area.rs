//! `kvmsr area`.

use std::path::PathBuf;

use anyhow::Result;
use indicatif::HumanCount;
use kvmsr_host::command::config;

use crate::estimates::{Area, Size, Synthesizer, publish};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    config: config::Flags,
    /// How many lanes the machine has: a power of two
    #[arg(long, default_value_t = 64, value_name = "N")]
    lanes: u64,
    /// A library of standard cells, for µm²
    #[arg(long, value_name = "FILE")]
    liberty: Option<PathBuf>,
    /// Write the same as JSON
    #[arg(long, value_name = "FILE.json")]
    report: Option<PathBuf>,
}

impl Flags {
    pub fn print(&self) -> Result<()> {
        let config = self.config.read()?;
        publish(
            self.report.as_deref(),
            || Synthesizer::new(self.liberty.as_deref())?.area(&config, self.lanes),
            table,
        )
    }
}

fn table(area: &Area) -> String {
    let columns = if area.total.area_um2.is_some() { 5 } else { 4 };
    let line = |name: &str, cells: [String; 5]| {
        format!(
            "{name:<26}{}\n",
            cells[..columns].iter().map(|cell| format!("{cell:>15}")).collect::<String>()
        )
    };
    let row = |name: &str, instances: u64, size: &Size| {
        let um2 = size.area_um2.unwrap_or_default().round() as u64;
        line(
            name,
            [instances, size.cells, size.flip_flops, size.ram_bits, um2]
                .map(|count| HumanCount(count).to_string()),
        )
    };
    format!(
        "{}{}{}\nA row is one module, without those that it holds.\nThis is {}.\n",
        line("module", ["instances", "cells", "flip-flops", "RAM bits", "µm²"].map(Into::into)),
        area.modules.iter().map(|own| row(&own.module, own.instances, &own.size)).collect::<String>(),
        row(&format!("total, {} lanes", area.lanes), 1, &area.total),
        area.label
    )
}
