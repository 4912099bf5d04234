//! `kvmsr timing`, and the manual's figures for the clock.

use kvmsr_hdl::MachineConfig;
use serde_json::Value;

use crate::support::{Folder, is_installed};

const MANUAL: &str = include_str!("../../../docs/performance.md");
/// The mapper is a heuristic, so a small change anywhere moves a tile's path a little.
const TOLERANCE: f64 = 1.1;

/// A column of the manual's table of tiles.
fn documented(tile: &Value, column: &str) -> f64 {
    let cells =
        |start: &str| MANUAL.lines().find(|line| line.starts_with(start)).unwrap().split('|').map(str::trim);
    let place = cells("| Tile |").position(|name| name == column).unwrap();
    let row = format!("| `{}` |", tile["tile"].as_str().unwrap());
    cells(&row).nth(place).unwrap().replace(',', "").parse().unwrap()
}

fn timed_within_the_manual(folder: &Folder, flags: &str, column: &str) -> Value {
    let text = folder.pass(&format!("timing {flags} --report t.json"));
    assert!(
        text.contains("→ lane.") && text.contains("kvmsr_ram_registers") && text.contains("no wires"),
        "{text}"
    );
    let report = folder.json("t.json");
    let tiles = report["tiles"].as_array().unwrap();
    assert_eq!(tiles.len(), 6);
    for tile in tiles {
        let (fo4, stated) = (tile["fo4"].as_f64().unwrap(), documented(tile, column));
        assert!(
            fo4 <= TOLERANCE * stated,
            "{}: {}, and the manual says {stated}",
            tile["tile"],
            tile["paths"][0]
        );
        // Each tile reads a RAM.
        assert!(fo4 > 13.0, "{tile}");
        assert_eq!(tile["ram_bits"].as_f64(), Some(documented(tile, "RAM bits")));
    }
    report
}

#[test]
#[ignore = "long"]
fn no_tile_has_become_slower_in_the_packaged_library() {
    if is_installed("sta") {
        timed_within_the_manual(&Folder::new(), "", "FO4 in OSU018");
    }
}

#[test]
#[ignore = "long"]
fn no_tile_has_become_slower_or_larger_in_asap7() {
    let Some(folder) = Folder::with_shared_data().filter(|_| is_installed("sta")) else { return };
    let report = timed_within_the_manual(&folder, "--liberty data/cells/asap7.lib.gz", "FO4 in ASAP7");
    assert_eq!((report["fo4_ns"].as_f64().unwrap() * 1e4).round(), 195.0);
    assert!(TOLERANCE * report["clock_mhz"].as_f64().unwrap() >= MachineConfig::default().clock_mhz as f64);
    for tile in report["tiles"].as_array().unwrap() {
        assert!(tile["area_um2"].as_f64().unwrap() <= TOLERANCE * documented(tile, "µm² in ASAP7"), "{tile}");
    }
}

#[test]
fn the_default_clock_is_the_manuals() {
    let clock = indicatif::HumanCount(MachineConfig::default().clock_mhz);
    assert!(MANUAL.contains(&format!("**The RTL reaches {clock} MHz**")));
}

#[test]
fn an_absent_library_or_tile_is_refused() {
    let folder = Folder::new();
    folder.fail("timing --liberty absent.lib", 2, &["absent.lib"]);
    folder.fail("timing --tiles core", 2, &["core", "router"]);
}

#[test]
#[ignore = "long"]
fn a_file_that_is_no_library_is_named_and_leaves_no_report() {
    if !is_installed("sta") {
        return;
    }
    for text in ["0 1\n", "library(empty) { }\n"] {
        let folder = Folder::with("my cells.lib", text);
        let ran = folder.command("timing --report t.json --liberty").arg("my cells.lib").output().unwrap();
        let said = String::from_utf8_lossy(&ran.stderr);
        assert!(ran.status.code() == Some(2) && said.contains("my cells.lib"), "{said}");
        assert_eq!(folder.list(""), ["my cells.lib"]);
    }
}
