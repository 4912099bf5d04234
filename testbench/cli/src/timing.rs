//! `kvmsr timing`.

use std::path::PathBuf;

use anyhow::Result;
use indicatif::HumanCount;
use kvmsr_host::command::config;

use crate::estimates::{TileTiming, Timing, publish};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    config: config::Flags,
    /// A library of standard cells, which may be compressed. The default is OSU's for 180 nm
    #[arg(long, value_name = "FILE")]
    liberty: Option<PathBuf>,
    /// Time only these
    #[arg(long, value_delimiter = ',', value_parser = Timing::TILES, value_name = "TILE,..")]
    tiles: Vec<String>,
    /// How many paths to print for each tile
    #[arg(long, default_value_t = 5, value_name = "N")]
    paths: usize,
    /// Write the same as JSON, with more paths
    #[arg(long, value_name = "FILE.json")]
    report: Option<PathBuf>,
}

impl Flags {
    pub fn print(&self) -> Result<()> {
        let config = self.config.read()?;
        let measure = || Timing::measure(&config, self.liberty.as_deref(), &self.tiles);
        publish(self.report.as_deref(), measure, |timing| text(timing, self.paths))
    }
}

fn text(timing: &Timing, paths: usize) -> String {
    format!(
        "{}In {}, one FO4 is {:.1} ps, and the clock is {:.0} MHz.\nThis is {}.\n",
        timing.tiles.iter().map(|tile| section(tile, paths)).collect::<String>(),
        timing.liberty,
        timing.fo4_ns * 1e3,
        timing.clock_mhz.floor(),
        timing.label
    )
}

fn section(tile: &TileTiming, paths: usize) -> String {
    let [area, bits] = [tile.area_um2.round() as u64, tile.ram_bits].map(HumanCount);
    let mut text = format!(
        "{}: {:.1} FO4, {:.3} ns; {area} µm² of cells, and {bits} RAM bits\n",
        tile.tile, tile.fo4, tile.ns
    );
    for path in tile.paths.iter().take(paths) {
        text += &format!("  {:5.1} FO4 {:7.3} ns  {} → {}\n", path.fo4, path.ns, path.from, path.to);
    }
    for ram in &tile.rams {
        text += &format!(
            "  {:>2} × {}: {} words of {} bits; ports: {} read, {} write\n",
            ram.instances, ram.module, ram.depth, ram.width, ram.read_ports, ram.write_ports
        );
    }
    text + "\n"
}
