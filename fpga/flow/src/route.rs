//! Placing, routing and packing.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kvmsr_fpga::Design;
use kvmsr_isa::link::CLOCK_HZ;
use serde_json::json;

use crate::synthesis::{Synthesis, TOP, read_flat};
use crate::tools::Folder;
use crate::{BUILD, floorplan};

const PINS: &str = include_str!("../../ulx3s.lpf");
/// The version of the report's layout.
const FORMAT: u32 = 1;
/// Four lanes are short of wire and not of time, so both steps go for the least wire.
const PLACE_AND_ROUTE: &str = "--85k --package CABGA381 --speed 6 --seed 1 --placer static --router router2 \
    --no-tmdriv --router2-alt-weights --json pinned.json --lpf ulx3s.lpf --textcfg routed.config --report routed.json";

/// A run that fails leaves no report and no bitstream, lest an older one be taken for its own.
pub fn bitstream(design: &Design) -> Result<()> {
    let [report, bitstream] = ["report.json", "kvmsr.bit"].map(|name| Path::new(BUILD).join(name));
    [&report, &bitstream].into_iter().filter(|path| path.exists()).try_for_each(fs::remove_file)?;
    let Synthesis(folder) = Synthesis::of_board(design)?;
    folder.write("ulx3s.lpf", PINS)?;
    apply_floorplan(&folder, design)?;
    folder.run("route", "nextpnr-ecp5", PLACE_AND_ROUTE)?;

    let routed = folder.json("routed.json")?;
    let clocks = routed["fmax"].as_object().into_iter().flatten();
    let fmax = clocks.filter_map(|(_, clock)| clock["achieved"].as_f64()).reduce(f64::min);
    let (fmax, needed) = (fmax.context("nextpnr reports no clock")?, CLOCK_HZ as f64 / 1e6);
    ensure!(fmax >= needed, "timing fails: it reaches {fmax:.2} MHz, and the clock is {needed}");
    folder.run("pack", "ecppack", "--compress routed.config packed.bit")?;

    let used = |kind: &str| {
        routed["utilization"][kind]["used"].as_u64().context(format!("nextpnr reports no {kind}"))
    };
    let figures = json!({
        "format": FORMAT,
        "lanes": design.limits.lanes,
        "luts": used("TRELLIS_COMB")?,
        "flip_flops": used("TRELLIS_FF")?,
        "block_rams": used("DP16KD")?,
        "dsps": used("MULT18X18D")?,
        "fmax_mhz": (fmax * 100.0).floor() / 100.0,
        "bitstream": bitstream,
    });
    folder.write("report.json", &format!("{figures:#}\n"))?;
    fs::rename(folder.path("packed.bit"), &bitstream)?;
    fs::rename(folder.path("report.json"), report)?;
    println!("{figures:#}");
    Ok(())
}

fn apply_floorplan(folder: &Folder, design: &Design) -> Result<()> {
    folder.yosys("flatten", &(read_flat(TOP) + "write_json flat.json\n"))?;
    let mut flat = folder.json("flat.json")?;
    let cells = flat["modules"][TOP]["cells"].as_object_mut().context("Yosys wrote no cells")?;
    floorplan::pin(cells, design.limits.lanes)?;
    folder.write("pinned.json", &flat.to_string())
}
