//! Maps a design to a library's cells with Yosys, and times it with OpenSTA.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use kvmsr_hdl::verilog::Verilog;
use kvmsr_toolchain::cache;
use serde_json::Value;

use super::macros::{self, Boundary};
use super::paths::Arrival;
use crate::estimates::library::Library;
use crate::estimates::tool::{Tool, chip_area};

/// What a port or a macro drives, in fF.
const LOAD_FF: u32 = 1;
/// Asks ABC for the library's smallest inverter and buffer.
const PROBE: &str =
    r"module probe(input a, b, output y, z); \$_NOT_ n(.A(a), .Y(y)); \$_BUF_ p(.A(b), .Y(z)); endmodule";
const MAP_PROBE: &str =
    "read_verilog -icells probe.v; abc -liberty cells.lib -script +strash;amap; clean; write_json probe.json";

pub struct Design {
    pub verilog: Verilog,
    /// Modules that are timed elsewhere, and stand here for their ports' registers.
    pub opaque: Vec<String>,
}

/// A cell with one input and one output.
struct Gate {
    cell: String,
    input: String,
    output: String,
}

pub struct Flow<'a> {
    library: &'a Library,
    yosys: Tool,
    opensta: Tool,
    /// The cell that drives each input.
    driver: String,
    pub fo4_ns: f64,
}

impl<'a> Flow<'a> {
    pub fn new(library: &'a Library) -> Result<Self> {
        let (yosys, opensta) = (Tool::yosys()?, Tool::opensta()?);
        let mut flow = Self { library, yosys, opensta, driver: String::new(), fo4_ns: 0.0 };
        let scratch = tempfile::tempdir()?;
        (flow.driver, flow.fo4_ns) = library.lend(scratch.path(), || {
            let [inverter, buffer] = flow.smallest_gates(scratch.path())?;
            Ok((buffer.cell, flow.measure_fo4(scratch.path(), &inverter)?))
        })?;
        Ok(flow)
    }

    fn smallest_gates(&self, folder: &Path) -> Result<[Gate; 2]> {
        fs::write(folder.join("probe.v"), PROBE)?;
        self.yosys.run(folder, &["-q", "-p", MAP_PROBE])?;
        let probe: Value = serde_json::from_slice(&fs::read(folder.join("probe.json"))?)?;
        let probe = &probe["modules"]["probe"];
        let between = |input: &str, output: &str| {
            probe["cells"].as_object()?.values().find_map(|cell| {
                let pins = cell["connections"].as_object()?;
                let pin = |port: &str| pins.iter().find(|(_, net)| **net == probe["ports"][port]["bits"]);
                let (input, output) = (pin(input)?.0.clone(), pin(output)?.0.clone());
                Some(Gate { cell: cell["type"].as_str()?.into(), input, output })
            })
        };
        Ok([between("a", "y").context("it has no inverter")?, between("b", "z").context("it has no buffer")?])
    }

    /// In a chain of inverters that each drive four, the last two stages have settled slopes: one rises and one falls.
    fn measure_fo4(&self, folder: &Path, Gate { cell, input, output }: &Gate) -> Result<f64> {
        let mut chain =
            String::from("module chain(clock, n0, early, late);\ninput clock, n0; output early, late;\n");
        for stage in 1..=9 {
            for copy in 0..4 {
                let net = match (stage, copy) {
                    (_, 0) => format!("n{stage}"),
                    (6, 1) => "early".into(),
                    (8, 1) => "late".into(),
                    _ => format!("load{stage}_{copy}"),
                };
                chain += &format!("{cell} i{stage}_{copy} (.{input}(n{}), .{output}({net}));\n", stage - 1);
            }
        }
        fs::write(folder.join("mapped.v"), chain + "endmodule\n")?;
        fs::write(folder.join("macros.lib"), macros::liberty(&[], 0.0))?;
        let arrivals = Arrival::parse(&self.time(folder, "chain", cell)?);
        let at = |port: &str| arrivals.iter().find(|arrival| arrival.end == port).map(|arrival| arrival.ns);
        let fo4_ns = at("late").zip(at("early")).map(|(late, early)| (late - early) / 2.0);
        fo4_ns.filter(|&ns| ns > 0.0).context("its inverter has no delay")
    }

    /// The area of its cells in µm², and when each register's input settles.
    pub fn map_and_time(&self, design: &Design) -> Result<(f64, Vec<Arrival>)> {
        let Design { verilog, opaque } = design;
        let (mut logic, mut stubs, mut macros) = (String::new(), String::new(), Vec::new());
        for module in verilog.instances_outside(opaque).into_keys() {
            let is_opaque = opaque.iter().any(|name| name == module);
            let boundary =
                verilog.memory(module).map(|_| Boundary::RAM).or(is_opaque.then_some(Boundary::REGISTER));
            let text = if boundary.is_some() { &mut stubs } else { &mut logic };
            *text += &verilog.files[&format!("{module}.v")];
            macros.extend(boundary.zip(verilog.part(module)));
        }
        let script = format!(include_str!("map.ys"), top = verilog.top);
        let files = [
            ("logic.v", logic),
            ("macros.v", stubs),
            ("macros.lib", macros::liberty(&macros, self.fo4_ns)),
            ("map.ys", script),
            ("map.abc", include_str!("map.abc").into()),
            ("drive.txt", format!("set_driving_cell {}\nset_load {LOAD_FF}\n", self.driver)),
        ];
        let timing_script = self.timing_script(&verilog.top, &self.driver);
        let mut causes = vec![self.library.sha256.as_bytes(), &self.yosys.version, &self.opensta.version];
        causes.extend(files.iter().map(|(_, text)| text).chain([&timing_script]).map(String::as_bytes));
        let folder = cache::entry("timing", &causes, |folder| {
            files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
            self.library.lend(folder, || {
                self.yosys.run(folder, &["-q", "map.ys"])?;
                fs::write(folder.join("paths.txt"), self.time(folder, &verilog.top, &self.driver)?)?;
                Ok(())
            })
        })?;
        let area = chip_area(&folder).context("its cells have no area")?;
        Ok((area, Arrival::parse(&fs::read_to_string(folder.join("paths.txt"))?)))
    }

    fn timing_script(&self, top: &str, driver: &str) -> String {
        let [launch, setup] = Boundary::REGISTER.nanoseconds(self.fo4_ns);
        let settings =
            format!("set top {top}; set driver {{{driver}}}; set launch {launch}; set setup {setup}");
        format!("{settings}; set load {LOAD_FF}\n{}", include_str!("paths.tcl"))
    }

    fn time(&self, folder: &Path, top: &str, driver: &str) -> Result<String> {
        fs::write(folder.join("paths.tcl"), self.timing_script(top, driver))?;
        self.opensta.run(folder, &["-no_init", "-no_splash", "-exit", "paths.tcl"])
    }
}
