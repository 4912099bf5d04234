//! Placing, routing and packing.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use kvmsr_fpga::Design;
use kvmsr_hdl::BuildLimits;
use kvmsr_isa::link::OSCILLATOR_HZ;
use serde_json::{Value, json};

use crate::synthesis::{Synthesis, TOP, read_flat};
use crate::tools::Folder;
use crate::{BUILD, floorplan, progress};

const PINS: &str = include_str!("../../ulx3s.lpf");
/// The router stops once its own estimate meets the clock, and the final analysis finds up to 1% less. So it aims higher.
const AIM: f64 = 1.02;
/// The version of the report's layout.
const FORMAT: u32 = 1;
const PLACE_AND_ROUTE: &str = "--85k --package CABGA381 --speed 6 --placer static --router router2 --tmg-ripup \
    --timing-allow-fail --json flat.json --lpf ulx3s.lpf --textcfg routed.config --report routed.json";
/// The clock differs by a few percent from one placement to the next, and each release of Yosys gives other gates.
const SEEDS: [u32; 3] = [1, 2, 3];

/// A run that fails leaves no report and no bitstream, lest an older one be taken for its own.
pub fn bitstream(design: &Design) -> Result<()> {
    let [report, bitstream] = ["report.json", "kvmsr.bit"].map(|name| Path::new(BUILD).join(name));
    [&report, &bitstream].into_iter().filter(|path| path.exists()).try_for_each(fs::remove_file)?;
    let Synthesis(folder) = Synthesis::of_board(design)?;
    let clock = format!("FREQUENCY PORT \"clk_25mhz\" {:.2} MHZ;\n", AIM * OSCILLATOR_HZ as f64 / 1e6);
    folder.write("ulx3s.lpf", &(clock + PINS))?;
    folder.yosys("flatten", &(read_flat(TOP) + "write_json flat.json\n"))?;
    if design.limits.lanes == BuildLimits::MOST_LANES {
        apply_floorplan(&folder)?;
    }
    let (routed, fmax) = route_in_time(&folder, design.config.clock_mhz)?;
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

/// Returns nextpnr's report, and the clock that it reaches.
fn route_in_time(folder: &Folder, clock_mhz: u64) -> Result<(Value, f64)> {
    for seed in SEEDS {
        folder.run_watched(
            "route",
            "nextpnr-ecp5",
            &format!("{PLACE_AND_ROUTE} --seed {seed}"),
            progress::check,
        )?;
        let routed = folder.json("routed.json")?;
        let clocks = routed["fmax"].as_object().into_iter().flatten();
        let fmax = clocks.filter_map(|(_, clock)| clock["achieved"].as_f64()).reduce(f64::min);
        let fmax = fmax.context("nextpnr reports no clock")?;
        if fmax >= clock_mhz as f64 {
            return Ok((routed, fmax));
        }
        eprintln!("fpga: seed {seed} reaches only {fmax:.2} MHz");
    }
    bail!("timing fails: no placement reaches {clock_mhz} MHz; give a lower clock as MHZ=")
}

fn apply_floorplan(folder: &Folder) -> Result<()> {
    let mut flat = folder.json("flat.json")?;
    floorplan::pin(flat["modules"][TOP]["cells"].as_object_mut().context("Yosys wrote no cells")?)?;
    folder.write("flat.json", &flat.to_string())
}
