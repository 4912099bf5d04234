//! Lists the sources that a new project gets, so that an installed binary needs no checkout.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// `kvmsr-host`, and the crates of the workspace that it depends on.
const CRATES: &[&str] = &[
    "fpga/board",
    "hdl",
    "hdl/empty-svg",
    "hdl/export",
    "hdl/flatten",
    "hdl/isa",
    "kvmsr-firmware",
    "testbench/baseline",
    "testbench/dram",
    "testbench/formats",
    "testbench/kvmsr",
    "testbench/report",
    "testbench/report/charts",
    "testbench/sim",
    "testbench/toolchain",
    "testbench/verilated",
];
const OTHERS: &[&str] = &[
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "examples",
    "kvmsr-firmware/c",
    "kvmsr-firmware/lane.ld",
    "kvmsr-firmware/placeholders/src",
    "scripts/setup",
];
/// Extensions, and the names of files that have none.
const SOURCE_KINDS: &[&str] = &["Makefile", "cpp", "css", "h", "ini", "rs", "samples", "v", "vh"];

fn main() -> io::Result<()> {
    env::set_current_dir("../../..")?;
    let parts = |name| ["Cargo.toml", "build.rs", "src"].map(|part| Path::new(name).join(part));
    let of_crates = CRATES.iter().flat_map(parts).filter(|path| path.exists());
    let mut files = Vec::new();
    for path in of_crates.chain(OTHERS.iter().map(PathBuf::from)) {
        println!("cargo::rerun-if-changed=../../../{}", path.display());
        collect(path, &mut files)?;
    }
    files.sort();
    let rows = files.iter().map(|file| {
        format!(r#"({file:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../", {file:?}))),"#)
    });
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("sources.rs"), format!("&[{}]", rows.collect::<String>()))
}

/// Within a folder it takes sources alone, and no editor's backup or run's result.
fn collect(path: PathBuf, files: &mut Vec<PathBuf>) -> io::Result<()> {
    if path.is_file() {
        files.push(path);
        return Ok(());
    }
    for entry in fs::read_dir(path)? {
        let path = entry?.path();
        let kind = path.extension().or(path.file_name()).unwrap_or_default();
        let is_source = SOURCE_KINDS.iter().any(|source| kind == *source);
        if path.is_dir() || (path.is_file() && is_source) {
            collect(path, files)?;
        }
    }
    Ok(())
}
