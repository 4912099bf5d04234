//! The built-in programs are short, and safe Rust.

use std::fs;
use std::path::Path;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../kvmsr-firmware/programs");

/// The lines that are not comments or blank. `make lint` keeps them as rustfmt lays them out.
fn code(path: &Path) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap();
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("//"))
        .map(Into::into)
        .collect()
}

#[test]
fn none_is_longer_than_in_the_thesis() {
    for (name, most) in [("conv.rs", 24), ("pagerank.rs", 58), ("bfs.rs", 185)] {
        let lines = code(&Path::new(FOLDER).join(name)).len();
        assert!(lines <= most, "{name} has {lines} lines, and the thesis's has {most}");
    }
}

#[test]
fn those_of_the_gap_suite_are_under_100_lines() {
    for name in ["sssp.rs", "components.rs", "triangles.rs", "betweenness.rs"] {
        assert!(fs::read_to_string(Path::new(FOLDER).join(name)).unwrap().lines().count() < 100, "{name}");
    }
}

#[test]
fn none_is_unsafe() {
    for path in fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path()) {
        assert_eq!(code(&path).iter().find(|line| line.contains("unsafe")), None, "{}", path.display());
    }
}
