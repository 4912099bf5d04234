//! Gives the block RAMs of eight lanes their sites on the 85F.
//!
//! Left to itself, nextpnr puts each on the nearest site that is still free. With four fifths of them in use that scatters
//! a lane's RAMs, and the lanes then need more wire than the chip has.

use anyhow::{Result, ensure};
use serde_json::{Map, Value};

/// A row of block RAMs has 13 groups of four sites, which start at these columns.
const GROUPS: [usize; 13] = [4, 13, 22, 31, 40, 49, 58, 69, 78, 87, 96, 105, 114];
const ROW_SITES: usize = 4 * GROUPS.len();
/// A pair of lanes takes a corner. Its words' low and high bits get a row each, as few wires join them.
const PAIR_ROWS: [[usize; 2]; 4] = [[22, 46], [22, 46], [82, 70], [82, 70]];
/// A lane's memories, the nearest to the code last. That lies between the two lanes.
const LANE_MEMORIES: [&str; 5] = [".outbox.", ".registers.", ".slots.", ".summonses.", ".scratchpad."];

type Cells = Map<String, Value>;

/// `cells` are those of the flattened design, as Yosys writes them. The middle of the chip is left for what the lanes share.
pub fn pin(cells: &mut Cells) -> Result<()> {
    for (pair, rows) in PAIR_ROWS.into_iter().enumerate() {
        let outer = LANE_MEMORIES.iter().map(|&memory| ("lane_0", memory));
        let inner = LANE_MEMORIES.iter().rev().map(|&memory| ("lane_1", memory));
        let mut halves = [Vec::new(), Vec::new()];
        for (lane, memory) in outer.chain([("", ".code.")]).chain(inner) {
            let rams = find(cells, [&format!(".pair_{pair}.{lane}"), memory])?;
            // Yosys ends each name with the number of the slice of the word.
            let slice = |ram: &String| {
                ram.rsplit('.').next().and_then(|number| number.parse().ok()).unwrap_or(0usize)
            };
            let slices = 1 + rams.iter().map(slice).max().unwrap_or(0);
            for ram in rams {
                halves[if slices == 1 { usize::from(lane == "lane_1") } else { 2 * slice(&ram) / slices }]
                    .push(ram);
            }
        }
        for (rams, row) in halves.iter().zip(rows) {
            ensure!(rams.len() <= ROW_SITES / 2, "the block RAMs of a pair of lanes do not fit its corner");
            for (place, ram) in rams.iter().enumerate() {
                let site = if pair % 2 == 0 { place } else { ROW_SITES - 1 - place };
                cells[ram]["attributes"]["BEL"] =
                    format!("X{}/Y{row}/EBR{}", GROUPS[site / 4] + 2 * (site % 4), site % 4).into();
            }
        }
    }
    Ok(())
}

/// The block RAMs that have both `parts` in their names. None means that the RTL has changed.
fn find(cells: &Cells, parts: [&str; 2]) -> Result<Vec<String>> {
    let is_meant =
        |name: &&String| parts.iter().all(|part| name.contains(part)) && cells[*name]["type"] == "DP16KD";
    let mut names: Vec<_> = cells.keys().filter(is_meant).cloned().collect();
    ensure!(!names.is_empty(), "the floorplan finds no block RAM named {}", parts.join("*"));
    names.sort();
    Ok(names)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn cells(pairs: usize) -> Cells {
        let of_lanes =
            [0, 1].into_iter().flat_map(|lane| LANE_MEMORIES.map(|name| format!(".lane_{lane}{name}")));
        let memories = Vec::from_iter(of_lanes.chain([".code.".into()]));
        let names = (0..pairs)
            .flat_map(|pair| memories.iter().map(move |name| format!("top.pair_{pair}{name}words")));
        let ram = serde_json::json!({"type": "DP16KD", "attributes": {}});
        names.flat_map(|name| [0, 1].map(|slice| (format!("{name}.0.{slice}"), ram.clone()))).collect()
    }

    #[test]
    fn each_pair_has_a_corner_and_each_ram_a_site_of_its_own() {
        let mut cells = cells(4);
        pin(&mut cells).unwrap();
        let site = |name: &str| cells[name]["attributes"]["BEL"].as_str().unwrap();
        assert_eq!(site("top.pair_0.lane_0.outbox.words.0.0"), "X4/Y22/EBR0");
        assert_eq!(site("top.pair_0.code.words.0.1"), "X15/Y46/EBR1");
        assert_eq!(site("top.pair_3.lane_1.outbox.words.0.1"), "X98/Y70/EBR1");
        assert_eq!(cells.keys().map(|name| site(name)).collect::<HashSet<_>>().len(), cells.len());
    }

    #[test]
    fn a_memory_that_is_gone_is_named() {
        let refusal = pin(&mut cells(1)).unwrap_err().to_string();
        assert_eq!(refusal, "the floorplan finds no block RAM named .pair_1.lane_0*.outbox.");
    }
}
