//! Gives the lanes' block RAMs and the shared multiplier their sites on the 85F.
//!
//! Left to itself, nextpnr puts each on the nearest site that is still free. That scatters a lane's
//! RAMs over the chip, and four lanes then need more wire than it has.

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};

/// A row of block RAMs or of DSPs has 13 groups of four sites, which start at these columns.
const GROUPS: [usize; 13] = [4, 13, 22, 31, 40, 49, 58, 69, 78, 87, 96, 105, 114];
const ROW_SITES: usize = 4 * GROUPS.len();
/// A lane takes a corner. Its words' low and high bits get a row each, as few wires join them.
const LANE_ROWS: [[usize; 2]; 2] = [[22, 46], [82, 70]];
/// A lane's memories, from the chip's edge to its middle, which is left for what the lanes share.
const LANE_MEMORIES: [&str; 5] = [".code.", ".scratchpad.", ".registers.", ".operands.", ".receiver."];
/// The shared multiplier takes the middle of this row of DSPs. It draws the FPU to the chip's edge, out of the lanes' way.
const MULTIPLIER_ROW: usize = 10;

type Cells = Map<String, Value>;

/// `cells` are those of the flattened design, as Yosys writes them.
pub fn pin(cells: &mut Cells, lanes: u64) -> Result<()> {
    for lane in 0..lanes as usize {
        let rows = LANE_ROWS.get(lane / 2).context("the floorplan has four corners, for four lanes")?;
        let mut halves = [Vec::new(), Vec::new()];
        for memory in LANE_MEMORIES {
            let rams = find(cells, "DP16KD", &[&format!(".lane_{lane}."), memory])?;
            // Yosys ends each name with the number of the slice of the word.
            let slice = |ram: &String| ram.rsplit('.').next().and_then(|number| number.parse().ok());
            let slices = 1 + rams.iter().filter_map(slice).max().unwrap_or(0usize);
            rams.into_iter().for_each(|ram| halves[2 * slice(&ram).unwrap_or(0) / slices].push(ram));
        }
        for (rams, &row) in halves.iter().zip(rows) {
            ensure!(rams.len() <= ROW_SITES / 2, "a lane's block RAMs do not fit its corner");
            for (place, ram) in rams.iter().enumerate() {
                let site = if lane % 2 == 0 { place } else { ROW_SITES - 1 - place };
                cells[ram]["attributes"]["BEL"] = ram_site(site, row).into();
            }
        }
    }
    let multipliers = find(cells, "MULT18X18D", &[".multiplier."])?;
    for (site, multiplier) in (ROW_SITES.saturating_sub(multipliers.len()) / 2..ROW_SITES).zip(&multipliers) {
        cells[multiplier]["attributes"]["BEL"] = multiplier_site(site, MULTIPLIER_ROW).into();
    }
    Ok(())
}

/// The cells of a kind that have all of `parts` in their names. None means that the RTL has changed.
fn find(cells: &Cells, kind: &str, parts: &[&str]) -> Result<Vec<String>> {
    let is_meant =
        |name: &&String| cells[*name]["type"] == kind && parts.iter().all(|part| name.contains(part));
    let mut names: Vec<_> = cells.keys().filter(is_meant).cloned().collect();
    ensure!(!names.is_empty(), "the floorplan finds no {kind} named {}", parts.join("*"));
    names.sort();
    Ok(names)
}

fn ram_site(site: usize, row: usize) -> String {
    format!("X{}/Y{row}/EBR{}", GROUPS[site / 4] + 2 * (site % 4), site % 4)
}

fn multiplier_site(site: usize, row: usize) -> String {
    let place = [0, 1, 4, 5][site % 4];
    format!("X{}/Y{row}/MULT18_{place}", GROUPS[site / 4] + place)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn cells(lanes: u64) -> Cells {
        let cell = |kind: &str| serde_json::json!({"type": kind, "attributes": {}});
        let memories =
            (0..lanes).flat_map(|lane| LANE_MEMORIES.map(|name| format!("top.lane_{lane}{name}words")));
        let rams =
            memories.flat_map(|name| [0, 1].map(|slice| (format!("{name}.0.{slice}"), cell("DP16KD"))));
        rams.chain([("top.multiplier.m".into(), cell("MULT18X18D"))]).collect()
    }

    #[test]
    fn each_lane_has_a_corner_and_each_cell_a_site_of_its_own() {
        let mut cells = cells(4);
        pin(&mut cells, 4).unwrap();
        let site = |name: &str| cells[name]["attributes"]["BEL"].as_str().unwrap();
        assert_eq!(site("top.lane_0.code.words.0.0"), "X4/Y22/EBR0");
        assert_eq!(site("top.lane_3.receiver.words.0.1"), "X111/Y70/EBR3");
        assert_eq!(site("top.multiplier.m"), "X59/Y10/MULT18_1");
        assert_eq!(cells.keys().map(|name| site(name)).collect::<HashSet<_>>().len(), cells.len());
    }

    #[test]
    fn a_memory_that_is_gone_is_named() {
        let refusal = pin(&mut cells(1), 2).unwrap_err().to_string();
        assert_eq!(refusal, "the floorplan finds no DP16KD named .lane_1.*.code.");
    }
}
