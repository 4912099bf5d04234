//! The longest paths of each kind of tile, from Yosys and OpenSTA.

mod flow;
mod macros;
mod paths;

use std::path::Path;

use anyhow::{Context, Result};
use kvmsr_hdl::MachineConfig;
use kvmsr_hdl::network::Shape;
use kvmsr_hdl::verilog::Verilog;
use rayon::prelude::*;
use serde::Serialize;

use self::flow::{Design, Flow};
use self::paths::TimedPath;
use super::library::Library;

/// The version of the report's layout.
const FORMAT: u32 = 1;
/// OSU's cells for 180 nm, from Debian's `qflow-tech-osu018`. `scripts/setup` names it too.
const PACKAGED_LIBRARY: &str = "/usr/share/qflow/tech/osu018/osu018_stdcells.lib";
const LABEL: &str = "an estimate: mapped cells and modelled RAMs, with no wires and no clock skew";

#[derive(Serialize)]
pub struct Timing {
    format: u32,
    pub label: &'static str,
    pub liberty: String,
    liberty_sha256: String,
    /// The delay of the library's smallest inverter, when it drives four like it.
    pub fo4_ns: f64,
    /// What the slowest tile allows.
    pub clock_mhz: f64,
    config: MachineConfig,
    pub tiles: Vec<TileTiming>,
}

#[derive(Serialize)]
pub struct TileTiming {
    pub tile: &'static str,
    module: String,
    /// Its longest path.
    pub fo4: f64,
    pub ns: f64,
    /// Of its cells, without the RAMs.
    pub area_um2: f64,
    pub ram_bits: u64,
    pub rams: Vec<Ram>,
    /// The longest path into each of its slowest registers.
    pub paths: Vec<TimedPath>,
}

#[derive(Serialize)]
pub struct Ram {
    pub module: String,
    pub instances: u64,
    pub depth: u64,
    pub width: u64,
    pub read_ports: usize,
    pub write_ports: usize,
}

impl Timing {
    /// It installs the tools that are missing. With no names in `tiles`, it times them all.
    pub fn measure(config: &MachineConfig, liberty: Option<&Path>, tiles: &[String]) -> Result<Self> {
        // A wrong path is refused before anything is installed.
        let given = liberty.map(Library::read).transpose()?;
        kvmsr_toolchain::setup::install("timing")?;
        let library = given.map_or_else(|| Library::read(Path::new(PACKAGED_LIBRARY)), Ok)?;
        let flow = Flow::new(&library)?;
        let mut designs = designs(config)?;
        designs.retain(|(name, _)| tiles.is_empty() || tiles.iter().any(|tile| tile == name));
        let time = |(name, design): &(&'static str, Design)| {
            TileTiming::new(name, design, &flow).with_context(|| format!("cannot time the {name}"))
        };
        let tiles: Vec<_> = designs.par_iter().with_max_len(1).map(time).collect::<Result<_>>()?;
        Ok(Self {
            format: FORMAT,
            label: LABEL,
            liberty: library.path.display().to_string(),
            liberty_sha256: library.sha256.clone(),
            fo4_ns: flow.fo4_ns,
            clock_mhz: 1e3 / tiles.iter().map(|tile| tile.ns).fold(0.0, f64::max),
            config: config.clone(),
            tiles,
        })
    }

    pub const TILES: [&str; 6] = ["lane", "router", "controller", "repeater", "host_port", "axi"];
}

fn designs(config: &MachineConfig) -> Result<Vec<(&'static str, Design)>> {
    let [host_port, lane, router, controller, repeater] = kvmsr_hdl::tiles(config)?;
    // The wrapper is timed around a machine of one lane. The host port stays, as no register parts the two.
    let wrapped = kvmsr_hdl::Profile::Full.wrapped(config, &Shape::new(config, 1)?, 64)?;
    let wires = wrapped.instances().into_keys().filter(|module| module.starts_with("kvmsr_wire"));
    let opaque =
        wires.chain([&lane, &router, &controller].map(|tile| tile.top.as_str())).map(Into::into).collect();
    let whole =
        [lane, router, controller, repeater, host_port].map(|verilog| Design { verilog, opaque: Vec::new() });
    let designs = whole.into_iter().chain([Design { verilog: wrapped, opaque }]);
    Ok(Timing::TILES.into_iter().zip(designs).collect())
}

impl TileTiming {
    fn new(tile: &'static str, design: &Design, flow: &Flow) -> Result<Self> {
        let (area_um2, arrivals) = flow.map_and_time(design)?;
        let paths = paths::longest(arrivals, flow.fo4_ns);
        let &TimedPath { fo4, ns, .. } = paths.first().context("OpenSTA finds no path")?;
        let rams = rams(&design.verilog, &design.opaque);
        let ram_bits = rams.iter().map(|ram| ram.instances * ram.depth * ram.width).sum();
        Ok(Self { tile, module: design.verilog.top.clone(), fo4, ns, area_um2, ram_bits, rams, paths })
    }
}

fn rams(verilog: &Verilog, opaque: &[String]) -> Vec<Ram> {
    let describe = |(module, instances): (&str, u64)| {
        let memory = verilog.memory(module)?;
        let (depth, width, read_ports) = (memory.words, memory.word_bits, memory.read_ports);
        Some(Ram { module: module.into(), instances, depth, width, read_ports, write_ports: 1 })
    };
    verilog.instances_outside(opaque).into_iter().filter_map(describe).collect()
}
