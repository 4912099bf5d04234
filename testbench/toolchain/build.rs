//! Lists the firmware library's files for embedding, so that an installed binary needs no checkout.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const EMBEDDED: [&str; 5] = [
    "hdl/isa/src",
    "kvmsr-firmware/c",
    "kvmsr-firmware/placeholders/src",
    "kvmsr-firmware/src",
    "kvmsr-firmware/lane.ld",
];

fn main() -> io::Result<()> {
    let mut files = Vec::new();
    env::set_current_dir("../..")?;
    for path in EMBEDDED {
        println!("cargo::rerun-if-changed=../../{path}");
        collect(Path::new(path), &mut files)?;
    }
    files.sort();
    let row = |file| {
        format!(r#"({file:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../", {file:?}))),"#)
    };
    let table = format!("&[{}]", files.iter().map(row).collect::<String>());
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("embedded.rs"), table)
}

fn collect(path: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    if path.is_dir() {
        for entry in fs::read_dir(path)? {
            collect(&entry?.path(), files)?;
        }
    } else if path.is_file() && path.extension().is_some_and(|end| end == "rs" || end == "ld" || end == "h") {
        files.push(path.to_owned());
    }
    Ok(())
}
