//! Area, from Yosys.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kvmsr_hdl::MachineConfig;
use kvmsr_hdl::network::{Shape, Tile, Topology};
use kvmsr_hdl::verilog::Verilog;
use kvmsr_toolchain::cache;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::Value;

use super::library::Library;
use super::tool::{Tool, chip_area};

/// The version of the report's layout.
const FORMAT: u32 = 1;
const MAP_TO_LIBRARY: &str =
    "dfflibmap -liberty cells.lib; abc -liberty cells.lib; clean; tee -o area.txt stat -liberty cells.lib";

#[derive(Clone, Copy, Default, Serialize)]
pub struct Size {
    /// Yosys's own gates, and the flip-flops.
    pub cells: u64,
    pub flip_flops: u64,
    pub ram_bits: u64,
    /// With a library, and without the RAMs.
    pub area_um2: Option<f64>,
}

/// One of a module, without those that it holds.
#[derive(Serialize)]
pub struct Module {
    pub module: String,
    pub instances: u64,
    #[serde(flatten)]
    pub size: Size,
}

#[derive(Serialize)]
pub struct Area {
    format: u32,
    pub label: &'static str,
    pub lanes: u64,
    config: MachineConfig,
    pub modules: Vec<Module>,
    pub total: Size,
}

pub struct Synthesizer {
    yosys: Tool,
    library: Option<Library>,
}

impl Synthesizer {
    pub fn new(liberty: Option<&Path>) -> Result<Self> {
        let library = liberty.map(Library::read).transpose()?;
        Ok(Self { yosys: Tool::yosys().context("area needs Yosys")?, library })
    }

    pub fn area(&self, config: &MachineConfig, lanes: u64) -> Result<Area> {
        let mut counts = [0; 5];
        for tile in Topology::new(&Shape::new(config, lanes)?).tiles {
            counts[match tile {
                Tile::Host => 0,
                Tile::Lane(_) => 1,
                Tile::Router(_) => 2,
                Tile::Controller => 3,
                Tile::Repeater => 4,
            }] += 1;
        }
        let (tiles, mut used) = (kvmsr_hdl::tiles(config)?, BTreeMap::new());
        for (tile, count) in tiles.iter().zip(counts).filter(|&(_, count)| count > 0) {
            for (module, instances) in tile.instances() {
                used.entry(module).or_insert((tile, 0)).1 += count * instances;
            }
        }
        let measure = |(module, (tile, instances)): (&str, (&Verilog, u64))| {
            Ok(Module { module: module.into(), instances, size: self.size(tile, module)? })
        };
        let modules: Vec<_> = used.into_par_iter().map(measure).collect::<Result<_>>()?;
        let sum = |of: fn(&Size) -> u64| modules.iter().map(|row| row.instances * of(&row.size)).sum();
        let total = Size {
            cells: sum(|size| size.cells),
            flip_flops: sum(|size| size.flip_flops),
            ram_bits: sum(|size| size.ram_bits),
            area_um2: modules.iter().map(|row| Some(row.instances as f64 * row.size.area_um2?)).sum(),
        };
        ensure!(total.area_um2 != Some(0.0), "the cells of --liberty have no area");
        let label = "an estimate: each module is synthesized alone, with no timing, wires or layout of RAMs";
        Ok(Area { format: FORMAT, label, lanes, config: config.clone(), modules, total })
    }

    fn size(&self, tile: &Verilog, module: &str) -> Result<Size> {
        let no_area = self.library.as_ref().map(|_| 0.0);
        if let Some(memory) = tile.memory(module) {
            return Ok(Size {
                ram_bits: memory.words * memory.word_bits,
                area_um2: no_area,
                ..Size::default()
            });
        }
        let folder = self.synthesize(tile, module)?;
        let statistics: Value = serde_json::from_slice(&fs::read(folder.join("cells.json"))?)?;
        let kinds = statistics["modules"][format!("\\{module}")]["num_cells_by_type"].as_object();
        let kinds = kinds.context("this Yosys counts cells in an unknown form")?;
        let count = |mark: &str| {
            let own = kinds.iter().filter(|(kind, _)| kind.starts_with("$_") && kind.contains(mark));
            own.filter_map(|(_, count)| count.as_u64()).sum()
        };
        let area_um2 = chip_area(&folder).or(no_area);
        Ok(Size { cells: count(""), flip_flops: count("DFF"), ram_bits: 0, area_um2 })
    }

    /// The modules that it holds are black boxes, so another configuration repeats only those that differ.
    fn synthesize(&self, tile: &Verilog, module: &str) -> Result<PathBuf> {
        let mut files = tile.part(module).context("a tile holds its own modules")?.files;
        let own = files.remove(&format!("{module}.v")).unwrap_or_default();
        let (mapping, library) =
            self.library.as_ref().map_or(("", ""), |library| (MAP_TO_LIBRARY, &library.sha256));
        let script = format!(
            "read_verilog -lib held.v; read_verilog own.v; synth -nofsm -top {module}; tee -o cells.json stat -json; {mapping}"
        );
        cache::entry(
            "area",
            &[&self.yosys.version, own.as_bytes(), script.as_bytes(), library.as_bytes()],
            |folder| {
                fs::write(folder.join("own.v"), &own)?;
                fs::write(folder.join("held.v"), files.into_values().collect::<String>())?;
                let run = || self.yosys.run(folder, &["-q", "-p", &script]).map(drop);
                self.library.as_ref().map_or_else(run, |library| library.lend(folder, run))
            },
        )
    }
}
