//! Synthesis for the ECP5, and whether its result fits.

use anyhow::{Context, Result, ensure};
use kvmsr_fpga::{Design, Pll};
use kvmsr_hdl::verilog::Verilog;
use kvmsr_toolchain::cache::sha256;
use serde_json::Value;

use crate::tools::{Folder, program};

const SCRIPT: &str = include_str!("../../synthesis.ys");
const PADS: &str = include_str!("../../pads.v");
/// The module of `PADS`, which holds the whole board.
pub const TOP: &str = "kvmsr_pads";
const STAMP: &str = "inputs.sha256";

/// A kind of cell, and how much of a resource it takes.
type Cost = (&'static str, u64);

/// What the LFE5U-85F has.
const RESOURCES: [(&str, u64, &[Cost]); 4] = [
    ("LUTs", 83_640, &[("LUT4", 1), ("CCU2C", 2), ("TRELLIS_DPR16X4", 6)]),
    ("flip-flops", 83_640, &[("TRELLIS_FF", 1)]),
    ("block RAMs", 208, &[("DP16KD", 1)]),
    ("DSPs", 156, &[("MULT18X18D", 1)]),
];

/// A folder that has the mapped design as `mapped.json`.
pub struct Synthesis(pub Folder);

impl Synthesis {
    pub fn of_board(design: &Design) -> Result<Self> {
        let mut verilog = design.verilog()?;
        let Pll { feedback_divisor, clock_divisor } = design.pll;
        let divisors =
            format!("`define FEEDBACK_DIVISOR {feedback_divisor}\n`define CLOCK_DIVISOR {clock_divisor}\n");
        verilog.files.insert("pads.v".into(), divisors + PADS);
        verilog.top = TOP.into();
        Self::of(&verilog, &format!("lanes-{}", design.limits.lanes))
    }

    pub fn of_lane(design: &Design) -> Result<Self> {
        Self::of(&design.verilog()?.part("kvmsr_lane_pair").context("the board has no lane")?, "lane")
    }

    /// It keeps an earlier result of the same inputs.
    fn of(verilog: &Verilog, name: &str) -> Result<Self> {
        let (folder, top) = (Folder::new(name)?, &verilog.top);
        let script = format!(
            "read_verilog -lib -specify +/ecp5/cells_sim.v +/ecp5/cells_bb.v\nread_verilog rtl.v\nhierarchy -check -top {top}\n{SCRIPT}\
             tee -o cells.json stat -json\nwrite_json mapped.json\n"
        );
        let inputs =
            sha256(format!("{:?} {script} {:?}", program("yosys")?.canonicalize().ok(), verilog.files));
        if folder.read(STAMP).ok().as_ref() != Some(&inputs) {
            folder.start_with(verilog)?;
            folder.yosys("synthesis", &script)?;
            folder.write(STAMP, &inputs)?;
        }
        let cells = folder.json("cells.json")?;
        print!("{}", table(&cells));
        check_fit(&cells["design"])?;
        Ok(Self(folder))
    }
}

/// The start of a Yosys script that reads `top` out of the mapped design, as one module.
pub fn read_flat(top: &str) -> String {
    format!("read_json mapped.json\nhierarchy -top {top}\nsetattr -mod -unset keep_hierarchy\nflatten\n")
}

fn used(module: &Value) -> [u64; 4] {
    let count = |kind: &str| module["num_cells_by_type"][kind].as_u64().unwrap_or(0);
    RESOURCES.map(|(.., kinds)| kinds.iter().map(|&(kind, size)| size * count(kind)).sum())
}

/// A row for one of each module, without the modules that it holds.
fn table(cells: &Value) -> String {
    let row = |name: &str, columns: [String; 4]| {
        format!("{name:<24}{}\n", columns.map(|cell| format!("{cell:>12}")).concat())
    };
    let modules = cells["modules"].as_object().into_iter().flatten();
    let modules = modules.map(|(name, module)| (name.trim_start_matches('\\'), module));
    let rows = modules
        .chain([("all", &cells["design"])])
        .map(|(name, module)| row(name, used(module).map(|count| count.to_string())));
    row("", RESOURCES.map(|(name, ..)| name.into())) + &rows.collect::<String>()
}

fn check_fit(design: &Value) -> Result<()> {
    let short = RESOURCES.iter().zip(used(design)).filter(|&(&(_, available, _), used)| used > available);
    let short: Vec<_> =
        short.map(|((name, available, _), used)| format!("{used} {name} of {available}")).collect();
    ensure!(
        short.is_empty(),
        "it does not fit the ECP5-85F: it needs {}; try fewer LANES",
        short.join(" and ")
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_design_that_does_not_fit_is_refused_with_what_ran_out() {
        let design =
            |rams| serde_json::json!({"num_cells_by_type": {"LUT4": 83_638, "CCU2C": 1, "DP16KD": rams}});
        check_fit(&design(208)).unwrap();
        let refusal = check_fit(&design(209)).unwrap_err().to_string();
        assert!(refusal.contains("needs 209 block RAMs of 208;"), "{refusal}");
    }
}
